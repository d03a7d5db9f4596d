"""What the keyboard does in the text: accept, go to the next doubt, take the other reading, mark a span."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QToolTip

from htrdesk.document.line_edits import alternative_near, spliced
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, Span, toggled
from htrdesk.document.words import doubts_in, words
from htrdesk.ui.collection.page_list import PageModel
from htrdesk.ui.qt.text import plain_tip
from htrdesk.ui.session import Session
from htrdesk.ui.text.line_editor import LineEditor
from htrdesk.ui.text.line_list import LineList
from htrdesk.ui.writers.enrol_bar import EnrolBar

_ILLEGIBLE = "[…]"


class Correcting(QObject):
    reported = Signal(str)

    def __init__(self, session: Session, lines: LineList, pages: PageModel, enrolment: EnrolBar) -> None:
        super().__init__(session)
        self._session, self._lines, self._pages, self._enrolment = session, lines, pages, enrolment
        self._paused_on: int | None = None
        lines.editor_added.connect(self._listen_to)

    def _listen_to(self, editor: LineEditor) -> None:
        editor.entered.connect(self.accept)
        editor.stepped.connect(self.step_line)
        editor.tabbed.connect(self.step_doubt)

    def accept(self) -> None:
        editor = self._lines.editor
        if editor is None or (editor.line.reading is None and editor.line.transcript is None):
            return
        self._session.commit(replace(editor.line, transcript=editor.line.text, accepted=True))
        if not self._enrolment.advance() and not self.step_line(1):
            # The page stays, or the Ctrl+D that follows would mark one that nobody has looked at.
            self.reported.emit(self.tr("That was the last line. Ctrl+D marks this page as done and turns to the next."))

    def step_line(self, step: int) -> bool:
        names = list(self._session.lines)
        index = names.index(self._session.line_id) + step if self._session.line else -1
        if 0 <= index < len(names):
            self._session.focus_wanted.emit(names[index], 0, 0)
        return 0 <= index < len(names)

    def step_page(self, step: int) -> None:
        if later := self._pages_from_here(step):
            self._session.open_page(later[0])
        else:
            self.reported.emit(self.tr("This is the last page.") if step > 0 else self.tr("This is the first page."))

    def step_doubt(self, step: int) -> None:
        """To the next or previous word that needs checking, with the cursor before its first doubtful character."""
        session, editor = self._session, self._lines.editor
        names = list(session.lines)
        here = (names.index(session.line_id), editor.span[0]) if editor and session.line else (-1, 0)
        doubts = [] if session.summary and session.summary.marked_done else doubts_in(list(session.lines.values()))
        ahead = (
            [each for each in doubts if (each[0], each[2]) > here]
            if step > 0
            else [each for each in doubts if (each[0], each[1]) < here]
        )
        if ahead:
            self._paused_on = None
            index, _, offset = ahead[0 if step > 0 else -1]
            session.focus_wanted.emit(names[index], offset, offset)
            return
        session.save()
        if step > 0 and self._paused_on != session.page_id and session.summary and not session.summary.marked_done:
            self._paused_on = session.page_id
            self.reported.emit(
                self.tr("No more words to check on this page. Ctrl+D marks it as done; Tab again goes on.")
            )
            return
        for page in self._pages_from_here(step):
            if session.pages[page].left_to_check and (doubts := doubts_in(lines := list(session.project.lines(page)))):
                index, _, offset = doubts[0 if step > 0 else -1]
                session.open_page(page, lines[index].id, offset, offset)
                return
        self.reported.emit(self.tr("Nothing more needs checking in this direction."))

    def show_readings(self) -> None:
        if editor := self._lines.editor:
            said = editor.describe(min(editor.span[0], len(editor.line.text) - 1)) or self.tr("Typed by you")
            QToolTip.showText(editor.mapToGlobal(editor.cursorRect().bottomLeft()), plain_tip(said), editor)

    def take_alternative(self) -> None:
        editor = self._lines.editor
        if editor and (found := alternative_near(editor.line, editor.span[0])):
            offset, guess = found
            self._change(spliced(editor.line, offset, offset + 1, guess.text))
            editor.select(offset + len(guess.text), offset + len(guess.text))
        else:
            self.reported.emit(self.tr("The models have no other reading of this word."))

    def mark(self, kind: Mark) -> None:
        """The selection, or else the word at the cursor. Between words, `illegible` puts a gap in."""
        if (editor := self._lines.editor) is None:
            return
        line, (start, end) = replace(editor.line, transcript=editor.line.text), editor.span
        if start == end:
            start, end = next(
                ((word.start, word.end) for word in words(line) if word.start <= start <= word.end), (start, end)
            )
        if start == end and kind == Mark.ILLEGIBLE:
            line, end = spliced(line, start, end, _ILLEGIBLE), start + len(_ILLEGIBLE)
        if start < end:
            self._session.commit(replace(line, spans=toggled(line.spans, Span(start, end, kind))))

    def insert(self, text: str) -> None:
        if editor := self._lines.editor:
            editor.insertPlainText(text)
            editor.setFocus()

    def _change(self, line: Line) -> None:
        self._session.type(line)
        self._session.lines_changed.emit()

    def _pages_from_here(self, step: int) -> list[int]:
        ids = self._pages.ids[::step]
        return ids[ids.index(self._session.page_id) + 1 :] if self._session.page_id in ids else []
