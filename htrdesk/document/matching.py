"""Find text whatever its case and accents, and near enough that a misread name still turns up."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from rapidfuzz import fuzz, process

from htrdesk.document.text import model_spelling

_SHORTEST_NEAR = 4
_NEAR_SCORE = 75


class _Folding(dict[int, str]):
    """A table for str.translate that fills itself."""

    def __missing__(self, code: int) -> str:
        letter = (model_spelling(chr(code)) or " ").casefold()
        plain = "".join(each for each in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(each))
        self[code] = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"}.get(plain, plain)
        return self[code]


_FOLDING = _Folding()
_NOT_ASCII = re.compile(r"[^\0-~]")


def find_matches(query: str, texts: Sequence[str], most: int) -> list[tuple[int, int, int, bool]]:
    """Each matching text's index, the start and end of its match, and whether it is exact. Closest first."""
    wanted = " ".join(query.translate(_FOLDING).split())
    if not wanted or not texts:
        return []
    folded = _NOT_ASCII.sub(lambda match: _FOLDING[ord(match[0])], "\n".join(texts).lower()).split("\n")
    found = [index for index, text in enumerate(folded) if wanted in text]
    if len(found) < most and len(wanted) >= _SHORTEST_NEAR:
        scores = process.cdist([wanted], folded, scorer=fuzz.partial_ratio, score_cutoff=_NEAR_SCORE)[0]
        near = np.flatnonzero((scores > 0) & (scores < 100))
        found += [
            int(index)
            for index in near[np.argsort(-scores[near], kind="stable")]
            if len(folded[index]) >= len(wanted) - 1
        ]
    return [(index, *_span(wanted, texts[index], folded[index]), wanted in folded[index]) for index in found[:most]]


def _span(wanted: str, text: str, folded: str) -> tuple[int, int]:
    start = folded.find(wanted)
    end = start + len(wanted)
    if start < 0 and (alignment := fuzz.partial_ratio_alignment(wanted, folded)):
        start, end = alignment.dest_start, alignment.dest_end
    ends = list(accumulate(len(_FOLDING[ord(character)]) for character in text))
    return bisect_right(ends, start), min(bisect_left(ends, end) + 1, len(text))
