"""Several standard models on the same lines, and a majority vote among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from htrdesk.document.accuracy import percent
from htrdesk.document.page import Grey
from htrdesk.evaluation.table import Cell, Table
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.imaging.sheet import Sheet
from htrdesk.imaging.specimens import Specimen
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import TypedLine
from htrdesk.recognition.fusion.align import align
from htrdesk.recognition.fusion.sources import spelled
from htrdesk.recognition.recogniser import Recogniser


class VoteStudy:
    def __init__(self, geometry: LineGeometry, folders: Sequence[Path]) -> None:
        self._names = ["the models evaluated", *(folder.resolve().name for folder in folders), "majority vote"]
        self._others = [Engine(folder).recogniser for folder in folders]
        self._geometry = geometry
        self._errors, self._word_errors = Counter[int](), Counter[int]()
        self._characters = self._words = 0

    def add(self, lines: Sequence[TypedLine]) -> None:
        others = [each.encode([self._cut_for(each, line.encoded.image) for line in lines]) for each in self._others]
        for (own, truth), *theirs in zip(lines, *others, strict=True):
            texts = [spelled(each.guesses) for each in (own, *theirs)]
            for number, text in enumerate([*texts, majority_vote(texts)]):
                self._errors[number] += Levenshtein.distance(text, truth)
                self._word_errors[number] += Levenshtein.distance(text.split(), truth.split())
            self._characters += len(truth)
            self._words += len(truth.split())

    def _cut_for(self, other: Recogniser, image: Grey) -> Grey:
        ours, theirs = self._geometry, other.manifest.geometry
        if theirs == ours:
            return image
        margin = ours.end_margin * ours.pitch
        baseline = (margin, ours.baseline_row), (image.shape[1] - margin, ours.baseline_row)
        paper, baseline_there = Specimen(255 - image, baseline, ours.pitch).on_paper()
        return Sheet(paper).cut(baseline_there, ours.pitch / ours.closer, theirs)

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
