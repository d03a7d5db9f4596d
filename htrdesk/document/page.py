"""Documents, their pages, and the lines on those."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Box, Polyline, Size
from htrdesk.document.reading import Reading
from htrdesk.document.spans import Marks

Grey = NDArray[np.uint8]
Pixels = NDArray[np.uint8]
"""Grey (height, width) or RGB (height, width, 3)."""


@dataclass(frozen=True)
class Line:
    id: str
    baseline: Polyline
    outline: Polyline
    transcript: str | None = None
    """What a person typed. No reading ever replaces it."""
    accepted: bool = False
    marks: Marks = ()
    reading: Reading | None = None
    """The models' reading; once there is a transcript, the one that the person corrected."""
    teaches: bool = True
    writer: str = ""
    """Only where it is not the page's."""
    region: int = 0
    """Neighbouring lines with the same number are one column, cell or note."""
    typed_elsewhere: bool = False
    """The transcript came in another program's file, and nobody has touched it here."""

    @property
    def text(self) -> str:
        if self.transcript is not None:
            return self.transcript
        return self.reading.text if self.reading else ""

    @property
    def is_to_be_read(self) -> bool:
        """Neither a person nor another program has given it a text."""
        return self.transcript is None and not (self.reading and self.reading.imported)

    def moved(self, move: Callable[[Polyline], Polyline]) -> "Line":
        return replace(self, baseline=move(self.baseline), outline=move(self.outline))


@dataclass(frozen=True)
class Document:
    title: str = ""
    reference: str = ""
    date: str = ""
    creator: str = ""


def no_shortcut() -> None:
    return None


@dataclass(frozen=True, eq=False)
class Page:
    scan: Path
    size: Size
    """Of the scan. All coordinates are in its pixels, however the page is turned or its picture reduced."""
    picture: Callable[[], Pixels]
    """Gives the scan at `scale`. Pages of a project decode it only when asked."""
    scale: float = 1.0
    frame: int | None = None
    """Which page of a PDF or a multi-page TIFF, from 0. None only where `scan` is a plain image file."""
    lines: tuple[Line, ...] | None = None
    """None until the lines have been found."""
    turns: int | None = None
    """Quarter turns clockwise that set the writing upright; None until that is known."""
    area: Box | None = None
    """The part of the scan that is this page, if a double page was split."""
    ignored: tuple[Box, ...] = ()
    label: str = ""
    writer: str = ""
    document: Document = Document()
    half_grey: Callable[[], Grey | None] = no_shortcut
    """Gives the picture in grey at half its scale, where that is quicker to decode. Reading seldom needs more."""
    dpi: tuple[float, float] | None = None
    """The file's resolution across and down, where it can be trusted. If they differ, the page has been stretched."""
    hidden: tuple[Box, ...] = ()
    """Parts whose ink and text stay out of every export."""
    blanked: bool = False
    """Some of the picture has been painted out, so an export must not use the scan's own file."""
    from_copy: bool = False
    """The picture is a project's own copy. The file at `scan` may be gone, or be another."""
    language: str = ""
    """Its code, where a person has chosen one."""

    @property
    def stretch(self) -> tuple[float, float]:
        """The page's pixels to each of the file's. A fax has half as many rows to the inch as it has columns."""
        return stretch_for(self.dpi)

    @property
    def box(self) -> Box:
        return self.area or (0, 0, *self.size)


def stretch_for(dpi: tuple[float, float] | None) -> tuple[float, float]:
    return (max(dpi) / dpi[0], max(dpi) / dpi[1]) if dpi else (1, 1)
