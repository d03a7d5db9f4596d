"""A language model that has also learnt one writer's names, words and spellings."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from htrdesk.recognition.language.language_model import Language
from htrdesk.recognition.language.volume_language import with_volume

# The known words' share of the say, by how many letters of the present word match one of them.
_SHARES = (0.04, 0.07, 0.15, 0.3, 0.45)
_MOST_WORDS = 4000  # The latest, so that speed stays flat.
_FOREIGN, _ORDINARY = -7.0, -2.5  # Log-probabilities of a character.


class WriterLanguage:
    def __init__(self, general: Language, typed: Sequence[str], spellings: str = "") -> None:
        """`spellings` are odd words, between spaces, that the writer's untyped pages seem to have."""
        self._general = with_volume(general, typed)
        words = " ".join(list(dict.fromkeys(" ".join(typed).split()[::-1]))[:_MOST_WORDS])
        self._known = [_starts(each) for each in (words, spellings) if each]
        self._own_letters = {each for each in set(words) if general.log_probability("", each) < _FOREIGN}

    def log_probability(self, before: str, character: str) -> float:
        score = self._general.log_probability(before, character)
        if character in self._own_letters:
            score = max(score, _ORDINARY)
        start = before.rpartition(" ")[2]
        for starts in self._known:
            if matches := starts.get(start):
                share = _SHARES[len(start) if len(start) < len(_SHARES) else -1]
                score = math.log((1 - share) * math.exp(score) + share * starts.get(start + character, 0) / matches)
        return score


@lru_cache(4)
def _starts(words: str) -> Counter[str]:
    return Counter(f"{word} "[:end] for word in words.split() for end in range(len(word) + 2))
