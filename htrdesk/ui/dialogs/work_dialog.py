"""A window beside the desk, which stays open while the user works, and follows the project."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QPushButton, QVBoxLayout

from htrdesk.ui.desk import Desk
from htrdesk.ui.settings import Settings

_RELOAD_AFTER_MS = 150


class WorkDialog(QDialog):
    def __init__(self, desk: Desk, size: QSize) -> None:
        super().__init__(desk)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(size.boundedTo(self.screen().availableSize() - QSize(20, 60)))
        self.desk, self.session, self.project = desk, desk.session, desk.session.project
        self.column = QVBoxLayout(self)
        self.buttons: dict[str, QPushButton] = {}
        self.reloader = QTimer(self, singleShot=True, interval=_RELOAD_AFTER_MS)
        self.reloader.timeout.connect(self.reload)
        self.session.history_changed.connect(self.reloader.start)
        for signal in (self.session.forgetting, self.session.closing):
            signal.connect(self.reject)
        self.finished.connect(self.reloader.stop)

    def reload(self) -> None:
        """Show the project as it now is."""

    def add_buttons(self, *buttons: tuple[str, str, Callable[[], object]], last: bool = True) -> None:
        """Each is a name, a text and what it does. The `last` row ends with Close."""
        row = QHBoxLayout()
        for name, text, run in (
            *buttons,
            *[("close", QCoreApplication.translate("WorkDialog", "Close"), self.reject)] * last,
        ):
            if name == "close":
                row.addStretch()
            self.buttons[name] = button = QPushButton(text, autoDefault=False)
            button.clicked.connect(lambda _=False, run=run: run())
            row.addWidget(button)
        if not last:
            row.addStretch()
        self.column.addLayout(row)

    def ask_for_a_table(self, name: str) -> Path | None:
        """Where to write one."""
        wish = Path(Settings().text("export/folder", str(Settings().work_folder())), f"{name}.xlsx")
        options = QFileDialog.Option.DontConfirmOverwrite  # A file that holds anything else is never replaced.
        chosen = QFileDialog.getSaveFileName(self, name, str(wish), "Excel (*.xlsx);;CSV (*.csv)", options=options)[0]
        return Path(chosen) if chosen else None
