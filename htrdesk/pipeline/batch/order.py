"""What a worker is asked to do. It is sent to other processes and computers, so it holds only plain data."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.document.page import Grey, Page
from htrdesk.pipeline.options import ReadingOptions

Loader = Callable[[], Page]
_PAGES_AN_ORDER = 8


@dataclass(frozen=True, eq=False)
class Enrolled:
    """A project's writer."""

    name: str
    typed: Sequence[str]
    context: Sequence[tuple[Grey, str]]
    weights: bytes
    to_tune_on: Sequence[tuple[Grey, str]]
    """Their lines, if they may be tuned and the project has no weights for these models."""
    models_version: str
    spellings: str = ""


@dataclass(frozen=True, eq=False)
class Settings:
    """All that decides how a page is read."""

    options: ReadingOptions
    models_version: str
    models: Path | None = field(default=None, repr=False)
    writer: Enrolled | None = field(default=None, repr=False)
    one_writer: bool = False

    @cached_property
    def checksum(self) -> str:
        digest = sha256(repr(self).encode())
        if writer := self.writer:
            digest.update(repr((writer.name, writer.typed, writer.spellings, len(writer.to_tune_on))).encode())
            digest.update(writer.weights)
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


def in_runs(pages: int) -> list[range]:
    """A file's pages, in runs of about equal length."""
    count = math.ceil(pages / _PAGES_AN_ORDER)
    return [range(*ends) for ends in pairwise(pages * step // count for step in range(count + 1))]


def carry_out(order: Order) -> list[Page | FileError]:
    """Only a worker pays for importing torch."""
    from htrdesk.pipeline.batch.worker import read_pages

    return read_pages(order)
