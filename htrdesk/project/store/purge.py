"""Erase what edits have only marked as removed."""

import json
from collections.abc import Callable
from contextlib import suppress

from htrdesk.document.errors import ProjectError
from htrdesk.document.geometry import corners
from htrdesk.document.hiding import hidden_words
from htrdesk.document.page import Page
from htrdesk.formats.layouts.carrying import without_copies_of_text
from htrdesk.imaging.blanking import blanked
from htrdesk.imaging.pictures import encode, small_copy
from htrdesk.imaging.specimens import cut_specimens
from htrdesk.project.store.database import Database
from htrdesk.project.store.learnings import drop_spellings_of_removed_lines
from htrdesk.project.store.lines import page_lines
from htrdesk.project.store.pages import HIDDEN_OF_PAGE, load_page
from htrdesk.project.store.regions import pack_carried, unpack_carried
from htrdesk.project.store.samples import specimen_columns
from htrdesk.project.store.writers import TEACHING


def purge(database: Database) -> None:
    """Really delete what was removed. Only for when nothing can be undone any more."""
    with database.transaction():
        removed = "page_id IN (SELECT id FROM pages WHERE removed)"
        drop_spellings_of_removed_lines(database)
        for (page,) in database.query(f"SELECT DISTINCT page_id {TEACHING} AND {removed}"):
            with suppress(ProjectError):  # A damaged picture must not stop the project from opening.
                _keep_examples(database, page)
        shared = """SELECT id FROM pictures WHERE id IN (SELECT picture_id FROM pages WHERE removed)
            AND id IN (SELECT picture_id FROM pages WHERE NOT removed)"""
        for (picture,) in database.query(shared):
            _blank_removed_halves(database, picture)
        database.query(
            f"""INSERT OR IGNORE INTO past_pages (origin, writer_id, document_id, position, hidden)
            SELECT origin, writer_id, document_id, position, {HIDDEN_OF_PAGE}
            FROM pages WHERE removed ORDER BY id DESC"""
        )
        database.query("DELETE FROM past_pages WHERE origin IN (SELECT origin FROM pages WHERE NOT removed)")
        repeating = """SELECT id, carried FROM pages WHERE carried IS NOT NULL AND origin IN (SELECT origin FROM pages
            WHERE removed OR id IN (SELECT page_id FROM lines WHERE lines.removed AND lines.carried IS NOT NULL))"""
        for page, packed in database.query(repeating):
            if carried := unpack_carried(packed):
                database.update("pages", page, carried=pack_carried(without_copies_of_text(carried)))
        database.query(
            """INSERT INTO past_hand_prints SELECT writer_id, model, packed FROM pages
            JOIN hand_prints ON page_id = pages.id
            JOIN writers ON writers.id = writer_id WHERE pages.removed AND named AND length(packed)"""
        )
        for table in ("assignments", "classes", "pages", "ignored_regions", "samples", "line_history", "merged_pages"):
            database.query(f"DELETE FROM {table} WHERE removed")
        database.query("DELETE FROM regions WHERE removed AND page_id NOT IN (SELECT page_id FROM merged_pages)")
        # A line that a person deleted leaves only its shape, or the next search for lines would bring it back.
        database.query("DELETE FROM lines WHERE removed AND NOT pinned")
        database.query(
            """REPLACE INTO lines (id, uid, page_id, position, baseline, outline, pinned, removed)
            SELECT id, uid, page_id, position, baseline, outline, 1, 1 FROM lines
            WHERE removed AND (transcript IS NOT NULL OR imported_text IS NOT NULL OR carried IS NOT NULL
                OR writer_id OR id IN (SELECT line_id FROM readings) OR id IN (SELECT line_id FROM line_history))
            AND id NOT IN (SELECT line_id FROM line_history WHERE open AND json_extract(state, '$.removed'))"""
        )  # Replacing the row deletes its reading and history too. What a volunteer deleted is kept for review.
        database.query("DELETE FROM pictures WHERE id NOT IN (SELECT picture_id FROM pages)")
        database.query(
            """DELETE FROM documents WHERE (removed OR level = 'item') AND id NOT IN (SELECT document_id FROM pages)
            AND id NOT IN (SELECT parent_id FROM documents WHERE parent_id IS NOT NULL)"""
        )
        database.query(
            """DELETE FROM writers WHERE (removed OR NOT (named OR id IN (SELECT writer_id FROM samples)))
            AND id NOT IN (SELECT writer_id FROM pages)
            AND id NOT IN (SELECT writer_id FROM lines WHERE writer_id IS NOT NULL)"""
        )


def repaint(database: Database, page: int, paint: Callable[[Page], Page]) -> None:
    """Change the project's own copy of a scan, for good."""
    with suppress(ProjectError):  # A damaged picture shows nothing anyway.
        pixels = paint(load_page(database, page)).picture()
        picture = database.value("SELECT picture_id FROM pages WHERE id = ?", page)
        database.update("pictures", picture, jpeg=encode(pixels), thumbnail=small_copy(pixels))


def _keep_examples(database: Database, row: int) -> None:
    page = load_page(database, row)
    teaching = {line for (line,) in database.query(f"SELECT lines.id {TEACHING} AND page_id = ?", row)}
    lines = [each for each in page_lines(database, row) if each.id in teaching]
    lines = [each for each in lines if not hidden_words(each.line, page.hidden)]
    renumbered = {}
    for each, specimen in zip(lines, cut_specimens(page, [(each.line, each.pitch) for each in lines]), strict=True):
        columns = specimen_columns(specimen)
        renumbered[each.id] = -database.insert("samples", writer_id=each.writer_id, text=each.line.text, **columns)
    for table in ("tunings", "learnings"):
        for writer, used in database.query(f"SELECT writer_id, lines FROM {table}"):
            if renumbered.keys() & (numbers := set(json.loads(used))):
                now = json.dumps(sorted(renumbered.get(each, each) for each in numbers))
                database.query(f"UPDATE {table} SET lines = ? WHERE writer_id = ?", now, writer)


def _blank_removed_halves(database: Database, picture: int) -> None:
    """The halves of a double page share one picture. A kept line that reaches across the fold stays whole."""
    rows = database.query("SELECT id, removed FROM pages WHERE picture_id = ?", picture)
    boxes = {page: corners(load_page(database, page).box) for page, _ in rows}
    kept = [page for page, removed in rows if not removed]
    if any(load_page(database, page).area is None for page in kept):
        return  # The split was undone.
    spared = [*map(boxes.pop, kept), *(each.line.outline for page in kept for each in page_lines(database, page))]
    repaint(database, kept[0], lambda page: blanked(page, list(boxes.values()), spared))
