"""Other readings of a page's words, made when they are wanted from what each reading has kept of its ink."""

from collections.abc import Collection
from dataclasses import replace

from htrdesk.document.page import Line, Page
from htrdesk.document.words import words
from htrdesk.recognition.choices import LineChoices, words_of
from htrdesk.recognition.language.language_model import shipped_languages


def choices_in(line: Line, own_words: Collection[str] = ()) -> LineChoices | None:
    if not line.reading or not line.reading.ink:
        return None
    return LineChoices(line.text, line.reading.ink, shipped_languages().get(line.reading.language), own_words)


def with_choices(page: Page) -> Page:
    """For an export, so not where the ink may say what is hidden or what a person has taken out."""
    own = words_of([line.text for line in page.lines or () if line.accepted])

    def offered(line: Line) -> Line:
        if page.hidden or not line.is_to_be_read or not (choices := choices_in(line, own)):
            return line
        return replace(line, choices=tuple(choices.of(word.start, word.end, word.doubtful) for word in words(line)))

    return replace(page, lines=tuple(map(offered, page.lines or ())))
