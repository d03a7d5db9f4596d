"""Measures that only a report needs."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass, field

import numpy as np

from htrdesk.document.accuracy import Tally, mistakes, percent

_RESAMPLES = 2000


def bootstrap_interval(writers: Sequence[Tally], measure: Callable[[Tally], float]) -> tuple[float, float]:
    """The middle 95% of the pooled measure when the writers are drawn again, with replacement."""
    counts = np.array([astuple(each) for each in writers])
    drawn = np.random.default_rng(0).multinomial(len(writers), np.ones(len(writers)) / len(writers), _RESAMPLES)
    low, high = np.percentile([measure(Tally(*row)) for row in (drawn @ counts).tolist()], [2.5, 97.5])
    return float(low), float(high)


@dataclass
class CharacterScores:
    written: Counter[str] = field(default_factory=Counter)
    read: Counter[str] = field(default_factory=Counter)
    missed: Counter[str] = field(default_factory=Counter)

    def add(self, read: str, truth: str) -> None:
        self.written.update(truth)
        self.read.update(read)
        self.missed.update(each.true for each in mistakes(read, truth))

    def precision_recall_f1(self, character: str) -> tuple[float, float, float]:
        written, read = self.written[character], self.read[character]
        right = written - self.missed[character]
        return percent(right, read), percent(right, written), percent(2 * right, read + written)


def ngrams(text: str, size: int) -> Iterator[str]:
    return (text[start : start + size] for start in range(len(text) - size + 1))
