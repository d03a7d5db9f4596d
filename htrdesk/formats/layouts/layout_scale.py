"""Where a file's page size is not its scan's, find out which of the two its coordinates follow."""

import math
from pathlib import Path

import cv2
import numpy as np

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Size, scaled
from htrdesk.document.page import Grey, Line, Page
from htrdesk.formats.layouts.layout import Layout
from htrdesk.imaging.grey import rescaled, to_grey
from htrdesk.imaging.ink import page_darkness, page_ink

_CLEAR_LEAD = 1.3
_OVERHANG = 1.05


def scale_to_scan(path: Path, layout: Layout, page: Page) -> tuple[float, float]:
    """The page's pixels to each of the file's units, across and down."""
    if layout.size is None and not layout.in_pixels:
        raise FileError(path, "its units are not pixels, and it gives no page size to convert them by")
    of_file = page.size[0] / page.stretch[0], page.size[1] / page.stretch[1]
    declared = layout.size or of_file
    across, down = page.size[0] / declared[0], page.size[1] / declared[1]
    if max(abs(across - 1), abs(down - 1)) < 0.005:
        return 1, 1
    if math.dist(declared, of_file) < 2 or not layout.lines:
        return across, down
    choices = [(across, down)] * (abs(across / down - 1) < 0.05) + [(1.0, 1.0)] * layout.in_pixels
    lines = {each: page.with_geometry_scaled(*each).lines or () for each in choices}
    choices = [each for each in choices if _within(lines[each], page.size)]
    if len(choices) == 2:
        scale = 1200 / max(page.size)
        ink = page_ink(page_darkness(rescaled(to_grey(page.picture()), scale / page.scale)))
        fits = [_ink_fit(lines[each], ink, scale) for each in choices]
        choices = [each for each, fit in zip(choices, fits, strict=True) if fit * _CLEAR_LEAD >= max(fits)]
    if len(choices) != 1:
        said, real = (f"{width:g} × {height:g}" for width, height in (declared, page.size))
        raise FileError(
            path,
            "it declares a page of {}, {} is {}, and it is ambiguous which of the two its coordinates follow",
            said,
            page.scan.name,
            real,
        )
    return choices[0]


def _within(lines: tuple[Line, ...], size: Size) -> bool:
    return all(x <= size[0] * _OVERHANG and y <= size[1] * _OVERHANG for line in lines for x, y in line.baseline)


def _ink_fit(lines: tuple[Line, ...], ink: Grey, scale: float) -> float:
    """The right outlines hold much of the page's ink and are dense with it."""
    inside = np.zeros(ink.shape, np.uint8)
    for line in lines:
        cv2.fillPoly(inside, [np.array(scaled(line.outline, scale)).round().astype(np.int32)], (1,))
    strokes = ink > 100
    held = float(strokes[inside > 0].sum())
    return held * held / max(float(inside.sum()), 1)
