"""Editable text with its highlights. Each block is one line of the page, and typing never makes or removes one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextBlock,
    QTextCursor,
    QTextLayout,
    QTextLine,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QTextEdit, QToolTip
from rapidfuzz.distance import Levenshtein

from htrdesk.document.line_edits import retyped
from htrdesk.document.page import Line
from htrdesk.document.text import clean, writable
from htrdesk.ui.qt.text import from_units, plain_tip, to_units
from htrdesk.ui.qt.theme import colours
from htrdesk.ui.text.descriptions import Descriptions
from htrdesk.ui.text.highlights import Look, looks_of, paint_underline, text_format

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TextEditor(QTextEdit):
    edited = Signal(object)
    entered = Signal()
    focused = Signal()
    stepped = Signal(int)
    """Up or Down went past the text: -1 or 1."""
    tabbed = Signal(int)
    menu_wanted = Signal(object)

    def __init__(self, line: Line) -> None:
        super().__init__()
        self.lines = [replace(line, transcript="")]
        self._guessed = self._showing = False
        self._looks: dict[int, list[Look]] = {}
        self.setAcceptRichText(False)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)  # The project has one history for everything.
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCursorWidth(2)
        self.textChanged.connect(self._on_text_changed)

    @property
    def row(self) -> int:
        return min(self.textCursor().blockNumber(), len(self.lines) - 1)

    @property
    def line(self) -> Line:
        """The one that the cursor is in."""
        return self.lines[self.row]

    @property
    def span(self) -> tuple[int, int]:
        """What is selected of that line."""
        cursor, text = self.textCursor(), self.line.text
        start, end = (
            max(each - cursor.block().position(), 0) for each in (cursor.selectionStart(), cursor.selectionEnd())
        )
        return from_units(text, start), from_units(text, end)

    def selected(self) -> dict[int, tuple[int, int]]:
        """By row."""
        cursor, spans = self.textCursor(), {}
        ends = cursor.selectionStart(), cursor.selectionEnd()
        first, last = (self.document().findBlock(each).blockNumber() for each in ends)
        for row in range(first, last + 1):
            start, end = (max(each - self._block(row).position(), 0) for each in ends)
            spans[row] = from_units(self.lines[row].text, start), from_units(self.lines[row].text, end)
        return spans

    def select(self, start: int, end: int, row: int | None = None) -> None:
        row = self.row if row is None else row
        cursor, first, text = self.textCursor(), self._block(row).position(), self.lines[row].text
        cursor.setPosition(first + to_units(text, start))
        cursor.setPosition(first + to_units(text, end), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def show_lines(self, lines: Sequence[Line], guessed: bool) -> None:
        """`guessed` greys the reading of an unfamiliar hand. The cursor stays by the same characters."""
        known, here, (start, end) = {line.id: line for line in self.lines}, self.line, self.span
        lines = [_still_being_typed(known.get(line.id, line), line) for line in lines]
        if self.textCursor().block().layout().preeditAreaText():  # New text would drop the accent that is half typed.
            lines = [here if line.id == here.id else line for line in lines]
        if lines == self.lines and guessed == self._guessed:
            return
        before, self.lines, self._showing = self.lines, lines, True
        if renewed := [line.id for line in lines] != list(known):
            self.setPlainText("\n".join(writable(line.text) for line in lines))
        for row, line in enumerate(lines):
            if retold := renewed or line.text != before[row].text:
                self._put(row, line.text)
            if line.id == here.id and retold:
                self.select(_same_place(start, here.text, line.text), _same_place(end, here.text, line.text), row)
            if retold or line != before[row] or guessed != self._guessed:
                looks = looks_of(line, guessed)
                if retold or looks != self._looks.get(row):  # A new reading often differs only in its confidences.
                    self._style(row, looks)
        self._guessed, self._showing = guessed, False

    def restyle(self) -> None:
        for row, line in enumerate(self.lines):
            self._style(row, looks_of(line, self._guessed))

    def describe(self, offset: int) -> str:
        """What each model read at a character, in words."""
        return Descriptions().of(self.line, offset)

    def _block(self, row: int) -> QTextBlock:
        return self.document().findBlockByNumber(row)

    def _put(self, row: int, text: str) -> None:
        if (block := self._block(row)).text() != writable(text):
            cursor = QTextCursor(block)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(writable(text))

    def _style(self, row: int, looks: list[Look]) -> None:
        self._looks[row], theme, ranges, block = looks, colours(), [], self._block(row)
        for look in looks:
            styled = QTextLayout.FormatRange()
            styled.start, styled.length = look.start, look.end - look.start
            styled.format = text_format(theme, look.highlights, look.marks, look.guessed, look.tagged)
            ranges.append(styled)
        block.layout().setFormats(ranges)
        self.document().markContentsDirty(block.position(), block.length())

    def _on_text_changed(self) -> None:
        if self._showing:
            return
        if self.document().blockCount() != len(self.lines):  # Some key or input method has made or removed a line.
            self._showing = True
            self.setPlainText("\n".join(writable(line.text) for line in self.lines))
            self.restyle()
            self._showing = False
        elif (text := writable(self.textCursor().block().text())) != writable(self.line.text):
            line = retyped(self.line, text, from_units(text, self.textCursor().positionInBlock()))
            self.lines[self.row] = line
            self._style(self.row, looks_of(line, self._guessed))
            self.edited.emit(line)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(writable(" ".join(source.text().splitlines())))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        if not event.preeditString():  # Composing has cleared the highlights.
            self._style(self.row, looks_of(self.line, self._guessed))

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return False  # Tab goes to the next doubtful word; F6 leaves the text.

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys = QKeySequence.StandardKey
            if any(map(event.matches, (keys.Undo, keys.Redo, keys.Paste))):  # These are the window's.
                event.ignore()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:  # That is for splitting.
                self.entered.emit()
        elif key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            backwards = key == Qt.Key.Key_Backtab or event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self.tabbed.emit(-1 if backwards else 1)
        elif key in _STEPS and not self.textCursor().movePosition(
            QTextCursor.MoveOperation.Up if key == Qt.Key.Key_Up else QTextCursor.MoveOperation.Down
        ):
            self.stepped.emit(_STEPS[key])
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            point = event.pos().toPointF() + QPointF(0, self.verticalScrollBar().value())
            block = self.document().findBlock(
                units := self.document().documentLayout().hitTest(point, Qt.HitTestAccuracy.ExactHit)
            )
            line = self.lines[block.blockNumber()]
            said = Descriptions().of(line, from_units(line.text, units - block.position())) if units >= 0 else ""
            QToolTip.showText(event.globalPos(), plain_tip(said) if said else "", self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = colours()
        with QPainter(self.viewport()) as painter:
            for number in range(len(self.lines)):
                layout = self._block(number).layout()
                origin = layout.position() - QPointF(0, self.verticalScrollBar().value())
                in_view = layout.boundingRect().translated(origin).intersects(event.rect().adjusted(0, -4, 0, 4))
                for look in self._looks.get(number, ()) if in_view else ():
                    if look.highlights and (row := layout.lineForTextPosition(look.start)).isValid():
                        left, right = (origin.x() + _x_of(row, units) for units in (look.start, look.end))
                        for each in look.highlights:
                            paint_underline(
                                painter, theme, each, left, right, round(origin.y() + row.y() + row.height()) - 1
                            )


def _still_being_typed(shown: Line, line: Line) -> Line:
    """Saving trims the space that was just typed; the user is not done with it."""
    trimmed = line.transcript is not None and line.text != shown.text and line.text == clean(shown.text)
    return replace(line, transcript=shown.text, spans=shown.spans) if trimmed else line


def _x_of(row: QTextLine, units: int) -> float:
    return cast(tuple[float, int], row.cursorToX(units))[0]


def _same_place(offset: int, old: str, new: str) -> int:
    if offset == 0:
        return 0
    for _, old_start, old_end, new_start, new_end in Levenshtein.opcodes(old, new).as_list():
        if old_start <= offset < old_end:
            return int(min(new_start + offset - old_start, new_end))
    return len(new)
