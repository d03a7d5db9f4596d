"""Tell the user about a failure, and keep going."""

import logging
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, Slot
from PySide6.QtWidgets import QMessageBox, QWidget

from htrdesk.document.errors import FileError, HtrdeskError
from htrdesk.system.paths import log_file
from htrdesk.ui.qt.text import message_box


def explain(error: BaseException) -> str:
    if isinstance(error, FileError):
        return error.message(lambda cause: QCoreApplication.translate("FileError", cause))
    return str(error)


class ErrorReporter(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._showing: set[str] = set()

    @Slot(object)
    def report(self, error: BaseException) -> None:
        text = explain(error)
        if not isinstance(error, HtrdeskError):
            logging.getLogger("htrdesk").error("Unexpected error", exc_info=error)
            text = self.tr(
                "Something unexpected went wrong. Your accepted lines are safe. The details are in {}"
            ).format(log_file())
        if text not in self._showing:  # A fault that repeats must not bury the window in boxes.
            self._showing.add(text)
            box = message_box(self._window, QMessageBox.Icon.Warning, text)
            box.finished.connect(lambda: self._showing.discard(text))
            box.open()

    def hook(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For sys.excepthook, where Qt sends whatever a slot raises."""
        self.report(error)
