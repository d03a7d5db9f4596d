"""Hand pages out as a small project of their own, which holds nothing of any other page."""

import json
import os
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from htrdesk.document.collection import Document
from htrdesk.document.errors import FileError
from htrdesk.document.geometry import corners
from htrdesk.document.hiding import hidden_words
from htrdesk.document.text import clean
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.blanking import blanked, outlines_of, with_only
from htrdesk.imaging.pictures import small_copy, working_copy
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.pipeline.options import (
    GUIDELINES_STATE,
    HANDOUT_STATE,
    KIND_STATE,
    LANGUAGE_STATE,
    ProjectKind,
)
from htrdesk.project.exporting import stored_page
from htrdesk.project.project import SUFFIX, Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.database import Database
from htrdesk.project.store.documents import add_document
from htrdesk.project.store.learnings import Learning, save_learning
from htrdesk.project.store.lines import page_lines
from htrdesk.project.store.page_work import page_work
from htrdesk.project.store.tunings import save_tuning
from htrdesk.system.output_files import file_stem

MOST_PAGES = 500
AREA = "json_array(width, height, pages.area, pages.origin)"
_OF_A_LINE = """position region pinned accepted teaches obscured words_to_check transcript baseline outline spans kind
    production caret corrected_model corrected_reading imported_text typed_elsewhere from_transcript""".split()  # noqa: SIM905
_OF_A_PAGE = "position width height turns area pitch dpi done started unread".split()  # noqa: SIM905


@dataclass(frozen=True)
class Handout:
    id: int
    name: str
    """The volunteer's."""
    made_at: float
    merged_at: float | None
    pages: list[int]


def handouts(project: Project) -> list[Handout]:
    rows = project.database.query(
        """SELECT id, name, made_at, merged_at, (SELECT json_group_array(page_id) FROM handed_pages
            WHERE handout_id = handouts.id) FROM handouts WHERE NOT removed ORDER BY id"""
    )
    return [Handout(row[0], row[1], row[2], row[3], json.loads(row[4])) for row in rows]


def hand_out(
    project: Project, pages: Sequence[int], name: str, folder: Path, prepare: Callable[[int], None] = lambda _: None
) -> Path:
    """`prepare` is given each page first, and has it read. Lines with hidden words stay behind, as hidden ink does."""
    if not (name := clean(name)):
        raise FileError(project.path, "give the volunteer's name")
    if not 0 < len(pages) <= MOST_PAGES:
        raise FileError(project.path, "hand out from 1 to {} pages at a time", MOST_PAGES)
    wish, database = folder / f"{file_stem(f'{project.path.stem} for {name}')}{SUFFIX}", project.database
    numbered = (wish if number == 1 else wish.with_stem(f"{wish.stem} ({number})") for number in range(1, 10**6))
    target, bases = next(each for each in numbered if not os.path.lexists(each)), {}
    with tempfile.TemporaryDirectory() as scratch, closing(Database(Path(scratch, "pages"))) as theirs:
        for page in (each.id for each in project.summaries(pages)):
            prepare(page)
            with theirs.transaction():
                bases[page] = page_work(theirs, _copy_page(project, page, theirs))
        with editing(database) as edit:
            seen = database.value("SELECT coalesce(max(id), 0) FROM line_history")
            row = edit.add("handouts", name=name, made_at=time.time(), seen=seen)
            for page, base in bases.items():
                area = database.value(f"SELECT {AREA} FROM pages WHERE id = ?", page)
                whole = len(base.lines) == len(page_lines(database, page))
                database.insert(
                    "handed_pages", handout_id=row, page_id=page, whole=whole, area=area, base=base.packed()
                )
            uid = database.value("SELECT uid FROM handouts WHERE id = ?", row)
            state = {each: project.recall(each) for each in (GUIDELINES_STATE, LANGUAGE_STATE)}
            state |= {KIND_STATE: ProjectKind.COLLECTION, HANDOUT_STATE: {"uid": uid, "name": name}}
            for key, value in state.items():
                if value:
                    theirs.insert("state", name=key, value=json.dumps(value))
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise FileError.from_system(folder, error) from error
            theirs.save_as(target)
    return target


