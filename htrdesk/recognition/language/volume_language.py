"""A language model that has also read a volume's checked text: its phrases, its spelling and its abbreviations."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from htrdesk.recognition.language.language_model import HISTORY, ORDER, Language

_LENGTHS = range(2, ORDER)  # Of the text before a character.
_RESERVE = 12.0  # The general model counts as this many sightings for each different character that was seen to follow.
_LINES_AT_ONCE = 25  # Counting is only done again for this many more.
_MOST_CHARACTERS = 120_000
_MOST_REMEMBERED = 60_000


def with_volume(general: Language, typed: Sequence[str]) -> Language:
    step = max(_LINES_AT_ONCE, 2 ** len(typed).bit_length() // 8)
    text = " ".join(typed[: len(typed) - len(typed) % step])[-_MOST_CHARACTERS:]
    return _VolumeLanguage(general, text) if text else general


@lru_cache(2)
class _VolumeLanguage:
    def __init__(self, general: Language, text: str) -> None:
        self._general, self._remembered = general, dict[str, float]()
        self._seen: Counter[str] = Counter()
        self._kinds: Counter[str] = Counter()
        for length in (_LENGTHS[0], *(each + 1 for each in _LENGTHS)):
            own = Counter(text[at : at + length] for at in range(len(text) - length + 1))
            self._seen.update(own)
            self._kinds.update(each[:-1] for each in own)

    def log_probability(self, before: str, character: str) -> float:
        if (score := self._remembered.get(ending := before[HISTORY] + character)) is None:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered = {}
            score = self._remembered[ending] = self._score(before, character)
        return score

    def _score(self, before: str, character: str) -> float:
        chance = math.exp(self._general.log_probability(before, character))
        for length in _LENGTHS:
            if length > len(before) or not (kinds := self._kinds.get(history := before[-length:])):
                break
            reserve = _RESERVE * kinds
            chance = (self._seen.get(history + character, 0) + reserve * chance) / (self._seen[history] + reserve)
        return math.log(chance)
