"""Pages, their pictures and their documents."""

import json
import os
import sqlite3
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from htrdesk.document.errors import ProjectError
from htrdesk.document.geometry import Box
from htrdesk.document.overview import PageSummary
from htrdesk.document.page import Page, PageStatus, Pixels
from htrdesk.document.text import clean
from htrdesk.imaging.pictures import decode
from htrdesk.project.store.database import Database
from htrdesk.project.store.digests import COUNTS_OF_PAGE
from htrdesk.project.store.documents import load_document
from htrdesk.project.store.regions import page_regions, unpack_carried, unpack_unread

# Searching a page that is done would change the lines that a person has checked, unless it has none yet.
UNSEARCHED = "(searches_asked > searches_made AND NOT (done AND searches_made))"


def search_due(database: Database, page: int) -> int | None:
    """The number of the search for lines that the page is waiting for."""
    return database.value(f"SELECT searches_asked FROM pages WHERE id = ? AND {UNSEARCHED}", page) or None


def unread_count(database: Database) -> int:
    return int(database.value(f"SELECT count(*) FROM pages WHERE NOT removed AND {UNSEARCHED}"))


def page_row(database: Database, page: int) -> sqlite3.Row | None:
    return next(iter(database.query("SELECT * FROM pages WHERE id = ?", page)), None)


def load_page(database: Database, page: int) -> Page:
    """Without its lines. Raises LookupError if the page has been purged."""
    row = database.query(
        """SELECT pages.*, writers.name,
            EXISTS (SELECT 1 FROM lines WHERE page_id = pages.id AND transcript IS NOT NULL AND NOT typed_elsewhere
                AND NOT lines.removed) AS typed
        FROM pages JOIN writers ON writers.id = writer_id WHERE pages.id = ?""",
        page,
    )[0]

    @cache
    def picture() -> Pixels:
        try:
            return decode(database.value("SELECT jpeg FROM pictures WHERE id = ?", row["picture_id"]) or b"")
        except OSError as error:
            raise ProjectError(database.path, "its copy of {} is damaged", _scan_name(row)) from error

    return Page(
        scan if (scan := Path(os.fsdecode(row["scan"]))).is_absolute() else Path(_scan_name(row)),
        (row["width"], row["height"]),
        picture,
        row["scale"],
        row["frame"] if row["checksum"] else row["frame"] or 0,  # With no original, there is no file to name.
        regions=tuple(page_regions(database, page).values()),
        turns=row["turns"],
        area=row["area"] and _box(row["area"]),
        ignored=tuple(ignored_regions(database, page).values()),
        label=row["label"],
        status=_status(row, row["typed"]),
        writer=row["name"],
        document=load_document(database, row["document_id"]),
        carried=unpack_carried(row["carried"]),
        dpi=row["dpi"] and tuple(json.loads(row["dpi"])),
        hidden=tuple(ignored_regions(database, page, hidden=True).values()),
        from_copy=True,
        unread=unpack_unread(row["unread"]),
        two_inks=bool(row["two_inks"]),
        note=row["note"],
        withheld=bool(row["withheld"]),
        uid=row["uid"],
    )


class PastPage(NamedTuple):
    writer_id: int | None
    document_id: int | None
    position: float
    forgotten: bool
    hidden: str
    """Its hidden parts, as JSON."""


HIDDEN_OF_PAGE = """(SELECT json_group_array(json(box)) FROM ignored_regions AS parts
    JOIN pages AS same ON same.id = page_id WHERE same.origin = pages.origin AND hidden AND NOT parts.removed)"""


def past_page(database: Database, origin: str) -> PastPage | None:
    """What is known of a page that has been removed."""
    where = "writer_id, document_id, position"
    rows = database.query(
        f"SELECT {where}, 0, {HIDDEN_OF_PAGE} FROM pages WHERE origin = ? AND removed ORDER BY id DESC", origin
    ) or database.query(f"SELECT {where}, forgotten, hidden FROM past_pages WHERE origin = ?", origin)
    return PastPage(*rows[0]) if rows else None


def ignored_regions(database: Database, page: int, hidden: bool = False) -> dict[int, Box]:
    rows = database.query(
        "SELECT id, box FROM ignored_regions WHERE page_id = ? AND hidden = ? AND NOT removed", page, hidden
    )
    return {row["id"]: _box(row["box"]) for row in rows}


def summaries(database: Database, pages: Collection[int] | None = None) -> list[PageSummary]:
    chosen = "" if pages is None else "AND pages.id IN (SELECT value FROM json_each(?))"
    rows = database.query(
        f"""SELECT id, position, document_id, writer_id, turns, label, scan, frame, done, reviewed, started, withheld,
            {UNSEARCHED} AS unsearched, json_array_length(unread) AS unread, {COUNTS_OF_PAGE} AS counts
        FROM pages WHERE NOT removed {chosen} ORDER BY position, id""",
        *(() if pages is None else [json.dumps(list(pages))]),
    )
    return list(map(_summary, rows, json.loads(f"[{','.join(row['counts'] for row in rows)}]")))


def _summary(row: sqlite3.Row, counts: list[float]) -> PageSummary:
    waiting, typed, lines, accepted, texts, doubts, read, risky = map(int, counts)
    place = row["id"], row["position"], row["document_id"], row["writer_id"], row["turns"], _page_name(row)
    flags = bool(row["unsearched"] or waiting), bool(row["done"])
    status, withheld = _status(row, typed), bool(row["withheld"])
    return PageSummary(*place, *flags, lines, accepted, texts, doubts, read, risky, row["unread"], status, withheld)


def scan_names(database: Database) -> dict[int, str]:
    rows = database.query("SELECT id, scan FROM pages WHERE NOT removed ORDER BY position, id")
    return {row["id"]: clean(_scan_name(row)) for row in rows}


def thumbnail(database: Database, page: int) -> bytes:
    return bytes(
        database.value("SELECT thumbnail FROM pictures JOIN pages ON picture_id = pictures.id WHERE pages.id = ?", page)
        or b""
    )


def status_columns(status: PageStatus) -> dict[str, int]:
    return {"done": int(status.is_finished), "done_by_merge": 0, "reviewed": int(status == PageStatus.REVIEWED)}


def _status(row: sqlite3.Row, typed: int) -> PageStatus:
    if row["done"]:
        return PageStatus.REVIEWED if row["reviewed"] else PageStatus.TRANSCRIBED
    return PageStatus.IN_PROGRESS if typed or row["started"] else PageStatus.NEW


def _scan_name(row: sqlite3.Row) -> str:
    return os.fsdecode(row["scan"]).replace("\\", "/").rpartition("/")[2]  # The project may come from another system.


def _page_name(row: sqlite3.Row) -> str:
    stem = "" if row["label"] else clean(_scan_name(row).rsplit(".", 1)[0])
    return str(row["label"]) or (stem if row["frame"] is None else f"{stem}, {row['frame'] + 1}")


def _box(text: str) -> Box:
    left, top, right, bottom = json.loads(text)
    return left, top, right, bottom


def holders(database: Database) -> dict[int, list[str]]:
    """By page: the volunteers who have it, and have not sent it back."""
    found: dict[int, list[str]] = {}
    for page, name in database.query(
        """SELECT page_id, name FROM handouts JOIN handed_pages ON handout_id = handouts.id
        WHERE merged_at IS NULL AND NOT removed ORDER BY handouts.id"""
    ):
        found.setdefault(page, []).append(name)
    return found
