"""Carry a table's columns over to another page of the same register, which lies a little differently on its scan."""

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import rotated, slope
from htrdesk.document.page import Page
from htrdesk.document.tables import Axis, Table
from htrdesk.imaging.sheet import Sheet

_SIDE = 800  # Pixels.
_TILTS = np.arange(-4, 4.01, 0.2)
_SCALES = np.arange(0.96, 1.041, 0.005)
_FURTHEST = 0.12  # Of the page.
_ALIKE = 0.35


class SameColumns:
    def __init__(self, page: Page, table: Table) -> None:
        self._angle = 90 - float(np.median([slope(table.border(Axis.COLUMNS, at)) for at in range(table.shape[1] + 1)]))
        self._turns = page.turns or 0
        spots, weights, self._scale = _ink(page)
        self._borders = rotated(table.corners[[0, -1]].swapaxes(0, 1) - _centre(page), self._angle) * self._scale
        self._profiles = [_profile(each, weights) for each in rotated(spots, self._angle).T]

    def on(self, page: Page) -> NDArray[np.float64] | None:
        """(borders, top or bottom, x or y) on that page's scan, or None where it does not look like this one."""
        spots, weights, scale = _ink(page)
        upright = self._angle + 90 * ((page.turns or 0) - self._turns)
        # Rules and the starts of lines stack up best where the page is level.
        angle = max(upright + _TILTS, key=lambda each: np.square(_profile(rotated(spots, each)[:, 0], weights)).sum())
        xs, ys = rotated(spots, angle).T
        likeness, across, size = max(
            (*_shift(self._profiles[0], _profile(xs / each, weights)), each) for each in _SCALES
        )
        down = _shift(_smoothed(self._profiles[1], 25), _smoothed(_profile(ys / size, weights), 25))[1]
        borders = rotated((self._borders + (across, down)) * size / scale, -angle) + _centre(page)
        return borders if likeness > _ALIKE else None


def _centre(page: Page) -> NDArray[np.float64]:
    return np.asarray(np.reshape(page.box, (2, 2)).mean(axis=0))


def _ink(page: Page) -> tuple[NDArray[np.float64], NDArray[np.float64], float]:
    """Inked spots about the page's centre and their darkness, at a scale that makes all pages one size."""
    sheet = Sheet(page)
    seen, to_scan = sheet.seen(scale := _SIDE / sheet.mean_side, 0)
    rows, columns = np.nonzero(seen[..., 0] > 40)
    spots = np.stack([columns, rows], axis=1) @ to_scan[:, :2].T + to_scan[:, 2]
    return (spots - _centre(page)) * scale, seen[rows, columns, 0].astype(float), scale


def _profile(places: NDArray[np.float64], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Less its broad swells, which change with how much is written."""
    counts = np.bincount((places + _SIDE).clip(0, 2 * _SIDE).astype(int), weights, 2 * _SIDE + 1)
    return _smoothed(counts, 3) - _smoothed(counts, 81)


def _smoothed(values: np.ndarray, width: int) -> NDArray[np.float64]:
    return np.convolve(values, np.full(width, 1 / width), "same")


def _shift(known: np.ndarray, other: np.ndarray) -> tuple[float, float]:
    """How alike two profiles are at best, from -1 to 1, and how far the other then lies beyond the known one."""
    reach = round(_FURTHEST * _SIDE)
    scores = np.correlate(np.pad(other, reach), known, "valid") / (np.linalg.norm(known) * np.linalg.norm(other) + 1e-6)
    return float(scores.max()), float(scores.argmax() - reach)
