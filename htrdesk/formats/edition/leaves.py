"""A page as it is published: upright, under an address of its own, without its picture in memory."""

import hashlib
from dataclasses import dataclass, replace
from typing import NoReturn

from htrdesk.document.collection import Document
from htrdesk.document.geometry import Polyline, turned
from htrdesk.document.page import Line, Page
from htrdesk.document.region import Region
from htrdesk.document.text import clean
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.pictures import encode, upright_picture

_LONGEST_SIDE = 3600  # A4 at 300 dpi stays as it is: shrinking it a little took longer than all the rest.


@dataclass(frozen=True)
class Leaf:
    name: str
    """Of its files."""
    label: str
    document: Document
    size: tuple[int, int]
    lines: tuple[Line, ...]
    """In the pixels of the published picture."""
    page: Page

    def is_checked(self, line: Line) -> bool:
        return line.accepted or self.page.status.is_finished

    @property
    def checked(self) -> int:
        return sum(map(self.is_checked, self.lines))

    @property
    def regions(self) -> tuple[Region, ...]:
        return self.page.regions


def leaf_of(page: Page) -> tuple[Leaf, bytes]:
    """With its picture, as a JPEG that has none of the original's metadata."""
    (left, top, right, bottom), picture = page.box, upright_picture(page)
    picture = rescaled(picture, min(1, _LONGEST_SIDE / max(picture.shape)))
    scale = max(picture.shape[:2]) / max(right - left, bottom - top)

    def move(path: Polyline) -> Polyline:
        upright = turned(tuple((x - left, y - top) for x, y in path), page.turns or 0, (right - left, bottom - top))
        return tuple((round(x * scale), round(y * scale)) for x, y in upright)

    name = hashlib.sha256((page.uid or repr((page.scan.parts[-2:], page.frame))).encode()).hexdigest()[:10]
    label = page.label or clean(page.scan.stem) + ("" if page.frame is None else f", {page.frame + 1}")
    document = replace(page.document, title=page.document.title or clean(page.scan.absolute().parent.name))
    lines = tuple(
        replace(line.moved(move), transcript=line.text, reading=None) for line in page.lines or () if line.text
    )
    light = Page(page.scan, page.size, _no_picture, regions=page.regions, status=page.status, note=page.note)
    return Leaf(name, label, document, (picture.shape[1], picture.shape[0]), lines, light), encode(picture)


def _no_picture() -> NoReturn:
    raise LookupError
