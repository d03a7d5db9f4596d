"""What each line has said, by whom and when. The versions that a merge still weighs are `open`."""

import json
import sqlite3
import time
from collections.abc import Iterator
from typing import Any

from htrdesk.document.versions import NO_LINE, LineState, Version
from htrdesk.project.store.database import Database

_ONE_SITTING_SECONDS = 120
STATE_COLUMNS = """lines.id, lines.uid, pinned, checked_by, checked_at, accepted, spans, lines.baseline, outline,
    region, kind, production, caret, lines.position, teaches, lines.removed, transcript,
    coalesce(imported_text, (SELECT text FROM readings WHERE line_id = lines.id)) AS read"""


def state_of(row: sqlite3.Row | dict[str, Any], as_checked: bool = False) -> LineState:
    """From STATE_COLUMNS. Where a page was marked as done, what was read counts `as_checked`."""
    given = dict(row) | {name: json.loads(row[name]) for name in ("spans", "baseline", "outline")}
    given["only_vouched"] = row["transcript"] is None and as_checked
    given["text"] = row["read"] if given["only_vouched"] else row["transcript"]
    given["spans"] *= given["text"] is not None
    return LineState.checked(given | {"caret": row["caret"] and json.loads(row["caret"])[0]})


def line_row(database: Database, line: int) -> sqlite3.Row:
    return database.query(f"SELECT {STATE_COLUMNS} FROM lines WHERE id = ?", line)[0]


def version_columns(version: Version) -> dict[str, Any]:
    columns = {"state": version.state.packed(), "base": version.base.packed(), "handout_id": version.handout}
    return columns | {"checked_by": version.by, "checked_at": version.at}


def versions(database: Database, line: int, only_open: bool = False) -> list[Version]:
    """From the earliest."""
    sql = "SELECT * FROM line_history WHERE line_id = ? AND NOT removed AND open >= ? ORDER BY checked_at, id"
    return list(map(_version, database.query(sql, line, only_open)))


def versions_where(database: Database, condition: str, *values: object) -> Iterator[tuple[int, int, Version]]:
    """Each with its page and line, in reading order."""
    rows = database.query(
        f"""SELECT line_history.*, page_id FROM line_history JOIN lines ON lines.id = line_id
        JOIN pages ON pages.id = page_id WHERE NOT line_history.removed AND NOT pages.removed AND {condition}
        ORDER BY pages.position, pages.id, lines.position, lines.id, line_history.checked_at""",
        *values,
    )
    return ((row["page_id"], row["line_id"], _version(row)) for row in rows)


def entries_for_an_edit(database: Database, line: int, before: dict[str, Any]) -> Iterator[tuple[int | None, Version]]:
    """What an edit adds to the history, each with the row that it takes the place of. `before` are the old cells."""
    row, earlier = line_row(database, line), versions(database, line)
    try:
        now, then = state_of(row), state_of(dict(row) | before)
    except ValueError:  # It is too long for a history.
        return
    if not (now.accepted or then.accepted or earlier):
        return
    if then.accepted and not earlier:
        who = before.get("checked_by", row["checked_by"])
        yield None, Version(then, NO_LINE, who, before.get("checked_at", row["checked_at"]) or 0)
    last = earlier[-1] if earlier else None
    same_sitting = last and last.by == database.user and time.time() - last.at < _ONE_SITTING_SECONDS
    if (
        last
        and same_sitting
        and not database.value("SELECT open OR handout_id FROM line_history WHERE id = ?", last.id)
    ):
        yield last.id, Version(now, last.base, database.user, time.time())
    else:
        yield None, Version(now, then, database.user, time.time())


def _version(row: sqlite3.Row) -> Version:
    state, base = (LineState.checked(json.loads(row[name])) for name in ("state", "base"))
    return Version(state, base, row["checked_by"], row["checked_at"], row["handout_id"], row["id"])
