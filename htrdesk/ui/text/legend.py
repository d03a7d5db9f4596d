"""The key to the highlights."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.theme import colours
from htrdesk.ui.text.highlights import Highlight, paint_underline, text_format


class _Swatch(QWidget):
    def __init__(self, highlight: Highlight) -> None:
        super().__init__()
        self._highlight = highlight
        self.setFixedSize(self.fontMetrics().height() + 3, self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        style, font = text_format(colours(), (self._highlight,)), self.font()
        font.setBold(self._highlight == Highlight.DOUBTFUL)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.fillRect(self.rect(), style.background())
            painter.drawText(self.rect().adjusted(0, 0, 0, -3), Qt.AlignmentFlag.AlignCenter, "a")
            paint_underline(painter, colours(), self._highlight, 0, self.width(), self.height() - 3)


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Key to the highlights"))
        entries = {
            Highlight.DOUBTFUL: self.tr("Needs checking"),
            Highlight.FUSED: self.tr("Fused: the two models differed"),
            Highlight.LANGUAGE: self.tr("Chosen to fit the language"),
            Highlight.OUT_OF_CONTEXT: self.tr("Out of context: in no typed line yet"),
            Highlight.LOOKS_STRUCK: self.tr("Looks struck out"),
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 4, 10, 4)
        grid.setVerticalSpacing(3)
        for number, (highlight, meaning) in enumerate(entries.items()):
            row, column = divmod(number, 2)
            grid.addWidget(_Swatch(highlight), row, 2 * column)
            grid.addWidget(plain_label(meaning), row, 2 * column + 1)
