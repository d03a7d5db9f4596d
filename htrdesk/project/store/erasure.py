"""Erase a writer from a project."""

import json
import os
import re
from collections import Counter
from functools import partial
from pathlib import Path, PureWindowsPath

from htrdesk.document.geometry import corners
from htrdesk.document.names import Name
from htrdesk.formats.layouts.carrying import with_words_changed
from htrdesk.imaging.blanking import blanked, outlines_of, without_lines
from htrdesk.project.store.database import Database
from htrdesk.project.store.documents import documents
from htrdesk.project.store.lines import page_lines
from htrdesk.project.store.pages import HIDDEN_OF_PAGE, load_page
from htrdesk.project.store.purge import purge, repaint
from htrdesk.project.store.regions import pack_carried, unpack_carried
from htrdesk.project.store.writers import HAND

NAMING_COLUMNS = {
    "documents": ("title", "reference", "date", "creator"),
    "pages": ("label", "note"),
    "handouts": ("name",),
    "lines": ("name", "checked_by"),
    "line_history": ("checked_by",),
    "classes": ("name",),
}
"""Where a person or a file may have put a name. So may catalogue fields, paths, carried XML and `state`."""
_THEIR_LINES = f"SELECT lines.id FROM lines JOIN pages ON pages.id = page_id WHERE {HAND} = ?"


def others_lines_on_their_pages(database: Database, writer: int) -> int:
    return int(
        database.value(
            """SELECT count(*) FROM lines JOIN pages ON pages.id = page_id
            WHERE pages.writer_id = ?1 AND lines.writer_id != ?1 AND NOT lines.removed AND NOT pages.removed""",
            writer,
        )
    )


def erase_writer(database: Database, writer: int, name: Name | None, successor: int, with_pages: bool) -> list[str]:
    """Whatever of theirs is kept goes to the unnamed `successor`. Returns the titles that had to be changed."""
    with database.transaction():
        before = documents(database)
        if name:
            _erase_name(database, writer, name, database.value("SELECT name FROM writers WHERE id = ?", successor))
        # Lines that were first put down to someone else may be in that writer's weights.
        learnt = f"EXISTS (SELECT 1 FROM json_each(lines) WHERE value IN ({_THEIR_LINES}))"
        seen = f"""EXISTS (SELECT 1 FROM json_each(learnings.pages)
            WHERE value IN (SELECT page_id FROM lines WHERE id IN ({_THEIR_LINES})))"""
        spoilt = f"SELECT writer_id FROM learnings WHERE {learnt} OR {seen}"
        database.query(f"DELETE FROM tunings WHERE {learnt} OR writer_id IN ({spoilt})", writer, writer, writer)
        database.query(f"DELETE FROM learnings WHERE writer_id IN ({spoilt})", writer, writer)
        database.query(f"UPDATE lines SET teaches = teaches AND NOT accepted WHERE id IN ({_THEIR_LINES})", writer)
        if with_pages:
            _erase_work(database, writer)
        for table in ("pages", "lines"):
            database.query(f"UPDATE {table} SET writer_id = ? WHERE writer_id = ?", successor, writer)
        database.query("DELETE FROM writers WHERE id = ?", writer)
        purge(database)
        return [each.title for number, each in documents(database).items() if each.title != before[number].title]


def _erase_work(database: Database, writer: int) -> None:
    shared = "SELECT DISTINCT page_id FROM lines JOIN pages ON pages.id = page_id WHERE NOT pages.removed AND"
    for (page,) in database.query(f"{shared} lines.writer_id = ?1 AND pages.writer_id != ?1", writer):
        lines = page_lines(database, page, with_removed=True)
        theirs = [each.line for each in lines if each.writer_id == writer]
        kept = [each.line for each in lines if each.writer_id != writer and not each.removed]
        repaint(database, page, partial(without_lines, gone=theirs, kept=kept))
        database.update("pages", page, checksum="")  # The original still has their ink.
    database.query(f"DELETE FROM line_history WHERE line_id IN ({_THEIR_LINES})", writer)
    for table in ("handed_pages", "merged_pages"):  # They hold copies of the text.
        database.query(
            f"DELETE FROM {table} WHERE page_id IN (SELECT page_id FROM lines WHERE id IN ({_THEIR_LINES}))", writer
        )
    database.query("UPDATE lines SET removed = 1, pinned = 1 WHERE writer_id = ?", writer)
    database.query(
        f"""REPLACE INTO past_pages
        SELECT origin, writer_id, document_id, position, 1, {HIDDEN_OF_PAGE} FROM pages WHERE writer_id = ?1
        UNION SELECT origin, writer_id, document_id, position, 1, hidden FROM past_pages WHERE writer_id = ?1""",
        writer,
    )
    for (page,) in database.query(
        f"{shared} pages.writer_id = ?1 AND lines.writer_id != ?1 AND NOT lines.removed", writer
    ):
        _leave_to_the_others(database, page, writer)
    database.query("UPDATE pages SET removed = 1 WHERE writer_id = ?", writer)


