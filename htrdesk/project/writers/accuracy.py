"""How well a writer has been read, going by the user's own corrections."""

import math
from collections import Counter
from dataclasses import dataclass

from htrdesk.document.accuracy import Tally, mistakes
from htrdesk.document.text import model_spelling
from htrdesk.project.project import Project
from htrdesk.project.store.lines import corrections

_FEWEST_LINES_A_STAGE, _MOST_STAGES, _MOST_CONFUSIONS = 5, 8, 12


@dataclass(frozen=True)
class WriterAccuracy:
    overall: Tally
    stages: list[tuple[range, Tally]]
    """Runs of lines, numbered from 1 in the order in which they were accepted."""
    confusions: list[tuple[tuple[str, str], int]]
    """What was written and what was read, and how often."""


def writer_accuracy(project: Project, writer: int) -> WriterAccuracy:
    """Only readings made before a line was accepted count: afterwards the models have learnt from it."""
    pairs = [(model_spelling(read), model_spelling(typed)) for read, typed in corrections(project.database, writer)]
    tallies = [Tally.of(*pair) for pair in pairs]
    size = max(_FEWEST_LINES_A_STAGE, math.ceil(len(pairs) / _MOST_STAGES))
    runs = [range(start + 1, min(start + size, len(pairs)) + 1) for start in range(0, len(pairs), size)]
    confused = Counter((each.true, each.read) for pair in pairs for each in mistakes(*pair))
    stages = [(run, Tally.total(tallies[run.start - 1 : run.stop - 1])) for run in runs]
    return WriterAccuracy(Tally.total(tallies), stages, confused.most_common(_MOST_CONFUSIONS))
