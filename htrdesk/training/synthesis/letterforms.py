"""Characters as paths of the pen. Unlike a font's, they can be written unsteadily, in a hurry, or without a lift."""

import re
import unicodedata
from collections import ChainMap, defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

BODY = 10
"""The height of the small letters, in the paths' units."""
_STEPS = 8  # Of the pen, from each point to the next.
_CAPITAL_RISE = 7
Points = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Stroke:
    points: Points
    """x and y, upwards from the baseline. A corner is there twice."""
    apart: bool
    """A dot or a bar, for which the pen is always lifted."""


@dataclass(frozen=True, eq=False)
class Letterform:
    strokes: tuple[Stroke, ...]
    joined: bool

    @property
    def width(self) -> float:
        return max(float(stroke.points[:, 0].max()) for stroke in self.strokes if not stroke.apart)

    def transformed(self, matrix: Points, shift: tuple[float, float] = (0, 0)) -> "Letterform":
        return replace(self, strokes=tuple(replace(own, points=own.points @ matrix + shift) for own in self.strokes))

    def shaken(self, size: float, rng: np.random.Generator) -> "Letterform":
        """Stretched, slanted and warped as a whole, with each stroke and each point a little out of place."""
        matrix = np.eye(2) + rng.normal(0, size, (2, 2)) * ((0.11, 0.06), (0.08, 0.08))
        waves, phases = rng.normal(0, 0.22, (2, 2)), rng.uniform(0, 7, 2)
        strokes = []
        for number, stroke in enumerate(self.strokes):
            points = stroke.points @ matrix + 0.7 * size * np.sin(stroke.points @ waves + phases)
            slips = rng.normal(0, 0.3 * size, points.shape) + rng.normal(0, size * (0.7 if number else 0.3), 2)
            strokes.append(replace(stroke, points=points + slips))
        return replace(self, strokes=tuple(strokes))


def choose_letterform(
    character: str, joined: bool, rng: np.random.Generator, script: str = "latin"
) -> Letterform | None:
    """Of the kind that is asked for, where the character has both."""
    base, *accents = list(unicodedata.normalize("NFD", character))
    forms = ChainMap(_letterforms(script), _letterforms("latin"))
    if not all(each in forms for each in (base, *accents)):
        return None
    choices = [each for each in forms[base] if each.joined == joined] or forms[base]
    form = choices[rng.integers(len(choices))]
    for accent in accents:
        marks = forms[accent][rng.integers(len(forms[accent]))]
        rise = _CAPITAL_RISE * (base.isupper() and marks.strokes[0].points[0, 1] > 0)
        added = marks.transformed(np.eye(2), (form.width / 2 - 4, rise)).strokes
        kept = form.strokes[:1] if base in "iu" else form.strokes
        form = replace(form, strokes=(*kept, *(replace(each, apart=True) for each in added)))
    return form


def pen_path(points: Points, haste: float = 0) -> Points:
    """A Catmull-Rom curve through the points. `haste`, up to 1, rounds its corners and shrinks its loops."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    path = np.concatenate([*np.lib.stride_tricks.sliding_window_view(padded, 4, axis=0).dot(_SPLINE).swapaxes(1, 2)])
    path = np.concatenate([path, points[-1:]])
    if haste > 0.05:
        path = np.asarray(
            cv2.GaussianBlur(path, (1, 0), 0, sigmaY=0.6 * _STEPS * haste, borderType=cv2.BORDER_REPLICATE), np.float64
        )
    return path


def trace(paths: list[Points], size: tuple[int, int], thickness: int = 1) -> NDArray[np.uint8]:
    """Bright on black. `size` is the height and width, and the paths are in its pixels."""
    image = np.zeros(size, np.uint8)
    cv2.polylines(image, [(8 * path).round().astype(np.int32) for path in paths], False, 255, thickness, shift=3)
    return image


_SPLINE = (
    np.vander(np.arange(_STEPS) / _STEPS, 4)
    @ np.array([[-1, 3, -3, 1], [2, -5, 4, -1], [-1, 0, 1, 0], [0, 2, 0, 0]])
    / 2
).T


@cache
def _letterforms(script: str) -> dict[str, list[Letterform]]:
    forms = defaultdict(list)
    for line in (Path(__file__).parent / "scripts" / f"{script}.txt").read_text("utf-8").splitlines():
        if match := re.fullmatch(r"(.) (~ )?([-\d][-\d,;|+ ]+)", line):
            parts = ["|", *re.split(r" ([|+]) ", match[3])]
            strokes = (Stroke(_points(path), lift == "+") for lift, path in list(pairwise(parts))[::2])
            forms[match[1]].append(Letterform(tuple(strokes), bool(match[2])))
    return dict(forms)


def _points(path: str) -> Points:
    return np.array([pair.split(",") for pair in re.sub(r"(\S+);", r"\1 \1", path).split()], np.float64)
