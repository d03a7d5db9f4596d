"""The notice above the lines: it guides the enrolment of a writer, and says when a hand is unfamiliar."""

import string

from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from htrdesk.project.edits.writers import note_one_hand
from htrdesk.project.writers.enrolment import LINES_TO_ENROL, Enrolment, more_lines_would_help
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.theme import colours
from htrdesk.ui.session import Session


class EnrolBar(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._enrolment: Enrolment | None = None
        self.message = plain_label(wrap=True)
        self.letters = QLabel(wordWrap=True)
        self.letters.setAccessibleName(self.tr("Letters covered"))
        self.button = QPushButton()
        self.button.clicked.connect(self._start_or_finish)
        self._session = session
        self._waiting_for_lines = False
        grid = QGridLayout(self)
        grid.addWidget(self.message, 0, 0)
        grid.addWidget(self.button, 0, 1)
        grid.addWidget(self.letters, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)
        session.lines_changed.connect(self._update)
        session.reading.changed.connect(self._update)
        self.hide()

    @property
    def writer(self) -> int | None:
        """Who is being enrolled."""
        return self._enrolment.writer if self._enrolment else None

    def start(self, writer: int, from_page: int | None = None) -> None:
        note_one_hand(self._session.project, writer)
        self._enrolment, self._waiting_for_lines = Enrolment(self._session.project, writer, from_page), True
        self._update()

    def advance(self) -> bool:
        """Go to the line that would teach the most. False if nobody is being enrolled any more."""
        if self._enrolment is None:
            return False
        session = self._session
        if best := self._enrolment.next_line(session.pages.values()):
            session.open_page(best[0], best[1].id)
        else:
            self._enrolment = None
            session.focus_wanted.emit("", 0, 0)
        self._update()
        return True

    def _start_or_finish(self) -> None:
        if self.writer is None and (summary := self._session.summary):
            self.start(summary.writer_id, summary.id if self._more_would_help() else None)
        else:
            self._enrolment = None
            self._update()
            self._session.focus_wanted.emit(self._session.line_id, 0, 0)

    def _update(self) -> None:
        summary = self._session.summary
        if summary is None or summary.writer_id != self.writer:
            self._enrolment = None
        if self.writer and self._waiting_for_lines and summary and not summary.waiting:
            self._waiting_for_lines = False
            self.advance()
        self.letters.setVisible(self.writer is not None)
        more = False
        if self._enrolment:
            self._show_progress(self._enrolment)
        elif more := self._more_would_help():
            self.button.setText(self.tr("Type five lines"))
            self.message.setText(self.tr("This part reads worse than the rest. Five more lines would help here."))
        elif summary and summary.unfamiliar:
            self.button.setText(self.tr("Teach this hand"))
            self.message.setText(
                self.tr(
                    "This hand is unfamiliar, so the grey text is only a guess. Typing a few lines helps most. "
                    "Check too that the page is upright and the scan sharp."
                )
            )
        self.setVisible(self.writer is not None or more or bool(summary and summary.unfamiliar))

    def _more_would_help(self) -> bool:
        summary = self._session.summary
        writer = self._session.writers.get(summary.writer_id) if summary else None
        return bool(
            summary and writer and writer.learns and more_lines_would_help(self._session.pages.values(), summary)
        )

    def _show_progress(self, enrolment: Enrolment) -> None:
        number = min(enrolment.lines_done() + 1, LINES_TO_ENROL)
        text = self.tr(
            "Line {} of {}: make the chosen line say exactly what is written, mistakes and all, then press Enter."
        )
        self.message.setText(text.format(number, LINES_TO_ENROL))
        self.button.setText(self.tr("Finish"))
        seen = set("".join(enrolment.taught()))
        on_page = {each for line in self._session.lines.values() for each in line.text if each.isalnum()}
        letters = sorted(
            set(string.ascii_lowercase) | on_page | set(filter(str.isalnum, seen)),
            key=lambda each: (not each.islower(), each),
        )
        faint = f"<span style='color: {colours().quiet}'>{{}}</span>"
        shown = " ".join(f"<b><u>{each}</u></b>" if each in seen else faint.format(each) for each in letters)
        self.letters.setText("<p>{} {}</p>".format(self.tr("Letters covered:"), shown))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().notice))
