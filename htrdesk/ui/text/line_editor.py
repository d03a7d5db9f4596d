"""The editable text of one line, as tall as it needs to be."""

from PySide6.QtCore import Qt

from htrdesk.document.page import Line
from htrdesk.ui.text.text_editor import TextEditor


class LineEditor(TextEditor):
    def __init__(self, line: Line) -> None:
        super().__init__(line)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)

    def show_line(self, line: Line, guessed: bool) -> None:
        self.show_lines([line], guessed)
        waiting = self.tr("Reading…") if line.reading is None and line.transcript is None else ""
        if waiting != self.placeholderText():
            self.setPlaceholderText(waiting)

    def _fit_height(self) -> None:
        self.setFixedHeight(round(self.document().size().height()) + 2)
