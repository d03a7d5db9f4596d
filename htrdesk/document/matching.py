"""Find text whatever its case and accents, and near enough that a misread name still turns up."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from itertools import accumulate

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from htrdesk.document.text import model_spelling

_COST_OF_A_STEP_AWAY = 0.3


class _Folding(dict[int, str]):
    """A table for str.translate that fills itself."""

    def __missing__(self, code: int) -> str:
        letter = (model_spelling(chr(code)) or " ").casefold()
        plain = "".join(each for each in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(each))
        self[code] = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"}.get(plain, plain)
        return self[code]


_FOLDING = _Folding()
_NOT_ASCII = re.compile(r"[^\0-~]")


def folded(text: str) -> str:
    """Without case and accents. It may be longer: œ becomes oe."""
    return _NOT_ASCII.sub(lambda match: _FOLDING[ord(match[0])], text.lower())


def span_near(wanted: str, text: str, place: float | None = None) -> tuple[int, int]:
    """Where a text has the folded `wanted`, or else its words that are most like that, near a `place` from 0 to 1."""
    plain = folded(text)
    if whole := re.search(rf"(?<!\w){re.escape(wanted)}(?!\w)", plain) or re.search(re.escape(wanted), plain):
        ends = list(accumulate(len(_FOLDING[ord(character)]) for character in text))
        return bisect_right(ends, whole.start()), min(bisect_left(ends, whole.end()) + 1, len(text))
    words = [match.span() for match in re.finditer(r"[\w\u0300-\u036f]+", text)]
    runs = [(start, end) for at, (start, _) in enumerate(words) for _, end in words[at : at + wanted.count(" ") + 3]]

    def cost(run: tuple[int, int]) -> float:
        away = 0 if place is None else abs(sum(run) / 2 - place * len(text))
        return Levenshtein.distance(wanted, folded(text[slice(*run)])) + _COST_OF_A_STEP_AWAY * away

    best = min(runs, key=cost, default=(0, len(text)))
    part = fuzz.partial_ratio_alignment(wanted, plain) if len(plain) == len(text) > len(wanted) else None
    # The word may have been read as part of a longer one.
    return (
        (part.dest_start, part.dest_end) if part and cost((part.dest_start, part.dest_end)) < cost(best) - 1.5 else best
    )
