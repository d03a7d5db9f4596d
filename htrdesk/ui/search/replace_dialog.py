"""Find and replace, with every change shown first."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QTreeWidgetItem, QWidget

from htrdesk.project.search import Hit, Replacement, replace_in, replaceable
from htrdesk.ui.dialogs.form import FormDialog, table
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.session import Session

_MOST_LINES = 2000


class ReplaceDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, text: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Find and replace"))
        self.confirm.setText(self.tr("Replace in the ticked lines"))
        self._session = session
        self._hits: list[Hit] = []
        self.old = self.add_text(self.tr("&Find exactly"), text)
        self.new = self.add_text(self.tr("&Replace with"))
        self.whole_words = QCheckBox(self.tr("&Whole words only"))
        self.whole_words.setChecked(True)
        self.count = plain_label()
        self.preview = table(self.tr("Preview"), [self.tr("Page"), self.tr("Now"), self.tr("After")])
        for column, width in enumerate((150, 330)):
            self.preview.setColumnWidth(column, width)
        for widget in (self.whole_words, self.count, self.preview):
            self.form.addRow(widget)
        self.resize(860, 480)
        self._pause = QTimer(self, singleShot=True, interval=250)
        self._pause.timeout.connect(self._show_preview)
        for signal in (self.old.textChanged, self.new.textChanged, self.whole_words.toggled):
            signal.connect(self._on_changed)
        self.accepted.connect(self._replace)
        session.save()
        self._show_preview()

    def _replacement(self) -> Replacement:
        return Replacement(self.old.text(), self.new.text(), self.whole_words.isChecked())

    def _on_changed(self) -> None:
        self.confirm.setEnabled(False)  # Nothing is replaced that has not been shown.
        self._pause.start()

    def _show_preview(self) -> None:
        replacement = self._replacement()
        found = [hit for hit in replaceable(self._session.project, replacement) if hit.page in self._session.pages]
        self._hits = found[:_MOST_LINES]
        self.preview.clear()
        for hit in self._hits:
            item = QTreeWidgetItem(
                self.preview, [self._session.pages[hit.page].name, hit.text, replacement.preview(hit.text)]
            )
            item.setCheckState(0, Qt.CheckState.Checked)
        self.count.setText(self.tr("Lines shown: {} of {}").format(len(self._hits), len(found)))
        self.confirm.setEnabled(bool(self._hits))

    def _replace(self) -> None:
        items = (self.preview.topLevelItem(row) for row in range(len(self._hits)))
        ticked = [
            hit
            for hit, item in zip(self._hits, items, strict=True)
            if item and item.checkState(0) == Qt.CheckState.Checked
        ]
        self._session.edit(replace_in, ticked, self._replacement())
