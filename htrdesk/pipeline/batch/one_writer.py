"""Before a batch in one hand is read: gather its typed lines, and learn from those and from the untyped ones."""

import base64
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from htrdesk.document.errors import FileError
from htrdesk.document.page import Grey
from htrdesk.document.teaching import choose_context, is_handwritten_text, teaching_text
from htrdesk.formats.inputs import Input
from htrdesk.pipeline.batch.order import Enrolled, Settings
from htrdesk.pipeline.batch.progress import Note
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.learning.lessons import MANY_TYPED, MOST_TYPED, MOST_UNTYPED_PAGES, Lessons, spread
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.pipeline.learning.rounds import learn
from htrdesk.pipeline.options import MOST_TUNING_LINES, ModelChoice, ReadingOptions
from htrdesk.pipeline.page import read_surveyed, survey_page
from htrdesk.recognition.language.language_model import LanguageModel

_MOST_PAGES_OF_A_TRANSCRIPT = 300


def one_writer(
    engine: Engine, inputs: Sequence[Input], settings: Settings, note: Note, report: Callable[[Progress], None]
) -> Enrolled | None:
    """The `note` keeps each round, so that the same command goes on where it was stopped."""
    options, known = settings.options, settings.writer
    tunes = options.personalise and options.model == ModelChoice.FUSED
    typed, untyped, language = _gathered(engine, inputs, options, tunes and options.self_learning)
    typed = [*((known.to_tune_on or known.context) if known else ()), *typed]
    weights, lessons = known.weights if known else b"", Lessons.of(typed, untyped)
    progress = note.read(_from_json) or Progress(weights)
    if tunes and lessons.are_enough and not progress.finished:
        for progress in learn(engine, lessons, language, progress, options.learning_minutes):  # noqa: B020
            note.write(
                {"pages": [], "progress": progress.to_json(), "weights": base64.b64encode(progress.weights).decode()}
            )
            report(progress)
    weights = progress.weights if progress.kept else weights
    if tunes and not (progress.kept and len(typed) >= MANY_TYPED):  # Of a few lines, those held back matter too.
        weights = engine.recogniser.fine_tune(typed[-MOST_TUNING_LINES:], start=weights) or weights
    if not typed and not weights:
        return None
    own = [text for _, text in typed]
    texts, context = [*(known.typed if known else ()), *own], [typed[index] for index in choose_context(own)]
    name = known.name if known else ""
    spellings = progress.spellings or (known.spellings if known else "")
    return Enrolled(name, list(dict.fromkeys(texts)), context, weights, (), engine.version, spellings)


def _from_json(note: Any) -> Progress:
    return Progress.from_json(note["progress"], base64.b64decode(note["weights"]))


def _gathered(
    engine: Engine, inputs: Sequence[Input], options: ReadingOptions, with_untyped: bool
) -> tuple[list[tuple[Grey, str]], list[list[Grey]], LanguageModel | None]:
    """A page that cannot be read is passed over here, and reported when its turn comes."""
    pages = [(load, each.path.suffix.lower() == ".xml") for each in inputs for load in each.pages]
    most = _MOST_PAGES_OF_A_TRANSCRIPT if options.transcript else MOST_UNTYPED_PAGES * with_untyped
    sampled = set(spread(range(len(pages)), most))
    typed, untyped, document = list[tuple[Grey, str]](), list[list[Grey]](), DocumentLanguage()
    for number, (load, has_lines) in enumerate(pages):
        if number not in sampled and not (has_lines and len(typed) < MOST_TYPED):
            continue
        with suppress(FileError):
            page = load()
            if number not in sampled and not any(map(teaching_text, page.lines or ())):
                continue
            surveyed = survey_page(engine, page)
            encoded, lines = [each.encoded for each in surveyed.lines], [each.line for each in surveyed.lines]
            document.choose(engine, (page.scan, page.frame), encoded, options.language)
            if options.transcript:
                quick = replace(options, personalise=False, model=ModelChoice.STANDARD)
                lines = list(read_surveyed(engine, surveyed, quick, document, Hand()).lines or ())
            own = [(each.image, line) for each, line in zip(encoded, lines, strict=True)]
            typed += [(image, text) for image, line in own if (text := teaching_text(line))]
            if with_untyped and number in sampled:
                untyped.append([image for image, line in own if is_handwritten_text(line) and not line.accepted])
    return typed, untyped, document.choose(engine, None, [], options.language)
