"""What every study of a report gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from htrdesk.document.page import Grey

Cell = str | int | float | None


class Plot(NamedTuple):
    across: str
    series: Sequence[str]
    """Names of columns."""
    diagonal: bool = False


@dataclass(frozen=True)
class Table:
    name: str
    """Of its CSV file and its key in the JSON."""
    title: str
    explanation: str
    rows: list[dict[str, Cell]]
    plot: Plot | None = None
    ink: list[list[Grey]] = field(default_factory=list)
    """Pictures for each row, which only the HTML shows."""
