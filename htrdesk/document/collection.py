"""Documents, and the collections that they belong to."""

from dataclasses import dataclass

from htrdesk.document.spans import Attributes

ITEM = "item"
ESSENTIAL_FIELDS = ("title", "reference", "date", "creator")


@dataclass(frozen=True)
class Document:
    """Pages that belong together, or at another `level`, such as `collection` or `series`, other documents."""

    title: str = ""
    reference: str = ""
    date: str = ""
    creator: str = ""
    fields: Attributes = ()
    """The rest of its entry in the catalogue."""
    level: str = ITEM
    parent: "Document | None" = None
    leaves_out_print: bool = False
    """Its exports have no page numbers, stamps or print."""
