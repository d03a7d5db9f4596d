"""A line's outline on the page, which can be dragged and resized."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsSceneMouseEvent, QStyleOptionGraphicsItem, QWidget

from htrdesk.document.geometry import Polyline, Track
from htrdesk.document.line_edits import resized
from htrdesk.document.page import Line
from htrdesk.ui.qt.theme import tint

# The paper is light in both themes.
_CURRENT, _ACCEPTED, _OTHER = "#1f63c4", "#1d8a45", "#5b7fb0"
_HANDLE_PIXELS = 4.5
_LEAST_DRAG_PIXELS = 4


def polygon(path: Polyline) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in path])


class LineItem(QGraphicsItem):
    def __init__(self, line: Line, chosen: Callable[[str], None], reshaped: Callable[[Line], None]) -> None:
        super().__init__()
        self.line = self._before_drag = line
        self._chosen, self._reshaped = chosen, reshaped
        self._current = self._draggable = False
        self._zoom = 1.0
        self._handle: int | None = None
        self._take_shape(line)
        self.setZValue(1)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_line(self, line: Line, current: bool, zoom: float) -> None:
        if self.scene() and self.scene().mouseGrabberItem() is self and self.line.outline != self._before_drag.outline:
            return
        if (line.outline, zoom) != (self.line.outline, self._zoom):
            self._zoom = zoom
            self._take_shape(line)
        if (line.accepted, current) != (self.line.accepted, self._current):
            self.setZValue(2 if current else 1)
            self.setCursor(Qt.CursorShape.SizeAllCursor if current else Qt.CursorShape.PointingHandCursor)
            self.update()
        self.line, self._current = line, current

    def _take_shape(self, line: Line) -> None:
        """Worked out once, since Qt asks for the bounds many times in each repaint."""
        self.prepareGeometryChange()
        track, room = Track(line.baseline), 3 * _HANDLE_PIXELS / self._zoom
        above, below = track.reach(line.outline)
        self.line, self._outline = line, polygon(line.outline)
        self.handles = track.path([0, 1, 0.5, 0.5], [(below - above) / 2, (below - above) / 2, -above, below])
        self._bounds = self._outline.boundingRect().adjusted(-room, -room, room, room)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addPolygon(self._outline)
        for x, y in self.handles if self._current else ():
            handle = QPainterPath()
            handle.addEllipse(QPointF(x, y), *[2 * _HANDLE_PIXELS / self._zoom] * 2)
            path = path.united(handle)
        return path

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None) -> None:
        colour = _CURRENT if self._current else _ACCEPTED if self.line.accepted else _OTHER
        pen = QPen(tint(colour, 255 if self._current else 110), 1.5 if self._current else 1)
        pen.setCosmetic(True)
        painter.setPen(pen)
        painter.setBrush(tint(colour, 30 if self._current or self.line.accepted else 12))
        painter.drawPolygon(self._outline)
        painter.setBrush(QColor("white"))
        for x, y in self.handles if self._current else ():
            painter.drawEllipse(QPointF(x, y), *[_HANDLE_PIXELS / self._zoom] * 2)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        # Only the chosen line moves, so that a click that slips does not shift a line.
        self._draggable, self._before_drag = self._current, self.line
        distances = [(event.scenePos() - QPointF(x, y)).manhattanLength() * self._zoom for x, y in self.handles]
        self._handle = distances.index(min(distances)) if min(distances) < 3 * _HANDLE_PIXELS else None
        self._chosen(self.line.id)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        shift = event.scenePos() - event.buttonDownScenePos(Qt.MouseButton.LeftButton)
        if not self._draggable or shift.manhattanLength() * self._zoom < _LEAST_DRAG_PIXELS:
            return
        line = self._before_drag
        if self._handle is None:
            self._take_shape(line.moved(lambda path: tuple((x + shift.x(), y + shift.y()) for x, y in path)))
            return
        track = Track(line.baseline)
        (place,), (depth,) = track.locate(((event.scenePos().x(), event.scenePos().y()),))
        sides = [0.0, 1.0, *track.reach(line.outline)]
        least = 8 / track.span
        sides[self._handle] = (min(place, 1 - least), max(place, least), max(-depth, 3), max(depth, 0))[self._handle]
        self._take_shape(resized(line, *sides))

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        moved = (self.line.baseline, self.line.outline) != (self._before_drag.baseline, self._before_drag.outline)
        self._before_drag = self.line
        if moved:
            self._reshaped(self.line)
