"""The tree of collections and documents."""

import json
import sqlite3
from typing import Any

from htrdesk.document.collection import ESSENTIAL_FIELDS, Document
from htrdesk.document.text import clean
from htrdesk.project.store.database import Database
from htrdesk.project.store.schema import origin_key

_WITH_ANCESTORS = """WITH RECURSIVE line(id) AS (VALUES (?) UNION SELECT parent_id FROM documents JOIN line USING (id))
    SELECT * FROM documents WHERE id IN line"""


def documents(database: Database) -> dict[int, Document]:
    rows, made = (
        {row["id"]: row for row in database.query("SELECT * FROM documents WHERE NOT removed")},
        dict[int, Document](),
    )
    return {number: _document(rows, number, made) for number in rows}


def parents(database: Database) -> dict[int, int | None]:
    return dict(map(tuple, database.query("SELECT id, parent_id FROM documents WHERE NOT removed")))


def with_ancestors(database: Database, document: int) -> dict[int, sqlite3.Row]:
    return {row["id"]: row for row in database.query(_WITH_ANCESTORS, document)}


def load_document(database: Database, document: int) -> Document:
    return _document(with_ancestors(database, document), document, {})


def document_columns(document: Document) -> dict[str, Any]:
    fields = json.dumps({clean(name): clean(value) for name, value in document.fields}, ensure_ascii=False)
    return {name: clean(getattr(document, name)) for name in (*ESSENTIAL_FIELDS, "level")} | {
        "fields": fields,
        "leaves_out_print": int(document.leaves_out_print),
    }


def add_document(database: Database, document: Document) -> int:
    """It joins the collections that it names, where the project has them already."""
    parent = None
    if document.parent:
        for each in document.parent.lineage:
            sql = """SELECT id FROM documents WHERE parent_id IS ? AND level != 'item' AND NOT removed
                AND (title = ? OR folder = ?)"""
            parent = database.value(sql, parent, clean(each.title), _folder_key(each)) or database.insert(
                "documents", parent_id=parent, folder=_folder_key(each), **document_columns(each)
            )
    return database.insert("documents", parent_id=parent, **document_columns(document))


def _folder_key(document: Document) -> str:
    """By which more scans from its folder find it, after it has been given another title."""
    return origin_key(clean(document.title))


def _document(rows: dict[int, sqlite3.Row], number: int, made: dict[int, Document]) -> Document:
    if number in made:
        return made[number]
    row = rows[number]
    parent = _document(rows, row["parent_id"], made) if row["parent_id"] in rows else None
    fields = tuple(json.loads(row["fields"]).items())
    made[number] = Document(
        row["title"],
        row["reference"],
        row["date"],
        row["creator"],
        fields,
        row["level"],
        parent,
        bool(row["leaves_out_print"]),
    )
    return made[number]
