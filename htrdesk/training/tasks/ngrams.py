"""Count a character language model, with interpolated Kneser-Ney smoothing, and prune it to a size.

An n-gram is packed into one integer, a byte a character, so that sorting does the counting.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from htrdesk.recognition.language.language_model import ORDER, packed

_DISCOUNTS = np.array([0.0, 0.75, 1.15, 1.45])  # For counts of 0, 1, 2, and more.
_BYTE = np.uint64(8)
Grams = NDArray[np.uint64]
Numbers = NDArray[Any]


@dataclass(frozen=True)
class _Level:
    """The n-grams of one length, sorted."""

    grams: Grams
    prefixes: Numbers
    suffixes: Numbers
    """Each one's place in the level below, less its last character and less its first."""
    probabilities: Numbers
    worth: Numbers
    """How much of the text's log-probability would change without it."""


def count_language_model(paragraphs: Iterable[str], most_grams: int) -> dict[str, Numbers]:
    """The tables that LanguageModel reads."""
    points = np.frombuffer("".join(f"\0 {each} " for each in paragraphs).encode("utf-32-le"), np.uint32)
    frequency = np.bincount(points)[:0x10000]
    commonest = np.argsort(-frequency[1:], kind="stable")[:255] + 1
    alphabet = np.array([0, *sorted(commonest[frequency[commonest] > 0])])
    to_byte = np.zeros(points.max() + 1, np.uint8)  # Any rarer character breaks the text, as a new paragraph does.
    to_byte[alphabet] = np.arange(len(alphabet))
    levels = _smoothed(_counted(to_byte[points]))
    return _tables(levels, _worth_keeping(levels, most_grams), alphabet)


def _counted(text: NDArray[np.uint8]) -> list[tuple[Grams, Numbers, Numbers]]:
    """By length: the n-grams, how often each occurs, and how often at a paragraph's start."""
    counted = []
    grams_at, whole = np.zeros(len(text), np.uint64), np.ones(len(text), bool)
    for size in range(ORDER):
        grams_at, whole = grams_at[:-1] << _BYTE | text[size + 1 :], whole[:-1] & (text[size + 1 :] > 0)
        grams, counts = np.unique(grams_at[whole], return_counts=True)
        starts = np.sort(grams_at[whole & (text[: len(grams_at)] == 0)])
        counted.append((grams, counts, np.bincount(grams.searchsorted(starts), minlength=len(grams))))
    return counted


def _smoothed(counted: list[tuple[Grams, Numbers, Numbers]]) -> list[_Level]:
    """A shorter n-gram counts the different characters seen before it, and each paragraph it starts."""
    below = [np.zeros(1, np.uint64), *(grams for grams, _, _ in counted)]
    suffixes = [below[size].searchsorted(grams & np.uint64(256**size - 1)) for size, grams in enumerate(below[1:])]
    levels: list[_Level] = []
    for size, (grams, occurrences, starts) in enumerate(counted):
        starts = starts if size else np.minimum(starts, 1)  # All start with a space, which would swamp the letters.
        counts = starts + np.bincount(suffixes[size + 1], minlength=len(grams)) if size + 1 < ORDER else occurrences
        prefixes, discounts = below[size].searchsorted(grams >> _BYTE), _DISCOUNTS[counts.clip(0, 3)]
        totals = np.bincount(prefixes, counts)[prefixes]
        shorter = levels[-1].probabilities[suffixes[size]] if levels else 1 / len(grams)
        backed_off = np.bincount(prefixes, discounts)[prefixes] / totals * shorter
        probabilities = (counts - discounts) / totals + backed_off
        gain = np.log(probabilities / shorter)
        worth = (occurrences - 0.75) * (gain + np.expm1(-gain) + 0.02)
        levels.append(_Level(grams, prefixes, suffixes[size], probabilities, worth))
    return levels


def _worth_keeping(levels: list[_Level], most: int) -> list[NDArray[np.bool_]]:
    """An n-gram is worth as much as any longer one that needs it."""
    worth = [level.worth.copy() for level in levels]
    worth[0][:] = np.inf
    for size in range(len(levels) - 1, 0, -1):
        for places in (levels[size].prefixes, levels[size].suffixes):
            np.maximum.at(worth[size - 1], places, worth[size])
    everything = np.concatenate(worth)
    least = np.partition(everything, -most - 1)[-most - 1] if len(everything) > most else -np.inf
    return [each > least for each in worth]


def _tables(levels: list[_Level], kept: list[NDArray[np.bool_]], alphabet: Numbers) -> dict[str, Numbers]:
    children, back_offs = [np.array([kept[0].sum()])], [np.ones(1)]
    for (parent, parent_kept), (level, keep) in pairwise(zip(levels, kept, strict=True)):
        count, own, shorter = (
            np.bincount(level.prefixes[keep], weights, len(parent.grams))[parent_kept]
            for weights in (None, level.probabilities[keep], parent.probabilities[level.suffixes[keep]])
        )
        children.append(count)
        back_offs.append(np.maximum(1 - own, 1e-9) / np.maximum(1 - shorter, 1e-9))
    last_bytes = [level.grams[keep].astype(np.uint8) for level, keep in zip(levels, kept, strict=True)]
    probabilities = [level.probabilities[keep] for level, keep in zip(levels, kept, strict=True)]
    return packed(
        alphabet[np.concatenate([[0], *last_bytes])],
        np.concatenate(children),
        np.log(np.concatenate([[1], *probabilities])),
        np.log(np.concatenate(back_offs)),
    )
