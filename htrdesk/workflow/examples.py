"""The ink of a writer's examples, and writer files that carry them to another project."""

import base64
import json
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from PIL import Image

from htrdesk.domain.errors import FileError
from htrdesk.domain.geometry import length
from htrdesk.domain.overview import ExampleEntry, Writer
from htrdesk.domain.page import Grey
from htrdesk.domain.text import clean
from htrdesk.imaging.line_image import HEIGHT
from htrdesk.imaging.pictures import decode, encode
from htrdesk.imaging.sheet import Sheet
from htrdesk.store.changes import Change, editing
from htrdesk.store.lines import one_line
from htrdesk.store.writers import sample_png, writers_named
from htrdesk.system.atomic_write import write_atomically
from htrdesk.workflow.edit_writers import add_writer
from htrdesk.workflow.project import Project

WRITER_SUFFIX = ".htrwriter"
_KIND, _VERSION = "htrdesk writer", 1
_MOST_MEGABYTES = 200


def example_images(project: Project, examples: Iterable[ExampleEntry]) -> Iterator[tuple[ExampleEntry, Grey]]:
    """Line images as the models take them, a page at a time."""
    for page, group in groupby(sorted(examples, key=lambda each: each.page_id or 0), lambda each: each.page_id):
        sheet = None if page is None else Sheet(project.page(page))
        for example in group:
            if sheet is None:
                yield example, decode(sample_png(project.database, example.id))
            elif stored := one_line(project.database, example.id):
                baseline = stored.line.baseline
                yield example, sheet.cut(baseline, stored.pitch or max(length(baseline) / len(example.text), 2))


def export_writer(project: Project, writer: Writer, target: Path) -> None:
    examples = [
        {"text": example.text, "png": base64.b64encode(encode(image, "PNG")).decode()}
        for example, image in example_images(project, project.examples(writer.id))
    ]
    content = {"kind": _KIND, "version": _VERSION, "name": writer.name, "examples": examples}
    write_atomically(target, json.dumps(content).encode())


def import_writer(project: Project, path: Path) -> Change:
    """A writer of the same name gains the examples that they lack."""
    name, examples = _read_writer_file(path)
    with editing(project.database) as edit:
        writer = next(iter(writers_named(project.database, name)), None) or add_writer(edit, name)
        known = {example.text for example in project.examples(writer)}
        for text, png in examples:
            if text and text not in known:
                edit.add("samples", writer_id=writer, text=text, png=png)
    return edit.change


def _read_writer_file(path: Path) -> tuple[str, list[tuple[str, bytes]]]:
    damaged = FileError(path, "this is not an htrdesk writer file, or it is damaged")
    try:
        if path.stat().st_size > _MOST_MEGABYTES * 1e6:
            raise FileError(path, "the file is larger than {} MB", _MOST_MEGABYTES)
        raw = path.read_bytes()
    except OSError as error:
        raise FileError.from_system(path, error) from error
    try:
        content = json.loads(raw)
        if content["kind"] != _KIND:
            raise damaged
        if content["version"] > _VERSION:
            raise FileError(path, "this writer was saved by a newer htrdesk; update to open it")
        examples = [(clean(each["text"]), base64.b64decode(each["png"])) for each in content["examples"]]
        if any(decode(png).shape[:-1] != (HEIGHT,) for _, png in examples):
            raise damaged
        return clean(content["name"]) or clean(path.stem), examples
    except (ValueError, TypeError, LookupError, OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise damaged from error
