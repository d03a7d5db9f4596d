"""The table that the chosen line is in, as a grid to correct cell by cell."""

from typing import Any, cast

from PySide6.QtCore import QAbstractItemModel, QAbstractTableModel, QEvent, QModelIndex, QObject, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QApplication,
    QFrame,
    QHeaderView,
    QPlainTextEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from htrdesk.document.kinds import DATES, FIGURES, NAMES
from htrdesk.document.page import Line
from htrdesk.document.region import Region
from htrdesk.document.spans import Mark
from htrdesk.document.tables import Table, lines_by_region, tables_of
from htrdesk.document.words import words
from htrdesk.project.edits.tables import type_in_cell
from htrdesk.ui.collection.page_list import Index
from htrdesk.ui.qt.text import plain_tip
from htrdesk.ui.qt.theme import colours, tint
from htrdesk.ui.session import Session

Role = Qt.ItemDataRole
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_WIDEST_COLUMN = 340


class _Cells(QAbstractTableModel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table: Table | None = None
        self.regions: dict[tuple[int, int], Region] = {}
        self._session, self._lines, self._page = session, lines_by_region(()), session.page_id

    def show(self, table: Table | None) -> bool:
        """True if it has other cells than before."""
        self._lines = lines_by_region(self._session.lines.values())
        regions = {(cell.row, cell.column): region for region, cell in table.cells} if table else {}
        old, new = ({place: each.id for place, each in own.items()} for own in (self.regions, regions))
        if old != new or self._page != self._session.page_id:
            self.beginResetModel()
            self._page = self._session.page_id
            self.table, self.regions = table, regions
            self.endResetModel()
            return True
        self.table, self.regions = table, regions
        return False

    def lines(self, index: Index) -> list[Line]:
        region = self.regions.get((index.row(), index.column()))
        return self._lines[region.id] if region else []

    def rowCount(self, parent: Index | None = None) -> int:
        return self.table.shape[0] if self.table else 0

    def columnCount(self, parent: Index | None = None) -> int:
        return self.table.shape[1] if self.table else 0

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if (index.row(), index.column()) in self.regions else flags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole:
            return None
        names = {FIGURES: self.tr("figures"), DATES: self.tr("dates"), NAMES: self.tr("names")}
        kinds = (each.kind for (_, column), each in self.regions.items() if column == section and each.kind in names)
        kind = next(kinds, "") if orientation == Qt.Orientation.Horizontal else ""
        return f"{section + 1} · {names[kind]}" if kind else str(section + 1)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return "\n".join(map(_with_strokes, self.lines(index)))
        if role == Role.ToolTipRole:
            doubtful = [word.text for line in self.lines(index) for word in words(line) if word.doubtful]
            return plain_tip(self.tr("To check: {}").format(", ".join(doubtful))) if doubtful else None
        if role in (Role.EditRole, Role.AccessibleTextRole):
            return "\n".join(line.text for line in self.lines(index))
        if role == Role.BackgroundRole and (lines := self.lines(index)):
            if all(line.accepted for line in lines):
                return tint(colours().accepted, 30)
            return tint(colours().doubt, 120) if any(word.doubtful for line in lines for word in words(line)) else None
        return QColor(colours().text) if role == Role.ForegroundRole else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if (region := self.regions.get((index.row(), index.column()))) and self._page:
            self._session.edit(type_in_cell, self._page, region.id, str(value).splitlines())
        return bool(region)


class _CellEditing(QStyledItemDelegate):
    """Enter accepts and goes down, Tab accepts and goes on, and Shift+Enter starts the cell's next line."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QPlainTextEdit(parent, tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        editor.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        editor.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        editor.document().setDocumentMargin(1)
        editor.setProperty("keepsFocus", True)
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        text = cast(QPlainTextEdit, editor)
        text.setPlainText(index.data(Role.EditRole))
        text.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        text = cast(QPlainTextEdit, editor)
        if text.document().isModified() or text.hasFocus():  # Clicking elsewhere accepts nothing.
            text.document().setModified(False)
            model.setData(index, text.toPlainText())

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ENTER:
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                cast(QPlainTextEdit, editor).insertPlainText("\n")
            else:
                self.commitData.emit(editor)
                self.closeEditor.emit(editor, QAbstractItemDelegate.EndEditHint.SubmitModelCache)
            return True
        return super().eventFilter(editor, event)


class TableGrid(QTableView):
    """Hidden on a page with no table."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.cells = _Cells(session)
        self._session, self._regions, self._tables = session, object(), list[Table]()
        self.setModel(self.cells)
        self.setItemDelegate(_CellEditing(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setWordWrap(False)
        self.setAccessibleName(self.tr("The table's cells"))
        self.setProperty("keepsFocus", True)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self._fitter = QTimer(self, singleShot=True, interval=150)
        self._fitter.timeout.connect(self._fit)
        self._fitted = False
        session.lines_changed.connect(self._show_table)
        session.line_chosen.connect(self._show_table)
        session.leaving_page.connect(self._finish_typing)
        session.focus_wanted.connect(self._follow)
        self.hide()

    def _show_table(self) -> None:
        page, line = self._session.page, self._session.line
        if (regions := page and page.regions) != self._regions:
            self._regions, self._tables = regions, tables_of(page) if page else []
        holding = (each for each in self._tables if line and any(own.id == line.region for own, _ in each.cells))
        shown = (each for each in self._tables if self.cells.table and each.region.id == self.cells.table.region.id)
        if self.cells.show(table := next(holding, None) or next(shown, None) or next(iter(self._tables), None)):
            self._fitted = False
            self.clearSpans()
            for _, cell in table.cells if table else ():
                if cell.rows * cell.columns > 1:
                    self.setSpan(cell.row, cell.column, cell.rows, cell.columns)
        self.setVisible(bool(table))
        self.viewport().update()
        self.horizontalHeader().viewport().update()
        if table and not self._fitted:
            self._fitter.start()
        focused = QApplication.focusWidget()
        busy = self.currentIndex().isValid() and focused and (focused is self or self.isAncestorOf(focused))
        if (
            line
            and not busy
            and (place := next((at for at, each in self.cells.regions.items() if each.id == line.region), None))
        ):
            self.setCurrentIndex(self.cells.index(*place))

    def copy(self) -> None:
        QApplication.clipboard().setText(self.currentIndex().data(Role.EditRole) or "")

    def cut(self) -> None:
        self.copy()
        self.cells.setData(self.currentIndex(), "")

    def paste(self) -> None:
        self.cells.setData(self.currentIndex(), QApplication.clipboard().text().strip())

    def _finish_typing(self) -> None:
        if self.state() == QAbstractItemView.State.EditingState:
            self.setFocus()  # The cell's editor saves what has been typed, as it loses the keyboard.

    def _follow(self, line: str) -> None:
        own = self._session.lines.get(line)
        place = next((at for at, each in self.cells.regions.items() if own and each.id == own.region), None)
        if place and self.state() != QAbstractItemView.State.EditingState:
            self.setCurrentIndex(self.cells.index(*place))

    def _next_table(self, step: int) -> None:
        """To its first line, if the page has another table that way."""
        names = [each.region.id for each in self._tables]
        at = names.index(self.cells.table.region.id) + step if self.cells.table else -1
        cells = {region.id for region, _ in self._tables[at].cells} if 0 <= at < len(names) else set()
        if lines := [each.id for each in self._session.lines.values() if each.region in cells]:
            self._session.choose_line(line := lines[0 if step > 0 else -1])
            self._session.focus_wanted.emit(line, 0, 0)

    def _fit(self) -> None:
        """Until the page has been read. After that, cells must not move under the keys."""
        self._fitted = not (self._session.summary and self._session.summary.waiting)
        self.resizeColumnsToContents()
        self.resizeRowsToContents()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus() and (lines := self.cells.lines(current)) and self._session.line not in lines:
            self._session.focus_wanted.emit(lines[0].id, 0, 0)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        hints = QAbstractItemDelegate.EndEditHint
        super().closeEditor(editor, hints.NoHint)
        moves = QAbstractItemView.CursorAction
        if move := {
            hints.SubmitModelCache: moves.MoveDown,
            hints.EditNextItem: moves.MoveNext,
            hints.EditPreviousItem: moves.MovePrevious,
        }.get(hint):
            self._go(move)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in _ENTER and self.state() != QAbstractItemView.State.EditingState:
            self.cells.setData(index, index.data(Role.EditRole))
            self._go(QAbstractItemView.CursorAction.MoveDown)
        elif step := {(Qt.Key.Key_Up, 0): -1, (Qt.Key.Key_Down, self.cells.rowCount() - 1): 1}.get(
            (Qt.Key(event.key()), index.row())
        ):
            self._next_table(step)
        elif event.key() == Qt.Key.Key_Delete:
            self.cells.setData(index, "")
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and event.key() == Qt.Key.Key_F2
        ):
            event.accept()  # As in a spreadsheet, it edits the cell.
            return True
        return super().event(event)

    def _go(self, move: QAbstractItemView.CursorAction) -> None:
        self.setFocus()
        index: QModelIndex = self.moveCursor(move, Qt.KeyboardModifier.NoModifier)
        if move == QAbstractItemView.CursorAction.MoveDown and index == self.currentIndex():
            self._next_table(1)
        elif index.isValid():
            self.setCurrentIndex(index)


def _with_strokes(line: Line) -> str:
    """A cell has no formats, so each struck-out letter gets a combining stroke."""
    struck = {at for span in line.spans if span.kind == Mark.STRUCK_OUT for at in range(span.start, span.end)}
    return "".join(each + "\u0336" * (at in struck) for at, each in enumerate(line.text)) if struck else line.text
