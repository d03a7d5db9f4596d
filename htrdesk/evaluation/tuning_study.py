"""What tuning adds, against the number of lines, and against lines that are not the writer's own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from htrdesk.document.accuracy import Tally, percent
from htrdesk.evaluation.table import Cell, Plot, Table
from htrdesk.imaging.augment import with_spare_rows, without_spare_rows
from htrdesk.pipeline.hands import TypedLine
from htrdesk.recognition.fusion.sources import spelled
from htrdesk.recognition.recogniser import Recogniser, TypedImage
from htrdesk.training.data.corpus import Sample
from htrdesk.training.synthesis.collage import Collages

_COUNTS = (3, 5, 9, 20, 50, 100)
_CONTROL_LINES, _FEWEST_READ = 9, 4
Outcome = tuple[Tally, Tally]
"""Before and after."""


class TuningStudy:
    def __init__(self, recogniser: Recogniser, most_writers: int) -> None:
        self._recogniser, self._writers_left = recogniser, most_writers
        self._strangers: list[TypedImage] = []
        self._by_count: defaultdict[int, list[Outcome]] = defaultdict(list)
        self._by_source: defaultdict[str, list[Outcome]] = defaultdict(list)

    def add(self, lines: Sequence[TypedLine]) -> None:
        read_count = max(len(lines) // 4, min(len(lines) - _CONTROL_LINES, 12), _FEWEST_READ)
        own, rest = [(line.image, text) for line, text in lines[:-read_count]], lines[-read_count:]
        if len(own) < _CONTROL_LINES or not self._writers_left:
            return
        self._writers_left -= 1
        before = self._read(rest, [])
        outcomes = {count: (before, self._read(rest, own[:count])) for count in _COUNTS if count <= len(own)}
        for count, outcome in outcomes.items():
            self._by_count[count].append(outcome)
        own = own[:_CONTROL_LINES]
        if self._strangers:
            made_up = self._joined(own, [text for _, text in self._strangers])
            self._by_source["their own"].append(outcomes[_CONTROL_LINES])
            sources = {"another writer's": self._strangers, "synthetic": made_up, "own and synthetic": own + made_up}
            for source, taught in sources.items():
                self._by_source[source].append((before, self._read(rest, taught)))
        self._strangers = own

    def tables(self) -> Iterator[Table]:
        yield Table(
            "tuning",
            "Tuning",
            "The standard model's CER on each writer's last lines, with no context and no language model, before and "
            "after tuning on their first. A row counts the writers who have that many.",
            [{"lines": count} | _change(outcomes) for count, outcomes in sorted(self._by_count.items())],
            Plot("lines", ["percent fewer errors"]),
        )
        yield Table(
            "tuning_controls",
            "Tuning on other lines",
            f"{_CONTROL_LINES} lines of each kind. Synthetic ones are the writer's own letters joined into the "
            "previous writer's text, and are never shown or saved. Both kinds together also get more steps.",
            [{"lines": source} | _change(outcomes) for source, outcomes in self._by_source.items()],
        )

    def _read(self, lines: Sequence[TypedLine], taught: Sequence[TypedImage]) -> Tally:
        weights = self._recogniser.fine_tune(taught)
        tuned = self._recogniser.fine_tuned(weights, "") if weights else None
        return Tally.total(
            Tally.of(spelled((tuned.read(line) if tuned else line).guesses), text) for line, text in lines
        )

    def _joined(self, own: Sequence[TypedImage], texts: Sequence[str]) -> list[TypedImage]:
        samples = [Sample(with_spare_rows(image), text) for image, text in own]
        collages = Collages({"": samples}, self._recogniser, {}, fewest_letters=50)
        made = map(collages.writer(np.random.default_rng(0)).sample, texts) if collages else ()
        return [(without_spare_rows(sample.image), sample.text) for sample in made if sample]


def _change(outcomes: list[Outcome]) -> dict[str, Cell]:
    before, after = (Tally.total(side) for side in zip(*outcomes, strict=True))
    return {
        "writers": len(outcomes),
        "characters": before.characters,
        "before": before.cer,
        "after": after.cer,
        "percent fewer errors": percent(before.cer - after.cer, before.cer),
    }