def call_back(project: Project, handout: int) -> Change:
    """The pages are no longer shown as away. If the file comes back after all, it can still be merged."""
    with editing(project.database) as edit:
        edit.set("handouts", handout, merged_at=0)
    return edit.change


def _copy_page(project: Project, page: int, theirs: Database) -> int:
    ours, (summary,) = project.database, project.summaries([page])
    shown, row = stored_page(project, summary, None, ExportOptions(), with_ink=True), _row(ours, "pages", page)
    lines = [each for each in page_lines(ours, page) if not hidden_words(each.line, shown.hidden)]
    if shown.area:
        shown = with_only(shown, [corners(shown.area), *outlines_of(each.line for each in lines)])
    if (safe := blanked(shown, list(map(corners, shown.hidden)))).blanked:
        jpeg, scale = working_copy(safe.picture())
        thumbnail, scale = small_copy(safe.picture()), scale * shown.scale
    else:
        stored, scale = _row(ours, "pictures", row["picture_id"]), row["scale"]
        thumbnail, jpeg = stored["thumbnail"], stored["jpeg"]
    document = replace(Document(), title=shown.document.title, reference=shown.document.reference)
    known = theirs.value(
        "SELECT id FROM documents WHERE title = ? AND reference = ?", document.title, document.reference
    )
    copy = theirs.insert(
        "pages",
        document_id=known or add_document(theirs, document),
        writer_id=_copy_writer(ours, row["writer_id"], theirs),
        picture_id=theirs.insert("pictures", thumbnail=thumbnail, jpeg=jpeg),
        label=summary.name,
        scan=os.fsencode(shown.scan.name),
        checksum="",
        note="" if shown.hidden else shown.note,
        origin=row["uid"],
        scale=scale,
        searches_asked=1,
        searches_made=1,
        **{name: row[name] for name in _OF_A_PAGE},
    )
    for region in ours.query("SELECT * FROM regions WHERE page_id = ? AND NOT removed", page):
        theirs.insert(
            "regions", **{name: value for name, value in dict(region).items() if name != "id"} | {"page_id": copy}
        )
    for box in (*shown.ignored, *shown.hidden):
        theirs.insert("ignored_regions", page_id=copy, box=json.dumps(box))
    for each in lines:
        own = _row(ours, "lines", each.id)
        writer = own["writer_id"] and _copy_writer(ours, own["writer_id"], theirs)
        line = theirs.insert("lines", page_id=copy, writer_id=writer, **{name: own[name] for name in _OF_A_LINE})
        theirs.update("lines", line, uid=own["uid"])
        for table in ("readings", "posteriors"):
            for kept in ours.query(f"SELECT * FROM {table} WHERE line_id = ?", each.id):
                theirs.insert(table, **dict(kept) | {"line_id": line})
    return copy


def _copy_writer(ours: Database, writer: int, theirs: Database) -> int:
    """With their weights, which the volunteer's own lines then build on."""
    row = _row(ours, "writers", writer)
    if not theirs.value("SELECT 1 FROM writers WHERE id = ?", writer):
        theirs.insert("writers", id=writer, name=row["name"], named=row["named"], learns=0)
        tuned = "SELECT model, weights FROM tunings WHERE writer_id = ? AND length(weights)"
        for model, weights in ours.query(tuned, writer) if row["tunes"] else ():
            save_learning(theirs, writer, model, Learning(set(), set(), 0, Progress(finished=True).to_json()), weights)
            save_tuning(theirs, writer, model, set(), weights, outdated=False, from_learning=True)
    return writer


def _row(database: Database, table: str, row: int) -> dict[str, Any]:
    return dict(database.query(f"SELECT * FROM {table} WHERE id = ?", row)[0])
