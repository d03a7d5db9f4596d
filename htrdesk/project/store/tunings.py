"""Each writer's tuned weights. They can always be made again from the writer's lines."""

import json

from htrdesk.project.store.database import Database
from htrdesk.project.store.learnings import learnings, learnings_in_force
from htrdesk.project.store.writers import example_numbers


def lines_last_tuned_on(database: Database, model: str) -> dict[int, set[int]]:
    rows = database.query("SELECT writer_id, lines FROM tunings WHERE model = ?", model)
    return {writer: set(json.loads(lines)) for writer, lines in rows}


def outdated_tunings(database: Database, model: str) -> set[int]:
    """The writers whose weights have learnt from an example that has since been changed or taken away."""
    changed = {
        writer for (writer,) in database.query("SELECT writer_id FROM tunings WHERE outdated AND model = ?", model)
    }
    now, in_force = example_numbers(database), learnings_in_force(database, model)
    using = {row[0] for row in database.query("SELECT writer_id FROM tunings WHERE from_learning AND model = ?", model)}
    finished = {writer for writer, each in learnings(database, model).items() if each.progress["finished"]}
    astray = (using - in_force) | (in_force & finished - using)
    return (
        changed
        | astray
        | {writer for writer, used in lines_last_tuned_on(database, model).items() if used - now[writer]}
    )


def tunings_in_use(database: Database, model: str) -> dict[int, int]:
    """Their ids, by writer."""
    rows = database.query(
        """SELECT writer_id, tunings.id FROM tunings JOIN writers ON writers.id = writer_id
        WHERE model = ? AND length(weights) AND tunes""",
        model,
    )
    return {row[0]: row[1] for row in rows}


def tuned_weights(database: Database, tuning: int) -> bytes:
    """Empty if that tuning has been replaced meanwhile."""
    return bytes(database.value("SELECT weights FROM tunings WHERE id = ?", tuning) or b"")


def learnt_spellings(database: Database, tuning: int | None) -> str:
    """Those of the learning that the tuning started from, if any."""
    sql = """SELECT json_extract(progress, '$.spellings') FROM tunings JOIN learnings USING (writer_id, model)
        WHERE tunings.id = ? AND from_learning"""
    return str(database.value(sql, tuning) or "")


def save_tuning(
    database: Database, writer: int, model: str, lines: set[int], weights: bytes, outdated: bool, from_learning: bool
) -> None:
    """Does nothing if the writer has been forgotten meanwhile."""
    database.query(
        """REPLACE INTO tunings (writer_id, model, lines, weights, outdated, from_learning)
        SELECT id, ?, ?, ?, ?, ? FROM writers WHERE id = ?""",
        *(model, json.dumps(sorted(lines)), weights, outdated, from_learning, writer),
    )
