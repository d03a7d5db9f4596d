"""Documents, and the collections that they belong to."""

from dataclasses import dataclass

from htrdesk.document.spans import Attributes

LEVELS = COLLECTION, SERIES, ITEM = "collection", "series", "item"
ESSENTIAL_FIELDS = ("title", "reference", "date", "creator")
USUAL_FIELDS = ("extent", "description", "repository", "rights")
"""Kept among the other `fields`."""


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

    def value(self, name: str) -> str:
        """Of one of its `fields`, or else of the nearest collection that has it."""
        return dict(self.fields).get(name) or (self.parent.value(name) if self.parent else "")

    @property
    def lineage(self) -> list["Document"]:
        """From the outermost collection to itself."""
        return [*(self.parent.lineage if self.parent else ()), self]

    @property
    def public_fields(self) -> dict[str, str]:
        """Those that are filled in, without the title. A user's own may be for the archive's eyes alone."""
        essential = {name: getattr(self, name) for name in ESSENTIAL_FIELDS[1:]}
        usual = {name: value for name, value in self.fields if name in USUAL_FIELDS}
        return {name: value for name, value in (essential | usual).items() if value}
