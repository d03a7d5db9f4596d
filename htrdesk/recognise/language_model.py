"""Character n-gram language models. They know no words, only which character tends to follow which."""

import math
from collections.abc import Mapping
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


_MOST_HISTORIES = 30_000
_Node = tuple[int, int, float]
"""Where its children start and end, and its back-off."""


class Language(Protocol):
    def log_probability(self, before: str, character: str) -> float: ...


class LanguageModel:
    """A back-off model stored as a tree, level by level, with the empty n-gram as node 0.

    Node i ends in the code point `codes[i]`, and has `children[i]` children, which follow those of node i - 1 and are
    sorted by code. `scores` and `back_offs` are natural logarithms.
    """

    def __init__(self, tables: Mapping[str, NDArray[Any]]) -> None:
        self._letters = tables["codes"].astype("<u4").tobytes().decode("utf-32-le")
        self._children = np.cumsum(np.concatenate([[1], tables["children"]]), dtype=np.int32).data
        self._scores, self._back_offs = (tables[name].astype(np.float32).data for name in ("scores", "back_offs"))
        self._histories: dict[str, list[_Node]] = {}
        self._root = 1, self._children[1], 0.0

    def log_probability(self, before: str, character: str) -> float:
        """Text in capitals is too rare to count, so it borrows from the same text in small letters."""
        score = self._score(before, character)
        if (
            character.islower()
            or not (recent := before[-3:] + character).isupper()
            or sum(map(str.isupper, recent)) < 2
        ):
            return score
        begun = sum(map(str.isupper, recent[:-1])) > 1
        small = self._score(before[-ORDER:].lower(), character.lower()[0])
        return max(score, small - (0 if begun else _TURNING_TO_CAPITALS))

    def fit(self, words: list[str]) -> float:
        """Mean log-probability of a character, each word taken alone."""
        padded = [f" {word} " for word in words]
        scores = [self.log_probability(word[:end], word[end]) for word in padded for end in range(1, len(word))]
        return sum(scores) / len(scores)

    def _score(self, before: str, character: str) -> float:
        backed_off = 0.0
        for start, end, back_off in self._histories.get(before[1 - ORDER :]) or self._endings(before):
            if (node := self._letters.find(character, start, end)) >= 0:
                return backed_off + self._scores[node]
            backed_off += back_off
        return backed_off + _UNSEEN

    def _endings(self, text: str) -> list[_Node]:
        """The nodes that the text ends in, from the longest to the empty one."""
        nodes, children = list[_Node](), self._children
        if text:
            for start, end, _ in self._histories.get(text[-ORDER:-1]) or self._endings(text[-ORDER:-1]):
                if 0 <= (node := self._letters.find(text[-1], start, end)) < len(children) - 1:
                    nodes.append((children[node], children[node + 1], self._back_offs[node]))
        nodes.append(self._root)
        if len(self._histories) > _MOST_HISTORIES:
            self._histories = {}
        self._histories[text[1 - ORDER :]] = nodes
        return nodes


def language_file(folder: Path, code: str) -> Path:
    return folder / f"language-{code}.safetensors"


def language_files(folder: Path) -> dict[str, Path]:
    return {path.stem.partition("-")[2]: path for path in sorted(folder.glob(language_file(folder, "*").name))}


def load_languages(folder: Path) -> dict[str, LanguageModel]:
    models = {}
    for code, path in language_files(folder).items():
        try:
            models[code] = LanguageModel(safetensors.numpy.load_file(path))
        except (OSError, safetensors.SafetensorError, KeyError) as error:
            raise FileError(path, "this language model is damaged") from error
    return models


def likeliest_language(models: Mapping[str, LanguageModel], words: list[str]) -> str | None:
    return best_fit({code: model.fit(words) for code, model in models.items() if words})


def best_fit(fits: Mapping[str, float]) -> str | None:
    """None where no model fits: the wrong language would do more harm than none."""
    return max((code for code in fits if fits[code] > _POOREST_FIT), key=fits.__getitem__, default=None)
