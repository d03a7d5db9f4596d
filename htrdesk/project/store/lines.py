"""Lines, a person's text for them, and apart from that the models' readings."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from htrdesk.document.geometry import Polyline
from htrdesk.document.overview import RISKY
from htrdesk.document.page import Line
from htrdesk.document.reading import Reading
from htrdesk.document.spans import obscure_the_ink, spans_from_json, spans_to_json
from htrdesk.document.words import words
from htrdesk.project.store.database import Database
from htrdesk.project.store.regions import unpack_carried
from htrdesk.project.store.writers import HAND, TEACHING

_SELECT = """SELECT lines.*, writers.name AS writer, coalesce(lines.writer_id, pages.writer_id) AS hand,
    readings.reading, posteriors.packed AS ink, readings.pitch, readings.read_with,
    readings.baseline = lines.baseline AS fresh,
    EXISTS (SELECT 1 FROM ignored_regions AS parts WHERE parts.page_id = pages.id AND hidden AND NOT parts.removed)
        AS has_hidden_parts
    FROM lines JOIN pages ON pages.id = page_id LEFT JOIN writers ON writers.id = lines.writer_id
    LEFT JOIN readings ON readings.line_id = lines.id LEFT JOIN posteriors ON posteriors.line_id = lines.id"""


@dataclass(frozen=True)
class StoredLine:
    line: Line
    page_id: int
    writer_id: int
    """Its own, or else its page's."""
    position: float
    name: str | None
    pinned: bool
    removed: bool
    pitch: float | None
    read_with: str | None
    """Both None unless the line has been read where it now lies."""

    @property
    def id(self) -> int:
        return int(self.line.id)


def page_lines(database: Database, page: int, with_removed: bool = False) -> list[StoredLine]:
    sql = f"{_SELECT} WHERE page_id = ? AND (? OR NOT lines.removed) ORDER BY lines.position, lines.id"
    return list(map(_stored, database.query(sql, page, with_removed)))


def one_line(database: Database, line: int) -> StoredLine | None:
    return next(map(_stored, database.query(f"{_SELECT} WHERE lines.id = ?", line)), None)


def lines_read_with(database: Database, writer: int, word: str, most: int) -> list[StoredLine]:
    """A writer's lines that nobody has typed in or marked as done, and whose reading has this in it."""
    sql = f"""{_SELECT} WHERE lines.id IN (SELECT line_id FROM readings INDEXED BY reading_texts WHERE instr(text, ?))
        AND {HAND} = ? AND transcript IS NULL AND NOT (done OR lines.removed OR pages.removed)
        ORDER BY pages.position, lines.position LIMIT ?"""
    return list(map(_stored, database.query(sql, word, writer, most)))


def latest_typed(database: Database, writer: int, most: int) -> list[str]:
    sql = f"SELECT transcript {TEACHING} AND {HAND} = ? ORDER BY +lines.id DESC LIMIT ?"
    return [text for (text,) in database.query(sql, writer, most)]


def lines_with_spans(database: Database) -> list[tuple[int, Line]]:
    """Each with its page, in reading order, and with nothing but its text and spans."""
    rows = database.query(
        """SELECT page_id, lines.id, coalesce(transcript, imported_text), spans FROM lines INDEXED BY lines_with_spans
        JOIN pages ON pages.id = page_id WHERE spans != '[]' AND NOT lines.removed AND NOT pages.removed
        ORDER BY pages.position, pages.id, lines.position"""
    )
    return [
        (page, Line(str(line), (), (), text, spans=spans_from_json(json.loads(spans))))
        for page, line, text, spans in rows
        if text is not None
    ]


def pages_with_tag(database: Database, kind: str) -> set[int]:
    return {page for page, line in lines_with_spans(database) if any(span.kind == kind for span in line.spans)}


def corrections(database: Database, writer: int) -> list[tuple[str, str]]:
    """For each of a writer's examples that had a reading: that, and the person's text; in the order of accepting."""
    rows = database.query(
        f"""SELECT corrected_reading, transcript {TEACHING} AND {HAND} = ? AND corrected_reading IS NOT NULL
        ORDER BY first_accepted, lines.id""",
        writer,
    )
    return [(reading.text, text) for packed, text in rows if not (reading := _unpacked(packed)).imported]


def shape_columns(line: Line) -> dict[str, Any]:
    return {"baseline": _path_text(line.baseline), "outline": _path_text(line.outline)}


def kind_columns(line: Line) -> dict[str, Any]:
    return {"kind": line.kind, "production": line.production, "caret": line.caret and _path_text((line.caret,))}


