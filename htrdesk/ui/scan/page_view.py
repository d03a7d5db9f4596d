"""The scan with its lines: zoom, pan, choose a line, and draw on it."""

import math
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPalette,
    QPen,
    QPixmap,
    QResizeEvent,
    QShortcut,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QWidget
from shiboken6 import isValid

from htrdesk.document.geometry import Box, turned_size
from htrdesk.document.page import Line
from htrdesk.document.school import is_a_box
from htrdesk.imaging.pictures import crop
from htrdesk.project.edits.lines import draw_line, reshape_line
from htrdesk.ui.qt.image import to_pixmap
from htrdesk.ui.qt.theme import tint
from htrdesk.ui.scan.layout_items import LayoutItems
from htrdesk.ui.scan.line_item import LineItem, polygon
from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.session import Session

_LEAST_DRAWN_PIXELS, _POINTER_PIXELS = 8, 14
_ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class Tool(Enum):
    CHOOSE = auto()
    DRAW_LINE = auto()
    IGNORE = auto()
    HIDE = auto()
    DRAW_REGION = auto()
    DRAW_TABLE = auto()
    ANSWER_BOX = auto()
    ADD_COLUMN = auto()
    ADD_ROW = auto()
    REMOVE_BORDER = auto()


_POINTING = (Tool.ADD_COLUMN, Tool.ADD_ROW, Tool.REMOVE_BORDER)


