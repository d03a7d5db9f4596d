"""Keep what else a line's ink could say, and find a word there. Case, accents and punctuation make no difference."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.matching import folded
from htrdesk.document.reading import Posteriors

_BLANK, _SPACE = 0, ord(" ")
_STEPS_A_NAT = 16
_MOST_A_FRAME = 6
_UNLIKELY = 8.0  # Nats. Whatever is less likely is not kept.
_NOT_KEPT, _MISSING = 9.5, 9.0
INSIDE_A_WORD = 3.5
"""The cost for each end of a match that has more letters beyond it."""
_BETWEEN_LINES = bytes([_SPACE, 0, 1, 255])


def packed_ink(posteriors: Posteriors) -> bytes:
    """Pairs of bytes: a letter or the blank, and its cost against the best, which has 0 and starts each frame."""
    codes, folding = _folding(posteriors.characters)
    chances = posteriors.probabilities @ folding
    inked = chances[:, 0] < 0.99
    chances = chances[inked | np.roll(inked, 1)]
    best = np.argsort(-chances, axis=1)[:, :_MOST_A_FRAME]
    shares = np.log(np.take_along_axis(chances, best, axis=1) + 1e-12)
    costs = shares[:, :1] - shares
    steps = (costs * _STEPS_A_NAT).round().clip(np.arange(best.shape[1]) > 0, 254)
    return np.stack([codes[best], steps], axis=2)[costs < _UNLIKELY].astype(np.uint8).tobytes()


def find_in_ink(word: str, lines: Sequence[bytes]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """For each line: how much less likely than its own best reading the word is, in nats; and where, from 0 to 1."""
    codes, steps = np.frombuffer(_BETWEEN_LINES.join([b"", *lines, b""]), np.uint8).reshape(-1, 2).T
    frames, walls = np.cumsum(steps == 0) - 1, steps == 255
    walls = frames[walls]

    def costs(code: int) -> NDArray[np.float64]:
        own, there = np.full(frames[-1] + 1, _NOT_KEPT), np.flatnonzero(codes == code)
        own[frames[there]] = steps[there] / _STEPS_A_NAT
        own[walls] = 0 if code == _SPACE else 1e3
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
    return _SPACE if not letter.isalnum() else ord(letter) if letter.isascii() else 128 + ord(letter) % 128


@lru_cache(8)
def _folding(characters: str) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    codes, columns = np.unique([_BLANK, *(_code(folded(each)[-1:] or " ") for each in characters)], return_inverse=True)
    return codes, np.eye(len(codes), dtype=np.float32)[columns]
