"""Writer files, which carry a writer's examples to another project."""

import base64
import json
import math
from pathlib import Path
from typing import Any

from PIL import Image

from htrdesk.document.errors import FileError
from htrdesk.document.overview import Writer
from htrdesk.document.text import clean
from htrdesk.imaging.pictures import decode, encode
from htrdesk.imaging.specimens import Specimen, from_first_format
from htrdesk.project.edits.writers import add_writer
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.samples import specimen_columns
from htrdesk.project.store.writers import writers_named
from htrdesk.project.writers.examples import example_specimens
from htrdesk.system.atomic_write import PRIVATE, write_atomically

WRITER_SUFFIX = ".htrwriter"
_KIND, _VERSION = "htrdesk writer", 2
_MOST_MEGABYTES = 200
_PITCHES, _LARGEST_PICTURE = (1, 100), (1000, 32_000)


def export_writer(project: Project, writer: Writer, target: Path) -> None:
    examples = [
        {
            "text": text,
            "png": base64.b64encode(encode(specimen.picture, "PNG")).decode(),
            "baseline": specimen.baseline,
            "pitch": specimen.pitch,
        }
        for text, specimen in example_specimens(project, project.examples(writer.id))
    ]
    content = {"kind": _KIND, "version": _VERSION, "name": writer.name, "examples": examples}
    write_atomically(target, json.dumps(content).encode(), PRIVATE)


def import_writer(project: Project, path: Path) -> Change:
    """A writer of the same name gains the examples that they lack."""
    name, examples = _read_writer_file(path)
    with editing(project.database) as edit:
        namesakes = writers_named(project.database, name)
        if len(namesakes) > 1:
            raise FileError(path, "several writers here are called {}; rename the others first", name)
        writer = namesakes[0] if namesakes else add_writer(edit, name)
        known = {example.text for example in project.examples(writer)}
        for text, specimen in examples:
            if text and text not in known:
                edit.add("samples", writer_id=writer, text=text, **specimen_columns(specimen))
    return edit.change


def _read_writer_file(path: Path) -> tuple[str, list[tuple[str, Specimen]]]:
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
        examples = [(clean(each["text"]), _specimen(each, content["version"])) for each in content["examples"]]
        return clean(content["name"]) or clean(path.stem), examples
    except (ValueError, TypeError, LookupError, OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise damaged from error


def _specimen(example: dict[str, Any], version: int) -> Specimen:
    picture = decode(base64.b64decode(example["png"]))
    height, width = picture.shape
    if version == 1:
        return from_first_format(picture)
    baseline, pitch = tuple((float(x), float(y)) for x, y in example["baseline"]), float(example["pitch"])
    on_it = all(0 <= x <= width and 0 <= y <= height for x, y in baseline) and math.dist(baseline[0], baseline[-1])
    if (
        not (on_it and _PITCHES[0] <= pitch <= _PITCHES[1])
        or height > _LARGEST_PICTURE[0]
        or width > _LARGEST_PICTURE[1]
    ):
        raise ValueError(pitch)
    return Specimen(picture, baseline, pitch)
