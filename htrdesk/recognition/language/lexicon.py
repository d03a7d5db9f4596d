"""A language's commonest words. They tell how usual a word is, and are offered; they never replace one."""

import re
import zlib
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from htrdesk.document.errors import FileError
from htrdesk.document.matching import folded

LETTERS = re.compile(r"[^\W\d_]+")
_STEPS = 20  # For each power of ten.


class Lexicon:
    """It is loaded when it is first asked. A word's commonness is the logarithm of its uses in a thousand million."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._by_length = cache(self._of_length)

    def commonness(self, text: str) -> float:
        """Of its rarest run of letters: 0 for one that is not known, and about 7 for `the`."""
        return min((self._words.get(word, 0) for word in LETTERS.findall(text.casefold())), default=0) / _STEPS

    def nearest(self, word: str, count: int) -> list[str]:
        """In small letters. Of those equally near, the commoner are taken."""
        words, plain = self._by_length(min(len(word), 20))
        found = process.extract(
            folded(word), plain, scorer=Levenshtein.distance, limit=count, score_cutoff=1 + len(word) // 3
        )
        return [words[index] for _, _, index in found]

    @cached_property
    def _words(self) -> dict[str, int]:
        try:
            tables = safetensors.numpy.load_file(self._path)
            words = zlib.decompress(tables["words"].tobytes()).decode().split("\n")
            return dict(zip(words, tables["commonness"].tolist(), strict=True))
        except (OSError, safetensors.SafetensorError, zlib.error, LookupError, ValueError) as error:
            raise FileError(self._path, "this language model is damaged") from error

    @cached_property
    def _folded(self) -> list[str]:
        return folded("\n".join(self._words)).split("\n")

    def _of_length(self, length: int) -> tuple[list[str], list[str]]:
        near = [pair for pair in zip(self._words, self._folded, strict=True) if abs(len(pair[0]) - length) <= 2]
        return [word for word, _ in near], [plain for _, plain in near]


def lexicon_file(folder: Path, code: str) -> Path:
    return folder / f"words-{code}.safetensors"


def packed_lexicon(commonness: Mapping[str, float]) -> bytes:
    steps = {word: round(_STEPS * own) for word, own in commonness.items()}
    words = sorted(steps, key=lambda word: (-steps[word], word))
    packed = np.frombuffer(zlib.compress("\n".join(words).encode(), 9), np.uint8)
    return safetensors.numpy.save({"words": packed, "commonness": np.array([steps[each] for each in words], np.uint8)})
