"""Every line at default settings with nothing typed: error rates, characters, confusions and calibration."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

import numpy as np

from htrdesk.document.accuracy import Tally, mistakes
from htrdesk.document.page import Grey
from htrdesk.document.reading import Reading
from htrdesk.document.words import edges
from htrdesk.evaluation.metrics import CharacterScores, bootstrap_interval
from htrdesk.evaluation.table import Cell, Plot, Table
from htrdesk.pipeline.hands import TypedLine
from htrdesk.recognition.recogniser import EncodedLine

_MEASURES: dict[str, Callable[[Tally], float]] = {
    "CER": attrgetter("cer"),
    "WER": attrgetter("wer"),
    "word accuracy": attrgetter("word_accuracy"),
}
_MOST_CONFUSIONS, _PICTURES_EACH, _PICTURE_REACH = 20, 6, 32
_CONFIDENCE_EDGES = (0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
_NAMES = {"": "(nothing)", " ": "(space)"}


class OverallStudy:
    def __init__(self) -> None:
        self._writers: dict[str, Tally] = {}
        self._characters = CharacterScores()
        self._confusions: Counter[tuple[str, str]] = Counter()
        self._ink: defaultdict[tuple[str, str], list[Grey]] = defaultdict(list)
        self._stated: list[float] = []
        self._right: list[bool] = []

    def add(self, writer: str, lines: Sequence[TypedLine], readings: Sequence[Reading]) -> None:
        pairs = list(zip(readings, lines, strict=True))
        self._writers[writer] = Tally.total(Tally.of(reading.text, line.text) for reading, line in pairs)
        for reading, line in pairs:
            self._characters.add(reading.text, line.text)
            found = list(mistakes(reading.text, line.text))
            for each in found:
                self._confusions[each.true, each.read] += 1
                if len(pictures := self._ink[each.true, each.read]) < _PICTURES_EACH:
                    pictures.append(_ink_near(line.encoded, reading, each.read_offset, len(each.read)))
            wrong = {each.read_offset for each in found if each.read}
            self._stated += [each.confidence for each in reading.characters]
            self._right += [offset not in wrong for offset in range(len(reading.characters))]

    def tables(self) -> Iterator[Table]:
        tallies = list(self._writers.values())
        overall: list[dict[str, Cell]] = []
        for name, measure in _MEASURES.items():
            low, high = bootstrap_interval(tallies, measure) if len(tallies) > 1 else (None, None)
            overall.append({"measure": name, "percent": measure(Tally.total(tallies)), "from": low, "to": high})
        yield Table(
            "overall",
            "Overall",
            "Given lines at default settings, with nothing typed. The 95% intervals are a bootstrap over writers.",
            overall,
        )
        yield Table(
            "writers",
            "Writers",
            "Word accuracy is the share of the true words that were read exactly.",
            [
                {
                    "writer": writer,
                    "characters": tally.characters,
                    **{name: of(tally) for name, of in _MEASURES.items()},
                }
                for writer, tally in self._writers.items()
            ],
        )
        commonest = self._confusions.most_common(_MOST_CONFUSIONS)
        yield Table(
            "confusions",
            "Commonest confusions",
            "The place is in the middle of each picture.",
            [{"written": _named(true), "read as": _named(read), "times": times} for (true, read), times in commonest],
            ink=[self._ink[pair] for pair, _ in commonest],
        )
        yield self._character_table()
        yield self._calibration_table()

    def _character_table(self) -> Table:
        scores, rows = self._characters, []
        for character, _ in (scores.written + scores.read).most_common():
            row: dict[str, Cell] = {"character": _named(character), "written": scores.written[character]}
            rows.append(
                row | dict(zip(("precision", "recall", "F1"), scores.precision_recall_f1(character), strict=True))
            )
        return Table("characters", "Characters", "In percent, after aligning each reading to its truth.", rows)

    def _calibration_table(self) -> Table:
        stated, right = np.array(self._stated), np.array(self._right)
        bins = np.digitize(stated, _CONFIDENCE_EDGES)
        rows: list[dict[str, Cell]] = [
            {
                "stated": 100 * float(stated[own].mean()),
                "right": 100 * float(right[own].mean()),
                "characters": int(own.sum()),
            }
            for own in (bins == each for each in np.unique(bins))
        ]
        explanation = (
            "Characters grouped by their stated chance of being right, against how often they were, in percent."
        )
        return Table("calibration", "Calibration", explanation, rows, Plot("stated", ["right"], diagonal=True))


def _named(character: str) -> str:
    return _NAMES.get(character, character)


def _ink_near(line: EncodedLine, reading: Reading, offset: int, size: int) -> Grey:
    image, places = line.image, edges(reading.text, reading)
    margin = line.standard.margin / len(line.struck) * image.shape[1]
    middle = round(margin + (places[offset] + places[offset + size]) / 2 * (image.shape[1] - 2 * margin))
    return (
        255
        - np.pad(image, ((0, 0), (_PICTURE_REACH, 2 * _PICTURE_REACH)))[:, max(middle, 0) :][:, : 2 * _PICTURE_REACH]
    )
