"""The quick half of reading a page: context, fusion and the language model, a line at a time."""

from collections.abc import Sequence
from dataclasses import replace

from htrdesk.correct.doubts import mark_doubts
from htrdesk.correct.teaching import teaching_text
from htrdesk.domain.errors import FileError, UsageError
from htrdesk.domain.page import Page
from htrdesk.domain.reading import Reading
from htrdesk.fuse.refine import blend, refine
from htrdesk.fuse.vote import context_alone, fuse, standard_alone
from htrdesk.recognise.decode import beam_search, best_path
from htrdesk.recognise.language_model import LanguageModel, likeliest_language
from htrdesk.recognise.readers import EncodedLine, Example
from htrdesk.workflow.models import Models
from htrdesk.workflow.options import AUTOMATIC, NO_LANGUAGE, ModelChoice, ReadingOptions
from htrdesk.workflow.survey import Survey, SurveyedLine

_FEWEST_SURE_WORDS = 12


def transcribe_page(models: Models, page: Page, options: ReadingOptions) -> Page:
    """Typed lines stay as they are, and are the context of the others."""
    survey = Survey(models, page)
    lines, turns = survey.find_lines() if page.lines is None else (survey.encode_given(page.lines), page.turns)
    examples = [
        example
        for each in lines
        if (text := teaching_text(each.line)) and (example := models.readers.example(each.encoded, text))
    ]
    if options.model == ModelChoice.CONTEXT and not examples:
        raise FileError(page.scan, "the context model needs a typed line, and this page has none")
    reader = LineReader(models, examples, choose_language(models, lines, options.language), options.model)
    read = [
        each.line if each.line.transcript is not None else replace(each.line, reading=reader.read(each.encoded))
        for each in lines
    ]
    return replace(page, lines=tuple(read), turns=turns)


def check_language(models: Models, code: str) -> None:
    if code not in (choices := [AUTOMATIC, NO_LANGUAGE, *models.languages]):
        raise UsageError(f"there is no language model for {code!r}: choose from {', '.join(choices)}")


def choose_language(models: Models, lines: Sequence[SurveyedLine], code: str) -> LanguageModel | None:
    if code != AUTOMATIC:
        return models.languages.get(code)
    words: list[tuple[float, str]] = []
    for each in lines:
        guesses = each.encoded.guesses
        start = 0
        for word in "".join(guess.text for guess in guesses).split(" "):
            if len(word) > 1 and word.isalpha():
                words.append((min(guess.confidence for guess in guesses[start : start + len(word)]), word.lower()))
            start += len(word) + 1
    # Misread words look foreign in every language, so the surer half decides.
    sure = [word for _, word in sorted(words, reverse=True)[: max(len(words) // 2, _FEWEST_SURE_WORDS)]]
    return models.languages.get(likeliest_language(models.languages, sure) or NO_LANGUAGE)


class LineReader:
    """Reads lines in one writer's hand, from that writer's examples."""

    def __init__(
        self,
        models: Models,
        examples: Sequence[Example],
        language: LanguageModel | None,
        model: ModelChoice = ModelChoice.FUSED,
    ) -> None:
        self._readers, self._language, self._model = models.readers, language, model
        self._version = models.version
        self._context = models.readers.context(examples) if examples and model != ModelChoice.STANDARD else None

    def read(self, line: EncodedLine) -> Reading:
        if self._context is None:
            lattice = line.standard
            reading = standard_alone(line.guesses)
        elif self._model == ModelChoice.CONTEXT:
            lattice = self._readers.read_in_context(line, self._context)
            reading = context_alone(best_path(lattice))
        else:
            matched = self._readers.read_in_context(line, self._context)
            reading = fuse(line.guesses, best_path(matched), self._context.tokenizer.characters)
            lattice = blend(line.standard, matched)
        if self._language:
            reading = refine(reading, beam_search(lattice, self._language))
        return replace(mark_doubts(reading), model_version=self._version)
