"""What to read or learn next, so that a project is up to date."""

from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from htrdesk.document.errors import FileError, ProjectError
from htrdesk.pipeline.learning.progress import Progress

if TYPE_CHECKING:
    from htrdesk.project.reader import ProjectReader


class Step(NamedTuple):
    """A writer to tune, or else a page to read."""

    writer: int | None
    page: int | None
    pages_left: int


class Scheduler:
    def __init__(self) -> None:
        self.unreadable: set[int] = set()
        self.untunable: set[int] = set()
        """What has failed is not tried for ever, and does not stop the rest."""

    def next_step(self, reader: "ProjectReader", writer_on_screen: int | None = None) -> Step | None:
        """The hand on screen is tuned at once, and the others when every page has been read."""
        backlog = [page for page in reader.backlog() if page not in self.unreadable]
        due = (writer for writer in reader.tuner.due() if writer not in self.untunable)
        writer = next((writer for writer in due if writer == writer_on_screen or not backlog), None)
        return Step(writer, None if writer else backlog[0], len(backlog)) if writer or backlog else None

    def next_to_learn(self, reader: "ProjectReader") -> int | None:
        """A writer whose volume is to be learnt, once there is no other step."""
        return next((writer for writer in reader.learner.due() if writer not in self.untunable), None)


def catch_up(reader: "ProjectReader") -> Iterator[FileError | None]:
    """With nobody waiting, hands are learnt first, so that each page is read once. Yields each failure or None."""
    for writer in reader.tuner.due():
        reader.tuner.tune(writer)
    for page in reader.backlog():
        try:
            deque(reader.read_page(page), 0)
        except ProjectError:
            raise
        except FileError as error:
            yield error
        else:
            yield None


def learn_volumes(reader: "ProjectReader", minutes: float | None = None) -> Iterator[Progress]:
    """After `catch_up`, which finds the lines to learn from; and before it, since their pages are then out of date."""
    for writer in reader.learner.due():
        yield from reader.learner.learn(writer, minutes)
