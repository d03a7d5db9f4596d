"""A list whose entries show their ink above their text. The ink is cut only for entries in view."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from htrdesk.document.page import Pixels
from htrdesk.ui.qt.image import to_pixmap
from htrdesk.ui.qt.theme import colours, tint

_INK_HEIGHT = 36


@dataclass
class Entry:
    value: Any
    text: str
    note: str
    cut_ink: Callable[[], Pixels | None]
    ink: QPixmap | None = None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "InkList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, _INK_HEIGHT + 2 * option.fontMetrics.height() + 14)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        entry, theme, area = self._view.entries[index.row()], colours(), option.rect.adjusted(6, 5, -6, -5)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, tint(theme.accent, 50))
        if entry.ink is None:
            self._view.cut_soon(entry)
        elif not entry.ink.isNull():
            size = entry.ink.size().scaled(area.width(), _INK_HEIGHT, Qt.AspectRatioMode.KeepAspectRatio)
            sharp = entry.ink.scaled(
                size * painter.device().devicePixelRatioF(), mode=Qt.TransformationMode.SmoothTransformation
            )
            painter.drawPixmap(QRect(area.topLeft(), size), sharp)
        for row, (text, colour) in enumerate(((entry.text, theme.text), (entry.note, theme.quiet)), 1):
            painter.setPen(QColor(colour))
            shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area.left(), area.top() + _INK_HEIGHT + row * option.fontMetrics.height(), shown)
        painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, QColor(theme.edge))
        painter.restore()


class InkList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._next: Entry | None = None
        self._cutter = QTimer(self, singleShot=True)
        self._cutter.timeout.connect(self._cut)
        self.setItemDelegate(_Delegate(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(name)

    def set_entries(self, entries: list[Entry]) -> None:
        self.clear()
        self.entries, self._next = entries, None
        for entry in entries:
            self.addItem(QListWidgetItem(f"{entry.text}, {entry.note}"))

    def selected_values(self) -> list[Any]:
        return [self.entries[index.row()].value for index in self.selectedIndexes()]

    def cut_soon(self, entry: Entry) -> None:
        """One at a time, between events, since each may decode a page."""
        if self._next is None:
            self._next = entry
            self._cutter.start()

    def _cut(self) -> None:
        entry, self._next = self._next, None
        if entry and self.isVisible():  # A hidden list's project may have been closed.
            entry.ink = QPixmap()
            if (picture := entry.cut_ink()) is not None:
                entry.ink = to_pixmap(picture)
            self.viewport().update()
