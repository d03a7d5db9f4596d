"""Add scans to a project. The originals are only read."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from htrdesk.document.collection import COLLECTION, SERIES, Document
from htrdesk.document.errors import FileError, Remark
from htrdesk.document.line_edits import cleaned
from htrdesk.document.page import Line, Origin, Page, PageStatus, Pixels
from htrdesk.document.text import clean
from htrdesk.formats.inputs import INPUT_SUFFIXES, Input, open_inputs
from htrdesk.imaging.pictures import small_copy, working_copy
from htrdesk.pipeline.options import KIND_STATE, ProjectKind
from htrdesk.project.edits.writers import add_writer
from htrdesk.project.originals import checksum
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.database import Database
from htrdesk.project.store.documents import add_document
from htrdesk.project.store.lines import kind_columns, save_reading, shape_columns, text_columns
from htrdesk.project.store.pages import PastPage, past_page, status_columns
from htrdesk.project.store.regions import pack_carried, region_columns
from htrdesk.project.store.schema import origin_key
from htrdesk.project.store.writers import writers_named

__all__ = ["INPUT_SUFFIXES", "Added", "KeptOut", "add_files", "add_picture"]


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
    returned: bool = False
    """It had been removed."""
    typed_elsewhere: int = 0
    """Its lines that came with another program's text, and count as typed."""


class KeptOut(Remark):
    """A page of a writer who has been forgotten."""


@dataclass
class _Batch:
    """Pages that share a document and a writer: those of one PDF or TIFF, or the images of one folder."""

    title: str
    document: int | None = None
    last_page: int | None = None
    """The next page goes to whoever has this one by then: the user may enrol a writer while pages still arrive."""
    strangers: dict[int | None, int] = field(default_factory=dict)
    """New unnamed writers, for pages that return to none."""
    parent: Document | None = None


def add_files(
    project: Project, paths: Sequence[Path], reached: str = "", forgotten_too: bool = False
) -> Iterator[Added | FileError]:
    """Pages that are already there are not added again, so an interrupted run can simply be repeated.

    `reached` is the place that it had got to. A page up to there that is missing was removed, and stays so.
    Otherwise a removed page returns to its own writer and place, never to its neighbour's.
    """
    inputs: list[Input] = []
    for opened in open_inputs(paths):
        if isinstance(opened, FileError):
            yield opened
        else:
            inputs.append(opened)
    database, total, done = project.database, sum(len(each.pages) for each in inputs), 0
    places = [f"{index} {each.path.absolute()}" for each in inputs for index in range(len(each.pages))]
    passed = places.index(reached) + 1 if reached in places else 0
    batches: dict[Path, _Batch] = {}
    one_pile = project.recall(KIND_STATE) == ProjectKind.CLASS  # A PDF and some photos, say.
    with_several = {each.given for each in inputs if each.path.parent != each.given and each.path != each.given}
    with_several |= {each.given for each in inputs if len(each.pages) > 1 and each.path != each.given}
    for each in inputs:
        alone = len(each.pages) > 1 or list(paths) == [each.path]
        home = each.path if alone else each.path.absolute().parent
        if home not in batches:
            above = None if one_pile or each.given not in with_several else _collection_of(home, each.given.absolute())
            batches[home] = _Batch(home.stem if alone else home.name, parent=above)
        batch = batches[home]
        if one_pile:
            batch.title = paths[0].absolute().name if paths[0].is_dir() else batch.title
            batch.document = next((own.document for own in batches.values() if own.document), None)
        for index, load in enumerate(each.pages):
            done += 1
            try:
                origin = origin_key(f"{checksum(each.path)} {index} {clean(each.path.name)}")
                known = database.query("SELECT id, document_id FROM pages WHERE origin = ? AND NOT removed", origin)
                past = None if known else past_page(database, origin)
                if past and past.forgotten and not forgotten_too and done > passed:
                    raise KeptOut(each.path, "page {} was erased with a writer who is forgotten", index + 1)
                page = None if known or done <= passed else load()
                scan_checksum = checksum(page.scan) if page else ""
            except FileError as error:
                yield error
                continue
            if page:
                follows = None if page.writer or past else batch.last_page
                row, change = _add(database, page, batch, scan_checksum, origin, past)
                typed = sum(line.origin == Origin.PERSON_ELSEWHERE for line in page.lines or ())
                yield Added(row, change, done, total, places[done - 1], follows, bool(past), typed)
            elif known:
                batch.document = known[0][1]
                batch.last_page = known[0][0] if done <= passed or _is_nobodys_yet(database, batch.document) else None
                yield Added(known[0][0], Change(), done, total, places[max(done, passed) - 1])


