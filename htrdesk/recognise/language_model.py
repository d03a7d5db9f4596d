"""Character n-gram language models. They know no words, only which character tends to follow which."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray

from htrdesk.domain.errors import FileError

ORDER = 8
_UNSEEN = math.log(1e-5)
_TURNING_TO_CAPITALS = 3.0
_POOREST_FIT = -2.9  # Mean log-probability of a character, below which a text is in some other language.


class Language(Protocol):
    def log_probability(self, before: str, character: str) -> float: ...


class LanguageModel:
    """A back-off model stored as a tree, level by level, with the empty n-gram as node 0.

    Node i ends in the code point `codes[i]`, and has `children[i]` children, which follow those of node i - 1 and are
    sorted by code. `scores` and `back_offs` are natural logarithms.
    """

    def __init__(self, tables: Mapping[str, NDArray[Any]]) -> None:
        self._codes = tables["codes"].data
        self._children = np.cumsum(np.concatenate([[1], tables["children"]]), dtype=np.int32).data
        self._scores, self._back_offs = (tables[name].astype(np.float32).data for name in ("scores", "back_offs"))
        self._node = lru_cache(100_000)(self._find_node)
        self._score = lru_cache(200_000)(self._find_score)
        self._score_in_any_case = lru_cache(100_000)(self._find_score_in_any_case)

    def log_probability(self, before: str, character: str) -> float:
        return self._score_in_any_case(before[1 - ORDER :] + character)

    def fit(self, words: list[str]) -> float:
        """Mean log-probability of a character, each word taken alone."""
        padded = [f" {word} " for word in words]
        scores = [self.log_probability(word[:end], word[end]) for word in padded for end in range(1, len(word))]
        return sum(scores) / len(scores)

    def _find_node(self, gram: str) -> int:
        if not gram:
            return 0
        parent = self._node(gram[:-1])
        if not 0 <= parent < len(self._children) - 1:
            return -1
        end, code = self._children[parent + 1], ord(gram[-1])
        node = bisect_left(self._codes, code, self._children[parent], end)
        return node if node < end and self._codes[node] == code else -1

    def _find_score_in_any_case(self, gram: str) -> float:
        """Text in capitals is too rare to count, so it borrows from the same text in small letters."""
        recent = gram[-4:]
        if not recent.isupper() or sum(map(str.isupper, recent)) < 2:
            return self._score(gram)
        begun = sum(map(str.isupper, recent[:-1])) > 1
        return max(self._score(gram), self._score(gram.lower()) - (0 if begun else _TURNING_TO_CAPITALS))

    def _find_score(self, gram: str) -> float:
        if (node := self._node(gram)) >= 0:
            return float(self._scores[node])
        if len(gram) == 1:
            return _UNSEEN
        history = self._node(gram[:-1])
        return self._score(gram[1:]) + (self._back_offs[history] if history >= 0 else 0.0)


def language_file(folder: Path, code: str) -> Path:
    return folder / f"language-{code}.safetensors"


def load_languages(folder: Path) -> dict[str, LanguageModel]:
    models = {}
    for path in sorted(folder.glob(language_file(folder, "*").name)):
        try:
            models[path.stem.partition("-")[2]] = LanguageModel(safetensors.numpy.load_file(path))
        except (OSError, safetensors.SafetensorError, KeyError) as error:
            raise FileError(path, "this language model is damaged") from error
    return models


def likeliest_language(models: Mapping[str, LanguageModel], words: list[str]) -> str | None:
    return best_fit({code: model.fit(words) for code, model in models.items() if words})


def best_fit(fits: Mapping[str, float]) -> str | None:
    """None where no model fits: the wrong language would do more harm than none."""
    return max((code for code in fits if fits[code] > _POOREST_FIT), key=fits.__getitem__, default=None)
