"""Choose a run of a text's words for each line, from the gain of each run for it.

Gains are by line, words less one, and first word, and count characters that are right beyond chance.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_GAP = 3.0  # The cost of skipping words.
_PLAINLY = 0.3  # For each character of a line.


class Run(NamedTuple):
    start: int
    end: int


def at_both_ends(worth: np.ndarray, gains: NDArray[np.float32]) -> NDArray[np.float32]:
    """For each run, from the `worth` of each place between words."""
    _, widths, words = gains.shape
    ends = np.lib.stride_tricks.sliding_window_view(np.pad(worth, (0, widths)), words)[1 : widths + 1]
    return np.asarray(ends + worth[:words], np.float32)


def claim_plain_runs(gains: NDArray[np.float32], lengths: Sequence[int]) -> None:
    """Words that plainly fit one line, in one place, are no other line's, even if the lines' order would have it."""
    for row in np.argsort(lengths)[::-1]:
        more, start = map(int, np.unravel_index(gains[row].argmax(), gains[row].shape))
        own, rest, run = gains[row].copy(), gains[row][None].copy(), Run(start, start + more + 1)
        take(rest, run)
        if own.max() > max(_PLAINLY * lengths[row], rest.max() + 1, 1):
            take(gains, run)
            gains[row] = own


def in_order(gains: NDArray[np.float32]) -> dict[int, Run]:
    """The best runs that follow one another. A line may have none."""
    _, widths, words = gains.shape
    best, steps = np.zeros(words + 1), []
    for own in gains:
        ready = np.maximum(best, np.maximum.accumulate(best) - _GAP)
        ending = np.full((widths + 1, words + 1), -np.inf)
        ending[0] = best
        for width in range(1, widths + 1):
            ending[width, width:] = (ready[:-1] + own[width - 1])[: words + 1 - width]
        steps.append((best, ending.argmax(axis=0)))
        best = ending.max(axis=0)
    runs, end = {}, int(best.argmax())
    for row, (before, chosen) in reversed(list(enumerate(steps))):
        if chosen[end]:
            runs[row] = Run(start := end - int(chosen[end]), end)
            end = start if before[start] >= before[: start + 1].max() - _GAP else int(before[: start + 1].argmax())
    return runs


def take(gains: NDArray[np.float32], run: Run) -> None:
    for more in range(gains.shape[1]):
        gains[:, more, max(run.start - more, 0) : run.end] = -np.inf
