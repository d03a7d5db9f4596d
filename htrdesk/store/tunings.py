"""Each writer's tuned weights. They can always be made again from the writer's lines."""

import json

from htrdesk.store.database import Database


def lines_last_tuned_on(database: Database, model: str) -> dict[int, set[int]]:
    rows = database.query("SELECT writer_id, lines FROM tunings WHERE model = ?", model)
    return {writer: set(json.loads(lines)) for writer, lines in rows}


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


def save_tuning(database: Database, writer: int, model: str, lines: set[int], weights: bytes) -> None:
    """Does nothing if the writer has been forgotten meanwhile."""
    database.query(
        "REPLACE INTO tunings (writer_id, model, lines, weights) SELECT id, ?, ?, ? FROM writers WHERE id = ?",
        *(model, json.dumps(sorted(lines)), weights, writer),
    )
