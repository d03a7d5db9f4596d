"""The pictures of a scanned PDF's page, so that an export can use them as they are."""

import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream

from htrdesk.document.geometry import Box, Polyline, Size, bounds, corners, turned_size
from htrdesk.system.archives import open_file

Matrix = NDArray[np.float64]
"""3 by 3, for row vectors, as PDF has them."""
_PICTURE_KEYS = {
    *("/Type", "/Subtype", "/Width", "/Height", "/ColorSpace", "/BitsPerComponent", "/Filter", "/DecodeParms"),
    *("/Decode", "/ImageMask", "/Mask", "/SMask", "/SMaskInData", "/Interpolate", "/Intent", "/Length"),
}
_SHOWS_TEXT = {b"Tj", b"TJ", b"'", b'"'}
_PAINTS = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*", b"sh", b"INLINE IMAGE"}
_FILL_COLOURS = {b"g", b"rg", b"k"}
_INVISIBLE, _DEEPEST_FORM, _OVERHANG = 3, 4, 0.01


@dataclass(frozen=True)
class Placed:
    picture: Any
    matrix: Matrix
    """From the picture's unit square to the page's, as a viewer shows it."""
    fill: str
    """The colour that a stencil is painted in, as a command."""


@dataclass(frozen=True)
class _State:
    matrix: Matrix
    clip: Box = (0, 0, 1, 1)
    fill: str = "0 g"
    text_mode: int = 0


class _NotOnlyPicturesError(Exception):
    pass


