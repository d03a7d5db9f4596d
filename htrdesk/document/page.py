"""Pages, and the lines on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.collection import Document
from htrdesk.document.geometry import Box, Point, Polyline, Size, bounds, corners
from htrdesk.document.reading import Reading
from htrdesk.document.region import Region
from htrdesk.document.spans import Spans, without_struck
from htrdesk.document.text import unused_name

Grey = NDArray[np.uint8]
Pixels = NDArray[np.uint8]
"""Grey (height, width) or RGB (height, width, 3)."""


class Origin(StrEnum):
    """Where a line's text came from."""

    PERSON = "person"
    PERSON_ELSEWHERE = "person_elsewhere"
    TRANSCRIPT = "transcript"
    OTHER_PROGRAM = "other_program"
    MODELS = "models"


class PageStatus(StrEnum):
    NEW = "new"
    IN_PROGRESS = "in_progress"
    TRANSCRIBED = "transcribed"
    REVIEWED = "reviewed"

    @property
    def is_finished(self) -> bool:
        return self in (PageStatus.TRANSCRIBED, PageStatus.REVIEWED)


@dataclass(frozen=True)
class Carried:
    """The XML that a line came from, or that of a page without its lines. It holds what we do not understand."""

    format: str
    xml: str
    text: str = ""
    """What a line then said."""
    scale: tuple[float, float] = (1, 1)
    """The page's pixels to each of the XML's units."""


@dataclass(frozen=True)
class Line:
    id: str
    baseline: Polyline
    """From the start of the writing to its end, in any direction."""
    outline: Polyline
    transcript: str | None = None
    """What a person typed. No reading ever replaces it."""
    accepted: bool = False
    spans: Spans = ()
    reading: Reading | None = None
    """A machine's; once there is a transcript, the one that the person corrected."""
    teaches: bool = True
    writer: str = ""
    """Only where it is not the page's."""
    region: str = ""
    """The id of its block or cell."""
    kind: str = ""
    """Such as `heading` or `interlinear`."""
    typed_elsewhere: bool = False
    """The transcript came in another program's file, and nobody has touched it here."""
    checked_by: str = field(default="", compare=False)
    checked_at: float | None = field(default=None, compare=False)
    """Who last accepted it, and when, in seconds since 1970."""
    once_hidden: tuple[str, ...] = field(default=(), compare=False)
    """Words that lay in a hidden part before the line was edited."""
    placing: Reading | None = field(default=None, compare=False, repr=False)
    """On a page with hidden parts: our latest reading of a typed line's ink, which tells where its words stand."""
    carried: Carried | None = field(default=None, compare=False, repr=False)
    production: str = ""
    """`printed` or `typewritten`, where it is not handwriting."""
    caret: Point | None = None
    """For writing above another line: the place on that one's baseline where it goes in."""
    from_transcript: bool = False
    """While it is `typed_elsewhere`: that was in a transcript without coordinates, and we chose its line."""
    choices: tuple[Sequence[str], ...] = field(default=(), compare=False, repr=False)
    """On the way to an export: other readings of each word."""

    @property
    def text(self) -> str:
        if self.transcript is not None:
            return self.transcript
        return self.reading.text if self.reading else ""

    @property
    def origin(self) -> Origin:
        if self.transcript is not None:
            elsewhere = Origin.TRANSCRIPT if self.from_transcript else Origin.PERSON_ELSEWHERE
            return elsewhere if self.typed_elsewhere else Origin.PERSON
        return Origin.OTHER_PROGRAM if self.reading and self.reading.imported else Origin.MODELS

    @property
    def is_to_be_read(self) -> bool:
        """Neither a person nor another program has given it a text."""
        return self.origin == Origin.MODELS

    def moved(self, move: Callable[[Polyline], Polyline]) -> "Line":
        caret = self.caret and move((self.caret,))[0]
        return replace(self, baseline=move(self.baseline), outline=move(self.outline), caret=caret)

    def read_as(self, reading: Reading) -> "Line":
        """With our reading, and the marks that come with it."""
        return replace(self, reading=reading, spans=reading.spans)


def no_shortcut() -> None:
    return None


