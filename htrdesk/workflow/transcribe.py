"""Read a page that is in no project."""

from dataclasses import replace

from htrdesk.correct.teaching import teaching_text
from htrdesk.domain.errors import FileError
from htrdesk.domain.page import Page
from htrdesk.workflow.languages import DocumentLanguage
from htrdesk.workflow.line_reader import Hand, LineReader
from htrdesk.workflow.models import Models
from htrdesk.workflow.options import ModelChoice, ReadingOptions
from htrdesk.workflow.survey import Survey


def transcribe_page(
    models: Models, page: Page, options: ReadingOptions, document: DocumentLanguage | None = None
) -> Page:
    """Typed lines stay as they are, and teach the hand of the others. Pages of one document share `document`."""
    survey = Survey(models, page)
    lines, turns = survey.find_lines() if page.lines is None else (survey.encode_given(page.lines), page.turns)
    typed = [(each.encoded, text) for each in lines if (text := teaching_text(each.line))]
    wanted = options.personalise and options.model == ModelChoice.FUSED
    hand = Hand.from_lines(models.readers, typed, wanted and any(each.line.transcript is None for each in lines))
    if options.model == ModelChoice.CONTEXT and not hand.examples:
        raise FileError(page.scan, "the context model needs a typed line, and this page has none")
    language = (document or DocumentLanguage()).choose(
        models, (page.scan, page.frame), [each.encoded for each in lines], options.language
    )
    reader = LineReader(models, hand, language, options)
    read = [
        each.line if each.line.transcript is not None else replace(each.line, reading=reader.read(each.encoded))
        for each in lines
    ]
    return replace(page, lines=tuple(read), turns=turns)
