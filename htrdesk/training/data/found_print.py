"""Model-labelled print for the layout model. Ground truth marks plenty of typescript, and hardly any real print."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from htrdesk.document.kinds import PRINT, TYPESCRIPT
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.page import survey_page
from htrdesk.pipeline.survey.spacing import spaced_like
from htrdesk.recognition.legibility import legibility
from htrdesk.training.data.corpus import true_page
from htrdesk.training.data.marked_pages import MarkedPage, mark_true_page
from htrdesk.training.data.page_texts import pages_with_texts

_FEWEST_LINES = 2


def pages_of_print(corpus: Path, engine: Engine) -> Iterator[tuple[str, MarkedPage]]:
    """Of the pages that have no marked lines, each after its folder. Only the legible print and typescript teach."""
    for folder, page, _ in pages_with_texts(corpus):
        found = survey_page(engine, page).lines
        spacing = spaced_like(found, engine.geometry)
        unmeasured = "" if TYPESCRIPT in spacing else PRINT
        lines = tuple(
            replace(each.line, transcript=each.encoded.text, accepted=True, kind=spaced or unmeasured)
            for each, spaced in zip(found, spacing, strict=True)
            if each.line.production
            and not each.line.kind
            and legibility(each.encoded.guesses) > engine.recogniser.manifest.legibility.readable
        )
        if len(lines) >= _FEWEST_LINES and (truth := true_page(replace(page, lines=lines), folder)):
            yield folder, _only_its_lines(mark_true_page(truth, printed=1))


def _only_its_lines(page: MarkedPage) -> MarkedPage:
    unmarked = np.ones_like(page.image)
    for line in page.lines:
        cv2.fillPoly(unmarked, [line.band(line.above, line.below).astype(np.int32)], (0,))
    return replace(page, unmarked=unmarked)
