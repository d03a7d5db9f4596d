"""From the layout model's maps to baselines and outlines."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Polyline
from htrdesk.imaging.ink import percentile
from htrdesk.models.networks.segmenter_net import COARSE_STRIDE, STRIDE

if TYPE_CHECKING:
    from htrdesk.models.manifest import LayoutManifest

Floats = NDArray[np.float32]
# Distances are in characters' widths.
_WIDEST_GAP, _WIDEST_SPACE = 5.0, 1.2
"""Across which two pieces are joined: if neither seems to end there, and even if both do."""
_LARGEST_STEP = 1.0
_POINT_SPACING = 5.0
_SHORTEST_PART, _CLEAR_CHANGE = 4.0, 0.7
_LONGEST_SCRAP, _LETTER_HEIGHT = 2.0, 1.3


@dataclass(frozen=True, eq=False)
class Trace:
    """A baseline column by column, in map pixels."""

    xs: Floats
    ys: Floats
    above: Floats
    below: Floats
    ends: Floats
    """The chance that the line starts or ends there."""
    pitches: Floats

    @cached_property
    def pitch(self) -> float:
        return float(np.exp(np.log(self.pitches).mean()))

    def part(self, columns: NDArray[np.bool_]) -> "Trace":
        return Trace(*(getattr(self, name)[columns] for name in self.__dataclass_fields__))

    def then(self, other: "Trace") -> "Trace":
        rest = other.part(other.xs > self.xs[-1])
        return Trace(
            *(np.concatenate([getattr(each, name) for each in (self, rest)]) for name in self.__dataclass_fields__)
        )


def find_traces(lines: Floats, pitches: Floats, fitted: "LayoutManifest") -> list[Trace]:
    """`lines` are the model's line maps, and `pitches` its coarser map of sizes."""
    strength = lines[0]
    # Keeping to the ridge stops two close lines from fusing where their faint edges touch.
    ridge = (strength > fitted.faint) & (strength >= 0.6 * cv2.dilate(strength, np.ones((5, 1), np.uint8)))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(ridge.astype(np.uint8))
    traces = []
    for label, (left, top, width, height, _) in enumerate(boxes.tolist()[1:], 1):
        box = np.s_[top : top + height, left : left + width]
        weights = strength[box] * (labels[box] == label)
        if weights.max() >= fitted.clear and width > max(height - 2, 1):
            weights /= weights.sum(axis=0)
            xs, ys = (
                np.arange(left, left + width, dtype=np.float32),
                np.arange(top, top + height, dtype=np.float32) @ weights,
            )
            above, below, ends = (lines[1:, *box] * weights).sum(axis=1)
            above, below = (each * fitted.reach_unit / STRIDE for each in (above, below))
            rows, columns = ((each * STRIDE / COARSE_STRIDE).astype(int).clip(0) for each in (ys - 0.3 * above, xs))
            traces.append(Trace(xs, ys, above, below, ends, pitches[rows, columns]))
    return traces


def join_traces(traces: list[Trace], ending: float, ruled_off: Callable[[Trace, Trace], bool]) -> list[Trace]:
    """Join the pieces of a line that a wide space or a blot has broken. Over the chance `ending`, a line ends."""

    def step(before: Trace, after: Trace) -> float:
        pitch, gap = min(before.pitch, after.pitch), after.xs[0] - before.xs[-1]
        end = max(round(2 * pitch), 1)
        parted = (before.ends[-end // 2 :].max() + after.ends[: -(-end // 2)].max()) / 2 > ending
        if gap > (_WIDEST_SPACE if parted else _WIDEST_GAP) * pitch or gap < -2 * pitch or ruled_off(before, after):
            return np.inf
        return abs(float(before.ys[-end:].mean() - after.ys[:end].mean())) / pitch

    joined: list[Trace] = []
    ends = np.zeros((len(traces), 2))
    for trace in sorted(traces, key=lambda each: float(each.xs[0])):
        offsets = np.abs(ends[: len(joined)] - (trace.xs[0], trace.ys[0])) / trace.pitch
        near = np.flatnonzero((offsets < (_WIDEST_GAP + 1, _LARGEST_STEP + 1)).all(axis=1)).tolist()
        best = min(near, key=lambda index: step(joined[index], trace), default=None)
        if best is None or step(joined[best], trace) > _LARGEST_STEP:
            best = len(joined)
            joined.append(trace)
        else:
            joined[best] = joined[best].then(trace)
        ends[best] = joined[best].xs[-1], joined[best].ys[-1]
    return joined


def split_at_print(trace: Trace, printed: Floats) -> list[Trace]:
    """Where a hand goes on from print, as after a letterhead's town. `printed` is that chance for each column."""
    least = round(_SHORTEST_PART * trace.pitch)
    if len(printed) <= 2 * least or np.ptp(printed) < _CLEAR_CHANGE:
        return [trace]
    counts, sums = np.arange(least, len(printed) - least), np.cumsum(printed)
    changes = np.abs(sums[counts - 1] / counts - (sums[-1] - sums[counts - 1]) / (len(printed) - counts))
    best = int((changes**2 * counts * (len(printed) - counts)).argmax())
    before = np.arange(len(printed)) < counts[best]
    return [trace.part(before), trace.part(~before)] if changes[best] > _CLEAR_CHANGE else [trace]


def without_scraps(traces: list[Trace]) -> list[Trace]:
    """A tiny trace across the letters of a longer line is part of their ink, and would be read twice."""

    def lies_in(scrap: Trace, line: Trace) -> bool:
        within = line.xs[0] < scrap.xs[0] and scrap.xs[-1] < line.xs[-1]
        return bool(
            within and abs(np.interp(scrap.xs, line.xs, line.ys) - scrap.ys).mean() < _LETTER_HEIGHT * line.pitch
        )

    long = [trace for trace in traces if np.ptp(trace.xs) > _LONGEST_SCRAP * trace.pitch]
    return [trace for trace in traces if trace in long or not any(lies_in(trace, other) for other in long)]


def trace_shapes(trace: Trace) -> tuple[Polyline, Polyline]:
    """The baseline and the outline."""
    spacing = _POINT_SPACING * trace.pitch
    xs = np.linspace(trace.xs[0], trace.xs[-1], 2 + int(np.ptp(trace.xs) / spacing))
    # A local straight-line fit follows a curve without following each letter's wobble, right to the ends.
    closeness = np.exp(-(((trace.xs - xs[:, None]) / spacing) ** 2)) + 1e-9
    weights = closeness / closeness.sum(axis=1, keepdims=True)
    offsets = trace.xs - (weights @ trace.xs)[:, None]
    # A letter or two cannot show a slope, and are taken to be level.
    slopes = (weights * offsets) @ trace.ys / ((weights * offsets**2).sum(axis=1) + trace.pitch**2 / 3)
    ys = weights @ trace.ys + slopes * (xs - weights @ trace.xs)
    top, bottom = ys - percentile(trace.above, 50), ys + percentile(trace.below, 50)

    def path(rows: NDArray[np.float64]) -> Polyline:
        return tuple(zip(xs.tolist(), rows.tolist(), strict=True))

    return path(ys), path(top) + path(bottom)[::-1]
