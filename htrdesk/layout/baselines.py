"""From the segmenter's maps to baselines and outlines."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Polyline

Floats = NDArray[np.float32]
# Distances are in characters' widths.
_WIDEST_GAP = 4.0
_LARGEST_STEP = 1.0
_POINT_SPACING = 5.0
_LONGEST_SCRAP, _LETTER_HEIGHT = 2.0, 1.3


@dataclass(frozen=True, eq=False)
class Trace:
    """A baseline column by column, in map pixels."""

    xs: Floats
    ys: Floats
    above: Floats
    below: Floats

    def part(self, columns: NDArray[np.bool_]) -> "Trace":
        return Trace(*(values[columns] for values in vars(self).values()))

    def then(self, other: "Trace") -> "Trace":
        rest = other.part(other.xs > self.xs[-1])
        return Trace(*map(np.concatenate, zip(vars(self).values(), vars(rest).values(), strict=True)))


def find_traces(strength: Floats, reach: Floats, faint: float, clear: float) -> list[Trace]:
    """`reach` is (2, H, W): the heights above and below a baseline."""
    # Keeping to the ridge stops two close lines from fusing where their faint edges touch.
    ridge = (strength > faint) & (strength >= 0.6 * cv2.dilate(strength, np.ones((7, 1), np.uint8)))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(ridge.astype(np.uint8))
    traces = []
    for label, (left, top, width, height, _) in enumerate(boxes.tolist()[1:], 1):
        box = np.s_[top : top + height, left : left + width]
        weights = strength[box] * (labels[box] == label)
        if weights.max() >= clear and width > height:
            rows = np.arange(top, top + height, dtype=np.float32)[:, None]
            ys, above, below = (
                (weights * each).sum(axis=0) / weights.sum(axis=0) for each in (rows, reach[0][box], reach[1][box])
            )
            traces.append(Trace(np.arange(left, left + width, dtype=np.float32), ys, above, below))
    return traces


def join_traces(traces: list[Trace], pitch: float) -> list[Trace]:
    """Join the pieces of a line that a wide space or a blot has broken."""
    joined: list[Trace] = []
    end = round(2 * pitch)
    for trace in sorted(traces, key=lambda each: float(each.xs[0])):
        near = [each for each in joined if -2 * pitch < trace.xs[0] - each.xs[-1] < _WIDEST_GAP * pitch]
        steps = [abs(float(each.ys[-end:].mean() - trace.ys[:end].mean())) for each in near]
        if not steps or min(steps) > _LARGEST_STEP * pitch:
            joined.append(trace)
            continue
        before = near[int(np.argmin(steps))]
        joined[joined.index(before)] = before.then(trace)
    return joined


def without_scraps(traces: list[Trace], pitch: float) -> list[Trace]:
    """A tiny trace across the letters of a longer line is part of their ink, and would be read twice."""

    def lies_in(scrap: Trace, line: Trace) -> bool:
        within = line.xs[0] < scrap.xs[0] and scrap.xs[-1] < line.xs[-1]
        return bool(within and abs(np.interp(scrap.xs, line.xs, line.ys) - scrap.ys).mean() < _LETTER_HEIGHT * pitch)

    return [
        trace
        for trace in traces
        if np.ptp(trace.xs) > _LONGEST_SCRAP * pitch or not any(lies_in(trace, other) for other in traces)
    ]


def trace_shapes(trace: Trace, pitch: float) -> tuple[Polyline, Polyline]:
    """The baseline and the outline."""
    xs = np.linspace(trace.xs[0], trace.xs[-1], 2 + int(np.ptp(trace.xs) / (_POINT_SPACING * pitch)))
    # A local straight-line fit follows a curve without following each letter's wobble, right to the ends.
    closeness = np.exp(-(((trace.xs - xs[:, None]) / (_POINT_SPACING * pitch)) ** 2)) + 1e-9
    weights = closeness / closeness.sum(axis=1, keepdims=True)
    offsets = trace.xs - (weights @ trace.xs)[:, None]
    slopes = (weights * offsets) @ trace.ys / (weights * offsets**2).sum(axis=1)
    ys = weights @ trace.ys + slopes * (xs - weights @ trace.xs)
    top, bottom = ys - np.median(trace.above), ys + np.median(trace.below)

    def path(rows: NDArray[np.float64]) -> Polyline:
        return tuple(zip(xs.tolist(), rows.tolist(), strict=True))

    return path(ys), path(top) + path(bottom)[::-1]
