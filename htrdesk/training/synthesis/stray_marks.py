"""Marks on a line image that are not its text: strike-outs, rubbing out, underlines, carets and dotted paper."""

import cv2
import numpy as np

from htrdesk.document.page import Grey
from htrdesk.imaging.line_image import LineGeometry

_FINE = 16  # OpenCV draws at sixteenths of a pixel.


def strike_out(image: Grey, geometry: LineGeometry, rng: np.random.Generator) -> range:
    """Draws in place, and returns the columns struck."""
    columns = _some_words(image, geometry, rng)
    left, right = columns.start, columns.stop
    style = rng.choice(["lines", "wave", "zigzag", "slashes"], p=[0.55, 0.12, 0.21, 0.12])
    if style == "lines":
        for _ in range(rng.choice([1, 1, 1, 2, 2, 3, 4])):
            _draw(image, np.linspace(left, right, 3), geometry.middle_row + rng.normal(0, 1.7, 3), rng)
    elif style == "wave":
        xs = np.arange(left, right + 1.0)
        phase = xs / rng.uniform(0.8, 2.5)
        _draw(
            image, xs + rng.uniform(0, 3) * np.cos(phase), geometry.middle_row + rng.uniform(2, 5) * np.sin(phase), rng
        )
    else:
        xs = np.arange(left, right + 1.0, rng.uniform(2, 6))
        sides = (-1.0) ** np.arange(len(xs))
        xs, ys = xs - sides * rng.uniform(0, 4), geometry.middle_row + sides * rng.uniform(3, 8, len(xs))
        for part in [slice(None)] if style == "zigzag" else [slice(at, at + 2) for at in range(0, len(xs), 2)]:
            _draw(image, xs[part], ys[part], rng)
    return columns


def underline(image: Grey, geometry: LineGeometry, rng: np.random.Generator) -> None:
    columns = _some_words(image, geometry, rng)
    _draw(image, np.linspace(columns.start, columns.stop, 3), geometry.baseline_row + rng.uniform(1.5, 6, 3), rng)


def add_caret(image: Grey, geometry: LineGeometry, rng: np.random.Generator) -> None:
    arms = np.array([-1, 0, 1]) * rng.uniform(2.5, 6)
    ys = geometry.baseline_row + rng.uniform(-6, 2) + np.abs(arms) * rng.uniform(1.2, 2.5)
    _draw(image, _some_words(image, geometry, rng).stop + arms, ys, rng)


def dot_the_paper(image: Grey, rng: np.random.Generator) -> None:
    """Only their even spacing tells these from full stops."""
    spacing, dots = rng.uniform(13, 42), np.zeros_like(image)
    radius, tone, tilt = round(rng.uniform(0.4, 1.7) * _FINE), int(rng.uniform(60, 240)), rng.normal(0, 0.006)
    rows = np.arange(-rng.uniform(0, spacing), len(image) + spacing, spacing * rng.uniform(0.75, 1.3))
    for x in np.arange(rng.uniform(0, spacing), image.shape[1], spacing):
        for y in rows + tilt * x:
            cv2.circle(dots, (round(x * _FINE), round(y * _FINE)), radius, (tone,), -1, cv2.LINE_AA, 4)
    np.maximum(image, dots, out=image)


def rub_out(image: Grey, other: Grey, geometry: LineGeometry, rng: np.random.Generator) -> None:
    """Leaves a smeared ghost of some of the `other` line under the writing."""
    columns = _some_words(image, geometry, rng)
    ghost = np.roll(other, -rng.integers(other.shape[1]), axis=1)[:, : len(columns)]
    ghost = (cv2.blur(ghost, (int(rng.integers(1, 4)), 2)) * rng.uniform(0.15, 0.4)).astype(np.uint8)
    under = image[:, columns.start : columns.start + ghost.shape[1]]
    np.maximum(under, ghost, out=under)


def _some_words(image: Grey, geometry: LineGeometry, rng: np.random.Generator) -> range:
    """Columns that start and end where there is least ink nearby."""
    width = image.shape[1]
    ink = np.convolve(image[geometry.middle_row - 4 : geometry.baseline_row].sum(axis=0), np.ones(5), "same")
    left = int(rng.integers(max(width - 40, 1)))
    left += int(ink[left : left + 30].argmin())
    right = min(left + int(rng.choice([15, 25, 40, 70, 130])), width - 1)
    right += int(ink[right : right + 30].argmin())
    return range(min(left + 2, right - 1), right)


def _draw(image: Grey, xs: np.ndarray, ys: np.ndarray, rng: np.random.Generator) -> None:
    stroke = np.zeros_like(image)
    points = (np.stack([xs, ys], axis=1) * _FINE).astype(np.int32)
    cv2.polylines(stroke, [points], False, int(image.max() * rng.uniform(0.7, 1)), 1, cv2.LINE_AA, 4)
    np.maximum(image, cv2.dilate(stroke, np.ones((rng.integers(1, 3), 1), np.uint8)), out=image)
