"""Do errors fall on the letter sequences that the language of training lacks?"""

from collections import Counter
from collections.abc import Iterable, Iterator

from htrdesk.document.accuracy import mistakes, percent
from htrdesk.evaluation.metrics import ngrams
from htrdesk.evaluation.table import Cell, Table

_SIZES = (2, 3)
_DOMINANCE, _SMOOTHING = 3, 1e-5
_KINDS = ("dominant in training", "neutral", "dominant here")


class LanguageStudy:
    def __init__(self, trained_on: Iterable[str]) -> None:
        self._trained = Counter(gram for text in trained_on for size in _SIZES for gram in ngrams(text.lower(), size))
        self._met: Counter[str] = Counter()
        self._misread: Counter[str] = Counter()

    def add(self, read: str, truth: str) -> None:
        wrong = {each.true_offset for each in mistakes(read, truth)}
        for size in _SIZES:
            for start, gram in enumerate(ngrams(truth, size)):
                self._met[gram.lower()] += 1
                self._misread[gram.lower()] += not wrong.isdisjoint(range(start, start + size))

    def tables(self) -> Iterator[Table]:
        explanation = (
            f"The standard model alone. A sequence is dominant where it is at least {_DOMINANCE} times "
            "as frequent as in the other text, and misread if it holds an error."
        )
        yield Table("languages", "Across languages", explanation, [row for size in _SIZES for row in self._rows(size)])

    def _rows(self, size: int) -> Iterator[dict[str, Cell]]:
        here, there = (
            Counter({gram: count for gram, count in counts.items() if len(gram) == size})
            for counts in (self._met, self._trained)
        )
        total_here, total_there = here.total(), max(there.total(), 1)

        def kind_of(gram: str) -> str:
            ratio = (here[gram] / total_here + _SMOOTHING) / (there[gram] / total_there + _SMOOTHING)
            return _KINDS[(ratio > 1 / _DOMINANCE) + (ratio >= _DOMINANCE)]

        for kind in _KINDS:
            misread = Counter({gram: self._misread[gram] for gram in here if kind_of(gram) == kind})
            met = sum(here[gram] for gram in misread)
            yield {
                "letters": size,
                "kind": kind,
                "percent of the text": percent(met, total_here),
                "percent misread": percent(misread.total(), met) if met else None,
                "most often misread": " ".join(gram.replace(" ", "␣") for gram, _ in (+misread).most_common(6)),
            }
