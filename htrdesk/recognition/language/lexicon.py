"""A language's commonest words. They tell how usual a word is, and are offered; they never replace one."""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from htrdesk.document.errors import FileError
from htrdesk.document.matching import folded

LETTERS = re.compile(r"[^\W\d_]+")
_STEPS = 20  # For each power of ten.
_COMPARED = 400  # Words, letter by letter.


class Lexicon:
    """It is loaded when it is first asked. A word's commonness is the logarithm of its uses in a thousand million."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def commonness(self, text: str) -> float:
        """Of its rarest run of letters: 0 for one that is not known, and about 7 for `the`."""
        return self.rarest(runs) if (runs := LETTERS.findall(text)) else 0

    def rarest(self, words: Sequence[str]) -> float:
        return min([self._words.get(word.casefold(), 0) for word in words]) / _STEPS

    def nearest(self, word: str, count: int) -> list[str]:
        """In small letters. Of those equally near, the commoner are taken."""
        words, plain, outlines = self._index
        unlike = np.bitwise_count(outlines ^ _outlines(wanted := folded(word)))
        most = next(bits for bits in range(65) if np.count_nonzero(unlike <= bits) >= min(_COMPARED, len(words)))
        near = np.flatnonzero(unlike <= most)
        found = process.extract(
            wanted, plain[near].tolist(), scorer=Levenshtein.distance, limit=count, score_cutoff=1 + len(word) // 3
        )
        return [words[near[index]] for _, _, index in found]

    @cached_property
    def _words(self) -> dict[str, int]:
        try:
            tables = safetensors.numpy.load_file(self._path)
            words = zlib.decompress(tables["words"].tobytes()).decode().split("\n")
            return dict(zip(words, tables["commonness"].tolist(), strict=True))
        except (OSError, safetensors.SafetensorError, zlib.error, LookupError, ValueError) as error:
            raise FileError(self._path, "this language model is damaged") from error

    @cached_property
    def _index(self) -> tuple[list[str], NDArray[np.object_], NDArray[np.uint64]]:
        """The words as they are, without accents, and in outline."""
        plain = folded("\n".join(self._words))
        return list(self._words), np.array(plain.split("\n"), object), _outlines(plain)


def _outlines(lines: str) -> NDArray[np.uint64]:
    """Bits for the letters in each half of a word and for its length. Words that are spelt alike differ in few."""
    codes = np.frombuffer(f"{lines}\n".encode("utf-32-le", "surrogatepass"), "<u4")
    ends = np.flatnonzero(codes == ord("\n"))
    sizes = np.diff(ends, prepend=-1)
    late = 2 * (np.repeat(ends, sizes) - np.arange(len(codes))) <= np.repeat(sizes, sizes)
    letters = np.bitwise_or.reduceat((codes != ord("\n")) << (codes % 26 + 26 * late), ends - sizes + 1)
    return np.asarray(letters.astype(np.uint64) | ((1 << (sizes - 2).clip(0, 12)) - 1).astype(np.uint64) << 52)


def lexicon_file(folder: Path, code: str) -> Path:
    return folder / f"words-{code}.safetensors"


def packed_lexicon(commonness: Mapping[str, float]) -> bytes:
    steps = {word: round(_STEPS * own) for word, own in commonness.items()}
    words = sorted(steps, key=lambda word: (-steps[word], word))
    packed = np.frombuffer(zlib.compress("\n".join(words).encode(), 9), np.uint8)
    return safetensors.numpy.save({"words": packed, "commonness": np.array([steps[each] for each in words], np.uint8)})
