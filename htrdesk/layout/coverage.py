"""Which of a page's writing some lines account for, and lines for what is left over."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import as_path, outline_around, rotated
from htrdesk.document.page import Line
from htrdesk.layout.analyser import FoundLine, Writing

_RASTER_SIDE = 900
_FEWEST_CHARACTERS = 2.5
_SURE = 0.8


def apart(angles: NDArray[np.float64] | float, angle: float) -> NDArray[np.float64]:
    """Degrees between directions, from 0 to 180."""
    return np.asarray(np.abs((np.asarray(angles) - angle + 180) % 360 - 180))


def covered(writing: Writing, lines: Sequence[FoundLine], within: float = 181) -> NDArray[np.bool_]:
    """The spots that lie in a line whose direction is `within` so many degrees of theirs."""
    found = np.zeros(len(writing.points), bool)
    if not len(found):
        return found
    origin, scale = (
        writing.points.min(axis=0),
        _RASTER_SIDE / max(float(np.ptp(writing.points, axis=0).max()), _RASTER_SIDE),
    )
    columns, rows = ((writing.points - origin) * scale).astype(int).T
    for angle in {each.view.angle for each in lines}:
        raster = np.zeros((rows.max() + 1, columns.max() + 1), np.uint8)
        for each in (each for each in lines if each.view.angle == angle):
            cv2.fillPoly(raster, [((_band(each) - origin) * scale).astype(np.int32)], (1,))
        found |= (raster[rows, columns] > 0) & (apart(writing.angles, angle) < within)
    return found


def _band(found: FoundLine) -> NDArray[np.float64]:
    track, pitch = found.track, found.pitch
    places = np.linspace(-1.2 * pitch / track.span, 1 + 1.2 * pitch / track.span, len(found.line.baseline) + 1)
    depths = np.repeat([-1.7 * pitch, 0.7 * pitch], len(places))
    return np.stack(track.to_page(np.concatenate([places, places[::-1]]), depths), axis=1)


def lines_for(writing: Writing) -> list[Line]:
    """A rough line along each run of spots that is surely writing, and more than a letter or two."""
    lines = []
    writing = writing.part(writing.chances > _SURE)
    for angle in np.unique((writing.angles / 45).round() % 8) * 45:
        own = writing.part(apart(writing.angles, angle) <= 22.5)
        points = rotated(own.points, angle)
        step = max(
            float(np.median(own.pitches * own.characters**0.5)), float(np.ptp(points, axis=0).max()) / _RASTER_SIDE
        )
        columns, rows = ((points - points.min(axis=0)) / step).round().astype(int).T
        raster = np.zeros((rows.max() + 1, columns.max() + 1), np.uint8)
        raster[rows, columns] = 1
        labels = cv2.connectedComponents(cv2.dilate(raster, np.ones((1, 5), np.uint8)))[1][rows, columns]
        for label in np.flatnonzero(np.bincount(labels, own.characters) >= _FEWEST_CHARACTERS):
            (xs, ys), pitch = points[labels == label].T, float(np.median(own.pitches[labels == label]))
            if np.ptp(xs) > 2 * pitch:
                ends = np.array([xs.min() - pitch / 2, xs.max() + pitch / 2])
                feet = np.polyval(np.polyfit(xs, ys, 1), ends) + pitch / 2
                baseline = as_path(rotated(np.stack([ends, feet], axis=1), -angle).round(1))
                lines.append(Line("", baseline, outline_around(baseline, 1.8 * pitch, 0.7 * pitch)))
    return lines
