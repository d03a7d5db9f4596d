"""What else a line's ink could say, small enough to keep: for search, and for other readings of a word."""

import math

import numpy as np

from htrdesk.document.reading import Posteriors

ENTRY = np.dtype([("letter", "<u2"), ("cost", "u1")])
"""A letter's code, or 0 for the blank; and its cost against the frame's best, which has none and comes first."""
STEPS_A_NAT = 16
NOT_KEPT = 9.5
"""Nats, for whatever a frame has no entry for."""
_UNLIKELY = 8.0
_MOST_A_FRAME = 7


def packed_ink(posteriors: Posteriors) -> bytes:
    """A run of blank frames is kept as one."""
    inked = posteriors.probabilities[:, 0] < 0.99
    chances = posteriors.probabilities[inked | np.roll(inked, 1)]
    places = np.flatnonzero(chances > chances.max(axis=1, keepdims=True) * math.exp(-_UNLIKELY))
    (frames, labels), own = np.divmod(places, chances.shape[1]), chances.ravel()[places]
    order = np.lexsort((-own, frames))
    shares, firsts = np.log(own[order]), np.searchsorted(frames, frames)
    entries, ranks = np.empty(len(frames), ENTRY), np.arange(len(frames)) - firsts
    letters = np.frombuffer(f"\0{posteriors.characters}".encode("utf-32-le", "surrogatepass"), "<u4")
    entries["letter"] = letters[labels[order]].clip(0, 0xFFFD)
    entries["cost"] = np.maximum(((shares[firsts] - shares) * STEPS_A_NAT).round(), ranks > 0)
    return entries[ranks < _MOST_A_FRAME].tobytes()


def unpacked_ink(ink: bytes, also: str = "") -> Posteriors:
    """Over the letters that it has and those `also` wanted. Each frame's best has the probability 1."""
    entries = np.frombuffer(ink, ENTRY)
    characters = "".join(sorted((set(map(chr, entries["letter"].tolist())) | set(also)) - {"\0"}))
    frames = np.cumsum(entries["cost"] == 0) - 1
    costs = np.full((len(frames) and frames[-1] + 1, len(characters) + 1), NOT_KEPT, np.float32)
    costs[frames, np.searchsorted([0, *map(ord, characters)], entries["letter"])] = entries["cost"] / STEPS_A_NAT
    return Posteriors(characters, np.exp(-costs))
