"""The three ways to see the text. Only the one that shows is kept up to date."""

from enum import StrEnum

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.session import Session
from htrdesk.ui.settings import Settings
from htrdesk.ui.text.line_list import LineList
from htrdesk.ui.text.page_text import PageText
from htrdesk.ui.text.text_editor import TextEditor
from htrdesk.ui.text.word_review import WordReview


class View(StrEnum):
    LINES = "lines"
    PAGE = "page"
    WORDS = "words"


class TextViews(QStackedWidget):
    entered = Signal()
    stepped = Signal(int)
    tabbed = Signal(int)
    edited = Signal()
    menu_wanted = Signal(object)
    cursor_moved = Signal()
    view_changed = Signal()

    def __init__(self, session: Session, picture: PagePicture) -> None:
        super().__init__()
        self._session = session
        self.lines, self.page, self.words = LineList(session, picture), PageText(session), WordReview(session, picture)
        self._views: dict[View, LineList | PageText | WordReview] = {
            View.LINES: self.lines,
            View.PAGE: self.page,
            View.WORDS: self.words,
        }
        for view in self._views.values():
            self.addWidget(view)
        self.view = View.PAGE if Settings().text("view") == View.PAGE else View.LINES
        self.setCurrentWidget(self._shown)
        self._listen_to(self.page)
        self.lines.editor_added.connect(self._listen_to)
        self.words.editor_added.connect(self._listen_to)
        session.lines_changed.connect(self._refresh)
        session.focus_wanted.connect(self._want_focus)

    @property
    def editor(self) -> TextEditor | None:
        return self._shown.editor

    def show_view(self, view: View) -> None:
        span = self.editor.span if self.editor else (0, 0)
        self.view = view
        if view != View.WORDS:
            Settings().setValue("view", str(view))
        line = self._session.line_id
        self._shown.refresh()
        self._shown.restyle()
        self.setCurrentWidget(self._shown)
        self._shown.setFocus()  # Or the grid, or the search box, would keep the keyboard.
        self._shown.want_focus(line, *span)
        self.view_changed.emit()

    def restyle(self) -> None:
        self._shown.restyle()

    @property
    def _shown(self) -> LineList | PageText | WordReview:
        return self._views[self.view]

    def _refresh(self) -> None:
        self._shown.refresh()

    def _want_focus(self, line: str, start: int, end: int) -> None:
        self._shown.want_focus(line, start, end)

    def _listen_to(self, editor: TextEditor) -> None:
        editor.entered.connect(self.entered)
        editor.stepped.connect(self.stepped)
        editor.tabbed.connect(self.tabbed)
        editor.edited.connect(self.edited)
        editor.menu_wanted.connect(self.menu_wanted)
        editor.cursorPositionChanged.connect(self.cursor_moved)
