"""The notice above the lines: it guides the enrolment of a writer, and says when a hand is unfamiliar."""

import string
from itertools import islice

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from htrdesk.document.teaching import most_instructive
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.theme import colours
from htrdesk.ui.session import Session

LINES_TO_ENROL = 5
_PAGES_TO_CHOOSE_FROM = 4


class EnrolBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.writer: int | None = None
        """Who is being enrolled."""
        self.message = plain_label(wrap=True)
        self.letters = QLabel(wordWrap=True)
        self.letters.setAccessibleName(self.tr("Letters covered"))
        self.button = QPushButton()
        self.button.clicked.connect(self._start_or_finish)
        self._session = session
        self._goal = 0
        self._waiting_for_lines = False
        grid = QGridLayout(self)
        grid.addWidget(self.message, 0, 0)
        grid.addWidget(self.button, 0, 1)
        grid.addWidget(self.letters, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        session.lines_changed.connect(self._update)
        session.reading.changed.connect(self._update)
        self.hide()

    def start(self, writer: int) -> None:
        self.writer, self._goal = writer, len(self._taught(writer)) + LINES_TO_ENROL
        self._waiting_for_lines = True
        self._update()

    def advance(self) -> bool:
        """Go to the line that would teach the most. False if nobody is being enrolled any more."""
        if self.writer is None:
            return False
        session, taught = self._session, self._taught(self.writer)
        theirs = (page.id for page in session.pages.values() if page.writer_id == self.writer and not page.marked_done)
        nearest = sorted(
            theirs, key=lambda page: abs(session.pages[page].position - session.pages[session.page_id or page].position)
        )
        homes = {
            line: page
            for page in islice(nearest, _PAGES_TO_CHOOSE_FROM)
            for line in session.project.lines(page)
            if not line.writer
        }
        best = most_instructive(list(homes), taught) if len(taught) < self._goal else None
        if best is None:
            self.writer = None
            session.focus_wanted.emit("", 0, 0)
        else:
            session.open_page(homes[best], best.id)
        self._update()
        return True

    def _taught(self, writer: int) -> list[str]:
        return [example.text for example in self._session.project.examples(writer)]

    def _start_or_finish(self) -> None:
        if self.writer is None and self._session.summary:
            self.start(self._session.summary.writer_id)
        else:
            self.writer = None
            self._update()
            self._session.focus_wanted.emit(self._session.line_id, 0, 0)

    def _update(self) -> None:
        summary = self._session.summary
        if summary is None or summary.writer_id != self.writer:
            self.writer = None
        if self.writer and self._waiting_for_lines and summary and not summary.waiting:
            self._waiting_for_lines = False
            self.advance()
        self.letters.setVisible(self.writer is not None)
        if self.writer is not None:
            self._show_progress(self._taught(self.writer))
        elif summary and summary.unfamiliar:
            self.button.setText(self.tr("Teach this hand"))
            self.message.setText(
                self.tr(
                    "This hand is unfamiliar, so the grey text is only a guess. Typing a few lines helps most. "
                    "Check too that the page is upright and the scan sharp."
                )
            )
        self.setVisible(self.writer is not None or bool(summary and summary.unfamiliar))

    def _show_progress(self, taught: list[str]) -> None:
        number = min(max(LINES_TO_ENROL - self._goal + len(taught), 0) + 1, LINES_TO_ENROL)
        text = self.tr(
            "Line {} of {}: make the chosen line say exactly what is written, mistakes and all, then press Enter."
        )
        self.message.setText(text.format(number, LINES_TO_ENROL))
        self.button.setText(self.tr("Finish"))
        seen = set("".join(taught))
        on_page = {each for line in self._session.lines.values() for each in line.text if each.isalnum()}
        letters = sorted(
            set(string.ascii_lowercase) | on_page | set(filter(str.isalnum, seen)),
            key=lambda each: (not each.islower(), each),
        )
        faint = f"<span style='color: {colours().quiet}'>{{}}</span>"
        shown = " ".join(f"<b><u>{each}</u></b>" if each in seen else faint.format(each) for each in letters)
        self.letters.setText(f"<p>{self.tr('Letters covered:')} {shown}</p>")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().notice))
