"""Paint out ink that must not be seen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from htrdesk.document.geometry import Polyline, Track, corners, outline_around, scaled
from htrdesk.document.page import Line, Page, Pixels, no_shortcut

_LOOPS = 0.25  # Of a line's height: how far its tallest loops and its ends may stray from its outline.


def blanked(page: Page, parts: Sequence[Polyline], spared: Sequence[Polyline] = ()) -> Page:
    """The page with a picture in which `parts` are blank, but for what is `spared`."""
    if not parts:
        return page

    @cache
    def picture() -> Pixels:
        pixels = page.picture().copy()
        gone = np.zeros(pixels.shape[:2], np.uint8)
        for value, outlines in ((1, parts), (0, spared)):
            for outline in outlines:
                cv2.fillPoly(gone, [np.array(scaled(outline, page.scale)).round().astype(np.int32)], (value,))
        pixels[gone > 0] = 255
        return pixels

    return replace(page, picture=picture, half_grey=no_shortcut, blanked=True)


def without_lines(page: Page, gone: Iterable[Line], kept: Iterable[Line]) -> Page:
    return blanked(page, [part for line in gone for part in (line.outline, _with_loops(line))], [*outlines_of(kept)])


def with_only(page: Page, shown: Sequence[Polyline]) -> Page:
    return blanked(page, [corners((0, 0, *page.size))], shown)


def outlines_of(lines: Iterable[Line]) -> list[Polyline]:
    return [line.outline for line in lines]


def _with_loops(line: Line) -> Polyline:
    track = Track(line.baseline)
    above, below = track.reach(line.outline)
    margin = _LOOPS * (above + below)
    places = [-margin / track.span, *track.locate(line.baseline)[0], 1 + margin / track.span]
    return outline_around(track.path(places, 0), above + margin, below + margin)