def add_picture(project: Project, picture: Pixels, name: str) -> Added:
    """A picture with no file behind it, as from the clipboard."""
    page = Page(Path(name), (picture.shape[1], picture.shape[0]), lambda: picture, frame=0, label=name)
    own_checksum = hashlib.sha256(picture.tobytes()).hexdigest()
    return Added(*_add(project.database, page, _Batch(name), own_checksum, uuid.uuid4().hex, None), 1, 1)


def _collection_of(home: Path, given: Path) -> Document:
    """The folder that was added, and a series for each folder between that and an item."""
    above = Document(given.name.removesuffix(".zip"), level=COLLECTION)
    for name in home.absolute().relative_to(given).parts[:-1]:
        above = Document(name, level=SERIES, parent=above)
    return above


def _is_nobodys_yet(database: Database, document: int | None) -> bool:
    """Once its pages have been shared out or named, nothing says whose a new one is."""
    writers = """SELECT writer_id FROM pages WHERE document_id = ?1 AND NOT removed
        UNION SELECT writer_id FROM past_pages WHERE document_id = ?1"""
    named = [
        database.value("SELECT named FROM writers WHERE id = ?", *row) for row in database.query(writers, document)
    ]
    return named == [0]


def _add(
    database: Database, page: Page, batch: _Batch, scan_checksum: str, origin: str, past: PastPage | None
) -> tuple[int, Change]:
    picture = page.picture()
    jpeg, scale = working_copy(picture)
    thumbnail = small_copy(picture)
    with editing(database) as edit:
        document = page.document if page.document != Document() else Document(batch.title, parent=batch.parent)
        known_document = batch.document or (past and past.document_id)
        batch.document = database.value("SELECT id FROM documents WHERE id = ?", known_document) or add_document(
            database, document
        )
        in_place = past and past.document_id == batch.document
        end = database.value("SELECT coalesce(max(position), 0) + 1 FROM pages")
        row = edit.add(
            "pages",
            document_id=batch.document,
            writer_id=_named_writer(database, page.writer) or _likely_writer(database, batch, past),
            picture_id=database.insert("pictures", thumbnail=thumbnail, jpeg=jpeg),
            position=past.position if past and in_place else end,
            label=page.label,
            scan=os.fsencode(page.scan.absolute()),
            checksum=scan_checksum,
            origin=origin,
            frame=page.frame,
            width=page.size[0],
            height=page.size[1],
            scale=page.scale * scale,
            dpi=page.dpi and json.dumps(page.dpi),
            turns=page.turns,
            area=page.area and json.dumps(page.area),
            searches_asked=int(page.lines is None),
            carried=pack_carried(page.carried),
            started=page.status != PageStatus.NEW,
            # Lines that are still to be read have been checked by nobody.
            **status_columns(
                page.status if page.lines and not any(_is_unread(line) for line in page.lines) else PageStatus.NEW
            ),
        )
        if past:
            batch.last_page = None
        elif not page.writer:
            batch.last_page = row
        for position, region in enumerate(page.regions):
            database.insert("regions", page_id=row, position=position, **region_columns(region))
        for box in json.loads(past.hidden) if past else ():
            database.insert("ignored_regions", page_id=row, box=json.dumps(box), hidden=1)
        _add_lines(database, row, page)
    return row, edit.change


def _is_unread(line: Line) -> bool:
    return line.is_to_be_read and line.reading is None


def _add_lines(database: Database, row: int, page: Page) -> None:
    for position, line in enumerate(map(cleaned, page.lines or ())):
        own = {
            "name": line.id,
            "region": line.region,
            **kind_columns(line),
            "carried": pack_carried(line.carried),
            "teaches": line.teaches,
            "writer_id": _named_writer(database, line.writer),
        }
        line_row = database.insert(
            "lines", page_id=row, position=position, pinned=1, **own, **shape_columns(line), **text_columns(line)
        )
        if line.reading and line.is_to_be_read:
            save_reading(database, replace(line, id=str(line_row)), line.reading, None, "")


def _likely_writer(database: Database, batch: _Batch, past: PastPage | None) -> int:
    """New writers are not part of the change, since later pages may have them too."""
    if past is None:
        return database.value("SELECT writer_id FROM pages WHERE id = ?", batch.last_page) or add_writer(
            Editor(database)
        )
    own = database.value("SELECT id FROM writers WHERE id = ? AND NOT removed", past.writer_id)
    if not own and past.writer_id not in batch.strangers:
        batch.strangers[past.writer_id] = add_writer(Editor(database))
    return own or batch.strangers[past.writer_id]


def _named_writer(database: Database, name: str) -> int | None:
    if not name:
        return None
    return next(iter(writers_named(database, name)), None) or add_writer(Editor(database), name)
