"""All that people can change on a page, for comparing two copies of it. One may come from a stranger."""

import json
from dataclasses import dataclass, field
from typing import Any

from htrdesk.document.geometry import Box, length
from htrdesk.document.region import Cell, Region
from htrdesk.document.text import clean
from htrdesk.document.versions import MOST_CHARACTERS, LineState, checked_path
from htrdesk.project.store.database import Database
from htrdesk.project.store.history import STATE_COLUMNS, state_of
from htrdesk.project.store.regions import page_regions, region_columns

_MOST_LINES = _MOST_CELLS_ACROSS = 5000


@dataclass
class PageWork:
    lines: dict[str, LineState]
    """By uid, removed ones too."""
    regions: dict[str, dict[str, Any]]
    """Their columns, by name."""
    done: bool
    note: str
    turns: int | None
    hidden: list[Box] = field(default_factory=list)
    rows: dict[str, int] = field(default_factory=dict)
    touched: dict[str, float | None] = field(default_factory=dict)
    """The lines that a person has worked on, and when each was accepted."""

    def packed(self) -> str:
        lines = {uid: json.loads(state.packed()) for uid, state in self.lines.items()}
        return json.dumps([lines, self.regions, self.done, self.note, self.turns], ensure_ascii=False)

    @classmethod
    def unpacked(cls, text: str) -> "PageWork":
        lines, *rest = json.loads(text)
        return cls({uid: LineState.checked(each) for uid, each in lines.items()}, *rest)


def page_work(database: Database, page: int, was_done: bool = True) -> PageWork:
    """Raises ValueError, TypeError or LookupError if it is not sound. A page done since then vouches for its text."""
    done, note, turns = database.query("SELECT done, note, turns FROM pages WHERE id = ?", page)[0]
    rows = database.query(f"SELECT {STATE_COLUMNS} FROM lines WHERE page_id = ? LIMIT ?", page, _MOST_LINES + 1)
    if len(rows) > _MOST_LINES or len(note) > MOST_CHARACTERS or turns not in (None, 0, 1, 2, 3):
        raise ValueError(page)
    lines = {str(row["uid"]): state_of(row, done and not was_done) for row in rows}
    if not all(length(each.baseline) > 0 and len(each.outline) > 1 for each in lines.values() if not each.removed):
        raise ValueError(page)
    boxes = database.query("SELECT box FROM ignored_regions WHERE page_id = ? AND hidden AND NOT removed", page)
    return PageWork(
        lines,
        {each.id: region_columns(_checked(each)) for each in page_regions(database, page).values()},
        bool(done),
        clean(note),
        turns,
        [_box(*json.loads(box)) for (box,) in boxes],
        {str(row["uid"]): row["id"] for row in rows},
        {str(row["uid"]): row["checked_at"] and float(row["checked_at"]) for row in rows if row["pinned"]},
    )


def _box(left: float, top: float, right: float, bottom: float) -> Box:
    start, end = checked_path([(left, top), (right, bottom)])
    return (*start, *end)


def _checked(region: Region) -> Region:
    cell = region.cell and Cell(**{name: int(value) for name, value in vars(region.cell).items()})
    if cell and not (
        min(cell.row, cell.column) >= 0 < min(cell.rows, cell.columns) and max(vars(cell).values()) < _MOST_CELLS_ACROSS
    ):
        raise ValueError(cell)
    content, kind, parent = map(clean, (region.content, region.kind, region.parent))
    return Region(clean(region.id), checked_path(region.outline), content, kind, parent, cell)
