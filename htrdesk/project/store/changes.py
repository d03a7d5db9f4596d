"""Edits as lists of changed cells, which is all that undo needs, apart from the lines that the models found."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from htrdesk.project.store.database import Database
from htrdesk.project.store.found_lines import FoundLines, restore_found_lines, take_found_lines
from htrdesk.project.store.history import entries_for_an_edit, version_columns

_CHANGES_THE_READING = {"baseline", "removed", "writer_id", "page_id", "done", "imported_text", "kind", "region"}
_CHANGES_WHAT_IT_TAUGHT = {"transcript", "baseline", "spans"}


@dataclass
class Change:
    cells: dict[tuple[str, int, str], tuple[Any, Any]] = field(default_factory=dict)
    """By table, row and column: the value before and the value after."""
    pages: set[int] = field(default_factory=set)
    found_lines: dict[int, FoundLines] = field(default_factory=dict)
    """For each page whose lines are found again: those that it had before, or once undone, after."""

    def __bool__(self) -> bool:
        return bool(self.cells or self.found_lines)

    @property
    def lines(self) -> list[int]:
        return list(dict.fromkeys(row for table, row, _ in self.cells if table == "lines"))

    def by_row(self) -> dict[tuple[str, int], dict[str, tuple[Any, Any]]]:
        rows: dict[tuple[str, int], dict[str, tuple[Any, Any]]] = {}
        for (table, row, column), values in self.cells.items():
            rows.setdefault((table, row), {})[column] = values
        return rows

    def absorb(self, later: "Change") -> None:
        for key, (before, after) in later.cells.items():
            self.cells[key] = self.cells.get(key, (before,))[0], after
        self.pages |= later.pages
        for page, found in later.found_lines.items():
            self.found_lines.setdefault(page, found)


class Editor:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.change = Change()

    def set(self, table: str, row: int, **columns: Any) -> None:
        """A line that is changed is pinned too, unless `pinned` is given."""
        for present in self.database.query(f"SELECT * FROM {table} WHERE id = ?", row):
            changed = {name: value for name, value in columns.items() if present[name] != value}
            if not changed:
                return
            if table == "lines" and not present["pinned"] and "pinned" not in columns:
                # A search may drop the line while this is undone, and redoing must then bring it back.
                changed = {"pinned": 1, "removed": present["removed"]} | changed
            pages = {present[name] for name in present.keys() if name == "page_id"}  # noqa: SIM118
            pages |= {row} if table == "pages" else {columns["page_id"]} if "page_id" in columns else set()
            self.change.absorb(Change({(table, row, name): (present[name], changed[name]) for name in changed}, pages))
            self.database.update(table, row, **changed)

    def add(self, table: str, **columns: Any) -> int:
        row = self.database.insert(table, **columns, removed=1)
        self.set(table, row, removed=0)
        return row

    def find_again(self, page: int) -> None:
        self.change.absorb(Change(pages={page}, found_lines={page: take_found_lines(self.database, page)}))
        self.database.query("UPDATE pages SET searches_asked = searches_asked + 1 WHERE id = ?", page)


@contextmanager
def editing(database: Database, with_history: bool = True) -> Iterator[Editor]:
    with database.transaction():
        editor = Editor(database)
        yield editor
        if with_history:
            _add_to_history(editor)
        _mark_stale(database, editor.change)


def replay(database: Database, change: Change, forwards: bool) -> None:
    def set_cells() -> None:
        for (table, row), cells in change.by_row().items():
            database.update(table, row, **{column: values[forwards] for column, values in cells.items()})

    def set_found_lines() -> None:
        for page, found in change.found_lines.items():
            restore_found_lines(database, page, found)

    with database.transaction():
        present = {page: take_found_lines(database, page) for page in change.found_lines}
        for step in (set_cells, set_found_lines) if forwards else (set_found_lines, set_cells):
            step()
        _mark_stale(database, change)
    change.found_lines = present


def _add_to_history(editor: Editor) -> None:
    for (table, line), cells in editor.change.by_row().items():
        before = {column: old for column, (old, _) in cells.items() if table == "lines"}
        if before.keys() & {"transcript", "spans", "accepted"} and before.get("typed_elsewhere") != 0:
            for entry, version in list(entries_for_an_edit(editor.database, line, before)):
                if entry:
                    editor.set("line_history", entry, **version_columns(version))
                else:
                    editor.add("line_history", line_id=line, **version_columns(version))


def _mark_stale(database: Database, change: Change) -> None:
    changed = [key for key, (before, after) in change.cells.items() if before != after]
    if any(column in _CHANGES_THE_READING for _, _, column in changed):
        for page in change.pages:
            database.update("pages", page, read_with=None)
    if lines := [row for table, row, column in changed if table == "lines" and column in _CHANGES_WHAT_IT_TAUGHT]:
        database.query(
            """UPDATE tunings SET outdated = 1 WHERE NOT outdated
            AND EXISTS (SELECT 1 FROM json_each(lines) WHERE value IN (SELECT value FROM json_each(?)))""",
            json.dumps(lines),
        )
