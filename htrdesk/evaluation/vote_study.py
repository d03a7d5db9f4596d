"""Several standard models on the same lines, and a majority vote among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from htrdesk.document.accuracy import percent
from htrdesk.evaluation.table import Cell, Table
from htrdesk.recognition.fusion.align import align
from htrdesk.recognition.fusion.sources import spelled
from htrdesk.recognition.recogniser import Recogniser
from htrdesk.training.data.true_lines import TrueLine


class VoteStudy:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._names = ["the models evaluated", *(folder.resolve().name for folder in folders), "majority vote"]
        self._others = [Recogniser(folder) for folder in folders]
        self._errors, self._word_errors = Counter[int](), Counter[int]()
        self._characters = self._words = 0

    def add(self, lines: Sequence[TrueLine]) -> None:
        others = [recogniser.encode([line.encoded.image for line in lines]) for recogniser in self._others]
        for (own, truth), *theirs in zip(lines, *others, strict=True):
            texts = [spelled(each.guesses) for each in (own, *theirs)]
            for number, text in enumerate([*texts, majority_vote(texts)]):
                self._errors[number] += Levenshtein.distance(text, truth)
                self._word_errors[number] += Levenshtein.distance(text.split(), truth.split())
            self._characters += len(truth)
            self._words += len(truth.split())

    def tables(self) -> Iterator[Table]:
        rows: list[dict[str, Cell]] = [
            {
                "model": name,
                "CER": percent(self._errors[number], self._characters),
                "WER": percent(self._word_errors[number], self._words),
            }
            for number, name in enumerate(self._names)
        ]
        yield Table(
            "models", "Other models", "Each standard model alone, with no language model, and their vote.", rows
        )


def majority_vote(texts: Sequence[str]) -> str:
    """Each text is aligned to the first. They vote on its characters and its gaps, and it breaks ties."""
    ballots = []
    for text in texts:
        places, at = [""] * (2 * len(texts[0]) + 1), 0
        for first, own in align(texts[0], text):
            if own is not None:
                places[at if first is None else 2 * first + 1] += text[own]
            at = at if first is None else 2 * first + 2
        ballots.append(places)
    return "".join(Counter(votes).most_common(1)[0][0] for votes in zip(*ballots, strict=True))
