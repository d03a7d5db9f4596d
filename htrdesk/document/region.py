"""The parts of a page: blocks of text, tables and their cells, and whatever is not writing."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from htrdesk.document.geometry import Polyline

TEXT, TABLE, GROUP = "text", "table", "group"


@dataclass(frozen=True)
class Cell:
    row: int
    column: int
    """Both from 0."""
    rows: int = 1
    columns: int = 1
    """How many it spans."""


@dataclass(frozen=True)
class Region:
    id: str
    outline: Polyline
    content: str = TEXT
    """TEXT, TABLE, a GROUP of other regions, or PAGE's word for something else, such as `Image` or `Separator`."""
    kind: str = ""
    """What it is for, such as `heading` or `marginalia`."""
    parent: str = ""
    """The id of the region that it is in. A cell's is its table."""
    cell: Cell | None = None
    found: bool = field(default=False, compare=False)
    """It is the models', and nobody has worked in it, so finding the lines again replaces it."""

    def moved(self, move: Callable[[Polyline], Polyline]) -> "Region":
        return replace(self, outline=move(self.outline))
