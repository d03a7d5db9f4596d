"""The tree of collections and documents."""

import json
import sqlite3
from typing import Any

from htrdesk.document.collection import ESSENTIAL_FIELDS, Document
from htrdesk.document.text import clean
from htrdesk.project.store.database import Database

_WITH_ANCESTORS = """WITH RECURSIVE line(id) AS (VALUES (?) UNION SELECT parent_id FROM documents JOIN line USING (id))
    SELECT * FROM documents WHERE id IN line"""


def documents(database: Database) -> dict[int, Document]:
    rows = {row["id"]: row for row in database.query("SELECT * FROM documents WHERE NOT removed")}
    return {number: _document(rows, number) for number in rows}


def with_ancestors(database: Database, document: int) -> dict[int, sqlite3.Row]:
    return {row["id"]: row for row in database.query(_WITH_ANCESTORS, document)}


def load_document(database: Database, document: int) -> Document:
    return _document(with_ancestors(database, document), document)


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
        known = (number for number, each in documents(database).items() if each == document.parent)
        parent = next(known, None) or add_document(database, document.parent)
    return database.insert("documents", parent_id=parent, **document_columns(document))


def _document(rows: dict[int, sqlite3.Row], number: int) -> Document:
    row = rows[number]
    parent = _document(rows, row["parent_id"]) if row["parent_id"] in rows else None
    fields = tuple(json.loads(row["fields"]).items())
    return Document(
        row["title"],
        row["reference"],
        row["date"],
        row["creator"],
        fields,
        row["level"],
        parent,
        bool(row["leaves_out_print"]),
    )
