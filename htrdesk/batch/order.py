"""What a worker is asked to do. It is sent to other processes and computers, so it holds only plain data."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from htrdesk.correct.teaching import choose_context
from htrdesk.domain.errors import FileError
from htrdesk.domain.page import Grey, Page
from htrdesk.store.tunings import outdated_tunings, tuned_weights, tunings_in_use
from htrdesk.store.writers import writers_named
from htrdesk.workflow.examples import example_images
from htrdesk.workflow.options import MOST_TUNING_LINES, ReadingOptions
from htrdesk.workflow.project import Project

Loader = Callable[[], Page]


@dataclass(frozen=True, eq=False)
class Enrolled:
    """A project's writer."""

    name: str
    typed: Sequence[str]
    context: Sequence[tuple[Grey, str]]
    weights: bytes
    to_tune_on: Sequence[tuple[Grey, str]]
    """Their lines, if they may be tuned and the project has no weights for these models."""

    @classmethod
    def load(cls, path: Path, name: str, models_version: str, personalise: bool) -> "Enrolled":
        with closing(Project(path, writable=False)) as project:
            writers, named = project.writers(), writers_named(project.database, name)
            found = [each for each in writers if each.id in named] or [each for each in writers if each.name == name]
            if not found:
                names = ", ".join(sorted({each.name for each in writers})) or "none"
                raise FileError(path, "it has no writer called {}; its writers are: {}", name, names)
            if len(found) > 1:
                raise FileError(path, "several of its writers are called {}; rename one in the window", name)
            writer = found[0]
            if not (examples := project.examples(writer.id)):
                raise FileError(path, "no line of {} has been accepted yet", writer.name)
            tunes = personalise and writer.tunes
            current = tunes and writer.id not in outdated_tunings(project.database, models_version)
            tuning = tunings_in_use(project.database, models_version).get(writer.id) if current else None
            context = [examples[index] for index in choose_context([each.text for each in examples])]
            lines = [
                [(image, each.text) for each, image in example_images(project, chosen)]
                for chosen in (context, examples[-MOST_TUNING_LINES:] if tunes and not tuning else [])
            ]
            weights = tuned_weights(project.database, tuning) if tuning else b""
        return cls(writer.name, [each.text for each in examples], lines[0], weights, lines[1])


@dataclass(frozen=True, eq=False)
class Settings:
    """All that decides how a page is read."""

    options: ReadingOptions
    models_version: str
    models: Path | None = field(default=None, repr=False)
    writer: Enrolled | None = field(default=None, repr=False)

    @cached_property
    def checksum(self) -> str:
        digest = sha256(repr(self).encode())
        if writer := self.writer:
            digest.update(repr((writer.name, writer.typed, len(writer.to_tune_on))).encode() + writer.weights)
            for image, _ in writer.context:
                digest.update(image.tobytes())
        return digest.hexdigest()


@dataclass(frozen=True)
class Order:
    """A few neighbouring pages of one file, which choose their language together."""

    settings: Settings
    path: Path
    pages: Sequence[Loader]
    threads: int | None


def carry_out(order: Order) -> list[Page | FileError]:
    """Only a worker pays for importing torch."""
    from htrdesk.batch.worker import read_pages

    return read_pages(order)