def _leave_to_the_others(database: Database, page: int, writer: int) -> None:
    """The page stays for its other writers' lines, blank but for those, and is parted from its original."""
    kept = [each for each in page_lines(database, page) if each.writer_id != writer]
    whole, spared = corners(load_page(database, page).box), outlines_of(each.line for each in kept)
    repaint(database, page, partial(blanked, parts=[whole], spared=spared))
    database.query(
        "DELETE FROM lines WHERE page_id = ? AND id NOT IN (SELECT value FROM json_each(?))",
        *(page, json.dumps([each.id for each in kept])),
    )
    database.query("UPDATE pages SET carried = NULL WHERE id = ?", page)
    heir = Counter(each.writer_id for each in kept).most_common(1)[0][0]
    database.query(
        "UPDATE pages SET writer_id = ?, checksum = '', searches_made = searches_asked WHERE id = ?", heir, page
    )


def _erase_name(database: Database, writer: int, name: Name, stand_in: str) -> None:
    """A part of it is enough in the documents that they wrote in. Elsewhere `May` or `Hall` is just a word."""
    theirs = {page for (page,) in database.query(f"SELECT page_id FROM lines WHERE id IN ({_THEIR_LINES})", writer)}
    pages = database.query("SELECT id, document_id, writer_id, scan, carried FROM pages")
    theirs |= {row["id"] for row in pages if row["writer_id"] == writer}
    their_documents = {row["document_id"] for row in pages if row["id"] in theirs}
    near = theirs if name.is_shared else {row["id"] for row in pages if row["document_id"] in their_documents}

    def erased(text: str, is_near: bool) -> str:
        return name.replaced(text, stand_in, is_near) if is_near or not name.is_shared else text

    owners = {
        "documents": ("id", their_documents),
        "classes": ("id", set()),
        "handouts": ("id", set()),
        "line_history": ("id", set()),
        "pages": ("id", near),
        "lines": ("page_id", near),
    }
    for table, columns in NAMING_COLUMNS.items():
        owner, close = owners[table]
        for column in columns:
            for row, home, text in database.query(f"SELECT id, {owner}, {column} FROM {table} WHERE {column} != ''"):
                if (new := erased(text, home in close)) != text:
                    database.update(table, row, **{column: new})
    for row, fields in database.query("SELECT id, fields FROM documents WHERE fields != '{}'"):
        kept = {key: erased(value, row in their_documents) for key, value in json.loads(fields).items()}
        database.update("documents", row, fields=json.dumps(kept, ensure_ascii=False))
    for row in pages:
        if carried := unpack_carried(row["carried"]):
            carried = with_words_changed(carried, partial(erased, is_near=row["id"] in near))
            database.update("pages", row["id"], carried=pack_carried(carried))
        path = os.fsdecode(row["scan"]).removeprefix(str(Path.home()))  # A teacher may share a pupil's name.
        if erased(path, row["id"] in near) != path:
            file = erased(PureWindowsPath(path).name, row["id"] in near)
            database.update("pages", row["id"], scan=os.fsencode(file), checksum="")
    for key, value in database.query("SELECT name, value FROM state"):
        if re.search(r"[/\\]", value) and name.is_in(json.dumps(json.loads(value), ensure_ascii=False)):  # Paths.
            database.query("DELETE FROM state WHERE name = ?", key)
