"""Find a teacher's notes apart from the pupil's lines that they lie among."""

from collections.abc import Callable
from dataclasses import replace

from htrdesk.document.geometry import length
from htrdesk.document.kinds import MARKING
from htrdesk.document.page import Page
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.survey.survey import Findings, Survey

_PUPILS_SHARE = 0.5  # Of the coloured writing's length. With less in other ink, it is the pupil who wrote in colour.


def findings_in_two_inks(engine: Engine, page: Page, check_cancelled: Callable[[], None]) -> Findings | None:
    """None unless the page has marking in another colour. The notes follow the pupil's lines, and do not teach."""
    survey = Survey(engine, replace(page, two_inks=True), check_cancelled)
    if (marking := survey.encoder.sheet.marking) is None:
        return None
    own = survey.find_lines()
    notes = Survey(engine, replace(marking.page, turns=own.turns, regions=()), check_cancelled).find_lines().lines
    written, noted = (
        sum(length(each.line.baseline) for each in lines if not each.line.production) for lines in (own.lines, notes)
    )
    if written < _PUPILS_SHARE * noted:
        return None
    lines = (
        replace(each, line=replace(each.line, kind=MARKING, region=MARKING, caret=None, teaches=False))
        for each in notes
    )
    return own._replace(lines=[*own.lines, *lines])
