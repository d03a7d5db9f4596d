"""The project file's format. Version n is what the first n migrations make; a released one is never edited."""

import hashlib
import json
import sqlite3
import uuid
from collections.abc import Callable

from htrdesk.imaging.pictures import decode, encode
from htrdesk.imaging.specimens import from_first_format

Migration = tuple[str | Callable[[sqlite3.Connection], None], ...]
APPLICATION_ID = 0x48545244  # "HTRD"
IDENTIFIED = (
    *("documents", "writers", "pages", "regions", "ignored_regions", "lines", "samples"),
    *("handouts", "classes", "pupils", "assignments"),
)
"""Tables whose rows have a `uid`, which is the same in every copy of the project, where an `id` may be reused."""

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
    # Two copies of one old project are upgraded apart, and must still get the same ids.
    seed = connection.execute(
        "SELECT coalesce(min(origin), '') FROM pages WHERE id = (SELECT min(id) FROM pages)"
    ).fetchone()[0]
    for table in IDENTIFIED:
        for (row,) in connection.execute(f"SELECT id FROM {table}").fetchall():
            connection.execute(f"UPDATE {table} SET uid = ? WHERE id = ?", (origin_key(f"{seed} {table} {row}"), row))
    connection.execute("UPDATE revision SET project = ?", (origin_key(seed) if seed else uuid.uuid4().hex,))
    for row, png in connection.execute("SELECT id, png FROM samples").fetchall():
        specimen = from_first_format(decode(png))
        values = encode(specimen.picture, "PNG"), json.dumps(specimen.baseline), specimen.pitch, row
        connection.execute("UPDATE samples SET png = ?, baseline = ?, pitch = ? WHERE id = ?", values)


# Their rows go with the line, page or writer that they are about.
_ROOM = (
    """CREATE TABLE handouts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, removed INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL, made_at REAL NOT NULL, merged_at REAL,
        seen INTEGER NOT NULL)""",  # The last row of the history at that time.
    """CREATE TABLE handed_pages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        handout_id INTEGER NOT NULL REFERENCES handouts,
        page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
        whole INTEGER NOT NULL,  -- No line stayed behind.
        area TEXT NOT NULL,  -- The page's size and part of its scan, to which the coordinates belong.
        sent TEXT NOT NULL DEFAULT '[-1, "", []]',  -- The revision, note and hidden parts that last came back.
        base TEXT NOT NULL)""",
    "CREATE INDEX handouts_by_page ON handed_pages (page_id)",
    "CREATE INDEX pages_by_handout ON handed_pages (handout_id, page_id)",
    """CREATE TABLE merged_pages (  -- What a merge changed, so that it can be undone on another day.
        id INTEGER PRIMARY KEY AUTOINCREMENT, removed INTEGER NOT NULL DEFAULT 0, number INTEGER NOT NULL,
        handout_id INTEGER NOT NULL REFERENCES handouts,
        page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
        cells TEXT NOT NULL)""",
    """CREATE TABLE line_history (
        id INTEGER PRIMARY KEY AUTOINCREMENT, removed INTEGER NOT NULL DEFAULT 0,
        line_id INTEGER NOT NULL REFERENCES lines ON DELETE CASCADE,
        open INTEGER NOT NULL DEFAULT 0,
        handout_id INTEGER REFERENCES handouts, key TEXT, revision INTEGER,  -- Of a volunteer's file.
        checked_by TEXT NOT NULL, checked_at REAL NOT NULL, state TEXT NOT NULL, base TEXT NOT NULL)""",
    "CREATE INDEX history_by_line ON line_history (line_id)",
    "CREATE INDEX open_history ON line_history (line_id) WHERE open",
    "CREATE INDEX removed_history ON line_history (id) WHERE removed",
    "CREATE INDEX removed_lines ON lines (page_id) WHERE removed",
    "CREATE INDEX lines_with_spans ON lines (page_id) WHERE spans != '[]'",
    "CREATE TABLE page_counts (page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE, counts TEXT NOT NULL)",
    "CREATE TABLE page_texts (page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE, text TEXT NOT NULL)",
    *(
        f"""CREATE TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN
        DELETE FROM page_counts WHERE page_id IN ({pages}); DELETE FROM page_texts WHERE page_id IN ({pages}); END"""
        for table, event, pages in (
            ("lines", "INSERT", "new.page_id"),
            ("lines", "UPDATE", "old.page_id, new.page_id"),
            ("lines", "DELETE", "old.page_id"),
            ("readings", "INSERT", "SELECT page_id FROM lines WHERE id = new.line_id"),
            ("readings", "UPDATE", "SELECT page_id FROM lines WHERE id = new.line_id"),
            ("readings", "DELETE", "SELECT page_id FROM lines WHERE id = old.line_id"),
        )
    ),
    """CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, removed INTEGER NOT NULL DEFAULT 0, name TEXT NOT NULL)""",
    """CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        removed INTEGER NOT NULL DEFAULT 0,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        writer_id INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE,
        school_number TEXT NOT NULL)""",
    """CREATE TABLE assignments (  -- A pile is a document, which has its name and date.
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        removed INTEGER NOT NULL DEFAULT 0,
        document_id INTEGER NOT NULL REFERENCES documents ON DELETE CASCADE,
        class_id INTEGER REFERENCES classes ON DELETE SET NULL,
        worksheet_id INTEGER REFERENCES pages ON DELETE SET NULL,  -- The blank sheet.
        boxes TEXT NOT NULL DEFAULT '[]',
        confirmed INTEGER NOT NULL DEFAULT 0)""",
)

