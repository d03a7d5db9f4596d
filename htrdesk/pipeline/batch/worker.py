"""Read an order's pages. The models stay loaded from one order to the next."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from htrdesk.document.errors import FileError, HtrdeskError
from htrdesk.document.page import Page, no_shortcut
from htrdesk.document.text import model_spelling
from htrdesk.formats.inputs import Input, picture_of
from htrdesk.pipeline.batch.one_writer import one_writer
from htrdesk.pipeline.batch.order import Enrolled, Loader, Order, Settings
from htrdesk.pipeline.batch.progress import Note
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand, TypedLine
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import SurveyedPage, read_surveyed, survey_page
from htrdesk.pipeline.process import load_engine
from htrdesk.system.native_libraries import release_freed_memory
from htrdesk.system.recent import Recent
from htrdesk.system.working_ahead import ahead

Result = TypeVar("Result")
_LOADING = threading.Lock()
_ORDERS_BETWEEN_RELEASES = 50
_hands: Recent[Hand] = Recent(1)
_orders = count(1)


def read_pages(order: Order) -> list[Page | FileError]:
    settings = order.settings
    with _LOADING:
        engine = _engine(settings.models, settings.models_version, order.threads)
        hand = _hands.get(settings.checksum) or hand_of(engine, settings.writer)
        _hands.put(settings.checksum, hand)
    if next(_orders) % _ORDERS_BETWEEN_RELEASES == 0:
        release_freed_memory()
    pages = read_run(engine, order.path, order.pages, settings.options, hand)
    name = settings.writer and settings.writer.name
    return [replace(each, writer=name) if name and isinstance(each, Page) else each for each in pages]


def read_run(
    engine: Engine, path: Path, loaders: Sequence[Loader], options: ReadingOptions, hand: Hand
) -> list[Page | FileError]:
    """A few pages of one file. All are surveyed before any is read, so that they choose their language together."""
    document, surveyed = DocumentLanguage(), []

    def survey(load: Loader, loading: Future[Page]) -> SurveyedPage:
        surveyed = survey_page(engine, loading.result())
        page = replace(surveyed.page, picture=partial(picture_of, load), half_grey=no_shortcut)
        document.choose(engine, (page.scan, page.frame), [each.encoded for each in surveyed.lines], options.language)
        return replace(surveyed, page=page)

    # The next page is decoded while this one is read.
    for load, loading in zip(loaders, ahead(lambda each: each(), loaders, 1), strict=True):
        surveyed.append(_or_failure(path, partial(survey, load, loading)))
    return [
        each
        if isinstance(each, FileError)
        else _or_failure(path, partial(read_surveyed, engine, each, options, document, hand))
        for each in surveyed
    ]


def with_tuned_writer(settings: Settings, threads: int | None) -> Settings:
    if not settings.writer or not settings.writer.to_tune_on:
        return settings
    weights = _engine(settings.models, settings.models_version, threads).recogniser.fine_tune(
        settings.writer.to_tune_on
    )
    return replace(settings, writer=replace(settings.writer, weights=weights or b"", to_tune_on=()))


def with_one_writer(
    settings: Settings, inputs: Sequence[Input], threads: int | None, note: Note, report: Callable[[Progress], None]
) -> Settings:
    engine = _engine(settings.models, settings.models_version, threads)
    return replace(settings, writer=one_writer(engine, inputs, settings, note, report))


def _or_failure(path: Path, work: Callable[[], Result]) -> Result | FileError:
    try:
        return work()
    except FileError as error:
        return error
    except Exception as error:  # One page must not end a batch of thousands.
        return FileError(path, "reading it failed unexpectedly ({!r})", str(error) or type(error).__name__)


@lru_cache(1)
def _engine(folder: Path | None, version: str, threads: int | None) -> Engine:
    engine = load_engine(folder, threads)
    if engine.version != version:
        raise HtrdeskError("A worker has other models than this command: install the same htrdesk on all of them.")
    return engine


def hand_of(engine: Engine, writer: Enrolled | None) -> Hand:
    if not writer:
        return Hand()
    if writer.models_version != engine.version:
        raise HtrdeskError(f"{writer.name} was prepared for other models: open the project with these.")
    weights = writer.weights or engine.recogniser.fine_tune(writer.to_tune_on)
    images, texts = [image for image, _ in writer.context], [text for _, text in writer.context]
    lines = list(map(TypedLine, engine.recogniser.encode(images), texts))
    fine_tuned = engine.recogniser.fine_tuned(weights, "writer") if weights else None
    examples = Hand().taught_by(engine.recogniser, lines).examples
    return Hand(examples, list(map(model_spelling, writer.typed)), fine_tuned, writer.spellings)
