"""What a change has moved from one writer to another, so that it never happens unseen."""

from collections import Counter
from dataclasses import dataclass

from htrdesk.project.project import Change, Project


@dataclass(frozen=True)
class Handover:
    pages: int
    lines: int
    """Those that were assigned singly."""
    givers: list[str]
    takers: list[str]


def handover(project: Project, change: Change, forwards: bool = True) -> Handover | None:
    """Of a change that has just been made, or undone."""
    names = dict(map(tuple, project.database.query("SELECT id, name FROM writers")))
    moved: Counter[str] = Counter()
    givers, takers = [], []
    for (table, row, column), values in change.cells.items():
        if column == "writer_id" and table in ("pages", "lines"):
            of_page = table == "lines" and project.database.value(
                "SELECT pages.writer_id FROM pages JOIN lines ON page_id = pages.id WHERE lines.id = ?", row
            )
            giver, taker = (each or of_page for each in (values[not forwards], values[forwards]))
            if giver != taker:
                moved[table] += 1
                givers.append(giver)
                takers.append(taker)
    named = ([names.get(each, "") for each in dict.fromkeys(writers)] for writers in (givers, takers))
    return Handover(moved["pages"], moved["lines"], *named) if moved else None