_VERSION_3: Migration = (
    "CREATE TABLE revision (number INTEGER NOT NULL, token TEXT NOT NULL, project TEXT)",
    "INSERT INTO revision (number, token) VALUES (0, hex(randomblob(16)))",
    "ALTER TABLE documents ADD COLUMN parent_id INTEGER REFERENCES documents",
    "ALTER TABLE documents ADD COLUMN level TEXT NOT NULL DEFAULT 'item'",
    "ALTER TABLE documents ADD COLUMN fields TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE documents ADD COLUMN folder TEXT",
    "CREATE INDEX documents_by_parent ON documents (parent_id)",
    "ALTER TABLE documents ADD COLUMN removed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE documents ADD COLUMN leaves_out_print INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE pages ADD COLUMN unread TEXT NOT NULL DEFAULT '[]'",  # The baselines and outlines of unread writing.
    "ALTER TABLE pages ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0",  # Only while it is done.
    "ALTER TABLE pages ADD COLUMN started INTEGER NOT NULL DEFAULT 0",  # Even if nothing is typed here.
    "ALTER TABLE pages ADD COLUMN carried TEXT",
    """CREATE TABLE regions (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
        position REAL NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0,
        found INTEGER NOT NULL DEFAULT 0,  -- By the models. It is kept like any other once a line in it is touched.
        name TEXT NOT NULL,  -- Its lines and the regions in it give this.
        parent TEXT NOT NULL,
        content TEXT NOT NULL, kind TEXT NOT NULL, outline TEXT NOT NULL, cell TEXT)""",
    "CREATE INDEX regions_by_page ON regions (page_id)",
    "ALTER TABLE lines RENAME COLUMN region TO region_number",
    "ALTER TABLE lines ADD COLUMN region TEXT NOT NULL DEFAULT ''",
    "UPDATE lines SET region = 'region' || (region_number + 1)",
    "ALTER TABLE lines DROP COLUMN region_number",
    "ALTER TABLE lines RENAME COLUMN marks TO spans",
    "ALTER TABLE lines ADD COLUMN kind TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE lines ADD COLUMN production TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE lines ADD COLUMN caret TEXT",
    "UPDATE lines SET obscured = instr(spans, 'illegible') > 0",
    "ALTER TABLE lines ADD COLUMN checked_by TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE lines ADD COLUMN checked_at REAL",
    "UPDATE lines SET checked_at = first_accepted WHERE accepted",
    "ALTER TABLE lines ADD COLUMN once_hidden TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE lines ADD COLUMN carried TEXT",
    "ALTER TABLE pages ADD COLUMN dpi TEXT",
    "ALTER TABLE ignored_regions ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0",  # From exports, not from reading.
    "ALTER TABLE lines ADD COLUMN imported_text TEXT",  # Another program's. Its reading is in corrected_reading.
    "ALTER TABLE lines ADD COLUMN typed_elsewhere INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE lines ADD COLUMN outlives_page INTEGER NOT NULL DEFAULT 0",  # As an example.
    "ALTER TABLE samples ADD COLUMN baseline TEXT",
    "ALTER TABLE samples ADD COLUMN pitch REAL",
    "ALTER TABLE tunings ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0",  # One of its lines has been changed.
    "ALTER TABLE tunings ADD COLUMN from_learning INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE past_pages (  -- Removed ones, so that each returns to its own writer if it is added again.
        origin TEXT PRIMARY KEY,
        writer_id INTEGER, document_id INTEGER, position REAL,
        forgotten INTEGER NOT NULL DEFAULT 0,
        hidden TEXT NOT NULL DEFAULT '[]')""",
    "ALTER TABLE lines ADD COLUMN from_transcript INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE writers ADD COLUMN learns INTEGER",  # From untyped lines. Until it is set, if they are named.
    """CREATE TABLE learnings (
        writer_id INTEGER PRIMARY KEY REFERENCES writers ON DELETE CASCADE,
        model TEXT NOT NULL, lines TEXT NOT NULL, pages TEXT NOT NULL, untyped INTEGER NOT NULL,
        progress TEXT NOT NULL,
        weights BLOB NOT NULL)""",  # Empty until a round has been kept.
    """CREATE TABLE hand_prints (
        page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE, model TEXT NOT NULL, packed BLOB NOT NULL)""",
    """CREATE TABLE posteriors (  -- Enough of a line's to search its ink.
        line_id INTEGER PRIMARY KEY REFERENCES lines ON DELETE CASCADE, packed BLOB NOT NULL)""",
    """CREATE TABLE past_hand_prints (  -- Of removed pages, so that their writer's hand is still known.
        writer_id INTEGER NOT NULL REFERENCES writers ON DELETE CASCADE, model TEXT NOT NULL, packed BLOB NOT NULL)""",
    "ALTER TABLE pages ADD COLUMN two_inks INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE pages ADD COLUMN note TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE pages ADD COLUMN withheld INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE pages ADD COLUMN done_by_merge INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE regions ADD COLUMN merged TEXT",  # As a volunteer left it.
    "CREATE INDEX pages_by_document ON pages (document_id)",
    *_ROOM,
    *(f"ALTER TABLE {table} ADD COLUMN uid TEXT" for table in IDENTIFIED),
    _convert_for_version_3,
)

MIGRATIONS: tuple[Migration, ...] = (_VERSION_1, _VERSION_2, _VERSION_3)
