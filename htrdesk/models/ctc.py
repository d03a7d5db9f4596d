"""Decode and align the frame-by-frame output of a CTC head."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from htrdesk.models.alphabet import BLANK

Frames = NDArray[np.float32]
"""(frames, classes), blank first."""


class Spike(NamedTuple):
    label: int
    frame: int
    confidence: float


def frames_needed(labels: Sequence[object]) -> int:
    """One for each label, and a blank between a doubled one."""
    return len(labels) + sum(labels[index] == labels[index - 1] for index in range(1, len(labels)))


def greedy_decode(probabilities: Frames) -> list[Spike]:
    best = probabilities.argmax(axis=1)
    sureness, starts = probabilities[np.arange(len(best)), best], np.diff(best, prepend=-1) != 0
    peaks = np.lexsort((-sureness, starts.cumsum()))[starts & (best != BLANK)]  # Each run's surest frame comes first.
    return list(map(Spike, best[peaks].tolist(), peaks.tolist(), sureness[peaks].tolist()))


def force_align(probabilities: Frames, labels: Sequence[int]) -> NDArray[np.int64]:
    """The frame at which each label is strongest on the best path. There must be a label, and `frames_needed`."""
    scores = np.log(probabilities.T[[BLANK, *labels]] + 1e-12, dtype=np.float64)
    # Measured against the blank, waiting costs nothing, and a label's run is worth a difference of two sums.
    gains = scores[1:] - scores[0]
    ends = gains.cumsum(axis=1)
    starts = gains - ends
    gaps = [1 + (first == second) for first, second in zip(labels, [*labels[1:], BLANK], strict=True)]
    ready = np.zeros(len(probabilities))
    for start, end, gap in zip(starts, ends, gaps, strict=True):
        start += ready
        end += np.maximum.accumulate(start)
        np.maximum.accumulate(end[:-gap], out=ready[gap:])
        ready[:gap] = -np.inf
    peaks, first = np.empty(len(labels), np.int64), len(probabilities)
    for at in reversed(range(len(labels))):
        last = int(ends[at, : first - gaps[at] + 1].argmax())
        first = int(starts[at, : last + 1].argmax())
        peaks[at] = first + scores[at + 1, first : last + 1].argmax()
    return peaks
