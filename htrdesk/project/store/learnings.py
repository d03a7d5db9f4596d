"""What has been learnt from each writer's whole volume, and how far that has got."""

import json
from collections import Counter
from typing import Any, NamedTuple

from htrdesk.project.store.database import Database
from htrdesk.project.store.writers import HAND, LEARNS, example_numbers

_MUCH = 0.2
_UNTYPED = """FROM lines JOIN pages ON pages.id = page_id
    WHERE NOT accepted AND teaches AND NOT lines.removed AND NOT pages.removed"""


class Learning(NamedTuple):
    lines: set[int]
    """The examples that the writer then had."""
    pages: set[int]
    """Those whose untyped lines it learnt from."""
    untyped: int
    """How many lines the writer then had untyped."""
    progress: dict[str, Any]


def learnings(database: Database, model: str) -> dict[int, Learning]:
    """By writer."""
    rows = database.query("SELECT writer_id, lines, pages, untyped, progress FROM learnings WHERE model = ?", model)
    return {
        writer: Learning(set(json.loads(lines)), set(json.loads(pages)), untyped, json.loads(progress))
        for writer, lines, pages, untyped, progress in rows
    }


def learnt_weights(database: Database, writer: int, model: str) -> bytes:
    sql = "SELECT weights FROM learnings WHERE writer_id = ? AND model = ?"
    return bytes(database.value(sql, writer, model) or b"")


def save_learning(database: Database, writer: int, model: str, learning: Learning, weights: bytes) -> None:
    """Does nothing if the writer has been forgotten meanwhile."""
    lines, pages = (json.dumps(sorted(each)) for each in learning[:2])
    database.query(
        "REPLACE INTO learnings SELECT id, ?, ?, ?, ?, ?, ? FROM writers WHERE id = ?",
        *(model, lines, pages, learning.untyped, json.dumps(learning.progress), weights, writer),
    )


def drop_spellings_of_removed_lines(database: Database) -> None:
    """They may be names. Since one may have been misread, only those stay that another line still has."""
    learnt = """SELECT coalesce(transcript, text) FROM json_each(?) JOIN pages ON pages.id = value
        JOIN lines ON page_id = pages.id LEFT JOIN readings ON line_id = lines.id
        WHERE (lines.removed OR pages.removed) = ? AND coalesce(transcript, text) IS NOT NULL"""
    for writer, pages, progress in database.query("SELECT writer_id, pages, progress FROM learnings"):
        if database.query(learnt, pages, True):
            left = {word for (text,) in database.query(learnt, pages, False) for word in text.split()}
            own = json.loads(progress)
            for name in own.keys() & {"spellings", "recurring"}:
                own[name] = " ".join(word for word in own[name].split() if word in left)
            database.query("UPDATE learnings SET progress = ? WHERE writer_id = ?", json.dumps(own), writer)


def spoilt_learnings(database: Database, model: str) -> set[int]:
    """The writers whose learning is not to be used as things stand. It is kept, since an undo may change that.

    They are not to learn from untyped pages, or much of what they learnt has turned out not to be theirs.
    """
    if not (known := learnings(database, model)):
        return set()
    rows = database.query(
        f"""SELECT writers.id FROM learnings JOIN writers ON writers.id = writer_id
        WHERE model = ? AND ? * json_array_length(learnings.pages) < (
            SELECT count(*) FROM json_each(learnings.pages) LEFT JOIN pages ON pages.id = value
            WHERE pages.writer_id != writers.id OR NOT {LEARNS})""",
        *(model, _MUCH),
    )
    now = example_numbers(database)
    lost = {writer for writer, each in known.items() if len(each.lines - now[writer]) > max(_MUCH * len(each.lines), 3)}
    return {writer for (writer,) in rows} | lost


def learnings_in_force(database: Database, model: str) -> set[int]:
    """The writers whose tuning should start from what their volume has taught."""
    rows = database.query("SELECT writer_id FROM learnings WHERE model = ? AND length(weights)", model)
    return {writer for (writer,) in rows} - spoilt_learnings(database, model)


def untyped_counts(database: Database) -> Counter[int]:
    """Of the writers who learn from their untyped lines."""
    learners = {writer for (writer,) in database.query(f"SELECT id FROM writers WHERE {LEARNS}")}
    rows = database.query(f"SELECT pages.writer_id, count(*) {_UNTYPED} GROUP BY 1") if learners else ()
    return Counter({writer: count for writer, count in rows if writer in learners})


def untyped_pages(database: Database, writer: int) -> list[int]:
    sql = f"SELECT DISTINCT page_id {_UNTYPED} AND pages.writer_id = ?1 AND {HAND} = ?1 ORDER BY pages.position"
    return [page for (page,) in database.query(sql, writer)]


def has_hand_print(database: Database, page: int, model: str) -> bool:
    return bool(database.value("SELECT 1 FROM hand_prints WHERE page_id = ? AND model = ?", page, model))


def save_hand_print(database: Database, page: int, model: str, packed: bytes) -> None:
    database.query("REPLACE INTO hand_prints SELECT id, ?, ? FROM pages WHERE id = ?", model, packed, page)


def load_hand_print(database: Database, page: int) -> bytes:
    return bytes(database.value("SELECT packed FROM hand_prints WHERE page_id = ?", page))


def pages_with_hand_prints(database: Database, writer: int, model: str) -> list[int]:
    rows = database.query(
        """SELECT id FROM pages JOIN hand_prints ON page_id = id
        WHERE writer_id = ? AND model = ? AND length(packed) AND NOT removed ORDER BY position, id""",
        *(writer, model),
    )
    return [page for (page,) in rows]
