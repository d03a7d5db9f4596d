"""The open page as one text, which can be selected, copied and pasted across its lines."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QMimeData, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QTextCursor,
)

from htrdesk.document.line_edits import retyped, spliced
from htrdesk.document.page import Line
from htrdesk.document.text import writable
from htrdesk.project.edits.lines import save_texts
from htrdesk.ui.qt.text import is_typing_elsewhere, text_font
from htrdesk.ui.qt.theme import colours, tint
from htrdesk.ui.session import Session
from htrdesk.ui.text.line_notes import LineNotes
from htrdesk.ui.text.text_editor import TextEditor

_NO_LINE = Line("", (), ())
_MARGIN, _BETWEEN_LINES, _BETWEEN_REGIONS = 28, 7, 24


class PageText(TextEditor):
    reported = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(_NO_LINE)
        self._session, self._notes, self._spacing = session, LineNotes(session, self), list[tuple[str, int]]()
        self._wanted: tuple[str, int, int] | None = None
        self._notes_font = self.font()
        self.setFont(text_font(self.font()))
        self.document().setDocumentMargin(_MARGIN)
        self.setAccessibleName(self.tr("Text of this page"))
        self.edited.connect(session.type)
        self.cursorPositionChanged.connect(self._follow_cursor)

    @property
    def editor(self) -> TextEditor | None:
        return self if self.line.id in self._session.lines else None

    def refresh(self) -> None:
        lines, summary = list(self._session.lines.values()), self._session.summary
        self.show_lines(lines or [_NO_LINE], bool(summary and summary.unfamiliar))
        self.setReadOnly(not lines)
        nothing = self.tr("No writing was found on this page. To add a line, choose “Draw a line”.")
        self.setPlaceholderText("" if lines else self.tr("Reading…") if summary and summary.waiting else nothing)
        self._space_the_lines()
        if self._wanted:
            self.want_focus(*self._wanted)
        self.viewport().update()

    def want_focus(self, line: str, start: int, end: int) -> None:
        self._wanted, names = (line, start, end), [each.id for each in self.lines]
        if (name := self._session.line_for_the_cursor(line)) in names and name:
            self._wanted = None
            self.select(start, end, names.index(name))
            self._session.choose_line(name)
            self.ensureCursorVisible()
            if not is_typing_elsewhere():
                self.setFocus()

    def _space_the_lines(self) -> None:
        """Regions stand apart, and a note has room under its line."""
        apart = (before.region != line.region or self._notes.of(before) for before, line in pairwise(self.lines))
        margins = [_BETWEEN_LINES, *(_BETWEEN_REGIONS if each else _BETWEEN_LINES for each in apart)]
        if (spacing := list(zip((line.id for line in self.lines), margins, strict=True))) != self._spacing:
            self._spacing, self._showing = spacing, True
            for row, margin in enumerate(margins):
                spaced = (cursor := QTextCursor(self._block(row))).blockFormat()
                spaced.setTopMargin(margin)
                cursor.setBlockFormat(spaced)
            self.restyle()
            self._showing = False

    def _follow_cursor(self) -> None:
        if not self._showing and self.editor:
            self._session.choose_line(self.line.id)
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Under the text: a tint on the cursor's line, a tick beside each that is accepted, and the notes."""
        with QPainter(self.viewport()) as painter:
            for row, line in enumerate(self.lines):
                area = self.document().documentLayout().blockBoundingRect(self._block(row))
                area = QRectF(0, area.top() - self.verticalScrollBar().value(), self.viewport().width(), area.height())
                if row == self.row and line.id:
                    painter.fillRect(area.adjusted(0, -3, 0, 4), tint(colours().accent, 22))
                if not area.adjusted(0, 0, 0, _BETWEEN_REGIONS).intersects(event.rect()):
                    continue
                painter.setFont(self.font())
                painter.setPen(QColor(colours().accepted))
                painter.drawText(area.adjusted(7, 0, 0, 0), "✓" * line.accepted)
                painter.setFont(self._notes_font)
                painter.setPen(QColor(colours().quiet))
                painter.drawText(QRectF(_MARGIN, area.bottom(), area.width(), _BETWEEN_REGIONS), self._notes.of(line))
        super().paintEvent(event)

    def _write(self, texts: list[str]) -> None:
        """In place of the selection, a text a line. Beyond it they replace readings, but never a person's text."""
        spans = self.selected()
        texts = texts if len(texts) == len(spans) else list(filter(str.strip, texts)) or [""]
        first, (start, end) = next(iter(spans.items()))
        if len(spans) == 1 and len(texts) > 1 and self.line.transcript is None and not end:
            spans[first] = 0, len(self.line.text)
        rows = range(first, first + max(len(spans), len(texts)))
        if rows.stop > len(self.lines):
            self.reported.emit(
                self.tr("That is {} lines, and only {} are left on this page.").format(
                    len(texts), len(self.lines) - first
                )
            )
        elif any(self.lines[row].transcript for row in rows if row not in spans):
            self.reported.emit(self.tr("That would replace lines that have been typed. Select them first."))
        else:
            changed = [
                spliced(self.lines[row], *spans[row], text) if row in spans else retyped(self.lines[row], text)
                for row, text in zip(rows, texts + [""] * len(spans), strict=False)
                if text != self.lines[row].text[slice(*spans.get(row, (0, None)))]
            ]
            self._session.edit(save_texts, changed)
            end = start * (len(texts) == 1) + len(texts[-1])
            self.select(end, end, first + len(texts) - 1)

    def cut(self) -> None:
        self.copy()
        if self.editor:
            self._write([""])

    def insertPlainText(self, text: str) -> None:
        self._write([text]) if len(self.selected()) > 1 else super().insertPlainText(text)

    def insertFromMimeData(self, source: QMimeData) -> None:
        texts = [writable(each) for each in source.text().splitlines()]
        self._write(texts) if len(texts) > 1 else self.insertPlainText("".join(texts))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if len(self.selected()) > 1 and (event.commitString() or event.preeditString()):
            self._write([""])
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        erases = key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
        at_the_edge = cursor.atBlockStart() if key == Qt.Key.Key_Backspace else cursor.atBlockEnd()
        if event.matches(QKeySequence.StandardKey.Cut):
            self.cut()
        elif len(self.selected()) > 1 and (erases or _types(event)):
            self._write(["" if erases else event.text()])
        elif not (erases and at_the_edge and not cursor.hasSelection()):  # Lines are joined on the scan, by Ctrl+J.
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and hasattr(self, "_wanted"):
            self.restyle()
            self.viewport().update()
        super().changeEvent(event)


def _types(event: QKeyEvent) -> bool:
    """On Windows AltGr comes as Ctrl and Alt together."""
    held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    return bool(event.text()) and event.text().isprintable() and held != Qt.KeyboardModifier.ControlModifier
