"""Lines as their two ends on the levelled page, which is all that order and tables go by."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from htrdesk.document.geometry import Polyline, length, rotated, slope

Ends = NDArray[np.float64]
"""(lines, start or end, x or y), in characters' widths."""
_SAME_ROW = 1.1


class Levelled:
    def __init__(self, baselines: Sequence[Polyline], pitch: float, angle: float) -> None:
        """`angle` need only be about right: the longer lines settle it."""
        spans = np.array([length(line) for line in baselines])
        tilts = np.array([(slope(line) + angle + 180) % 360 - 180 for line in baselines])
        telling = (spans >= np.median(spans)) & (spans > 3 * pitch) if baselines else spans > 0
        self.pitch, self.angle = pitch, angle - (float(np.median(tilts[telling])) if telling.any() else 0)
        self.ends: Ends = self.level([(line[0], line[-1]) for line in baselines]).reshape(-1, 2, 2)

    def level(self, points: ArrayLike) -> NDArray[np.float64]:
        return rotated(np.reshape(points, (-1, 2)), self.angle) / self.pitch

    def on_scan(self, points: ArrayLike) -> NDArray[np.float64]:
        return rotated(np.asarray(points) * self.pitch, -self.angle)


def height(line: int, ends: Ends) -> float:
    return float(ends[line, :, 1].mean())


def widths(lines: Sequence[int], ends: Ends) -> NDArray[np.float64]:
    return np.asarray(ends[lines, 1, 0] - ends[lines, 0, 0])


def rows_of(lines: Sequence[int], ends: Ends) -> list[list[int]]:
    """From the top, each from the left."""
    rows: list[list[int]] = []
    for line in sorted(lines, key=lambda line: ends[line, 0, 0]):
        gaps, rises = (ends[line, 0] - ends[[row[-1] for row in rows], 1]).T
        steps = np.where(gaps > -2, np.abs(rises), np.inf)
        if rows and steps.min() < _SAME_ROW:
            rows[steps.argmin()].append(line)
        else:
            rows.append([line])
    return sorted(rows, key=lambda row: height(row[widths(row, ends).argmax()], ends))
