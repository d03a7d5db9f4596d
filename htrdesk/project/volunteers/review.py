"""Go through what people have changed, and settle where two of them differ."""

import time
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from htrdesk.document.page import Line
from htrdesk.document.versions import LineState, Version, are_in_conflict
from htrdesk.project.edits.lines import still_hidden
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.history import line_row, state_of, version_columns, versions, versions_where
from htrdesk.project.store.lines import kind_columns, one_line, shape_columns, text_columns


class Versions(NamedTuple):
    page: int
    line: int
    versions: list[Version]


def conflicts(project: Project) -> list[Versions]:
    several = "line_id IN (SELECT line_id FROM line_history WHERE open AND NOT removed GROUP BY 1 HAVING count(*) > 1)"
    return [each for each in _by_line(project, f"open AND {several}") if are_in_conflict(each.versions)]


def people(project: Project) -> list[str]:
    sql = "SELECT DISTINCT checked_by FROM line_history WHERE NOT removed AND checked_by != '' ORDER BY 1"
    return [name for (name,) in project.database.query(sql)]


def changes_by(project: Project, name: str) -> list[Versions]:
    return _by_line(project, "line_history.checked_by = ?", name)


def history_of(project: Project, line: int) -> list[Version]:
    """From the earliest. What was only noted again for a merge comes once."""
    return [next(same) for _, same in groupby(versions(project.database, line), lambda each: (each.by, each.state))]


def one_history(project: Project, line: int) -> list[Versions]:
    stored = one_line(project.database, line)
    return [Versions(stored.page_id, line, history_of(project, line))] if stored else []


def present_state(project: Project, line: int) -> LineState:
    return state_of(line_row(project.database, line))


def first_reading(project: Project, line: int) -> str:
    stored = one_line(project.database, line)
    return stored.line.reading.text if stored and stored.line.reading else ""


def settle(project: Project, line: int, state: LineState) -> Change:
    """The line is to be so. The other versions stay in its history."""
    with editing(project.database, with_history=False) as edit:
        if stored := one_line(project.database, line):
            chosen = Version(state, present_state(project, line), project.user, time.time())
            for each in versions(project.database, line, only_open=True):
                edit.set("line_history", each.id, open=0)
            edit.set("lines", line, **still_hidden(project, stored.line))
            put_state(edit, stored.page_id, line, state, chosen)
            edit.add("line_history", line_id=line, open=state.removed, **version_columns(chosen))
    return edit.change


def put_state(edit: Editor, page: int, line: int | None, state: LineState, author: Version | None = None) -> int:
    """Without a line, a new one is made."""
    stored = one_line(edit.database, line) if line else None
    new = replace(
        stored.line if stored else Line("", (), ()),
        transcript=state.text,
        typed_elsewhere=False,
        checked_by=author.by if author else "",
        checked_at=author.at if author else None,
        **{
            name: value
            for name, value in vars(state).items()
            if name not in ("text", "position", "removed", "only_vouched")
        },
    )
    if state.text is None and stored and stored.line.transcript is not None:
        new = replace(new, reading=None)
    columns = shape_columns(new) | kind_columns(new) | {"position": state.position, "region": state.region}
    if line is None:
        return edit.database.insert("lines", page_id=page, removed=1, pinned=1, **columns)
    edit.set("lines", line, removed=int(state.removed), teaches=int(state.teaches), **columns, **text_columns(new))
    return line


def _by_line(project: Project, condition: str, *values: object) -> list[Versions]:
    rows = groupby(versions_where(project.database, condition, *values), lambda each: each[:2])
    return [Versions(page, line, [each[2] for each in own]) for (page, line), own in rows]
