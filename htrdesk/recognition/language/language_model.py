"""Character n-gram language models. They know no words, only which character tends to follow which."""

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray

from htrdesk.document.errors import FileError
from htrdesk.recognition.language.lexicon import Lexicon, lexicon_file
from htrdesk.system.paths import resource

ORDER = 8
HISTORY = slice(1 - ORDER, None)
_UNSEEN = math.log(1e-5)
_TURNING_TO_CAPITALS = 3.0
_POOREST_FIT = -2.9  # Mean log-probability of a character, below which a text is in some other language.
_MOST_REMEMBERED = 60_000  # Scores: those of a few pages, since a page is read again after each typed line.
_ROOT_STEPS = 32  # A byte holds a logarithm's square root, so that it is finest for the likeliest characters.
_LOGARITHMS: list[float] = [step * abs(step) / _ROOT_STEPS**2 for step in (*range(128), *range(-128, 0))]

_Node = tuple[int, int, float, "_Node | None"]
"""Where its children start and end, its back-off, and the next shorter node that it ends in."""


class Language(Protocol):
    def log_probability(self, before: str, character: str) -> float: ...


class LanguageModel:
    """A back-off model stored as a tree, level by level, with the empty n-gram as node 0.

    Node i ends in character i of `letters`, which is UTF-8, and has `children[i]` children, which follow those of node
    i - 1. `scores` and `back_offs` are natural logarithms, each in a byte.
    """

    code = ""
    lexicon: Lexicon | None = None

    def __init__(self, tables: Mapping[str, NDArray[Any]]) -> None:
        if "codes" in tables:  # The first models' files have code points and floats.
            tables = packed(**tables)
        self._letters = tables["letters"].tobytes().decode()
        starts = np.concatenate([[1], tables["children"]], dtype=np.int32)
        self._children, self._parents = starts.cumsum(out=starts).data, len(starts) - 1
        self._scores, self._back_offs = tables["scores"].data, tables["back_offs"].data
        self._root: _Node = 1, self._children[1], 0.0, None
        self._forget()

    def log_probability(self, before: str, character: str) -> float:
        if (score := self._remembered.get(ending := before[HISTORY] + character)) is None:
            if len(self._remembered) > _MOST_REMEMBERED:
                self._forget()
            score = self._score(before, character)
            if not character.islower() and ending[-4:].isupper():
                score = max(score, self._in_small_letters(before, character))
            self._remembered[ending] = score
        return score

    def fit(self, words: list[str]) -> float:
        """Mean log-probability of a character, each word taken alone."""
        padded = [f" {word} " for word in words]
        scores = [self.log_probability(word[:end], word[end]) for word in padded for end in range(1, len(word))]
        return sum(scores) / len(scores)

    def _forget(self) -> None:
        self._remembered: dict[str, float] = {}
        self._histories: dict[str, _Node] = {}
        self._nodes: dict[int, _Node] = {}

    def _in_small_letters(self, before: str, character: str) -> float:
        """Text in capitals is too rare to count, so it borrows from the same text in small letters."""
        capitals = sum(map(str.isupper, before[-3:]))
        if capitals + character.isupper() < 2:
            return -math.inf
        return self._score(before[-ORDER:].lower(), character.lower()[0]) - _TURNING_TO_CAPITALS * (capitals < 2)

    def _score(self, before: str, character: str) -> float:
        backed_off, letters = 0.0, self._letters
        history: _Node | None = self._histories.get(before[HISTORY]) or self._longest_ending(before)
        while history:
            start, end, back_off, history = history
            if (node := letters.find(character, start, end)) >= 0:
                return backed_off + _LOGARITHMS[self._scores[node]]
            backed_off += back_off
        return backed_off + _UNSEEN

    def _longest_ending(self, text: str) -> _Node:
        if not text:
            return self._root
        before = self._histories.get(start := text[-ORDER:-1]) or self._longest_ending(start)
        node = self._histories[text[HISTORY]] = self._after(before, text[-1])
        return node

    def _after(self, history: _Node | None, character: str) -> _Node:
        while history:
            start, end, _, history = history
            if 0 <= (at := self._letters.find(character, start, end)) < self._parents:
                if not (node := self._nodes.get(at)):
                    back_off, children = _LOGARITHMS[self._back_offs[at]], self._children
                    node = children[at], children[at + 1], back_off, self._after(history, character)
                    self._nodes[at] = node
                return node
        return self._root


def packed(
    codes: NDArray[Any], children: NDArray[Any], scores: NDArray[Any], back_offs: NDArray[Any]
) -> dict[str, NDArray[Any]]:
    def in_a_byte(logarithms: NDArray[Any]) -> NDArray[Any]:
        roots = np.copysign(np.sqrt(abs(logarithms), dtype=np.float32), logarithms)
        return np.asarray((roots * _ROOT_STEPS).round().clip(-128, 127), np.int8)

    letters = np.frombuffer(codes.astype("<u4").tobytes().decode("utf-32-le").encode(), np.uint8)
    small = {"scores": in_a_byte(scores), "back_offs": in_a_byte(back_offs)}
    return {"letters": letters, "children": children.astype(np.uint8), **small}


def language_file(folder: Path, code: str) -> Path:
    return folder / f"language-{code}.safetensors"


def language_files(folder: Path) -> dict[str, Path]:
    return {path.stem.partition("-")[2]: path for path in sorted(folder.glob(language_file(folder, "*").name))}


def load_languages(folder: Path) -> dict[str, LanguageModel]:
    models = {}
    for code, path in language_files(folder).items():
        try:
            models[code] = model = LanguageModel(safetensors.numpy.load_file(path))
            lists = (lexicon_file(each, code) for each in (folder, resource("models")))
            model.code, model.lexicon = code, next((Lexicon(file) for file in lists if file.is_file()), None)
        except (OSError, safetensors.SafetensorError, LookupError, TypeError, ValueError) as error:
            raise FileError(path, "this language model is damaged") from error
    return models


@cache
def shipped_languages() -> dict[str, LanguageModel]:
    return load_languages(resource("models"))


def likeliest_language(models: Mapping[str, LanguageModel], words: list[str]) -> str | None:
    return best_fit({code: model.fit(words) for code, model in models.items() if words})


def best_fit(fits: Mapping[str, float]) -> str | None:
    """None where no model fits: the wrong language would do more harm than none."""
    return max((code for code in fits if fits[code] > _POOREST_FIT), key=fits.__getitem__, default=None)
