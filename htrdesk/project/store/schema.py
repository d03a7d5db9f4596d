"""The project file's format. Version n is what the first n migrations make; a released one is never edited."""

import hashlib
import json
import sqlite3
from collections.abc import Callable

from htrdesk.imaging.pictures import decode, encode
from htrdesk.imaging.specimens import from_first_format

APPLICATION_ID = 0x48545244  # "HTRD"

# Rows that a person deletes are only flagged `removed`, so that every edit is an update and can be undone.
# AUTOINCREMENT keeps a late result from landing on a new row that reused an id.
_VERSION_1 = (
    """CREATE TABLE documents (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        title TEXT NOT NULL, reference TEXT NOT NULL, date TEXT NOT NULL, creator TEXT NOT NULL)""",
    """CREATE TABLE writers (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        named INTEGER NOT NULL DEFAULT 0,  -- By a person. The others exist only while they have pages.
        removed INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE pictures (id INTEGER PRIMARY KEY AUTOINCREMENT, thumbnail BLOB NOT NULL, jpeg BLOB NOT NULL)",
    """CREATE TABLE pages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        document_id INTEGER NOT NULL REFERENCES documents,
        writer_id INTEGER NOT NULL REFERENCES writers,
        picture_id INTEGER NOT NULL REFERENCES pictures,
        position REAL NOT NULL,
        label TEXT NOT NULL DEFAULT '',
        scan BLOB NOT NULL,  -- The original's path, in the file system's bytes.
        checksum TEXT NOT NULL,  -- The original's SHA-256.
        origin TEXT NOT NULL,  -- What was added to make this page, so that it is not added twice.
        frame INTEGER,
        width REAL NOT NULL, height REAL NOT NULL, scale REAL NOT NULL,
        turns INTEGER,
        area TEXT,
        done INTEGER NOT NULL DEFAULT 0,
        removed INTEGER NOT NULL DEFAULT 0,
        searches_asked INTEGER NOT NULL DEFAULT 1,  -- Lines are to be found while this is ahead of searches_made.
        searches_made INTEGER NOT NULL DEFAULT 0,
        pitch REAL,
        read_with TEXT)""",
    "CREATE INDEX pages_by_origin ON pages (origin)",
    """CREATE TABLE ignored_regions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
        box TEXT NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0)""",
    "CREATE INDEX ignored_regions_by_page ON ignored_regions (page_id)",
    """CREATE TABLE lines (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
        writer_id INTEGER REFERENCES writers ON DELETE SET NULL,  -- Only where it is not the page's.
        position REAL NOT NULL,
        region INTEGER NOT NULL DEFAULT 0,
        pinned INTEGER NOT NULL DEFAULT 0,  -- A person has touched it, so finding lines again leaves it alone.
        removed INTEGER NOT NULL DEFAULT 0,
        accepted INTEGER NOT NULL DEFAULT 0,
        teaches INTEGER NOT NULL DEFAULT 1,
        obscured INTEGER NOT NULL DEFAULT 0,  -- Its marks keep it from teaching.
        words_to_check INTEGER NOT NULL DEFAULT 0,  -- In the transcript.
        transcript TEXT,
        name TEXT,  -- Its id in the file that it came from.
        baseline TEXT NOT NULL,
        outline TEXT NOT NULL,
        marks TEXT NOT NULL DEFAULT '[]',
        corrected_model TEXT,
        corrected_reading BLOB)""",
    "CREATE INDEX lines_by_page ON lines (page_id, position)",
    "CREATE INDEX accepted_lines ON lines (page_id, writer_id, teaches, obscured, removed) WHERE accepted",
    """CREATE TABLE readings (
        line_id INTEGER PRIMARY KEY REFERENCES lines ON DELETE CASCADE,
        words_to_check INTEGER NOT NULL,
        doubtful_characters INTEGER NOT NULL,
        text TEXT NOT NULL,
        pitch REAL,
        baseline TEXT NOT NULL,  -- Where the line was when it was read.
        read_with TEXT NOT NULL,
        reading BLOB NOT NULL)""",
    "CREATE INDEX reading_texts ON readings (line_id, text)",  # Searching need not page through whole readings.
    "CREATE INDEX pages_in_order ON pages (position)",
    """CREATE TABLE samples (  -- Examples that came with an imported writer.
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        writer_id INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
        removed INTEGER NOT NULL DEFAULT 0,
        text TEXT NOT NULL,
        png BLOB NOT NULL)""",
    "CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)

_VERSION_2 = (
    "ALTER TABLE writers ADD COLUMN tunes INTEGER NOT NULL DEFAULT 1",
    "ALTER TABLE lines ADD COLUMN first_accepted REAL",  # Seconds since 1970.
    """CREATE TABLE tunings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        writer_id INTEGER NOT NULL UNIQUE REFERENCES writers ON DELETE CASCADE,
        model TEXT NOT NULL,  -- The version of the models that it started from.
        lines TEXT NOT NULL,  -- The examples that the writer then had.
        weights BLOB NOT NULL)""",  # Empty where tuning did not help.
)


def origin_key(origin: str) -> str:
    """A file's name may be a pupil's, so only a digest of what was added is kept."""
    return hashlib.sha256(origin.encode()).hexdigest()[:32]


def _convert_for_version_3(connection: sqlite3.Connection) -> None:
    for row, origin in connection.execute("SELECT id, origin FROM pages").fetchall():
        connection.execute("UPDATE pages SET origin = ? WHERE id = ?", (origin_key(origin), row))
    for row, png in connection.execute("SELECT id, png FROM samples").fetchall():
        specimen = from_first_format(decode(png))
        values = encode(specimen.picture, "PNG"), json.dumps(specimen.baseline), specimen.pitch, row
        connection.execute("UPDATE samples SET png = ?, baseline = ?, pitch = ? WHERE id = ?", values)


_VERSION_3 = (
    "CREATE TABLE revision (number INTEGER NOT NULL, token TEXT NOT NULL)",
    "INSERT INTO revision VALUES (0, hex(randomblob(16)))",
    "ALTER TABLE pages ADD COLUMN dpi TEXT",
    "ALTER TABLE ignored_regions ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0",  # From exports, not from reading.
    "ALTER TABLE lines ADD COLUMN imported_text TEXT",  # Another program's. Its reading is in corrected_reading.
    "ALTER TABLE lines ADD COLUMN typed_elsewhere INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE lines ADD COLUMN outlives_page INTEGER NOT NULL DEFAULT 0",  # As an example.
    "ALTER TABLE samples ADD COLUMN baseline TEXT",
    "ALTER TABLE samples ADD COLUMN pitch REAL",
    "ALTER TABLE tunings ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0",  # One of its lines has been changed.
    """CREATE TABLE past_pages (  -- Removed ones, so that each returns to its own writer if it is added again.
        origin TEXT PRIMARY KEY,
        writer_id INTEGER, document_id INTEGER, position REAL,
        forgotten INTEGER NOT NULL DEFAULT 0)""",
    _convert_for_version_3,
)

MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (_VERSION_1, _VERSION_2, _VERSION_3)
