"""One line on the desk: its ink above its text."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from htrdesk.document.geometry import Track
from htrdesk.document.page import Line, Pixels
from htrdesk.document.words import edges
from htrdesk.ui.qt.image import to_pixmap
from htrdesk.ui.qt.theme import colours, tint
from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.text.line_editor import LineEditor
from htrdesk.ui.text.line_notes import LineNotes

_GUTTER = 34
_TALLEST_INK = 58


class LineInk(QWidget):
    """Cut from the page only when it is first painted, so that a long page opens quickly."""

    def __init__(self, editor: LineEditor, picture: PagePicture) -> None:
        super().__init__()
        self._editor, self._picture = editor, picture
        self._pixmap = QPixmap()
        self._request: object = None
        self._margin = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        picture.changed.connect(self.forget)
        picture.line_cut.connect(self._take)
        editor.cursorPositionChanged.connect(self.update)

    def forget(self) -> None:
        self._request = None
        self.setFixedHeight(self._ink_size().height())
        self.update()

    def marked_ink(self) -> QRectF | None:
        """Where the selection, or the character at the cursor, is on the ink."""
        line, (start, end) = self._editor.line, self._editor.span
        if not line.text:
            return None
        start = min(start, len(line.text) - 1)
        places = edges(line.text, line.reading)
        left, right = (self._x_of(places[offset]) for offset in (start, max(end, start + 1)))
        return QRectF(left, 0, max(right - left, 3), self.height())

    def _take(self, request: object, pixels: Pixels, margin: float) -> None:
        if request is self._request:
            self._pixmap, self._margin = to_pixmap(pixels), margin
            self._pixmap.setDevicePixelRatio(self.devicePixelRatioF())
            self.update()

    def _x_of(self, place: float) -> float:
        return (self._margin + place * (1 - 2 * self._margin)) * self._ink_size().width()

    def _ink_size(self) -> QSize:
        line = self._editor.line
        track = Track(line.baseline)
        tall = max(sum(track.reach(line.outline)), 1)
        aspect = (track.span + 0.6 * tall) / (1.35 * tall)
        height = min(_TALLEST_INK, self.width() / aspect)
        return QSize(max(round(height * aspect), 1), max(round(height), 8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.forget()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        places = edges(self._editor.line.text, self._editor.line.reading)
        offset = min(range(len(places)), key=lambda each: abs(self._x_of(places[each]) - event.position().x()))
        self._editor.setFocus()
        self._editor.select(offset, offset)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._request is None:
            self._request, size = object(), self._ink_size() * self.devicePixelRatioF()
            self._picture.cut(self._editor.line, size.width(), size.height(), self._request)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)
            if self._editor.hasFocus() and (marked := self.marked_ink()):
                painter.fillRect(marked, tint("#1f63c4", 50))
                painter.fillRect(marked.adjusted(0, marked.height() - 3, 0, 0), QColor("#1f63c4"))


class LineRow(QWidget):
    def __init__(self, line: Line, picture: PagePicture, notes: LineNotes) -> None:
        super().__init__()
        self.editor = LineEditor(line)
        self.ink = LineInk(self.editor, picture)
        self._number, self._current, self._note, self._notes = 0, False, "", notes
        self.editor.edited.connect(self._refresh)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_GUTTER, 7, 10, 3)
        layout.setSpacing(0)
        layout.addWidget(self.ink)
        layout.addWidget(self.editor)

    def show_line(self, line: Line, number: int, guessed: bool) -> None:
        old, renumbered, self._number = self.editor.line, number != self._number, number
        self.editor.show_line(line, guessed)
        if renumbered:
            self.editor.setAccessibleName(self.tr("Text of line {}").format(number))
            self.ink.setAccessibleName(self.tr("Ink of line {}").format(number))
        if (old.baseline, old.outline) != (line.baseline, line.outline):
            self.ink.forget()
        if renumbered or old != self.editor.line or self._note != self._notes.of(self.editor.line):
            self._refresh()

    def set_current(self, current: bool) -> None:
        self._current = current
        self.update()

    def _refresh(self) -> None:
        self._note = self._notes.of(self.editor.line)
        self.setContentsMargins(0, 0, 0, self.fontMetrics().height() if self._note else 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = colours(), self.editor.line
        with QPainter(self) as painter:
            if self._current:
                painter.fillRect(self.rect(), tint(theme.accent, 22))
                painter.fillRect(0, 0, 3, self.height(), QColor(theme.accent))
            painter.setPen(QPen(QColor(theme.edge)))
            painter.drawLine(0, self.height() - 1, self.width(), self.height() - 1)
            painter.setPen(QColor(theme.quiet))
            painter.drawText(QRectF(3, 7, _GUTTER - 6, 20), Qt.AlignmentFlag.AlignCenter, str(self._number))
            if self._note:
                room = QRectF(
                    _GUTTER, self.editor.geometry().bottom(), self.editor.width(), self.fontMetrics().height()
                )
                note = self.fontMetrics().elidedText(self._note, Qt.TextElideMode.ElideRight, self.editor.width())
                painter.drawText(room, Qt.AlignmentFlag.AlignRight, note)
            if line.transcript is not None:
                painter.setPen(QColor(theme.accepted if line.accepted else theme.quiet))
                painter.setFont(self.editor.font())
                beside = QRectF(3, self.editor.y(), _GUTTER - 6, self.editor.height())
                painter.drawText(beside, Qt.AlignmentFlag.AlignCenter, "✓" if line.accepted else "✎")
