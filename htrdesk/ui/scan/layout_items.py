"""Regions, table borders and unread writing on the scan. The first two can be dragged while the layout is edited."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPainterPathStroker, QPen
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsScene,
    QGraphicsSceneMouseEvent,
    QGraphicsSimpleTextItem,
)

from htrdesk.document.geometry import Point, Polyline, bounds, corners
from htrdesk.document.page import Line, Page
from htrdesk.document.region import TEXT, Region
from htrdesk.document.tables import Axis, tables_of
from htrdesk.project.edits.lines import add_line
from htrdesk.project.edits.regions import reshape_region
from htrdesk.project.edits.tables import move_border
from htrdesk.project.project import Change
from htrdesk.ui.qt.theme import tint
from htrdesk.ui.scan.line_item import polygon
from htrdesk.ui.session import Session

_REGION, _BORDER, _UNREAD = "#7b3fb5", "#00796b", "#e0620d"  # The paper is light in both themes.
_GRIP_PIXELS, _LEAST_DRAG_PIXELS = 9, 3


class _Stroke(QGraphicsPathItem):
    """Tells where it was dragged to, or that it was clicked. A closed one can be taken hold of anywhere inside."""

    def __init__(self, points: Polyline, pen: QPen, zoom: float, let_go: Callable[[Point], None] | None = None) -> None:
        path = QPainterPath()
        path.addPolygon(polygon(points))
        super().__init__(path)
        self._zoom, self._let_go, self.draggable = zoom, let_go, True
        grip = QPainterPathStroker()
        grip.setWidth(_GRIP_PIXELS / zoom)
        self._shape = grip.createStroke(path).united(path) if points[0] == points[-1] else grip.createStroke(path)
        pen.setCosmetic(True)
        self.setPen(pen)
        self.setZValue(3 if let_go else 0.5)
        self.setAcceptedMouseButtons(Qt.MouseButton.LeftButton if let_go else Qt.MouseButton.NoButton)

    def shape(self) -> QPainterPath:
        return self._shape

    def boundingRect(self) -> QRectF:
        return self._shape.boundingRect()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.draggable:
            self.setPos(event.scenePos() - event.buttonDownScenePos(Qt.MouseButton.LeftButton))

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        shift = self.pos()
        self.setPos(QPointF())
        if self._let_go and (not self.draggable or shift.manhattanLength() * self._zoom >= _LEAST_DRAG_PIXELS):
            QTimer.singleShot(0, partial(self._let_go, (shift.x(), shift.y())))  # The edit deletes this item.


class LayoutItems(QObject):
    def __init__(self, scene: QGraphicsScene, session: Session) -> None:
        super().__init__(scene)
        self.editing = False
        self._scene, self._session, self._zoom = scene, session, 1.0
        self._items: list[QGraphicsItem] = []
        self._shown: object = None

    def show(self, zoom: float) -> None:
        page = self._session.page
        if page and self.editing:
            page = replace(page, lines=tuple(self._session.lines.values())).with_all_regions()
        state = page and (self._session.page_id, page.regions, page.unread, page.status, self.editing, zoom)
        if state == self._shown or self._scene.mouseGrabberItem() in self._items:
            return
        for item in self._items:
            self._scene.removeItem(item)
        self._shown, self._zoom, self._items = state, zoom, []
        if page:
            self._add_tables(page)
            for line in () if page.status.is_finished else page.unread:
                self._add_unread(line)
            blocks = (each for each in page.regions if self.editing and not each.cell and each.outline)
            for number, region in enumerate(blocks, 1):
                self._add_region(region, number)

    def make_line(self, line: Line) -> None:
        if self._session.page_id and self._session.page and line in self._session.page.unread:
            change = self._session.edit(add_line, self._session.page_id, line)
            self._session.focus_wanted.emit(str(change.lines[0]), 0, 0)

    def _add(self, item: QGraphicsItem) -> None:
        self._items.append(item)
        self._scene.addItem(item)

    def _add_unread(self, line: Line) -> None:
        pen = QPen(QColor(_UNREAD), 2, Qt.PenStyle.DashLine)
        item = _Stroke((*line.outline, line.outline[0]), pen, self._zoom, lambda _: self.make_line(line))
        item.draggable = False
        item.setBrush(tint(_UNREAD, 40))
        item.setCursor(Qt.CursorShape.PointingHandCursor)
        item.setToolTip(self.tr("This looks like writing, and was not read. Click to make a line of it."))
        self._add(item)

    def _add_tables(self, page: Page) -> None:
        for table in tables_of(page):
            for axis in Axis:
                for index in range(table.shape[axis] + 1):
                    drag = partial(self._edit, move_border, table.region.id, axis, index) if self.editing else None
                    pen = QPen(tint(_BORDER, 230 if self.editing else 130), 2 if self.editing else 1)
                    self._add(item := _Stroke(table.border(axis, index), pen, self._zoom, drag))
                    if self.editing:
                        item.setCursor(Qt.CursorShape.SplitHCursor if axis else Qt.CursorShape.SplitVCursor)

    def _add_region(self, region: Region, number: int) -> None:
        label = QGraphicsSimpleTextItem(f" {number} {region.kind} ")
        label.setBrush(QBrush(QColor(_REGION)))
        label.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        label.setPos(QPointF(*region.outline[0]))
        label.setZValue(2.5)
        self._add(label)
        if region.content != TEXT:
            return
        self._add(_Stroke((*region.outline, region.outline[0]), QPen(QColor(_REGION), 2), self._zoom))
        for index, (x, y) in enumerate(region.outline):
            half = 3.5 / self._zoom
            square = corners((x - half, y - half, x + half, y + half))
            grip = _Stroke(
                (*square, square[0]), QPen(QColor(_REGION)), self._zoom, partial(self._reshape, region, index)
            )
            grip.setBrush(QColor(_REGION))
            grip.setCursor(Qt.CursorShape.SizeAllCursor)
            self._add(grip)

    def _reshape(self, region: Region, index: int, shift: Point) -> None:
        """A box stays a box."""
        outline = list(region.outline)
        outline[index] = outline[index][0] + shift[0], outline[index][1] + shift[1]
        is_box = len(outline) == 4 and set(region.outline) == set(corners(bounds(region.outline)))
        self._edit(
            reshape_region,
            region.id,
            corners(bounds((outline[index], outline[index - 2]))) if is_box else tuple(outline),
        )

    def _edit(self, edit: Callable[..., Change], *values: object) -> None:
        self._session.edit(edit, self._session.page_id, *values)
