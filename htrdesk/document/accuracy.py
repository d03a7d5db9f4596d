"""Count a reading's errors against the true text."""

from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein


@dataclass(frozen=True)
class Tally:
    character_errors: int = 0
    characters: int = 0
    word_errors: int = 0
    right_words: int = 0
    words: int = 0

    @classmethod
    def of(cls, read: str, truth: str) -> "Tally":
        word_edits, words = Levenshtein.editops(read.split(), truth.split()), len(truth.split())
        missed = sum(edit.tag != "delete" for edit in word_edits)
        return cls(Levenshtein.distance(read, truth), len(truth), len(word_edits), words - missed, words)

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*map(astuple, tallies), strict=True)))

    @property
    def cer(self) -> float:
        return percent(self.character_errors, self.characters)

    @property
    def wer(self) -> float:
        return percent(self.word_errors, self.words)

    @property
    def word_accuracy(self) -> float:
        """The true words that were read exactly. Unlike WER, it does not count added words."""
        return percent(self.right_words, self.words)


class Mistake(NamedTuple):
    true: str
    read: str
    """Either is empty where a character was added or missed."""
    true_offset: int
    read_offset: int


def mistakes(read: str, truth: str) -> Iterator[Mistake]:
    for edit in Levenshtein.editops(truth, read):
        true = "" if edit.tag == "insert" else truth[edit.src_pos]
        yield Mistake(true, "" if edit.tag == "delete" else read[edit.dest_pos], edit.src_pos, edit.dest_pos)


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0
