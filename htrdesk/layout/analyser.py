"""What the rest of htrdesk asks of a layout analyser. All that it answers is in the scan's pixels."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Box, Polyline, Track, bounds
from htrdesk.document.page import Line
from htrdesk.imaging.sheet import Sheet
from htrdesk.layout.page_plan import PagePlan


class View(NamedTuple):
    """For writing of `pitch` pixels a character, which is level once turned `angle` degrees clockwise."""

    pitch: float
    angle: float
    box: Box | None = None
    """The part of the page to look at, if not all."""


@dataclass(frozen=True, eq=False)
class FoundLine:
    line: Line
    """Without an id or a region."""
    pitch: float
    view: View

    @cached_property
    def track(self) -> Track:
        return Track(self.line.baseline)

    @cached_property
    def letters(self) -> NDArray[np.float64]:
        """Points half way up its small letters, from end to end."""
        return np.stack(self.track.to_page(np.linspace(0, 1, 9), -self.pitch / 2), axis=1)

    @cached_property
    def box(self) -> Box:
        """Around its small letters, with room to spare."""
        left, top, right, bottom = bounds(self.line.baseline)
        return left - 2 * self.pitch, top - 2 * self.pitch, right + 2 * self.pitch, bottom + 2 * self.pitch

    @property
    def misfit(self) -> float:
        """The factor between its size and the view's. A line is traced best in a view of its own size."""
        return max(self.pitch / self.view.pitch, self.view.pitch / self.pitch)

    def with_line(self, line: Line) -> "FoundLine":
        return replace(self, line=line)


class Writing(NamedTuple):
    """Spots among the small letters of all that looks like writing, whatever its size and direction."""

    points: NDArray[np.float64]
    angles: NDArray[np.float64]
    pitches: NDArray[np.float64]
    """Of the view that suits each."""
    characters: NDArray[np.float64]
    """How many each stands for: a fraction of one."""
    chances: NDArray[np.float64]

    def part(self, chosen: NDArray[np.bool_]) -> "Writing":
        return Writing(*(each[chosen] for each in self))

    def and_also(self, other: "Writing") -> "Writing":
        return Writing(*map(np.concatenate, zip(self, other, strict=True)))


class Sight(NamedTuple):
    lines: list[FoundLine]
    """Those that are about level in the view."""
    writing: Writing
    rules: list[Polyline]
    """The upright ones that the lines keep to, from top to bottom."""


class LayoutAnalyser(Protocol):
    """It is built from a model folder."""

    def look(self, sheet: Sheet, view: View) -> Sight: ...


class StructureAnalyser(Protocol):
    """It is built from a model folder too."""

    def of(self, plan: PagePlan) -> tuple[list[str], list[int]]:
        """Each line's kind, and a number that the lines of one region share."""
