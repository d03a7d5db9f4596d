"""Find a word in what lines' ink could say. Case, accents and punctuation make no difference."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.matching import folded
from htrdesk.recognition.kept_ink import ENTRY, NOT_KEPT, STEPS_A_NAT

_BLANK, _SPACE, _WALL = 0, ord(" "), 255
_MISSING = 9.0
INSIDE_A_WORD = 3.5
"""The cost for each end of a match that has more letters beyond it."""
_BETWEEN_LINES = np.array([(_SPACE, 0), (_BLANK, 0), (_BLANK, _WALL), (_SPACE, 0)], ENTRY).tobytes()


def find_in_ink(word: str, lines: Sequence[bytes]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each line: how much less likely than its own best reading the word is, in nats; and where, from 0 to 1."""
    entries = np.frombuffer(_BETWEEN_LINES.join([b"", *lines, b""]), ENTRY)
    folding = np.bincount(entries["letter"])
    for letter in np.flatnonzero(folding).tolist():
        folding[letter] = letter and _code(folded(chr(letter))[-1:] or " ")
    codes, steps = folding[entries["letter"]], entries["cost"]
    frames = np.cumsum(steps == 0) - 1
    walls = frames[steps == _WALL]

    def costs(code: int) -> NDArray[np.float64]:
        # Backwards, so that of two letters that fold alike the likelier is written last.
        own, there = np.full(frames[-1] + 1, NOT_KEPT), np.flatnonzero(codes == code)[::-1]
        own[frames[there]] = steps[there] / STEPS_A_NAT
        own[walls] = 1e3
        return own

    waiting, ready = costs(_BLANK).cumsum(), np.zeros(frames[-1] + 1)
    labels = [_SPACE, *map(_code, " ".join(folded(word).split())), _SPACE]
    for at, label in enumerate(labels):
        # Each frame's least cost of having spelt the word so far: a letter lasts, and then the blank does.
        own = costs(label)
        lasting, before = own.cumsum(), np.concatenate([[0 if at == 0 else 1e3], ready[:-1]])
        spelt = lasting + np.minimum.accumulate(before + own - lasting)
        skipped = ready + (_MISSING if 0 < at < len(labels) - 1 else INSIDE_A_WORD)
        ready = np.minimum(waiting + np.minimum.accumulate(spelt - waiting), skipped)
    letters = np.cumsum(codes[steps == 0] != _BLANK)
    ends = np.array(
        [start + ready[start + 1 : end + 1].argmin() + 1 for start, end in zip(walls, walls[1:], strict=False)], int
    )
    middles = letters[ends] - letters[walls[:-1]] - len(labels) / 2
    return ready[ends], (middles / np.diff(letters[walls])).clip(0, 1)


def _code(letter: str) -> int:
    return ord(letter) if letter.isalnum() else _SPACE
