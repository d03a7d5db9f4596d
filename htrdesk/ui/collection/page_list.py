"""The project's pages, each with its thumbnail, its writer and what is left to do."""

from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor, QDropEvent, QKeyEvent, QMouseEvent, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from htrdesk.document.overview import PageSummary, Progress
from htrdesk.document.page import PageStatus
from htrdesk.imaging.pictures import crop, decode
from htrdesk.project.edits.pages import move_pages
from htrdesk.system.recent import Recent
from htrdesk.ui.qt.image import to_pixmap
from htrdesk.ui.qt.text import plain_tip
from htrdesk.ui.qt.theme import colours, tint
from htrdesk.ui.session import Session

Index = QModelIndex | QPersistentModelIndex
_THUMBNAIL = QSize(46, 60)


class PageModel(QAbstractListModel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ids: list[int] = []
        self._session = session

    def set_ids(self, ids: list[int]) -> None:
        if ids[: len(self.ids)] != self.ids:
            self.beginResetModel()
            self.ids = ids
            self.endResetModel()
        elif len(ids) > len(self.ids):  # Pages being added must not disturb the selection.
            self.beginInsertRows(QModelIndex(), len(self.ids), len(ids) - 1)
            self.ids = ids
            self.endInsertRows()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.ids)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (
            Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else Qt.ItemFlag.ItemIsDropEnabled
        )

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        page = self._session.pages.get(self.ids[index.row()])
        if page is None:
            return None
        writer = self._session.writers.get(page.writer_id)
        whose = self._session.documents[page.document_id].title if self.starts_an_item(index.row()) else ""
        name = self.tr("{} · withheld").format(page.name) if page.withheld else page.name
        text = "\n".join([name, f"▸ {whose}" if whose else writer.name if writer else "", self._status(page)])
        return text if role == Qt.ItemDataRole.DisplayRole else plain_tip(text)

    def starts_an_item(self, row: int) -> bool:
        session = self._session
        page, before = (session.pages.get(self.ids[each]) if each >= 0 else None for each in (row, row - 1))
        in_a_catalogue = page and session.documents[page.document_id].parent
        return bool(page and in_a_catalogue and (not before or before.document_id != page.document_id))

    def _status(self, page: PageSummary) -> str:
        if names := self._session.holders.get(page.id):
            return self.tr("With {}").format(", ".join(names))
        if page.status == PageStatus.REVIEWED:
            return self.tr("✓✓ Reviewed")
        if page.unread and not page.marked_done:
            return self.tr("{} unread · {} to check").format(page.unread, page.left_to_check)
        return {
            Progress.WAITING: self.tr("Not read yet"),
            Progress.NOT_STARTED: self.tr("New · {} to check"),
            Progress.IN_PROGRESS: self.tr("Started · {} to check"),
            Progress.DONE: self.tr("✓ Done") if page.lines else self.tr("No writing found"),
        }[page.progress].format(page.left_to_check)