def text_columns(line: Line) -> dict[str, Any]:
    corrected = None if line.is_to_be_read else line.reading
    return {
        "transcript": line.transcript,
        "accepted": int(line.accepted),
        "spans": json.dumps(spans_to_json(line.spans)),
        "obscured": int(obscure_the_ink(line.spans)),
        "imported_text": line.text if corrected and line.transcript is None else None,
        "checked_by": line.checked_by if line.accepted else "",
        "checked_at": line.checked_at if line.accepted else None,
        "typed_elsewhere": int(line.typed_elsewhere),
        "from_transcript": int(line.from_transcript and line.typed_elsewhere),
        "words_to_check": 0 if line.is_to_be_read else _words_to_check(line),
        "corrected_model": corrected and corrected.version,
        "corrected_reading": corrected and _packed(corrected),
    }


def save_reading(database: Database, line: Line, reading: Reading, pitch: float | None, read_with: str) -> None:
    """Does nothing if the line is gone, or has moved since it was read."""
    read = replace(line, transcript=None, accepted=False, reading=reading)
    doubts = _words_to_check(read), sum(each.risk >= RISKY for each in reading.characters)
    database.query(
        "REPLACE INTO readings SELECT id, ?, ?, ?, ?, baseline, ?, ? FROM lines WHERE id = ? AND baseline = ?",
        *(*doubts, reading.text, pitch, read_with, _packed(reading), int(line.id), _path_text(line.baseline)),
    )
    if reading.ink:
        sql = "REPLACE INTO posteriors SELECT id, ? FROM lines WHERE id = ? AND baseline = ?"
        database.query(sql, reading.ink, int(line.id), _path_text(line.baseline))


def packed_inks(database: Database, lines: Sequence[int]) -> dict[int, bytes]:
    """Of those that no person has given a text."""
    rows = database.query(
        """SELECT line_id, packed FROM json_each(?) JOIN posteriors ON line_id = value
        JOIN lines ON lines.id = line_id WHERE transcript IS NULL""",
        json.dumps(lines),
    )
    return dict(map(tuple, rows))


def transcript_drafts(database: Database) -> list[sqlite3.Row]:
    """Each one's id, page and text, in reading order."""
    return database.query(
        """SELECT lines.id, page_id, transcript FROM pages JOIN lines ON page_id = pages.id
        WHERE from_transcript AND NOT accepted AND NOT pages.removed AND NOT lines.removed AND NOT done
        ORDER BY pages.position, pages.id, lines.position"""
    )


def hold_reading(database: Database, line: Line) -> None:
    """Put back the reading that a person is looking at. It counts as up to date if the one that it replaces did."""
    row = database.query("SELECT pitch, read_with, reading FROM readings WHERE line_id = ?", int(line.id))
    if line.reading and line.is_to_be_read and row and _unpacked(row[0]["reading"]) != line.reading:
        save_reading(database, line, line.reading, row[0]["pitch"], row[0]["read_with"])


def _words_to_check(line: Line) -> int:
    return sum(word.doubtful for word in words(line))


def _stored(row: sqlite3.Row) -> StoredLine:
    reading = row["reading"] if row["transcript"] is None and row["imported_text"] is None else row["corrected_reading"]
    line = Line(
        str(row["id"]),
        _path(row["baseline"]),
        _path(row["outline"]),
        row["transcript"],
        bool(row["accepted"]),
        spans_from_json(json.loads(row["spans"])),
        reading and replace(_unpacked(reading), ink=row["ink"] if row["fresh"] and row["ink"] else b""),
        bool(row["teaches"]),
        row["writer"] or "",
        row["region"],
        row["kind"],
        bool(row["typed_elsewhere"]),
        row["checked_by"],
        row["checked_at"],
        tuple(json.loads(row["once_hidden"])),
        _unpacked(row["reading"]) if row["fresh"] and row["has_hidden_parts"] else None,
        unpack_carried(row["carried"]),
        row["production"],
        row["caret"] and _path(row["caret"])[0],
        bool(row["from_transcript"]),
    )
    line = line.read_as(line.reading) if line.reading and line.is_to_be_read else line
    read = (row["pitch"], row["read_with"]) if row["fresh"] else (None, None)
    flags = bool(row["pinned"]), bool(row["removed"])
    return StoredLine(line, row["page_id"], row["hand"], row["position"], row["name"], *flags, *read)


def _path_text(path: Polyline) -> str:
    return json.dumps([(round(float(x), 1), round(float(y), 1)) for x, y in path], separators=(",", ":"))


@lru_cache(2000)
def _path(text: str) -> Polyline:
    return tuple(map(tuple, json.loads(text)))


def _packed(reading: Reading) -> bytes:
    return zlib.compress(json.dumps(reading.to_json(), separators=(",", ":")).encode())


@lru_cache(300)  # A few pages: each line is some 150 objects for the garbage collector to walk.
def _unpacked(content: bytes) -> Reading:
    return Reading.from_json(json.loads(zlib.decompress(content)))
