"""Run every study over a folder of ground truth, a writer at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice
from pathlib import Path

from htrdesk.evaluation.context_study import ContextStudy
from htrdesk.evaluation.language_study import LanguageStudy
from htrdesk.evaluation.overall_study import OverallStudy
from htrdesk.evaluation.table import Table
from htrdesk.evaluation.tuning_study import TuningStudy
from htrdesk.evaluation.vote_study import VoteStudy
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import read_lines
from htrdesk.recognition.fusion.sources import spelled
from htrdesk.training.data.corpus import plain_text, true_pages
from htrdesk.training.data.true_lines import surveyed_lines, true_lines


@dataclass(frozen=True)
class Scope:
    language: str
    most_lines: int
    """A writer."""
    tuned_writers: int
    trained_on: Path | None
    compared: Sequence[Path] = ()
    """Other model folders."""


def evaluate(engine: Engine, ground_truth: Path, scope: Scope) -> list[Table]:
    trained_on = true_pages(scope.trained_on) if scope.trained_on else ()
    languages = LanguageStudy(plain_text(line) for page in trained_on for line in page.lines)
    overall, context, tuning = OverallStudy(), ContextStudy(engine), TuningStudy(engine.recogniser, scope.tuned_writers)
    vote = VoteStudy(engine.geometry, scope.compared)
    for folder, pages in groupby(true_pages(ground_truth), lambda page: page.folder):
        writer = ground_truth.resolve().name if folder == "." else folder
        surveyed = list(islice((line for page in pages for line in surveyed_lines(engine, page)), scope.most_lines))
        lines = true_lines(surveyed)
        language = DocumentLanguage().choose(engine, writer, [line.encoded for line in lines], scope.language)
        untyped = [
            replace(each, line=replace(each.line, transcript=None, reading=None, writer="")) for each in surveyed
        ]
        read = read_lines(engine, untyped, untyped, lambda _: Hand(), language, (), ReadingOptions())
        overall.add(writer, lines, [reading for _, reading in read])
        context.add(writer, lines)
        tuning.add(lines)
        vote.add(lines)
        for line in lines if scope.trained_on else ():
            languages.add(spelled(line.encoded.guesses), line.text)
    return [
        *overall.tables(),
        *context.tables(),
        *(tuning.tables() if scope.tuned_writers else ()),
        *(vote.tables() if scope.compared else ()),
        *(languages.tables() if scope.trained_on else ()),
    ]
