"""The editable text of one line, with its highlights."""

from dataclasses import replace
from typing import cast

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QTextLayout,
    QTextLine,
    QTextOption,
)
from PySide6.QtWidgets import QFrame, QTextEdit, QToolTip
from rapidfuzz.distance import Levenshtein

from htrdesk.document.line_edits import retyped
from htrdesk.document.page import Line
from htrdesk.document.reading import Character, Guess
from htrdesk.document.text import OUT_OF_CONTEXT, clean, writable
from htrdesk.document.words import unchecked_characters
from htrdesk.ui.qt.text import from_units, plain_tip, to_units
from htrdesk.ui.qt.theme import colours
from htrdesk.ui.text.highlights import Highlight, Look, highlights_of, looks_of, paint_underline, text_format

_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class LineEditor(QTextEdit):
    edited = Signal(object)
    entered = Signal()
    focused = Signal()
    stepped = Signal(int)
    """Up or Down went past the text: -1 or 1."""
    tabbed = Signal(int)
    menu_wanted = Signal(object)

    def __init__(self, line: Line) -> None:
        super().__init__()
        self.line = replace(line, transcript="")
        self._guessed = False
        self._looks: list[Look] = []
        self.setAcceptRichText(False)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)  # The project has one history for everything.
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.setCursorWidth(2)
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)
        self.textChanged.connect(self._on_text_changed)

    @property
    def span(self) -> tuple[int, int]:
        cursor = self.textCursor()
        return from_units(self.line.text, cursor.selectionStart()), from_units(self.line.text, cursor.selectionEnd())

    def select(self, start: int, end: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(to_units(self.line.text, min(start, len(self.line.text))))
        cursor.setPosition(to_units(self.line.text, min(end, len(self.line.text))), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def show_line(self, line: Line, guessed: bool) -> None:
        """`guessed` greys the reading of an unfamiliar hand. The cursor stays by the same characters."""
        old = self.line
        if line.transcript is not None and line.text != old.text and line.text == clean(old.text):
            # Saving trims the space that was just typed; the user is not done with it.
            line = replace(line, transcript=old.text, spans=old.spans)
        if line == old and guessed == self._guessed:
            return
        start, end = self.span
        self.line, self._guessed = line, guessed
        if line.text != old.text:
            self.setPlainText(line.text)
            self.select(*(_same_place(offset, old.text, line.text) for offset in (start, end)))
        self.setPlaceholderText(self.tr("Reading…") if line.reading is None and line.transcript is None else "")
        looks = looks_of(line, guessed)
        if line.text != old.text or looks != self._looks:  # A new reading often differs only in its confidences.
            self._style(looks)

    def restyle(self) -> None:
        self._style(looks_of(self.line, self._guessed))

    def _style(self, looks: list[Look]) -> None:
        self._looks, theme, ranges = looks, colours(), []
        for look in looks:
            styled = QTextLayout.FormatRange()
            styled.start, styled.length = look.start, look.end - look.start
            styled.format = text_format(theme, look.highlights, look.marks, look.guessed)
            ranges.append(styled)
        document = self.document()
        document.firstBlock().layout().setFormats(ranges)
        document.markContentsDirty(0, document.characterCount())

    def describe(self, offset: int) -> str:
        """What each model read at a character, in words."""
        characters = unchecked_characters(self.line)
        character = characters[offset] if 0 <= offset < len(characters) else None
        return "" if character is None else "\n".join(self._descriptions(character))

    def _descriptions(self, character: Character) -> list[str]:
        def named(guess: Guess) -> str:
            if guess.text == OUT_OF_CONTEXT:
                return self.tr("a character in no typed line")
            shown = {"": self.tr("nothing"), " ": self.tr("a space")}.get(guess.text, f"“{guess.text}”")
            return f"{shown} ({guess.confidence:.0%})" if guess.text else shown

        readers = (
            (self.tr("Standard model: {}"), character.standard),
            (self.tr("From the typed lines: {}"), character.context),
        )
        said = [label.format(named(guess)) for label, guess in readers if guess]
        if Highlight.LANGUAGE in highlights_of(character):
            said.append(self.tr("Chosen to fit the language"))
        if character.struck:
            said.append(self.tr("This word is struck out, and is left out of the text. Ctrl+3 keeps it."))
        elif character.looks_struck:
            said.append(self.tr("This word looks struck out. Ctrl+3 marks it so."))
        elif character.doubtful:
            said.append(self.tr("Chance that it is right: {:.0%}").format(character.confidence))
        if character.doubtful and character.gap_doubt > 1 - character.confidence:
            said.append(self.tr("A character may be missing here"))
        return said

    def _on_text_changed(self) -> None:
        text = writable(self.document().toRawText())  # toPlainText would turn no-break spaces into plain ones.
        if text != writable(self.line.text):
            self.line = retyped(self.line, text, from_units(text, self.textCursor().position()))
            self.restyle()
            self.edited.emit(self.line)

    def _fit_height(self) -> None:
        self.setFixedHeight(round(self.document().size().height()) + 2)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(writable(" ".join(source.text().splitlines())))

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
            units = self.document().documentLayout().hitTest(event.pos().toPointF(), Qt.HitTestAccuracy.ExactHit)
            said = self.describe(from_units(self.line.text, units)) if units >= 0 else ""
            QToolTip.showText(event.globalPos(), plain_tip(said) if said else "", self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        layout = self.document().firstBlock().layout()
        origin, theme = layout.position(), colours()
        with QPainter(self.viewport()) as painter:
            for look in self._looks:
                if look.highlights and (row := layout.lineForTextPosition(look.start)).isValid():
                    left, right = (origin.x() + _x_of(row, units) for units in (look.start, look.end))
                    bottom = round(origin.y() + row.y() + row.height()) - 1
                    for each in look.highlights:
                        paint_underline(painter, theme, each, left, right, bottom)


def _x_of(row: QTextLine, units: int) -> float:
    return cast(tuple[float, int], row.cursorToX(units))[0]


def _same_place(offset: int, old: str, new: str) -> int:
    if offset == 0:
        return 0
    for _, old_start, old_end, new_start, new_end in Levenshtein.opcodes(old, new).as_list():
        if old_start <= offset < old_end:
            return int(min(new_start + offset - old_start, new_end))
    return len(new)
