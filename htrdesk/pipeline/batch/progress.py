"""What earlier runs got done, noted in the user's cache. Losing a note only means doing its work again."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Line, Page
from htrdesk.document.reading import Reading
from htrdesk.document.region import Cell, Region
from htrdesk.formats.inputs import picture_of
from htrdesk.pipeline.batch.order import Loader
from htrdesk.system.atomic_write import PRIVATE, write_atomically
from htrdesk.system.paths import batch_notes, private_folder

Value = TypeVar("Value")
_LINE_FIELDS = ("id", "region", "kind", "production", "transcript", "accepted", "typed_elsewhere", "from_transcript")
_PAGE_FIELDS = ("scale", "frame", "turns", "writer", "language")


@dataclass(frozen=True)
class Note:
    subject: object
    stamp: object
    """All that the work depended on. A note with another stamp counts as none."""

    def read(self, parse: Callable[[Any], Value]) -> Value | None:
        with suppress(OSError, ValueError, TypeError, LookupError):
            note = json.loads(self._path.read_bytes())
            if note["stamp"] == digest(self.stamp):
                return parse(note["value"])
        return None

    def write(self, value: object) -> None:
        with suppress(OSError, FileError):
            private_folder(batch_notes())
            write_atomically(self._path, json.dumps({"stamp": digest(self.stamp), "value": value}).encode(), PRIVATE)

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    @property
    def _path(self) -> Path:
        return batch_notes() / digest(self.subject)[:32]


def pages_to_json(pages: Sequence[Page]) -> list[dict[str, Any]]:
    """Only for pages of a scan, all of whose lines the models found and read."""
    return [
        {name: getattr(page, name) for name in (*_PAGE_FIELDS, "size", "dpi")}
        | {"scan": str(page.scan), "regions": list(map(asdict, page.regions))}
        | {name: list(map(_line_to_json, getattr(page, name) or ())) for name in ("lines", "unread")}
        for page in pages
    ]


def pages_from_json(loaders: Sequence[Loader], note: dict[str, Any]) -> list[Page]:
    return [
        Page(
            Path(page["scan"]),
            tuple(page["size"]),
            partial(picture_of, load),
            dpi=page["dpi"] and tuple(page["dpi"]),
            lines=tuple(map(_line_from_json, page["lines"])),
            unread=tuple(map(_line_from_json, page["unread"])),
            regions=tuple(map(_region_from_json, page["regions"])),
            **{name: page[name] for name in _PAGE_FIELDS},
        )
        for load, page in zip(loaders, note["pages"], strict=True)
    ]


def _line_to_json(line: Line) -> dict[str, Any]:
    return {name: getattr(line, name) for name in _LINE_FIELDS} | {
        "shape": (line.baseline, line.outline, [line.caret] * bool(line.caret)),
        "reading": (line.reading or Reading()).to_json(),
    }


def _line_from_json(stored: dict[str, Any]) -> Line:
    (baseline, outline, caret), reading = map(_path, stored["shape"]), Reading.from_json(stored["reading"])
    own = {name: stored[name] for name in _LINE_FIELDS}
    line = Line(baseline=baseline, outline=outline, caret=next(iter(caret), None), reading=reading, **own)
    return line.read_as(reading) if line.is_to_be_read else line


def _region_from_json(region: dict[str, Any]) -> Region:
    return replace(Region(**region), outline=_path(region["outline"]), cell=region["cell"] and Cell(**region["cell"]))


def _path(points: list[list[float]]) -> Polyline:
    return tuple((x, y) for x, y in points)


def digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()
