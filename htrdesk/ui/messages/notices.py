"""Things that the user should know, along the foot of the desk. They wait there without getting in the way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.theme import colours

Offer = tuple[str, Callable[[], object]]
_MOST_SHOWN = 3


class Notice(QWidget):
    def __init__(self, text: str, offers: list[Offer]) -> None:
        super().__init__()
        self.label, self.buttons = plain_label(text, wrap=True), [QPushButton(name) for name, _ in offers]
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 6, 8, 6)
        row.addWidget(self.label, 1)
        for button, (_, run) in zip(self.buttons, offers, strict=True):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(lambda _=False, run=run: run())
            row.addWidget(button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().notice))
            painter.fillRect(0, 0, self.width(), 1, QColor(colours().edge))


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shown: dict[str, Notice] = {}
        self._lasting: set[str] = set()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)

    def tell(self, subject: str, text: str, *offers: Offer, lasting: bool = False) -> None:
        """It takes the place of any other on the same `subject`. One that is `lasting` cannot be dismissed."""
        self.dismiss(subject)
        if lasting:
            self._lasting.add(subject)
        else:
            offers = tuple(
                (name, partial(self._take, subject, run)) for name, run in (*offers, (self.tr("OK"), lambda: None))
            )
        self.shown[subject] = notice = Notice(text, list(offers))
        self._layout.addWidget(notice)
        for old in [each for each in self.shown if each not in self._lasting][:-_MOST_SHOWN]:
            self.dismiss(old)

    def dismiss(self, subject: str) -> None:
        if notice := self.shown.pop(subject, None):
            notice.hide()
            notice.deleteLater()

    def _take(self, subject: str, run: Callable[[], object]) -> None:
        self.dismiss(subject)
        run()