@dataclass(frozen=True, eq=False)
class Page:
    scan: Path
    size: Size
    """Of the scan. All coordinates are in its pixels, however the page is turned or its picture reduced."""
    picture: Callable[[], Pixels] = field(repr=False)
    """Gives the scan at `scale`. Pages of a project decode it only when asked."""
    scale: float = 1.0
    frame: int | None = None
    """Which page of a PDF or a multi-page TIFF, from 0. None only where `scan` is a plain image file."""
    lines: tuple[Line, ...] | None = field(default=None, repr=False)
    """In reading order. None until they have been found."""
    regions: tuple[Region, ...] = field(default=(), repr=False)
    """In reading order. Until `with_all_regions`, only those with an outline of their own."""
    turns: int | None = None
    """Quarter turns clockwise that set the writing upright; None until that is known."""
    area: Box | None = None
    """The part of the scan that is this page, if a double page was split."""
    ignored: tuple[Box, ...] = ()
    hidden: tuple[Box, ...] = ()
    """Parts whose ink and text stay out of every export."""
    label: str = ""
    status: PageStatus = PageStatus.NEW
    writer: str = ""
    document: Document = Document()
    language: str = ""
    """Its code, where a person has chosen one."""
    dpi: tuple[float, float] | None = None
    """The file's resolution across and down, where it can be trusted. If they differ, the page has been stretched."""
    half_grey: Callable[[], Grey | None] = field(default=no_shortcut, repr=False)
    """Gives the picture in grey at half its scale, where that is quicker to decode. Reading seldom needs more."""
    blanked: bool = False
    """Some of the picture has been painted out, so an export must not use the scan's own file."""
    from_copy: bool = False
    """The picture is a project's own copy. The file at `scan` may be gone, or be another."""
    carried: Carried | None = field(default=None, repr=False)
    unread: tuple[Line, ...] = field(default=(), repr=False)
    """Ink that looks like writing and is in no line, as the lines that it would make."""
    two_inks: bool = False
    """It has a teacher's marking in another colour, which is read apart from the rest."""
    note: str = ""
    withheld: bool = False
    """From what is published."""
    uid: str = ""
    """In a project. It stays through any edit."""

    @property
    def text(self) -> str:
        """As it is meant to be read: with its insertions in place, and without what is struck out."""
        from htrdesk.document.insertions import with_insertions  # It is built on this module.

        return "\n".join(without_struck(line.text, line.spans) for line in with_insertions(self.lines or ()))

    @property
    def box(self) -> Box:
        return self.area or (0, 0, *self.size)

    @property
    def stretch(self) -> tuple[float, float]:
        """The page's pixels to each of the file's. A fax has half as many rows to the inch as it has columns."""
        return stretch_for(self.dpi)

    def lines_in(self, region: Region) -> list[Line]:
        return [line for line in self.lines or () if line.region == region.id]

    def with_geometry_scaled(self, across: float, down: float) -> "Page":
        """Its lines and regions, and what it carries; not its size."""

        def move(path: Polyline) -> Polyline:
            return tuple((x * across, y * down) for x, y in path)

        carried = self.carried and replace(
            self.carried, scale=(self.carried.scale[0] * across, self.carried.scale[1] * down)
        )
        lines = self.lines and tuple(line.moved(move) for line in self.lines)
        regions, unread = (
            tuple(each.moved(move) for each in self.regions),
            tuple(each.moved(move) for each in self.unread),
        )
        return replace(self, lines=lines, regions=regions, unread=unread, carried=carried)

    def with_all_regions(self) -> "Page":
        """Each run of lines that names no known region gets the box around it, and the order follows the lines."""
        known = {region.id: region for region in self.regions}
        regions, lines = dict(known), list[Line]()
        for name, run in groupby(self.lines or (), lambda line: line.region):
            own = list(run)
            if name not in known:
                name = unused_name(name or f"region{len(regions) + 1}", regions)
                regions[name] = Region(name, corners(bounds(tuple(point for line in own for point in line.outline))))
            lines += (line if line.region == name else replace(line, region=name) for line in own)
        first: dict[str, int] = {}
        for place, line in enumerate(lines):
            name = line.region
            while name in regions and name not in first:
                first[name], name = place, regions[name].parent
        place = -1
        for name in regions:  # One without lines stays after the one before it.
            place = first.setdefault(name, place)
        ordered = sorted(regions.values(), key=lambda region: first[region.id])
        return replace(self, lines=None if self.lines is None else tuple(lines), regions=tuple(ordered))


def stretch_for(dpi: tuple[float, float] | None) -> tuple[float, float]:
    return (max(dpi) / dpi[0], max(dpi) / dpi[1]) if dpi else (1, 1)
