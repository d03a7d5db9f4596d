"""Erase what edits have only marked as removed."""

import numpy as np

from htrdesk.domain.errors import ProjectError
from htrdesk.domain.geometry import bounds
from htrdesk.imaging.pictures import crop, encode, small_copy
from htrdesk.store.database import Database
from htrdesk.store.lines import page_lines
from htrdesk.store.pages import load_page


def purge(database: Database) -> None:
    """Really delete what was removed. Only for when nothing can be undone any more."""
    with database.transaction():
        shared = """SELECT id FROM pictures WHERE id IN (SELECT picture_id FROM pages WHERE removed)
            AND id IN (SELECT picture_id FROM pages WHERE NOT removed)"""
        for (picture,) in database.query(shared):
            _blank_removed_halves(database, picture)
        for table in ("pages", "ignored_regions", "samples"):
            database.query(f"DELETE FROM {table} WHERE removed")
        # A line that a person deleted leaves only its shape, or the next search for lines would bring it back.
        database.query("DELETE FROM lines WHERE removed AND NOT pinned")
        database.query(
            """REPLACE INTO lines (id, page_id, position, baseline, outline, pinned, removed)
            SELECT id, page_id, position, baseline, outline, 1, 1 FROM lines
            WHERE removed AND (transcript IS NOT NULL OR writer_id OR id IN (SELECT line_id FROM readings))"""
        )  # Replacing the row deletes its reading too.
        database.query("DELETE FROM pictures WHERE id NOT IN (SELECT picture_id FROM pages)")
        database.query("DELETE FROM documents WHERE id NOT IN (SELECT document_id FROM pages)")
        database.query(
            """DELETE FROM writers WHERE (removed OR NOT named) AND id NOT IN (SELECT writer_id FROM pages)
            AND id NOT IN (SELECT writer_id FROM lines WHERE writer_id IS NOT NULL)"""
        )


def _blank_removed_halves(database: Database, picture: int) -> None:
    """The halves of a double page share one picture. A kept line that reaches across the fold stays whole."""
    rows = database.query("SELECT id, removed FROM pages WHERE picture_id = ? ORDER BY removed DESC", picture)
    pages = {row["id"]: load_page(database, row["id"]) for row in rows}
    try:
        pixels = pages[rows[0]["id"]].picture().copy()
    except ProjectError:
        return  # A damaged picture must not stop the project from opening, or the rest from being erased.
    gone = np.zeros(pixels.shape[:2], np.uint8)
    for page, removed in rows:
        lines = [] if removed else page_lines(database, page)
        for box in (pages[page].box, *(bounds(each.line.outline) for each in lines)):
            crop(gone, box, pages[page].scale)[:] = removed
    if gone.any():
        pixels[gone > 0] = 255
        database.update("pictures", picture, jpeg=encode(pixels), thumbnail=small_copy(pixels))
