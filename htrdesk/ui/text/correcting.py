"""What the keyboard does in the text: accept, go to the next doubt, take another reading, mark a span."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QToolTip

from htrdesk.document.line_edits import last_fix, spliced, vouched_for
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, Span, toggled
from htrdesk.document.words import doubts_in, words
from htrdesk.project.edits.lines import save_texts
from htrdesk.ui.collection.page_list import PageModel
from htrdesk.ui.qt.text import plain_tip
from htrdesk.ui.session import Session
from htrdesk.ui.text.text_views import TextViews, View
from htrdesk.ui.text.word_bar import WordBar
from htrdesk.ui.writers.enrol_bar import EnrolBar

_ILLEGIBLE = "[…]"


class Correcting(QObject):
    reported = Signal(str)
    fixed = Signal(object, str, str)
    """A line, and a word of it before and after."""

    def __init__(self, session: Session, views: TextViews, bar: WordBar, pages: PageModel, enrolment: EnrolBar) -> None:
        super().__init__(session)
        self._session, self._views, self._bar, self._pages, self._enrolment = session, views, bar, pages, enrolment
        self._paused_on: int | None = None
        views.entered.connect(self.accept)
        views.stepped.connect(self.step_line)
        views.tabbed.connect(self.step_doubt)
        views.view_changed.connect(self._start_reviewing)
        bar.chosen.connect(self.take_choice)
        session.focus_wanted.connect(self._keep_to_doubts, Qt.ConnectionType.QueuedConnection)

    @property
    def _reviewing(self) -> bool:
        return self._views.view == View.WORDS

    def accept(self) -> None:
        editor = self._views.editor
        if editor is None or (editor.line.reading is None and editor.line.transcript is None):
            return
        line = editor.line
        if line.reading and not line.accepted and (fix := last_fix(line.reading.text, line.text)):
            self.fixed.emit(line, *fix)
        if self._reviewing:
            self.vouch()
            return
        self._session.commit(replace(line, transcript=line.text, accepted=True))
        if not self._enrolment.advance() and not self.step_line(1):
            # The page stays, or the Ctrl+D that follows would mark one that nobody has looked at.
            self.reported.emit(self.tr("That was the last line. Ctrl+D marks this page as done and turns to the next."))

    def vouch(self) -> None:
        """The word at the cursor is right as it is."""
        if (own := self._bar.at_the_cursor()) and own[1].doubtful:
            self._change(vouched_for(own[0], own[1].start, own[1].end))
        self._session.save()
        self._paused_on = self._session.page_id
        self.step_doubt(1)

    def _keep_to_doubts(self, line: str, start: int, end: int) -> None:
        """After a turn of the page or an undo, a word is chosen again."""
        if self._reviewing and start == end:
            self._go_to_doubt([self._session.page_id or 0], 1, line)

    def _start_reviewing(self) -> None:
        if self._reviewing and not self._go_to_doubt([self._session.page_id or 0], 1):
            self._go_to_doubt(self._pages_to_check(self._pages.ids), 1)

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
        """To the next or previous word that needs checking. Going through the words keeps to one document."""
        session, editor = self._session, self._views.editor
        lines = list(session.lines.values())
        here = (
            (list(session.lines).index(session.line_id), editor.span[step > 0]) if editor and session.line else (-1, 0)
        )
        doubts = [] if session.summary and session.summary.marked_done else doubts_in(lines)
        ahead = [each for each in doubts if ((each[0], each[2]) > here if step > 0 else (each[0], each[1]) < here)]
        if ahead:
            self._paused_on = None
            self._show_doubt(session.page_id, lines, ahead[0 if step > 0 else -1])
            return
        session.save()
        pauses = step > 0 and self._paused_on != session.page_id and not self._reviewing
        if pauses and session.summary and not session.summary.marked_done:
            self._paused_on = session.page_id
            self.reported.emit(
                self.tr("No more words to check on this page. Ctrl+D marks it as done; Tab again goes on.")
            )
        elif not self._go_to_doubt(self._pages_to_check(self._pages_from_here(step)), step):
            self._views.words.refresh() if self._reviewing else None
            self.reported.emit(self.tr("Nothing more needs checking in this direction."))

    def _pages_to_check(self, pages: list[int]) -> list[int]:
        summaries, here = map(self._session.pages.__getitem__, pages), self._session.summary
        return [each.id for each in summaries if not self._reviewing or (here and each.document_id == here.document_id)]

    def _go_to_doubt(self, pages: list[int], step: int, line: str = "") -> bool:
        for page in (each for each in pages if each in self._session.pages and self._session.pages[each].left_to_check):
            if doubts := doubts_in(lines := list(self._session.project.lines(page))):
                doubts = [each for each in doubts if lines[each[0]].id == line] or doubts
                self._show_doubt(page, lines, doubts[0 if step > 0 else -1])
                return True
        return False

    def _show_doubt(self, page: int | None, lines: list[Line], doubt: tuple[int, int, int]) -> None:
        """The cursor goes before its first doubtful character, or the whole word is chosen, to be typed over."""
        row, end, first = doubt
        start = lines[row].text.rfind(" ", 0, end) + 1
        self._session.open_page(page, lines[row].id, *((start, end) if self._reviewing else (first, first)))

    def show_readings(self) -> None:
        if editor := self._views.editor:
            said = editor.describe(min(editor.span[0], len(editor.line.text) - 1)) or self.tr("Typed by you")
            QToolTip.showText(editor.mapToGlobal(editor.cursorRect().bottomLeft()), plain_tip(said), editor)

    def take_choice(self, number: int) -> None:
        editor, own = self._views.editor, self._bar.at_the_cursor()
        if own and not self._bar.is_for(*own):  # Nothing is taken unseen.
            self._bar.ask()
            return
        choices = self._bar.choices()
        if not editor or not own or number >= len(choices):
            self.reported.emit(self.tr("The models have no other reading of this word."))
            return
        (line, word), end = own, own[1].start + len(choices[number])
        self._change(vouched_for(spliced(line, word.start, word.end, choices[number]), word.start, end))
        editor.select(end, end)
        self.fixed.emit(line, word.text, choices[number])
        if self._reviewing:
            self.vouch()

    def mark(self, kind: Mark) -> None:
        """The selection, or else the word at the cursor. Between words, `illegible` puts a gap in."""
        if (editor := self._views.editor) is None:
            return
        if len(spans := editor.selected()) > 1:
            own = ((editor.lines[row], Span(*ends, kind)) for row, ends in spans.items() if ends[0] < ends[1])
            self._session.edit(
                save_texts, [replace(each, transcript=each.text, spans=toggled(each.spans, span)) for each, span in own]
            )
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
        if editor := self._views.editor:
            editor.insertPlainText(text)
            editor.setFocus()

    def _change(self, line: Line) -> None:
        self._session.type(line)
        self._session.lines_changed.emit()

    def _pages_from_here(self, step: int) -> list[int]:
        ids = self._pages.ids[::step]
        return ids[ids.index(self._session.page_id) + 1 :] if self._session.page_id in ids else []
