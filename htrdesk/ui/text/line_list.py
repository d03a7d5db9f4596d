"""The open page's lines, one under another."""

import time

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from htrdesk.document.page import Line
from htrdesk.ui.qt.text import is_typing_elsewhere, plain_label, text_font
from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.session import Session
from htrdesk.ui.text.line_editor import LineEditor
from htrdesk.ui.text.line_notes import LineNotes
from htrdesk.ui.text.line_row import LineRow

_SECONDS_A_TURN = 0.008  # A register's hundreds of rows are built a few at a time, between events.


class LineList(QScrollArea):
    editor_added = Signal(object)

    def __init__(self, session: Session, picture: PagePicture) -> None:
        super().__init__()
        self.rows: dict[str, LineRow] = {}
        self._session, self._picture, self._notes = session, picture, LineNotes(session, self)
        self._wanted: tuple[str, int, int] | None = None
        self._current: LineRow | None = None
        self._text_font = text_font(self.font())
        content = QWidget()
        self._layout = QVBoxLayout(content)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self._empty = plain_label(wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout.addWidget(self._empty, 1)
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(self.tr("Lines of this page"))
        self._builder = QTimer(self, singleShot=True, interval=5)
        self._builder.timeout.connect(self.refresh)
        self._scroller = QTimer(self, singleShot=True)
        self._scroller.timeout.connect(self._scroll_to_current)
        self.verticalScrollBar().rangeChanged.connect(self._keep_cursor_in_view)
        session.line_chosen.connect(self._mark_current)

    @property
    def editor(self) -> LineEditor | None:
        row = self.rows.get(self._session.line_id)
        return row.editor if row else None

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.restyle()
        super().changeEvent(event)

    def restyle(self) -> None:
        for row in self.rows.values():
            row.editor.restyle()

    def refresh(self) -> None:
        lines, summary = self._session.lines, self._session.summary
        self._drop_rows([name for name in self.rows if name not in lines])
        nothing = self.tr("No writing was found on this page. To add a line, choose “Draw a line”.")
        self._empty.setText(
            "" if lines else self.tr("Looking for the lines…") if summary and summary.waiting else nothing
        )
        deadline = time.monotonic() + _SECONDS_A_TURN
        for index, line in enumerate(lines.values()):
            row = self.rows.get(line.id)
            if row is None:
                if time.monotonic() > deadline:
                    self._builder.start()
                    break
                row = self._add_row(line)
            if self._layout.indexOf(row) != index:
                self._layout.insertWidget(index, row)
            row.show_line(line, index + 1, bool(summary and summary.unfamiliar))
            row.show()
        self._give_focus()

    def _drop_rows(self, names: list[str]) -> None:
        order = list(self.rows)
        for name in names:
            row = self.rows.pop(name)
            if row is self._current:
                self._current = None
            if row.editor.hasFocus():
                self.setFocus()  # Otherwise Qt would pick a line, and that would count as the user's choice.
                later = [each for each in order[order.index(name) :] + order[::-1] if each in self._session.lines]
                self._wanted = self._wanted or (later[0] if later else "", 0, 0)
            self._layout.removeWidget(row)
            row.hide()
            row.deleteLater()

    def _add_row(self, line: Line) -> LineRow:
        row = self.rows[line.id] = LineRow(line, self._picture, self._notes)
        row.editor.setFont(self._text_font)
        row.editor.edited.connect(self._session.type)
        row.editor.focused.connect(self._on_focused)
        self.editor_added.emit(row.editor)
        return row

    def want_focus(self, line: str, start: int, end: int) -> None:
        self._wanted = line, start, end
        self._give_focus()

    def _give_focus(self) -> None:
        lines = self._session.lines
        if self._wanted is None or not lines:
            return
        name, start, end = self._wanted
        if (name := self._session.line_for_the_cursor(name)) in self.rows:
            self._wanted = None
            self.rows[name].editor.select(start, end)
            self._session.choose_line(name)
            self._mark_current(name)
            self._scroller.start()
            if not is_typing_elsewhere():
                self.rows[name].editor.setFocus()

    def _on_focused(self) -> None:
        editor = self.sender()
        if isinstance(editor, LineEditor):
            self._wanted = None
            self._session.choose_line(editor.line.id)

    def _mark_current(self, line: str) -> None:
        if self._current:
            self._current.set_current(False)
        self._current = self.rows.get(line)
        if self._current:
            self._current.set_current(True)

    def _keep_cursor_in_view(self) -> None:
        if self._current and self._current.editor.hasFocus():
            self._scroller.start()

    def _scroll_to_current(self) -> None:
        if row := self._current:
            self.ensureVisible(
                0, row.geometry().center().y(), 0, min(row.height() * 3 // 2, self.viewport().height() // 2)
            )
