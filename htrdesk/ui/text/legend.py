"""The key to the highlights, which switches each off, and how many words are left to check."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.theme import colours
from htrdesk.ui.session import Session
from htrdesk.ui.settings import Settings
from htrdesk.ui.text.care_slider import CareSlider
from htrdesk.ui.text.highlights import SWITCHED_OFF, Highlight, paint_underline, text_format


class _Swatch(QWidget):
    def __init__(self, highlight: Highlight) -> None:
        super().__init__()
        self._highlight = highlight
        self.setFixedSize(2 * self.fontMetrics().height(), self.fontMetrics().height() + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        style, font = text_format(colours(), (self._highlight,)), self.font()
        font.setBold(self._highlight == Highlight.DOUBTFUL)
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.fillRect(self.rect(), style.background())
            painter.drawText(self.rect().adjusted(0, 0, 0, -3), Qt.AlignmentFlag.AlignCenter, "abc")
            paint_underline(painter, colours(), self._highlight, 3, self.width() - 3, self.height() - 3)


class Legend(QWidget):
    switched = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(self.tr("Key to the highlights"))
        entries = {
            Highlight.DOUBTFUL: self.tr("Check this word: it may well be wrong"),
            Highlight.FUSED: self.tr("Fused: the two models differed, and the likelier won"),
            Highlight.OUT_OF_CONTEXT: self.tr("Out of context: no typed line has this character yet"),
            Highlight.LANGUAGE: self.tr("Chosen to fit the language, among letters that look alike"),
            Highlight.LOOKS_STRUCK: self.tr("Looks struck out, but stays until you press Ctrl+3"),
        }
        self.count, self.care, self.boxes = plain_label(), CareSlider(session), dict[Highlight, QCheckBox]()
        self.opener = QToolButton(autoRaise=True)
        self.opener.setText(self.tr("Marks"))
        self.opener.setCheckable(True)
        self.opener.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.opener.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._details, row = QWidget(), QHBoxLayout()
        row.addWidget(self.count, 1)
        grid = QGridLayout(self._details)
        grid.setContentsMargins(0, 0, 0, 0)
        SWITCHED_OFF.clear()
        SWITCHED_OFF.update(each for each in Highlight if each.name in Settings().text("marks off").split())
        for number, (highlight, meaning) in enumerate(entries.items()):
            box = self.boxes[highlight] = QCheckBox(meaning)
            box.setChecked(highlight not in SWITCHED_OFF)
            box.toggled.connect(partial(self._switch, highlight))
            grid.addWidget(_Swatch(highlight), number, 0)
            grid.addWidget(box, number, 1)
            row.addWidget(swatch := _Swatch(highlight))
            swatch.setToolTip(meaning)
        grid.addWidget(self.care, len(entries), 0, 1, 2)
        row.addWidget(self.opener)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(10, 0, 6, 4)
        layout.addLayout(row)
        layout.addWidget(self._details)
        self.opener.toggled.connect(self._open)
        for signal in (session.lines_changed, session.page_changed, session.pages_changed):
            signal.connect(self._count)
        self._open(False)

    def toggle(self) -> None:
        self.opener.toggle()
        self.boxes[Highlight.DOUBTFUL].setFocus() if self.opener.isChecked() else self._session.return_to_the_text()

    def _open(self, opened: bool) -> None:
        self._details.setVisible(opened)
        self.opener.setArrowType(Qt.ArrowType.DownArrow if opened else Qt.ArrowType.UpArrow)

    def _switch(self, highlight: Highlight, shown: bool) -> None:
        (SWITCHED_OFF.discard if shown else SWITCHED_OFF.add)(highlight)
        Settings().setValue("marks off", " ".join(sorted(each.name for each in SWITCHED_OFF)))
        self.switched.emit()

    def _count(self) -> None:
        here, in_all = self._session.words_to_check()
        both = self.tr("Words to check: {} here, {} in all").format(here, in_all)
        self.count.setText(both if in_all != here else self.tr("Words to check: {}").format(here))
