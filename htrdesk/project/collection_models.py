"""Train a model of a collection's own on its checked lines, and judge it on pages that it has not learnt."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from htrdesk.document.errors import FileError
from htrdesk.document.overview import ExampleEntry
from htrdesk.pipeline.learning.lessons import MANY_TYPED, MOST_TYPED, Lessons, spread
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.pipeline.model_library import new_model
from htrdesk.project.project import Project
from htrdesk.project.writers.examples import typed_images

if TYPE_CHECKING:
    from htrdesk.pipeline.engine import Engine

FEWEST_PAGES, FEWEST_LINES = 3, MANY_TYPED
_PAGES_FOR_EACH_HELD_BACK, _MOST_HELD_BACK_PAGES, _MOST_HELD_BACK_LINES = 8, 10, 200


def checked_lines(project: Project) -> dict[int, list[ExampleEntry]]:
    """By document. A page with a hidden part has none, since a model may be given away."""
    homes = {page.id: page.document_id for page in project.summaries() if page.accepted}
    homes = {page: home for page, home in homes.items() if not project.ignored_regions(page, hidden=True)}
    lines: dict[int, list[ExampleEntry]] = {}
    for example in (each for writer in project.writers() for each in project.examples(writer.id)):
        if example.page_id in homes:
            lines.setdefault(homes[example.page_id], []).append(example)
    return lines


def are_enough(lines: Collection[ExampleEntry]) -> bool:
    return len(lines) >= FEWEST_LINES and len({each.page_id for each in lines}) >= FEWEST_PAGES


class CollectionTraining:
    def __init__(
        self, project: Project, engine: "Engine", lines: list[ExampleEntry], check_cancelled: Callable[[], None]
    ) -> None:
        if not are_enough(lines):
            raise FileError(project.path, "a model needs {} checked lines on {} pages", FEWEST_LINES, FEWEST_PAGES)
        pages = sorted({each.page_id or 0 for each in lines})
        held = set(spread(pages, min(-(-len(pages) // _PAGES_FOR_EACH_HELD_BACK), _MOST_HELD_BACK_PAGES)))
        learnt = spread([each for each in lines if each.page_id not in held], MOST_TYPED)
        judging = spread([each for each in lines if each.page_id in held], _MOST_HELD_BACK_LINES)
        images = partial(typed_images, project, geometry=engine.geometry, check_cancelled=check_cancelled)
        self._engine, self._lessons = engine, Lessons(images(learnt), images(judging))

    def rounds(self, minutes: float, check_cancelled: Callable[[], None]) -> Iterator[Progress]:
        """The first is no round: it has the marks of the models as they are."""
        from htrdesk.pipeline.learning.rounds import learn, untaught

        yield (start := untaught(self._engine, self._lessons, check_cancelled))
        yield from learn(self._engine, self._lessons, None, start, minutes, check_cancelled)

    def save(self, progress: Progress, name: str, check_cancelled: Callable[[], None]) -> Path:
        """Into the user's library of models."""
        with new_model(name, self._engine.files) as (draft, folder):
            images = [image for image, _ in self._lessons.typed]
            self._engine.recogniser.save_with(progress.weights, images, draft, check_cancelled)
        return folder
