"""The word at the cursor, if it needs checking or is asked about: its ink, and its other readings."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QSizePolicy, QWidget

from htrdesk.document.geometry import Track, length
from htrdesk.document.line_edits import part_around
from htrdesk.document.page import Line, Pixels
from htrdesk.document.words import Word, word_at
from htrdesk.project.other_readings import other_readings
from htrdesk.ui.jobs.worker import Job
from htrdesk.ui.qt.image import to_pixmap
from htrdesk.ui.qt.text import menu_text, plain_label, plain_tip
from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.session import Session
from htrdesk.ui.text.text_views import TextViews

KEYS = "F9", "F10", "F11", "F12"
"""They are in one place on every keyboard layout, and type nothing."""
_INK_WIDTH, _INK_HEIGHT = 230, 62


class WordBar(QWidget):
    chosen = Signal(int)

    def __init__(self, session: Session, picture: PagePicture, views: TextViews) -> None:
        super().__init__()
        self._session, self._picture, self._views = session, picture, views
        self._shown: tuple[Line, Word] | None = None
        self._choices: list[str] | None = None
        self._asked_about: tuple[str, int] | None = None
        self.ink, self.advice = QLabel(), plain_label(wrap=True)
        self.ink.setAccessibleName(self.tr("Ink of this word"))
        self.ink.setFixedSize(_INK_WIDTH, _INK_HEIGHT)
        self.ink.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.advice.setForegroundRole(self.palette().ColorRole.PlaceholderText)
        self.buttons = [QPushButton() for _ in KEYS]
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 6, 10, 6)
        grid.setSpacing(4)
        grid.addWidget(self.ink, 0, 0, 2, 1)
        grid.addWidget(self.advice, 0, 1, 2, 2)
        for number, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self.chosen.emit, number))
            grid.addWidget(button, number // 2, 1 + number % 2)
            grid.setColumnStretch(1 + number % 2, 1)
        self.setFixedHeight(max(_INK_HEIGHT, 2 * self.buttons[0].sizeHint().height() + 4) + 12)
        self._updater = QTimer(self, singleShot=True)
        self._updater.timeout.connect(self._update)
        for signal in (views.cursor_moved, session.line_chosen, session.lines_changed):
            signal.connect(self._update_soon)
        picture.changed.connect(self._start_again)
        picture.line_cut.connect(self._take_ink)
        self._list([])

    def at_the_cursor(self) -> tuple[Line, Word] | None:
        editor = self._views.editor
        return (editor.line, word) if editor and (word := word_at(editor.line, editor.span[0])) else None

    def is_for(self, line: Line, word: Word) -> bool:
        return word.doubtful or (line.id, word.start) == self._asked_about

    def ask(self) -> None:
        self._asked_about = (own[0].id, own[1].start) if (own := self.at_the_cursor()) else None
        self._update()

    def choices(self) -> list[str]:
        """For the word at the cursor. A key may be quicker than the worker."""
        if (own := self.at_the_cursor()) and (own != self._shown or self._choices is None):
            return other_readings(self._session.project, *own)
        return (self._choices or []) if own else []

    def _update_soon(self) -> None:
        self._updater.start()

    def _start_again(self) -> None:
        self._shown = None
        self._update_soon()

    def _update(self) -> None:
        own = self.at_the_cursor()
        own = own if own and self.is_for(*own) else None
        if own == self._shown and own:
            return
        self._shown, self._choices = own, None
        self.ink.clear()
        self._list([])
        if own:
            part, density = part_around(own[0], own[1].start - 1, own[1].end + 1), self.devicePixelRatioF()
            tall = max(sum(Track(part.baseline).reach(part.outline)), 1)
            aspect = (length(part.baseline) + 0.6 * tall) / (1.35 * tall)
            height = density * min(_INK_HEIGHT, _INK_WIDTH / aspect)
            self._picture.cut(part, max(height * aspect, 1), max(height, 1), own)
            self._picture.worker.submit(partial(self._find_choices, own))

    def _find_choices(self, own: tuple[Line, Word], job: Job) -> None:
        if own is self._shown:
            job.send(self._take_choices, own, other_readings(self._session.project, *own))

    def _take_choices(self, own: tuple[Line, Word], choices: list[str]) -> None:
        if own is self._shown:
            self._choices = choices
            self._list(choices)

    def _take_ink(self, request: object, pixels: Pixels, margin: float) -> None:
        if request is self._shown:
            (pixmap := to_pixmap(pixels)).setDevicePixelRatio(self.devicePixelRatioF())
            self.ink.setPixmap(pixmap)

    def _list(self, choices: list[str]) -> None:
        for number, button in enumerate(self.buttons):
            button.setVisible(number < len(choices))
            if number < len(choices):
                key = QKeySequence(KEYS[number]).toString(QKeySequence.SequenceFormat.NativeText)
                room = (self.width() - _INK_WIDTH) // 2 - button.fontMetrics().horizontalAdvance(f"{key}   ") - 20
                shown = button.fontMetrics().elidedText(choices[number], Qt.TextElideMode.ElideMiddle, room)
                button.setText(f"{key}   {menu_text(shown)}")
                button.setToolTip(plain_tip(choices[number]) * (shown != choices[number]))
        idle = self.tr("Tab goes to the next word to check. F4 shows other readings of any word.")
        none = self.tr("The models have no other reading of this word.")
        self.advice.setText(idle if self._shown is None else none if self._choices == [] else "")
        self.advice.setVisible(not choices)
        self.ink.setVisible(self._shown is not None)
