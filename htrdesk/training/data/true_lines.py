"""Ground truth as the app would see it: cut and encoded with no help from its text."""

from pathlib import Path
from typing import NamedTuple

from htrdesk.document.page import Page
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.survey.survey import Survey
from htrdesk.recognition.encoder import EncodedLine
from htrdesk.training.data.corpus import TruePage, plain_text


class TrueLine(NamedTuple):
    encoded: EncodedLine
    text: str


def true_lines(engine: Engine, truth: TruePage) -> list[TrueLine]:
    page = Page(Path(truth.folder), (truth.image.shape[1], truth.image.shape[0]), lambda: truth.image)
    surveyed = Survey(engine, page).encode_given([line for line in truth.lines if plain_text(line)])
    return [TrueLine(each.encoded, plain_text(each.line)) for each in surveyed]
