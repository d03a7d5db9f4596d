"""Learn each writer's volume: all of their typed lines and, where the pages are known to be theirs, the untyped."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from htrdesk.document.page import Grey
from htrdesk.document.teaching import is_handwritten_text
from htrdesk.imaging.sheet import Sheet
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.learning.lessons import (
    FEWEST_UNTYPED,
    MANY_TYPED,
    MOST_TYPED,
    MOST_UNTYPED,
    MOST_UNTYPED_PAGES,
    Lessons,
    spread,
)
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.pipeline.learning.rounds import learn
from htrdesk.pipeline.options import AUTOMATIC, LANGUAGE_STATE
from htrdesk.project.project import Project
from htrdesk.project.store import learnings as store
from htrdesk.project.store.lines import page_lines
from htrdesk.project.store.tunings import save_tuning
from htrdesk.project.store.writers import example_numbers, writers_who_tune
from htrdesk.project.writers.examples import typed_images
from htrdesk.recognition.hand_prints import changes_of_hand
from htrdesk.recognition.language.language_model import LanguageModel

_GROWTH = 2  # A volume is learnt again when it has this many times the lines.
_FEWEST_NEW_EXAMPLES = 25
_PAGES_FOR_A_LANGUAGE, _LINES_A_PAGE = 4, 25
_PAGES_FOR_EACH_CHANGE = 8  # With fewer it is a pile of many hands, which has ways of its own to be shared out.


class VolumeLearner:
    def __init__(self, project: Project, engine: Engine) -> None:
        self._project, self._database, self._engine = project, project.database, engine
        self._compared: dict[int, tuple[list[int], list[int]]] = {}
        """By writer: the pages whose hands were last compared, and where they changed."""

    def due(self) -> list[int]:
        known, examples = store.learnings(self._database, self._engine.version), example_numbers(self._database)
        untyped, spoilt = (
            store.untyped_counts(self._database),
            store.spoilt_learnings(self._database, self._engine.version),
        )

        def is_due(writer: int) -> bool:
            typed, before = len(examples[writer]), known.get(writer)
            if typed < MANY_TYPED and untyped[writer] < FEWEST_UNTYPED:
                return False
            return (
                before is None
                or writer in spoilt
                or not before.progress["finished"]
                or typed >= max(_GROWTH * len(before.lines), len(before.lines) + _FEWEST_NEW_EXAMPLES)
                or (before.untyped < MOST_UNTYPED and untyped[writer] >= max(_GROWTH * before.untyped, FEWEST_UNTYPED))
            )

        return list(filter(is_due, writers_who_tune(self._database)))

    def learn(
        self, writer: int, minutes: float | None = None, check_cancelled: Callable[[], None] = lambda: None
    ) -> Iterator[Progress]:
        """Each round is saved before it is yielded. The weights come into use after the last."""
        database, model = self._database, self._engine.version
        with database.transaction():
            numbers, examples = example_numbers(database)[writer], self._project.examples(writer)
            untyped, before = store.untyped_counts(database)[writer], store.learnings(database, model).get(writer)
            pages = spread(store.untyped_pages(database, writer), MOST_UNTYPED_PAGES) if untyped else []
            before = None if writer in store.spoilt_learnings(database, model) else before
            start = Progress(store.learnt_weights(database, writer, model) if before else b"")
        if before and not before.progress["finished"]:
            start = Progress.from_json(before.progress, start.weights)
        typed = typed_images(self._project, spread(examples, MOST_TYPED), self._engine.geometry, check_cancelled)
        lessons = Lessons.of(typed, [self._untyped_images(page, writer, check_cancelled) for page in pages])
        language = language_of(self._project, self._engine, lessons)
        learning = store.Learning(numbers, set(pages) | (before.pages if before else set()), untyped, {})
        rounds = learn(self._engine, lessons, language, start, minutes, check_cancelled)
        for progress in rounds if lessons.are_enough else [replace(start, finished=True)]:
            check_cancelled()
            with database.transaction():
                weights = progress.weights if progress.kept else start.weights
                store.save_learning(database, writer, model, learning._replace(progress=progress.to_json()), weights)
                if writer in store.spoilt_learnings(database, model):
                    return  # Its lines or pages have changed hands meanwhile. It will start again.
                if progress.finished and progress.kept:
                    changed = not set(examples) <= set(self._project.examples(writer))
                    few = 0 < len(examples) < MANY_TYPED  # Then those that were held back are worth a tuning.
                    save_tuning(database, writer, model, numbers, weights, changed or few, True)
            yield progress

    def changes_of_hand(self) -> list[int]:
        """The pages from which a writer's writing is clearly another."""
        found = []
        for writer in self._project.writers():
            pages = store.pages_with_hand_prints(self._database, writer.id, self._engine.version)
            if self._compared.get(writer.id, ([],))[0] != pages:
                prints = [store.load_hand_print(self._database, page) for page in pages]
                changes = changes_of_hand(prints, self._engine.recogniser.manifest.learning.same_hand)
                self._compared[writer.id] = pages, [pages[at] for at in changes]
            changes = self._compared[writer.id][1] if pages else []
            found += changes * (writer.learns or _PAGES_FOR_EACH_CHANGE * len(changes) <= len(pages))
        return found

    def _untyped_images(self, page: int, writer: int, check_cancelled: Callable[[], None]) -> list[Grey]:
        sheet, images = Sheet(self._project.original(page)), []
        for each in page_lines(self._database, page):
            if each.writer_id == writer and each.pitch and not each.line.accepted and is_handwritten_text(each.line):
                check_cancelled()
                images.append(sheet.cut(each.line.baseline, each.pitch, self._engine.geometry))
        return images


def language_of(project: Project, engine: Engine, lessons: Lessons) -> LanguageModel | None:
    document, code = DocumentLanguage(), project.recall(LANGUAGE_STATE, AUTOMATIC)
    pages: Sequence[Sequence[Grey]] = lessons.untyped or [[image for image, _ in lessons.typed]]
    for number, images in enumerate(spread(pages, _PAGES_FOR_A_LANGUAGE)):
        document.choose(engine, number, list(engine.recogniser.encode(spread(images, _LINES_A_PAGE))), code)
    return document.choose(engine, None, [], code)
