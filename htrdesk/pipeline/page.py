"""Read pages that are in no project."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from htrdesk.document.errors import FileError
from htrdesk.document.page import Page
from htrdesk.document.teaching import teaching_text
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.line_reader import Hand, LineReader
from htrdesk.pipeline.options import ModelChoice, ReadingOptions
from htrdesk.pipeline.survey.page_encoder import SurveyedLine
from htrdesk.pipeline.survey.survey import Survey


@dataclass(frozen=True)
class SurveyedPage:
    page: Page
    lines: Sequence[SurveyedLine]


def transcribe_page(engine: Engine, page: Page, options: ReadingOptions) -> Page:
    return read_surveyed(engine, survey_page(engine, page), options, DocumentLanguage(), Hand())


def survey_page(engine: Engine, page: Page) -> SurveyedPage:
    survey = Survey(engine, page)
    lines, turns = survey.find_lines() if page.lines is None else (survey.encode_given(page.lines), page.turns)
    return SurveyedPage(replace(page, turns=turns), lines)


def read_surveyed(
    engine: Engine, surveyed: SurveyedPage, options: ReadingOptions, document: DocumentLanguage, known: Hand
) -> Page:
    """Typed lines stay as they are, and teach the hand of the others, beside what is `known` of it."""
    page, lines = surveyed.page, surveyed.lines
    typed = [(each.encoded, text) for each in lines if (text := teaching_text(each.line))]
    wanted_lines = [
        each for each in lines if each.line.is_to_be_read or (options.read_again and each.line.transcript is None)
    ]
    untyped = [each.encoded for each in wanted_lines]
    wanted = options.personalise and options.model == ModelChoice.FUSED and not known.tuned
    own = Hand.from_lines(engine.recogniser, typed, wanted and bool(untyped))
    hand = Hand([*known.examples, *own.examples], [*known.typed, *own.typed], known.tuned or own.tuned)
    if options.model == ModelChoice.CONTEXT and not hand.examples:
        raise FileError(page.scan, "the context model needs a typed line, and this page has none")
    language = document.choose(engine, (page.scan, page.frame), [each.encoded for each in lines], options.language)
    reader = LineReader(engine, hand, language, options, untyped)
    read = [
        replace(each.line, reading=reader.read(each.encoded), marks=()) if each in wanted_lines else each.line
        for each in lines
    ]
    chosen = options.language if options.language in engine.languages else ""
    return replace(page, lines=tuple(read), language=chosen)
