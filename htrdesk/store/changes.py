"""Edits as lists of changed cells, which is all that undo needs. The models' readings are never among them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from htrdesk.store.database import Database

_CHANGES_THE_READING = {"baseline", "removed", "writer_id", "page_id", "done"}


@dataclass
class Change:
    cells: dict[tuple[str, int, str], tuple[Any, Any]] = field(default_factory=dict)
    """By table, row and column: the value before and the value after."""
    pages: set[int] = field(default_factory=set)
    search_again: set[int] = field(default_factory=set)
    """Pages whose lines are found again, whether the change is made or undone."""

    @property
    def lines(self) -> list[int]:
        return list(dict.fromkeys(row for table, row, _ in self.cells if table == "lines"))

    def absorb(self, later: "Change") -> None:
        for key, (before, after) in later.cells.items():
            self.cells[key] = self.cells.get(key, (before,))[0], after
        self.pages |= later.pages
        self.search_again |= later.search_again


class Editor:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.change = Change()

    def set(self, table: str, row: int, **columns: Any) -> None:
        for present in self.database.query(f"SELECT * FROM {table} WHERE id = ?", row):
            changed = {name: value for name, value in columns.items() if present[name] != value}
            if not changed:
                return
            pages = {present[name] for name in present.keys() if name == "page_id"}  # noqa: SIM118
            pages |= {row} if table == "pages" else {columns["page_id"]} if "page_id" in columns else set()
            self.change.absorb(Change({(table, row, name): (present[name], changed[name]) for name in changed}, pages))
            self.database.update(table, row, **changed, **({"pinned": 1} if table == "lines" else {}))

    def add(self, table: str, **columns: Any) -> int:
        row = self.database.insert(table, **columns, removed=1)
        self.set(table, row, removed=0)
        return row

    def search_again(self, page: int) -> None:
        self.change.absorb(Change(pages={page}, search_again={page}))


@contextmanager
def editing(database: Database) -> Iterator[Editor]:
    with database.transaction():
        editor = Editor(database)
        yield editor
        _ask_for_reading(database, editor.change)


def replay(database: Database, change: Change, forwards: bool) -> None:
    with database.transaction():
        for (table, row, column), values in change.cells.items():
            database.update(table, row, **{column: values[forwards]})
        _ask_for_reading(database, change)


def _ask_for_reading(database: Database, change: Change) -> None:
    for page in change.search_again:
        database.query("UPDATE pages SET searches_asked = searches_asked + 1 WHERE id = ?", page)
    if any(column in _CHANGES_THE_READING for _, _, column in change.cells):
        for page in change.pages:
            database.update("pages", page, read_with=None)