class _PageDelegate(QStyledItemDelegate):
    def __init__(self, session: Session, model: PageModel, viewport: QWidget) -> None:
        super().__init__(model)
        self._session, self._model, self._viewport = session, model, viewport
        self.thumbnails: Recent[QPixmap] = Recent(200)

    def _thumbnail(self, page: int, turns: int) -> QPixmap:
        """While another thread changes the project it is left for later, or the window would stand still."""
        if (known := self.thumbnails.get((page, turns))) is None:
            if self._session.project.database.is_busy:
                QTimer.singleShot(100, self._viewport, self._viewport.update)
                return QPixmap()
            self.thumbnails.put((page, turns), known := self._load_thumbnail(page, turns))
        return known

    def _load_thumbnail(self, page_id: int, turns: int) -> QPixmap:
        page = self._session.project.page(page_id)
        try:
            picture = decode(self._session.project.thumbnail(page_id))
        except OSError:
            return QPixmap()
        pixmap = to_pixmap(crop(picture, page.box, picture.shape[1] / page.size[0]))
        return pixmap.transformed(QTransform().rotate(90 * turns))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, max(_THUMBNAIL.height(), 3 * option.fontMetrics.height()) + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        pages, ids, theme, area = self._session.pages, self._model.ids, colours(), option.rect
        page = pages.get(ids[index.row()])
        if page is None:
            return
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, tint(theme.accent, 50))
        before = pages.get(ids[index.row() - 1]) if index.row() else None
        if before and (before.writer_id != page.writer_id or self._model.starts_an_item(index.row())):
            painter.fillRect(area.left(), area.top(), area.width(), 1, QColor(theme.quiet))
        if not (pixmap := self._thumbnail(page.id, page.turns or 0)).isNull():
            frame = QRect(
                area.topLeft(), pixmap.size().scaled(_THUMBNAIL, Qt.AspectRatioMode.KeepAspectRatio)
            ).translated(6, 6)
            density = painter.device().devicePixelRatioF()
            painter.drawPixmap(
                frame, pixmap.scaled(frame.size() * density, mode=Qt.TransformationMode.SmoothTransformation)
            )
            painter.setPen(QColor(theme.edge))
            painter.drawRect(frame)
        status = theme.accepted if page.progress == Progress.DONE else theme.quiet
        step, left = option.fontMetrics.height() + 2, area.left() + _THUMBNAIL.width() + 14
        for row, (text, colour) in enumerate(
            zip(index.data().split("\n"), (theme.text, theme.quiet, status), strict=True)
        ):
            painter.setPen(QColor(colour))
            shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideMiddle, area.right() - left - 2)
            painter.drawText(left, area.top() + 4 + step * (row + 1), shown)
        painter.restore()


class PageList(QListView):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.pages = PageModel(session)
        self._session = session
        self.doubtful_first = False
        self._delegate = _PageDelegate(session, self.pages, self.viewport())
        self.setModel(self.pages)
        self.setItemDelegate(self._delegate)
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.InternalMove)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(self.tr("Pages"))
        self.setProperty("keepsFocus", True)
        session.pages_changed.connect(self._list_pages)
        session.page_changed.connect(self._repaint)
        session.page_opened.connect(self._on_page_opened)
        self._list_pages()

    def selected(self) -> list[int]:
        """In the order shown; the open page if none is."""
        rows = sorted(index.row() for index in self.selectionModel().selectedRows())
        return [self.pages.ids[row] for row in rows] or [each for each in [self._session.page_id] if each]

    def set_doubtful_first(self, doubtful_first: bool) -> None:
        """The order is fixed when chosen, so that pages do not jump about as they are corrected."""
        self.doubtful_first = doubtful_first
        self.setDragEnabled(not doubtful_first)
        pages, shown = self._session.pages, self._session.shown
        self.pages.set_ids(sorted(shown, key=lambda page: -pages[page].left_to_check) if doubtful_first else shown)
        self._follow_page()

    def _list_pages(self) -> None:
        pages = dict.fromkeys(self._session.shown)
        kept = [page for page in self.pages.ids if page in pages] if self.doubtful_first else []
        self.pages.set_ids(list(dict.fromkeys([*kept, *pages])))
        self._follow_page()
        self.viewport().update()

    def _repaint(self, page: int) -> None:
        if page in self.pages.ids:
            self.update(self.pages.index(self.pages.ids.index(page)))

    def _on_page_opened(self) -> None:
        self._delegate.thumbnails.clear()
        self._follow_page()

    def _follow_page(self) -> None:
        if self._session.page_id in self.pages.ids:
            index = self.pages.index(self.pages.ids.index(self._session.page_id))
            if index != self.currentIndex():
                self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _open_current(self) -> None:
        if self.currentIndex().isValid():
            self._session.open_page(self.pages.ids[self.currentIndex().row()])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._open_current()  # A menu or a drag takes the release, and commands must find this page open.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and len(self.selected()) == 1:
            self.clearFocus()
        self._open_current()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.clearFocus()
        self._open_current()

    def dropEvent(self, event: QDropEvent) -> None:
        point = event.position().toPoint()
        target = self.indexAt(point)
        row = (
            target.row() + (point.y() > self.visualRect(target).center().y())
            if target.isValid()
            else len(self.pages.ids)
        )
        moved = self.selected()
        self._session.edit(move_pages, moved, next((page for page in self.pages.ids[row:] if page not in moved), None))
        self.setState(QAbstractItemView.State.NoState)