class OriginalPictures:
    def __init__(self, target: PdfWriter) -> None:
        self._target = target
        self._readers: dict[Path, PdfReader | None] = {}

    def of(self, scan: Path, frame: int) -> list[Placed]:
        """Copied into the target. Nothing where the page shows anything else, or covers or crops any of them.

        Copying a picture would then bring along what the original's maker had hidden.
        """
        try:
            page = self._page(scan, frame)
            if page is None or any(each.get_object()["/Subtype"] != "/Link" for each in page.get("/Annots") or ()):
                return []
            placed: list[Placed] = []
            other_things = False
            for each in _drawn(page.get_contents(), page.get("/Resources"), _State(_to_unit_square(page)), 0):
                if each and _covers_the_page(each):  # Some text layers lie under the scan.
                    placed, other_things = [], False
                placed += [each] if each else []
                other_things |= each is None
            if other_things or any(_overlap(*pair) and _is_opaque(pair[1]) for pair in combinations(placed, 2)):
                return []
            return [replace(each, picture=self._copied(each.picture)) for each in placed]
        except Exception:  # pypdf meets damage with any error. The page is then drawn anew, which always works.
            return []

    def page_size(self, scan: Path, frame: int) -> Size | None:
        """In points, as a viewer shows it."""
        with suppress(Exception):
            page = self._page(scan, frame)
            left, bottom, right, top = _shown_box(page)
            return turned_size(((right - left) * page.user_unit, (top - bottom) * page.user_unit), page.rotation // 90)
        return None

    def _page(self, scan: Path, frame: int) -> Any:
        if scan not in self._readers:
            self._readers = {scan: None}
            with open_file(scan) as file:
                if b"%PDF-" in file.read(1024):
                    file.seek(0)
                    self._readers[scan] = PdfReader(io.BytesIO(file.read()))
        return (reader := self._readers[scan]) and reader.pages[frame]

    def _copied(self, picture: Any) -> Any:
        for key in set(picture) - _PICTURE_KEYS:
            del picture[key]
        if picture.get("/Filter") in ("/DCTDecode", ["/DCTDecode"]):
            picture._data = _without_metadata(picture._data)
        return picture.clone(self._target, ignore_fields=("/Metadata",)).indirect_reference


def matrix_of(numbers: Any) -> Matrix:
    return np.column_stack([np.reshape([float(each) for each in numbers], (3, 2)), [0, 0, 1]])


def quarter_turns(turns: int) -> Matrix:
    """Clockwise, of the unit square."""
    return np.linalg.matrix_power(matrix_of([0, -1, 1, 0, 0, 1]), turns % 4)


def _shown_box(page: Any) -> Box:
    return _shared(*(bounds(_corners(box)) for box in (page.cropbox, page.mediabox)))


def _corners(box: Any) -> Polyline:
    left, bottom, right, top = map(float, box)
    return corners((left, bottom, right, top))


def _to_unit_square(page: Any) -> Matrix:
    left, bottom, right, top = _shown_box(page)
    across, up = 1 / (right - left), 1 / (top - bottom)
    return matrix_of([across, 0, 0, up, -left * across, -bottom * up]) @ quarter_turns(page.rotation // 90)


def _drawn(content: Any, resources: Any, state: _State, depth: int) -> Iterator[Placed | None]:
    """In order: each picture, and None for anything else that shows."""
    saved: list[_State] = []
    path: list[tuple[float, float]] = []
    for values, operator in content.operations:
        if operator == b"q":
            saved.append(state)
        elif operator == b"Q":
            state = saved.pop()
        elif operator == b"cm":
            state = replace(state, matrix=matrix_of(values) @ state.matrix)
        elif operator == b"Tr":
            state = replace(state, text_mode=int(values[0]))
        elif operator in _FILL_COLOURS:
            state = replace(state, fill=" ".join([*(f"{float(each):.4f}" for each in values), operator.decode()]))
        elif operator in (b"re", b"m", b"l"):
            x, y, *size = map(float, values)
            path += corners((x, y, x + size[0], y + size[1])) if size else [(x, y)]
        elif operator in (b"W", b"W*"):
            if len(path) > 5:
                raise _NotOnlyPicturesError
            state = replace(state, clip=_shared(state.clip, _landed(path, state.matrix)))
        elif operator in _PAINTS or (operator in _SHOWS_TEXT and state.text_mode != _INVISIBLE):
            path = []
            yield None
        elif operator == b"n":
            path = []
        elif operator in (b"sc", b"scn"):
            state = replace(state, fill="")
        elif operator == b"gs" and resources["/ExtGState"][values[0]].get("/ca", 1) != 1:
            raise _NotOnlyPicturesError
        elif operator == b"Do":
            yield from _drawn_object(resources["/XObject"][values[0]], resources, state, depth)


def _drawn_object(drawn: Any, resources: Any, state: _State, depth: int) -> Iterator[Placed | None]:
    if "/OC" in drawn or depth > _DEEPEST_FORM:
        raise _NotOnlyPicturesError
    if drawn["/Subtype"] == "/Form":
        matrix = matrix_of(drawn.get("/Matrix", [1, 0, 0, 1, 0, 0])) @ state.matrix
        clip = _shared(state.clip, _landed(_corners(drawn["/BBox"]), matrix))
        inside = replace(state, matrix=matrix, clip=clip)
        yield from _drawn(ContentStream(drawn, None), drawn.get("/Resources", resources), inside, depth + 1)
        return
    box = _landed(corners((0, 0, 1, 1)), state.matrix)
    if np.abs(np.subtract(box, _shared(box, state.clip))).max() > _OVERHANG or (_is_stencil(drawn) and not state.fill):
        raise _NotOnlyPicturesError
    yield Placed(drawn, state.matrix, state.fill)


def _is_stencil(picture: Any) -> bool:
    return bool(picture.get("/ImageMask") == True)  # noqa: E712  (pypdf's False is truthy.)


def _is_opaque(placed: Placed) -> bool:
    return not (_is_stencil(placed.picture) or "/Mask" in placed.picture or "/SMask" in placed.picture)


def _covers_the_page(placed: Placed) -> bool:
    box = _landed(corners((0, 0, 1, 1)), placed.matrix)
    return _is_opaque(placed) and bool(np.abs(np.subtract(box, (0, 0, 1, 1))).max() <= _OVERHANG)


def _overlap(one: Placed, other: Placed) -> bool:
    """Some scanners store a page as bands, which only touch."""
    left, bottom, right, top = _shared(*(_landed(corners((0, 0, 1, 1)), each.matrix) for each in (one, other)))
    return min(right - left, top - bottom) > _OVERHANG / 5


def _landed(points: Any, matrix: Matrix) -> Box:
    return bounds(tuple((x, y) for x, y, _ in np.column_stack([points, np.ones(len(points))]) @ matrix))


def _shared(one: Box, other: Box) -> Box:
    return max(one[0], other[0]), max(one[1], other[1]), min(one[2], other[2]), min(one[3], other[3])


def _without_metadata(jpeg: bytes) -> bytes:
    """A phone's picture says where it was taken, and holds a preview. Only the segments that decoding needs stay."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at] == 0xFF and jpeg[at + 1] != 0xDA:
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if jpeg[at + 1] in (0xE0, 0xEE) or jpeg[at + 1] < 0xE0:
            kept.append(jpeg[at:end])
        at = end
    return b"".join([*kept, jpeg[at:]])
