"""Choose one of a project's backups."""

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from htrdesk.project.project import Backup
from htrdesk.ui.dialogs.form import FormDialog, table
from htrdesk.ui.qt.text import plain_label


class BackupDialog(FormDialog):
    def __init__(self, parent: QWidget | None, backups: list[Backup]) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Restore a backup"))
        self.confirm.setText(self.tr("Restore"))
        self.confirm_is_default = False
        self.chosen: Backup | None = None
        if backups:
            text = self.tr(
                "Choose the backup to go back to. Your present work is kept as a backup too, so you can return to it."
            )
        else:
            text = self.tr("This project has no backup yet.")
        self.form.addRow(plain_label(text, wrap=True))
        self.rows = table(self.tr("Backups"), [self.tr("Last changed"), self.tr("Pages"), self.tr("Accepted lines")])
        for backup in backups:
            when = QLocale().toString(
                QDateTime.fromSecsSinceEpoch(int(backup.saved.timestamp())), "ddd d MMM yyyy, HH:mm"
            )
            QTreeWidgetItem(
                self.rows,
                [self.tr("As it is now") if backup.is_present else when, str(backup.pages), str(backup.accepted_lines)],
            )
        self.rows.setColumnWidth(0, 220)
        self.form.addRow(self.rows)
        self.rows.setCurrentItem(self.rows.topLevelItem(int(len(backups) > 1 and backups[0].is_present)))  # type: ignore[arg-type]
        self.confirm.setEnabled(bool(backups))
        self.rows.itemSelectionChanged.connect(lambda: self.confirm.setEnabled(bool(self.rows.selectedItems())))
        self.accepted.connect(lambda: setattr(self, "chosen", backups[self.rows.currentIndex().row()]))
