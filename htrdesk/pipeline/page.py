"""The one path from a page to its text: survey it, choose its language, and read each line in its writer's hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from htrdesk.document.errors import FileError
from htrdesk.document.page import Line, Page, PageStatus
from htrdesk.document.reading import Reading
from htrdesk.document.region import Region
from htrdesk.document.teaching import teaching_text
from htrdesk.document.text import model_spelling
from htrdesk.document.transcript import Transcript
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand, TypedLine
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.line_reader import LineReader
from htrdesk.pipeline.options import ModelChoice, ReadingOptions
from htrdesk.pipeline.survey.page_encoder import SurveyedLine
from htrdesk.pipeline.survey.survey import Survey
from htrdesk.recognition.language.guides import guide_among, guide_for, is_left_open
from htrdesk.recognition.language.language_model import LanguageModel


@dataclass(frozen=True)
class SurveyedPage:
    page: Page
    lines: Sequence[SurveyedLine]


def read_lines(
    engine: Engine,
    lines: Sequence[SurveyedLine],
    wanted: Iterable[SurveyedLine],
    hand_of: Callable[[SurveyedLine], Hand],
    language: LanguageModel | None,
    regions: Iterable[Region],
    options: ReadingOptions,
    check_cancelled: Callable[[], None] = lambda: None,
) -> Iterator[tuple[SurveyedLine, Reading]]:
    """Reads the `wanted` ones of a page's `lines`. The order in which they are asked for changes nothing.

    `hand_of` is asked once for each writer, with one of their lines.
    """
    readers: dict[str, LineReader] = {}
    guides = {region.id: guide_for(region.kind) for region in regions}
    of_the_page = guide_among(each.encoded.guesses for each in lines)
    for each in wanted:
        check_cancelled()
        if (writer := each.line.writer) not in readers:
            untyped = [
                other.encoded for other in lines if other.line.writer == writer and _is_open(other.line, options)
            ]
            readers[writer] = LineReader(engine, hand_of(each), language, options, untyped, check_cancelled)
        guide = guides.get(each.line.region) or (of_the_page if is_left_open(each.encoded.guesses) else None)
        yield each, readers[writer].read(each.encoded, guide)


def transcribe_page(engine: Engine, page: Page, options: ReadingOptions) -> Page:
    return read_surveyed(engine, survey_page(engine, page), options, DocumentLanguage(), Hand())


def survey_page(engine: Engine, page: Page) -> SurveyedPage:
    survey = Survey(engine, page)
    if page.lines is not None:
        return SurveyedPage(page, survey.encode_given(page.lines))
    lines, regions, unread, turns = survey.find_lines()
    return SurveyedPage(replace(page, turns=turns, regions=page.regions + regions, unread=unread), lines)


def read_surveyed(
    engine: Engine, surveyed: SurveyedPage, options: ReadingOptions, document: DocumentLanguage, known: Hand
) -> Page:
    """A page that is in no project. Typed lines stay as they are, and teach beside what is `known` of its writer."""
    page, lines = surveyed.page, surveyed.lines

    def hand_of(one: SurveyedLine) -> Hand:
        theirs = (each for each in lines if each.line.writer == one.line.writer)
        taught = {example.text for example in known.examples}  # It may have been learnt from this very page.
        typed = [TypedLine(each.encoded, text) for each in theirs if (text := teaching_text(each.line))]
        typed = [each for each in typed if one.line.writer or model_spelling(each.text) not in taught]
        fine_tune = options.personalise and options.model == ModelChoice.FUSED
        hand = (Hand() if one.line.writer else known).taught_by(engine.recogniser, typed, fine_tune)
        if options.model == ModelChoice.CONTEXT and not hand.examples:
            raise FileError(page.scan, "the context model needs a typed line, and this page has none")
        return hand

    language = document.choose(engine, (page.scan, page.frame), [each.encoded for each in lines], options.language)
    wanted = [each for each in lines if _is_open(each.line, options)]
    readings = dict(read_lines(engine, lines, wanted, hand_of, language, page.regions, options))
    read = tuple(each.line.read_as(readings[each]) if each in readings else each.line for each in lines)
    if options.transcript:
        placed = _transcript(options.transcript).placed(read)
        again = replace(surveyed, lines=[replace(each, line=line) for each, line in zip(lines, placed, strict=True)])
        if tuple(placed) != read:  # The sure lines teach the hand of those that the transcript lacks.
            page = replace(page, status=PageStatus.IN_PROGRESS if page.status.is_finished else page.status)
            rest = replace(options, transcript="", personalise=False)
            return read_surveyed(engine, replace(again, page=page), rest, document, known)
    status = PageStatus.IN_PROGRESS if readings and page.status.is_finished else page.status
    chosen = options.language if options.language in engine.languages else ""
    return replace(page, lines=read, status=status, language=chosen).with_all_regions()


@lru_cache(1)
def _transcript(text: str) -> Transcript:
    return Transcript(text)


def _is_open(line: Line, options: ReadingOptions) -> bool:
    return line.is_to_be_read or (options.read_again and line.transcript is None)
