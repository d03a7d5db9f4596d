"""A page without its ink: where its lines stand and what they are like, as the structure network sees them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Box, corners
from htrdesk.document.kinds import HEADING, MARGIN, PAGE_NUMBER
from htrdesk.document.page import Line
from htrdesk.layout.levelled import Ends, Levelled

ROLES = "", MARGIN, HEADING, PAGE_NUMBER
_NEIGHBOURS = 10


class Graph(NamedTuple):
    lines: NDArray[np.float32]
    neighbours: NDArray[np.int64]
    pairs: NDArray[np.float32]
    """(lines, neighbours, features)."""


class PagePlan(NamedTuple):
    ends: Ends
    sheet: NDArray[np.float64]
    """Two opposite corners, in the same units."""
    sizes: NDArray[np.float64]
    """Of each line's characters, likewise."""
    printed: NDArray[np.bool_]
    figures: NDArray[np.float64]
    """The share of its letters and figures that are figures."""

    @classmethod
    def of(
        cls, lines: Sequence[Line], texts: Sequence[str], pitches: Sequence[float], box: Box, angle: float
    ) -> "PagePlan":
        usual = np.quantile(pitches, 0.5, weights=[len(text) + 1 for text in texts], method="inverted_cdf")
        page = Levelled([line.baseline for line in lines], float(usual), angle)
        sheet = page.level(corners(box))
        return cls(
            page.ends,
            np.array([sheet.min(axis=0), sheet.max(axis=0)]),
            np.array(pitches) / usual,
            np.array([bool(line.production) for line in lines]),
            np.array([sum(map(str.isdigit, text)) / max(sum(map(str.isalnum, text)), 1) for text in texts]),
        )

    def graph(self) -> Graph:
        (starts, stops), rows = self.ends[:, :, 0].T, self.ends[:, :, 1].mean(axis=1)
        spans, middles, sizes = (stops - starts).clip(0.5), (starts + stops) / 2, np.log(self.sizes)
        long = spans >= 0.7 * np.quantile(spans, 0.9)
        left, right, top, bottom = starts[long].min(), stops[long].max(), rows[long].min(), rows[long].max()
        gaps, falls = np.maximum(starts - stops[:, None], starts[:, None] - stops), rows - rows[:, None]
        to_the_text = starts - left, right - stops, middles - (left + right) / 2, rows - top, bottom - rows
        others = (falls < -1).sum(axis=1), (falls > 1).sum(axis=1), (np.abs(falls) <= 1).sum(axis=1)
        on_the_sheet = (np.stack([middles, rows], axis=1) - self.sheet[0]) / np.ptp(self.sheet, axis=0).clip(1)
        lines = [
            *map(_squashed, (*to_the_text, *others, spans, spans / self.sizes)),
            *(4 * on_the_sheet.T - 2),
            *(2 * sizes, self.printed, self.figures, spans / max(right - left, 1)),
        ]
        # A page of few lines has them over again, so that each has as many neighbours. The first is itself.
        nearest = np.hypot(gaps.clip(0) / 2, falls).argsort(axis=1)[:, np.arange(_NEIGHBOURS) % len(rows)]
        shifts = [each[nearest] - each[:, None] for each in (starts, stops, middles, rows, 6 * sizes)]
        beside = self.ends[nearest, 0, 1] - self.ends[:, 1, 1, None]
        pairs = [*shifts, beside, np.take_along_axis(gaps, nearest, 1), np.abs(shifts[3])]
        return Graph(np.stack(lines, axis=1, dtype=np.float32), nearest, _squashed(np.stack(pairs, axis=2)))


def _squashed(values: np.ndarray) -> NDArray[np.float32]:
    return np.asarray(np.arcsinh(values / 1.5) / 1.5, np.float32)
