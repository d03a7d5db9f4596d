"""A person's edits to the tree of collections and documents. Each returns the Change that undoes it."""

from collections.abc import Sequence

from htrdesk.document.collection import Document
from htrdesk.document.errors import FileError
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.documents import document_columns, parents, with_ancestors


def put_into(project: Project, documents: Sequence[int], parent: int | Document | None) -> Change:
    """A new collection or series takes the first one's place."""
    with editing(project.database) as edit:
        if isinstance(parent, Document):
            above = parents(project.database)[documents[0]] if documents else None
            parent = edit.add("documents", parent_id=above, **document_columns(parent))
        for document in documents:
            if parent and document in with_ancestors(project.database, parent):
                raise FileError(project.path, "a collection cannot be put inside itself")
            edit.set("documents", document, parent_id=parent)
    return edit.change


def describe_document(project: Project, document: int, entry: Document) -> Change:
    with editing(project.database) as edit:
        edit.set("documents", document, **document_columns(entry))
    return edit.change


def remove_collection(project: Project, collection: int) -> Change:
    """What is in it moves up a level."""
    with editing(project.database) as edit:
        if project.database.value("SELECT 1 FROM pages WHERE document_id = ?", collection):
            raise FileError(project.path, "this entry has pages of its own, so it stays")
        tree = parents(project.database)
        for document in (each for each, parent in tree.items() if parent == collection):
            edit.set("documents", document, parent_id=tree[collection])
        edit.set("documents", collection, removed=1)
    return edit.change
