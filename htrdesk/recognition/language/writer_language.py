"""A language model that has also learnt one writer's names and words."""

import math
from collections import Counter
from collections.abc import Sequence

from htrdesk.recognition.language.language_model import Language
from htrdesk.recognition.language.volume_language import with_volume

# The typed words' share of the say, by how many letters of the present word match one of them.
_SHARES = (0.04, 0.07, 0.15, 0.3, 0.45)
_MOST_WORDS = 4000  # The latest, so that speed stays flat.
_FOREIGN, _ORDINARY = -7.0, -2.5  # Log-probabilities of a character.


class WriterLanguage:
    def __init__(self, general: Language, typed: Sequence[str]) -> None:
        self._general = with_volume(general, typed)
        words = list(dict.fromkeys(" ".join(typed).split()[::-1]))[:_MOST_WORDS]
        self._starts = Counter(f"{word} "[:end] for word in words for end in range(len(word) + 2))
        self._own_letters = {each for each in set("".join(words)) if general.log_probability("", each) < _FOREIGN}

    def log_probability(self, before: str, character: str) -> float:
        score = self._general.log_probability(before, character)
        if character in self._own_letters:
            score = max(score, _ORDINARY)
        start = before.rpartition(" ")[2]
        if not (matches := self._starts.get(start)):
            return score
        share = _SHARES[len(start) if len(start) < len(_SHARES) else -1]
        return math.log((1 - share) * math.exp(score) + share * self._starts.get(start + character, 0) / matches)