class PageView(QGraphicsView):
    """The scene is in the scan's pixels; the view turns it upright."""

    box_drawn = Signal(object, object)
    point_clicked = Signal(object, object)
    tool_changed = Signal()

    def __init__(self, session: Session, picture: PagePicture) -> None:
        super().__init__()
        self.tool = Tool.CHOOSE
        self.line_items: dict[str, LineItem] = {}
        self._session, self._picture = session, picture
        self._magnification = 1.0
        """Relative to the page just filling the view's width."""
        self._zoom = 1.0
        self._halvings = -1
        self._drawn: QLineF | None = None
        self._pointer: QPointF | None = None
        """On the scan, while a tool is worked from the keyboard."""
        self._focus_before: QWidget | None = None
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.layout_items = LayoutItems(self.scene(), session)
        self._scan = self.scene().addPixmap(QPixmap())
        self._scan.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Mid)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setAcceptDrops(False)
        self.setAccessibleName(self.tr("The scan and its lines"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard stays in the text, whatever the mouse does here.
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self)
        self._escape.activated.connect(lambda: self.set_tool(Tool.CHOOSE))
        self.set_tool(Tool.CHOOSE)
        picture.changed.connect(self._show_picture)
        session.lines_changed.connect(self._show_lines)
        session.line_chosen.connect(self._follow_line)

    def set_tool(self, tool: Tool) -> None:
        self.tool, self._drawn = tool, None
        choosing = tool == Tool.CHOOSE
        self.setInteractive(choosing)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag if choosing else QGraphicsView.DragMode.NoDrag)
        if not choosing:
            self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self._escape.setEnabled(not choosing)
        self._pointer = None
        if not choosing:
            self._focus_before = self._focus_before if self.hasFocus() else QApplication.focusWidget()
            self.setFocus()
        elif self.hasFocus():
            self._focus_before.setFocus() if self._focus_before and isValid(
                self._focus_before
            ) else self._session.return_to_the_text()
        self.viewport().update()
        self.tool_changed.emit()

    def toggle_layout(self) -> None:
        self.show_layout(not self.layout_items.editing)

    def show_layout(self, editing: bool = True) -> None:
        self.layout_items.editing = editing
        self._show_lines()
        self.tool_changed.emit()

    def magnify(self, factor: float) -> None:
        self._magnification = min(max(self._magnification * factor, 0.25), 24)
        self._place_page()

    def fit(self) -> None:
        self.magnify(1 / self._magnification)

    def _show_picture(self) -> None:
        self._halvings = -1
        self._scan.setVisible(bool(self._picture.halvings))
        self._place_page()
        self.viewport().update()

    def _place_page(self) -> None:
        page, pictures = self._session.page, self._picture.halvings
        if page is None:
            return
        area = _rectangle(page.box)
        self.setSceneRect(area)
        width = turned_size((area.width(), area.height()), page.turns or 0)[0]
        self._zoom = self._magnification * max(self.viewport().width() - 4, 50) / width
        self.setTransform(QTransform().scale(self._zoom, self._zoom).rotate(90 * (page.turns or 0)))
        # Qt's own smoothing drops thin strokes when it shrinks by more than half.
        spare = self._picture.scale / self._zoom / self.devicePixelRatioF()
        if spare < 1 and pictures and page.scale < 1:
            self._picture.sharpen()
        halvings = max(math.floor(math.log2(spare) + 0.3), 0)
        halvings = min(halvings, len(pictures) - 1)
        if halvings != self._halvings:
            self._halvings = halvings
            shown = crop(pictures[halvings], page.box, self._picture.scale * 0.5**halvings)
            self._scan.setPixmap(to_pixmap(shown))
            self._scan.setTransform(QTransform.fromScale(area.width() / shown.shape[1], area.height() / shown.shape[0]))
            self._scan.setPos(area.topLeft())
        self._show_lines()

    def _show_lines(self) -> None:
        lines = self._session.lines
        for name in [name for name in self.line_items if name not in lines]:
            self.scene().removeItem(self.line_items.pop(name))
        for line in lines.values():
            if line.id not in self.line_items:
                self.line_items[line.id] = LineItem(line, self._choose, self._reshape)
                self.scene().addItem(self.line_items[line.id])
            self.line_items[line.id].show_line(line, line.id == self._session.line_id, self._zoom)
        self.layout_items.show(self._zoom)

    def _follow_line(self) -> None:
        self._show_lines()
        if (line := self._session.line) and not self.scene().mouseGrabberItem():
            self.ensureVisible(polygon(line.outline).boundingRect(), 0, 70)

    def _choose(self, line: str) -> None:
        self._session.focus_wanted.emit(line, 0, 0)

    def _reshape(self, line: Line) -> None:
        self._session.edit(reshape_line, line)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        pen = QPen(tint("#b3261e", 220), 2)
        pen.setCosmetic(True)
        painter.setPen(pen)
        hatching = QBrush(tint("#b3261e", 130), Qt.BrushStyle.BDiagPattern)
        hatching.setTransform(painter.transform().inverted()[0])
        painter.setBrush(hatching)
        for box in self._session.page.ignored if self._session.page else ():
            painter.drawRect(_rectangle(box))
        for box in self._session.page.hidden if self._session.page else ():
            painter.fillRect(_rectangle(box), tint("#202020", 150))
        painter.save()
        (outline := QPen(tint("#7b3fb5", 200), 1.5)).setCosmetic(True)
        painter.setPen(outline)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for region in self._session.page.regions if self._session.page else ():
            if is_a_box(region.id):
                painter.drawPolygon(polygon(region.outline))
        painter.restore()
        if self._drawn and self.tool == Tool.HIDE:
            painter.fillRect(QRectF(self._drawn.p1(), self._drawn.p2()).normalized(), tint("#202020", 150))
        elif self._drawn and self.tool == Tool.IGNORE:
            painter.drawRect(QRectF(self._drawn.p1(), self._drawn.p2()))
        elif self._drawn and self.tool in (Tool.DRAW_REGION, Tool.DRAW_TABLE, Tool.ANSWER_BOX):
            painter.fillRect(QRectF(self._drawn.p1(), self._drawn.p2()).normalized(), tint("#7b3fb5", 60))
        elif self._drawn and self.tool == Tool.DRAW_LINE:
            painter.drawLine(self._drawn)
        for x, y in ((1, 0), (0, 1)) if self._pointer else ():
            arm = QPointF(x, y) * _POINTER_PIXELS / self._zoom
            painter.drawLine(QLineF(-arm, arm).translated(self._pointer or QPointF()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """With a tool: the arrows move a pointer, by less with Shift, and Enter marks each end."""
        step, ends = (
            _ARROWS.get(Qt.Key(event.key())),
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space),
        )
        if self.tool == Tool.CHOOSE or not (step or ends):
            super().keyPressEvent(event)
            return
        line = self._session.line
        point = self._pointer or (QPointF(*line.baseline[0]) if line else self.sceneRect().center())
        if step:
            pixels = 2 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _POINTER_PIXELS
            point = self._within(point + self.transform().inverted()[0].map(step * pixels))
        self._pointer = point
        self.ensureVisible(point.x(), point.y(), 1, 1)
        start = None if self._drawn is None else self._drawn.p1()
        if ends and (start is not None or self.tool in _POINTING):
            self._finish(point if start is None else start, point)
        elif ends or start is not None:
            self._drawn = QLineF(point if start is None else start, point)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_page()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
            self.magnify(1.0015 ** event.angleDelta().y())
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.tool == Tool.CHOOSE:
            super().mousePressEvent(event)
        else:
            self._drawn = QLineF(self._on_page(event), self._on_page(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drawn is None:
            super().mouseMoveEvent(event)
        else:
            self._drawn.setP2(self._on_page(event))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drawn is None:
            super().mouseReleaseEvent(event)
        else:
            self._finish(self._drawn.p1(), self._on_page(event))

    def _finish(self, start: QPointF, end: QPointF) -> None:
        tool = self.tool
        self.set_tool(Tool.CHOOSE)
        if tool in _POINTING:
            self.point_clicked.emit((end.x(), end.y()), tool)
            return
        if QLineF(start, end).length() * self._zoom < _LEAST_DRAWN_PIXELS or self._session.page_id is None:
            return
        if tool != Tool.DRAW_LINE:
            self.box_drawn.emit(QRectF(start, end).normalized().getCoords(), tool)
            return
        # A line drawn backwards is not upside down; only an upright one takes its direction from the drag.
        on_screen = self.mapFromScene(end) - self.mapFromScene(start)
        start, end = (end, start) if -on_screen.x() > abs(on_screen.y()) else (start, end)
        change = self._session.edit(draw_line, self._session.page_id, ((start.x(), start.y()), (end.x(), end.y())))
        self._choose(str(change.lines[0]))

    def _on_page(self, event: QMouseEvent) -> QPointF:
        return self._within(self.mapToScene(event.position().toPoint()))

    def _within(self, point: QPointF) -> QPointF:
        area = self.sceneRect()
        return QPointF(min(max(point.x(), area.left()), area.right()), min(max(point.y(), area.top()), area.bottom()))


def _rectangle(box: Box) -> QRectF:
    return QRectF(QPointF(*box[:2]), QPointF(*box[2:]))
