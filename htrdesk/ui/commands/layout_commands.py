"""Commands on a page's regions, tables and unread writing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from htrdesk.document import kinds
from htrdesk.document.geometry import Box, Point, Track, corners
from htrdesk.document.region_edits import outermost
from htrdesk.document.tables import Axis, Table, tables_of
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits import pages as edit_pages
from htrdesk.project.edits import regions, tables
from htrdesk.project.project import Change
from htrdesk.ui.commands.command import Command, Section, tool_command
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.scan.page_view import Tool


class LayoutCommands(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session = desk, desk.session
        desk.page_view.box_drawn.connect(self._on_box)
        desk.page_view.point_clicked.connect(self._on_point)

    def layout(self) -> Section:
        session, view, tool = self._session, self._desk.page_view, partial(tool_command, self._desk)

        def page() -> object:
            return session.page

        def line() -> object:
            return session.line

        def unread() -> object:
            return session.page and session.page.unread

        def caret() -> object:
            return session.line and session.line.caret

        return [
            Command("take_unread", self.tr("Make a line of &unread writing"), "Ctrl+M", self._take_unread, unread),
            Command("dismiss_unread", self.tr("The rest is not &writing"), "", self._dismiss_unread, unread),
            None,
            Command(
                "edit_layout",
                self.tr("&Edit regions and borders"),
                "Ctrl+B",
                view.toggle_layout,
                page,
                lambda: view.layout_items.editing,
            ),
            tool("draw_region", self.tr("&Draw a region"), "", Tool.DRAW_REGION),
            Command(
                "split_region",
                self.tr("&Start a region at this line"),
                "",
                partial(self._on_line, regions.split_region),
                line,
            ),
            Command(
                "merge_region",
                self.tr("&Merge with the next region"),
                "",
                partial(self._on_line, regions.merge_region),
                line,
            ),
            Command(
                "region_up",
                self.tr("Read this region e&arlier"),
                "Alt+Shift+Up",
                partial(self._on_line, regions.move_region, -1),
                line,
            ),
            Command(
                "region_down",
                self.tr("Read this region &later"),
                "Alt+Shift+Down",
                partial(self._on_line, regions.move_region, 1),
                line,
            ),
            Command("region_kind", self.tr("Kind of &region…"), "", self._ask_region_kind, line),
            Command("line_kind", self.tr("&Kind of line…"), "", self._ask_line_kind, line),
            Command(
                "caret_back", self.tr("Insert a word earl&ier"), "Alt+Shift+Left", partial(self._move_caret, -1), caret
            ),
            Command(
                "caret_on", self.tr("I&nsert a word later"), "Alt+Shift+Right", partial(self._move_caret, 1), caret
            ),
            None,
            Command(
                "no_print",
                self.tr("Leave out &page numbers and print"),
                "",
                self._toggle_print,
                page,
                self._leaves_out_print,
            ),
        ]

    def table(self) -> Section:
        tool, grid = partial(tool_command, self._desk), self._desk.grid

        def table() -> object:
            return grid.cells.table

        return [
            Command("grid", self.tr("Go to the &grid"), "F7", self._desk.toggle_grid, table),
            Command("column_kind", self.tr("This column &holds…"), "", self._ask_column_kind, table),
            None,
            tool("draw_table", self.tr("Draw a &table"), "", Tool.DRAW_TABLE),
            tool("add_column", self.tr("Add a &column border"), "", Tool.ADD_COLUMN, table),
            tool("add_row", self.tr("Add a &row border"), "", Tool.ADD_ROW, table),
            tool("remove_border", self.tr("Remove a &border"), "", Tool.REMOVE_BORDER, table),
            Command(
                "dissolve_table",
                self.tr("This is &not a table"),
                "",
                partial(self._on_table, tables.dissolve_table),
                table,
            ),
            None,
            Command(
                "apply_columns", self.tr("Apply these columns to the &following pages"), "", self._apply_columns, table
            ),
        ]

    def _take_unread(self) -> None:
        if self._session.page and self._session.page.unread:
            self._desk.page_view.layout_items.make_line(self._session.page.unread[0])

    def _dismiss_unread(self) -> None:
        self._session.edit(edit_pages.dismiss_unread, self._desk.pages.selected())

    def _leaves_out_print(self) -> bool:
        return bool(self._session.page and self._session.page.document.leaves_out_print)

    def _toggle_print(self) -> None:
        if summary := self._session.summary:
            self._session.edit(edit_pages.leave_out_print, summary.document_id, not self._leaves_out_print())

    def _move_caret(self, step: int) -> None:
        if line := self._session.line:
            self._session.edit(edit_lines.move_caret, line, step)

    def _edit(self, edit: Callable[..., Change], *values: object) -> None:
        if not self._session.edit(edit, self._session.page_id, *values):
            self._desk.reported.emit(self.tr("That changes nothing here."))

    def _on_line(self, edit: Callable[..., Change], *values: object) -> None:
        self._edit(edit, self._session.line, *values)
        self._desk.page_view.show_layout()

    def _on_table(self, edit: Callable[..., Change], *values: object) -> None:
        if table := self._desk.grid.cells.table:
            self._edit(edit, table.region.id, *values)

    def _apply_columns(self) -> None:
        if self._session.page_id and (table := self._desk.grid.cells.table):
            self._session.insist_on_saving()
            self._desk.jobs.apply_columns(self._session.page_id, table.region.id)

    def _on_box(self, box: Box, tool: Tool) -> None:
        if edit := {Tool.DRAW_REGION: regions.draw_region, Tool.DRAW_TABLE: tables.draw_table}.get(tool):
            self._edit(edit, corners(box))
            self._desk.page_view.show_layout()

    def _on_point(self, point: Point, tool: Tool) -> None:
        table = next(
            (each for each in (tables_of(self._session.page) if self._session.page else ()) if each.cell_at(point)),
            None,
        )
        if table is None:
            self._desk.reported.emit(self.tr("That is outside the table."))
        elif tool != Tool.REMOVE_BORDER:
            self._edit(
                tables.add_border, table.region.id, Axis.COLUMNS if tool == Tool.ADD_COLUMN else Axis.ROWS, point
            )
        elif nearest := _nearest_border(table, point):
            self._edit(tables.remove_border, table.region.id, *nearest)
        self._desk.page_view.show_layout()

    def _kinds(self, present: str, plain: str) -> list[tuple[str, str]]:
        known = {"": plain, kinds.HEADING: self.tr("Heading"), kinds.MARGIN: self.tr("Note in the margin")}
        known |= {kinds.PAGE_NUMBER: self.tr("Page number"), kinds.STAMP: self.tr("Stamp")}
        return [(name, kind) for kind, name in (known | {present: known.get(present, present)}).items()]

    def _ask_region_kind(self) -> None:
        page, line = self._session.page, self._session.line
        present = region.kind if page and line and (region := outermost(page, line.region)) else ""
        dialog = FormDialog(self._desk, self.tr("Kind of region"), self.tr("OK"))
        kind = dialog.add_choice(self.tr("&It is"), self._kinds(present, self.tr("Text")))
        kind.choose(present)
        dialog.ask(lambda: self._on_line(regions.retype_region, kind.value))

    def _ask_line_kind(self) -> None:
        if (line := self._session.line) is None:
            return
        dialog = FormDialog(self._desk, self.tr("Kind of line"), self.tr("OK"))
        others = {
            kinds.INTERLINEAR: self.tr("An insertion into the line below"),
            kinds.MARKING: self.tr("The teacher's note"),
            kinds.WRITTEN_NAME: self.tr("The pupil's name"),
        }
        choices = self._kinds("" if line.kind in others else line.kind, self.tr("Text"))
        kind = dialog.add_choice(self.tr("&It is"), [*choices, *((name, own) for own, name in others.items())])
        ways = [
            (self.tr("Handwriting"), ""),
            (self.tr("Print"), kinds.PRINT),
            (self.tr("Typescript"), kinds.TYPESCRIPT),
        ]
        production = dialog.add_choice(self.tr("&Made as"), ways)
        kind.choose(line.kind)
        production.choose(line.production)
        dialog.ask(lambda: self._session.edit(edit_lines.set_line_kind, line, kind.value, production.value))

    def _ask_column_kind(self) -> None:
        cells, column = self._desk.grid.cells, max(self._desk.grid.currentIndex().column(), 0)
        explanation = self.tr("This helps to choose between characters that look alike. What is clearly written stays.")
        dialog = FormDialog(self._desk, self.tr("Column {}").format(column + 1), self.tr("OK"), explanation)
        names = self.tr("Any text"), self.tr("Figures"), self.tr("Dates"), self.tr("Names")
        kind = dialog.add_choice(
            self.tr("It &holds"), list(zip(names, ("", kinds.FIGURES, kinds.DATES, kinds.NAMES), strict=True))
        )
        kind.choose(next((each.kind for (_, own), each in cells.regions.items() if own == column and each.kind), ""))
        dialog.ask(lambda: self._on_table(tables.set_column_kind, column, kind.value))


def _nearest_border(table: Table, point: Point) -> tuple[Axis, int] | None:
    inner = [(axis, index) for axis in Axis for index in range(1, table.shape[axis])]
    return min(inner, key=lambda border: abs(Track(table.border(*border)).locate((point,))[1][0]), default=None)
