"""A person's edits to the tree of collections and documents. Each returns the Change that undoes it."""

from htrdesk.document.collection import Document
from htrdesk.document.errors import FileError
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.documents import document_columns, with_ancestors


def add_collection(project: Project, collection: Document, parent: int | None = None) -> Change:
    with editing(project.database) as edit:
        edit.add("documents", parent_id=parent, **document_columns(collection))
    return edit.change


def move_document(project: Project, document: int, parent: int | None) -> Change:
    with editing(project.database) as edit:
        if parent and document in with_ancestors(project.database, parent):
            raise FileError(project.path, "a collection cannot be put inside itself")
        edit.set("documents", document, parent_id=parent)
    return edit.change
