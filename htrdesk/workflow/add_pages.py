"""Add scans to a project. The originals are only read."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from htrdesk.correct.line_edits import cleaned
from htrdesk.domain.errors import FileError
from htrdesk.domain.page import Document, Page, Pixels
from htrdesk.domain.text import clean
from htrdesk.imaging.pictures import small_copy, working_copy
from htrdesk.load.inputs import Input, open_inputs
from htrdesk.load.scan_file import SUFFIXES
from htrdesk.store.changes import Change, Editor, editing
from htrdesk.store.lines import save_reading, shape_columns, text_columns
from htrdesk.store.pages import document_columns
from htrdesk.store.writers import writers_named
from htrdesk.workflow.edit_writers import add_writer
from htrdesk.workflow.project import Project

INPUT_SUFFIXES = (*SUFFIXES, ".xml")


@dataclass(frozen=True)
class Added:
    page: int
    change: Change
    """Empty if the page was already in the project."""
    done: int
    total: int
    place: str = ""
    """Which page of which file it is."""
    follows: int | None = None
    """The page whose writer it was given."""


@dataclass
class _Batch:
    """Pages that share a document and a writer: those of one PDF or TIFF, or the images of one folder."""

    title: str
    document: int | None = None
    last_page: int | None = None
    """The next page goes to whoever has this one by then: the user may enrol a writer while pages still arrive."""


def add_files(project: Project, paths: Sequence[Path], reached: str = "") -> Iterator[Added | FileError]:
    """Pages that are already there are not added again, so an interrupted run can simply be repeated.

    `reached` is the place that it had got to. A page up to there that is missing was removed, and stays so.
    """
    inputs: list[Input] = []
    for opened in open_inputs(paths):
        if isinstance(opened, FileError):
            yield opened
        else:
            inputs.append(opened)
    total, done = sum(len(each.pages) for each in inputs), 0
    places = [f"{index} {each.path.absolute()}" for each in inputs for index in range(len(each.pages))]
    passed = places.index(reached) + 1 if reached in places else 0
    batches: dict[Path, _Batch] = {}
    checksum = lru_cache(4)(_checksum)
    for each in inputs:
        alone = len(each.pages) > 1 or list(paths) == [each.path]
        home = each.path if alone else each.path.absolute().parent
        batch = batches.setdefault(home, _Batch(home.stem if alone else home.name))
        for index, load in enumerate(each.pages):
            done += 1
            try:
                origin = f"{checksum(each.path)} {index} {clean(each.path.name)}"
                known = project.database.query(
                    "SELECT id, document_id FROM pages WHERE origin = ? AND NOT removed", origin
                )
                page = None if known or done <= passed else load()
                scan_checksum = checksum(page.scan) if page else ""
            except FileError as error:
                yield error
                continue
            if page:
                follows = None if page.writer else batch.last_page
                yield Added(*_add(project, page, batch, scan_checksum, origin), done, total, places[done - 1], follows)
            elif known:
                batch.last_page, batch.document = known[0]
                yield Added(known[0][0], Change(), done, total, places[max(done, passed) - 1])


def add_picture(project: Project, picture: Pixels, name: str) -> Added:
    """A picture with no file behind it, as from the clipboard."""
    page = Page(Path(name), (picture.shape[1], picture.shape[0]), lambda: picture, frame=0, label=name)
    return Added(
        *_add(project, page, _Batch(name), hashlib.sha256(picture.tobytes()).hexdigest(), uuid.uuid4().hex), 1, 1
    )


def _add(project: Project, page: Page, batch: _Batch, checksum: str, origin: str) -> tuple[int, Change]:
    picture = page.picture()
    jpeg, scale = working_copy(picture)
    thumbnail = small_copy(picture)
    database = project.database
    with editing(database) as edit:
        document = page.document if page.document != Document() else Document(batch.title)
        batch.document = database.value("SELECT id FROM documents WHERE id = ?", batch.document) or database.insert(
            "documents", **document_columns(document)
        )
        writer = _named_writer(edit, page.writer) or database.value(
            "SELECT writer_id FROM pages WHERE id = ?", batch.last_page
        )
        row = edit.add(
            "pages",
            document_id=batch.document,
            writer_id=writer or add_writer(Editor(database)),  # Not undone: later pages may have them too.
            picture_id=database.insert("pictures", thumbnail=thumbnail, jpeg=jpeg),
            position=database.value("SELECT coalesce(max(position), 0) + 1 FROM pages"),
            label=page.label,
            scan=os.fsencode(page.scan.absolute()),
            checksum=checksum,
            origin=origin,
            frame=page.frame,
            width=page.size[0],
            height=page.size[1],
            scale=page.scale * scale,
            turns=page.turns,
            area=page.area and json.dumps(page.area),
            searches_asked=int(page.lines is None),
        )
        batch.last_page = batch.last_page if page.writer else row
        for position, line in enumerate(map(cleaned, page.lines or ())):
            own = {
                "name": line.id,
                "region": line.region,
                "teaches": line.teaches,
                "writer_id": _named_writer(edit, line.writer),
            }
            line_row = database.insert(
                "lines", page_id=row, position=position, pinned=1, **own, **shape_columns(line), **text_columns(line)
            )
            if line.reading and line.transcript is None:
                save_reading(database, replace(line, id=str(line_row)), line.reading, None, "")
    return row, edit.change


def _named_writer(edit: Editor, name: str) -> int | None:
    if not name:
        return None
    return next(iter(writers_named(edit.database, name)), None) or add_writer(Editor(edit.database), name)


def _checksum(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise FileError.from_system(path, error) from error
