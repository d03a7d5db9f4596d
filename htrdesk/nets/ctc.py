"""Decode and align the frame-by-frame output of a CTC head."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from htrdesk.nets.alphabet import BLANK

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


def force_align(scores: Sequence[Frames], targets: Sequence[Sequence[int]]) -> list[NDArray[np.int64]]:
    """For each line's log-probabilities, the frame at which each of its labels is strongest on the best path.

    Every line must have a label, and at least `frames_needed` frames.
    """
    if not scores:
        return []
    count, longest = len(scores), max(map(len, scores))
    states = np.full((count, 2 * max(map(len, targets)) + 1), BLANK)
    emitted = np.full((longest, *states.shape), -np.inf, np.float32)
    for line, (frames, labels) in enumerate(zip(scores, targets, strict=True)):
        states[line, 1 : 2 * len(labels) : 2] = labels
        emitted[: len(frames), line] = frames[:, states[line]]
    skip = np.where(states != np.roll(states, 2, axis=1), 0, -np.inf).astype(np.float32)
    # Two impossible states in front let each step be three plain slices.
    best = np.full((longest, count, states.shape[1] + 2), -np.inf, np.float32)
    best[0, :, 2:4] = emitted[0, :, :2]
    for frame in range(1, longest):
        before = best[frame - 1]
        best[frame, :, 2:] = np.maximum(np.maximum(before[:, 2:], before[:, 1:-1]), before[:, :-2] + skip)
        best[frame, :, 2:] += emitted[frame]
    return [
        _trace_back(best[: len(frames), line], emitted[:, line], skip[line], len(labels))
        for line, (frames, labels) in enumerate(zip(scores, targets, strict=True))
    ]


def _trace_back(best: Frames, emitted: Frames, skip: Frames, label_count: int) -> NDArray[np.int64]:
    state = 2 * label_count
    state -= int(best[-1, state + 1] > best[-1, state + 2])
    peaks = np.full(label_count, -1)
    for frame in range(len(best) - 1, -1, -1):
        if state % 2 and (peaks[state // 2] < 0 or emitted[frame, state] > emitted[peaks[state // 2], state]):
            peaks[state // 2] = frame
        jump, step, stay = best[frame - 1, state : state + 3].tolist()
        state -= 2 if skip[state] == 0 and jump > max(step, stay) else int(step > stay)
    return peaks
