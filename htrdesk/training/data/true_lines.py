"""Ground truth as the app would see it: cut and encoded with no help from its text."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from htrdesk.document.page import Page
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import TypedLine
from htrdesk.pipeline.survey.page_encoder import SurveyedLine
from htrdesk.pipeline.survey.survey import Survey
from htrdesk.training.data.corpus import TruePage, plain_text


def surveyed_lines(engine: Engine, truth: TruePage) -> list[SurveyedLine]:
    """Each has its plain text as its transcript."""
    page = Page(Path(truth.folder), (truth.image.shape[1], truth.image.shape[0]), lambda: truth.image)
    plain = [replace(line, transcript=text) for line in truth.lines if (text := plain_text(line))]
    return Survey(engine, page).encode_given(plain)


def true_lines(lines: Iterable[SurveyedLine]) -> list[TypedLine]:
    return [TypedLine(each.encoded, each.line.text) for each in lines]
