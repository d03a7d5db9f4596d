"""Count a character language model, with interpolated Kneser-Ney smoothing."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from htrdesk.recognise.language_model import ORDER

_DISCOUNTS = (0.0, 0.75, 1.15, 1.45)  # For counts of 0, 1, 2, and more.
_MOST_LONGEST_GRAMS = 450_000


def count_language_model(paragraphs: Iterable[str]) -> dict[str, NDArray[Any]]:
    """The tables that LanguageModel reads."""
    counts = _kneser_ney_counts(paragraphs)
    probability = {"": 1 / max(len(counts[1]), 1)}
    back_off: dict[str, float] = {}
    levels = [[""]]
    for size in range(1, ORDER + 1):
        # Rare long n-grams are most of the size and little of the use; their share goes to the back-off.
        rarest = 2 if size == ORDER and len(counts[size]) > _MOST_LONGEST_GRAMS else 1
        totals: Counter[str] = Counter()
        kept: dict[str, float] = {}
        for gram, count in counts[size].items():
            totals[gram[:-1]] += count
            if count >= rarest:
                kept[gram] = count - _DISCOUNTS[min(count, 3)]
        for gram, count_left in kept.items():
            back_off[gram[:-1]] = back_off.get(gram[:-1], 1.0) - count_left / totals[gram[:-1]]
        for gram, count_left in kept.items():
            probability[gram] = count_left / totals[gram[:-1]] + back_off[gram[:-1]] * probability[gram[1:]]
        levels.append(sorted(kept))
    grams = [gram for level in levels for gram in level]
    parents = grams[: len(grams) - len(levels[-1])]
    children = Counter(gram[:-1] for gram in grams[1:])
    return {
        "codes": np.array([0, *(ord(gram[-1]) for gram in grams[1:])], np.uint16),
        "children": np.cumsum([1, *(children[gram] for gram in parents)], dtype=np.int32),
        "scores": np.log([probability[gram] for gram in grams]).astype(np.float16),
        "back_offs": np.log([back_off.get(gram, 1.0) for gram in parents]).astype(np.float16),
    }


def _kneser_ney_counts(paragraphs: Iterable[str]) -> list[Counter[str]]:
    """By length. A shorter n-gram counts the different characters seen before it, and each paragraph it starts."""
    counts: list[Counter[str]] = [Counter() for _ in range(ORDER + 1)]
    for paragraph in paragraphs:
        if max(paragraph, default="") > "\uffff":
            continue
        text = f" {paragraph} "
        counts[ORDER].update(text[start : start + ORDER] for start in range(len(text) - ORDER + 1))
        for size in range(2, min(ORDER, len(text) + 1)):
            counts[size][text[:size]] += 1
    for size in range(ORDER - 1, 0, -1):
        counts[size].update(gram[1:] for gram in counts[size + 1])
    return counts
