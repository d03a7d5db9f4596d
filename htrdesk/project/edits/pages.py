"""A person's edits to a project's pages and documents. Each returns the Change that undoes it."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto

from htrdesk.document.collection import Document
from htrdesk.document.geometry import Box, bounds, contains, corners, middle
from htrdesk.document.page import Line, Origin, PageStatus
from htrdesk.document.reading import UNKNOWN_CONFIDENCE, Reading
from htrdesk.document.teaching import teaching_text
from htrdesk.document.text import clean
from htrdesk.imaging.page_parts import PrintedPart, halves
from htrdesk.project.edits.lines import hold_readings
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.documents import document_columns
from htrdesk.project.store.lines import page_lines, text_columns
from htrdesk.project.store.pages import page_row, status_columns
from htrdesk.project.store.regions import page_regions

Progress = Callable[[int, int], None]


class IgnoreOn(Enum):
    SAME_PRINT = auto()
    EVERY_PAGE = auto()
    THIS_PAGE = auto()


def remove_pages(project: Project, pages: Iterable[int]) -> Change:
    """Their examples stay with their writers."""
    with editing(project.database) as edit:
        for page in (pages := list(pages)):
            edit.set("pages", page, removed=1)
        for each in (each for page in pages for each in page_lines(project.database, page)):
            if teaching_text(each.line):
                edit.set("lines", each.id, outlives_page=1)
    return edit.change


def examples_kept(removal: Change) -> list[int]:
    return [row for (_, row, column), (_, kept) in removal.cells.items() if column == "outlives_page" and kept]


def erase_kept_examples(project: Project, lines: Iterable[int]) -> Change:
    with editing(project.database) as edit:
        for line in lines:
            edit.set("lines", line, outlives_page=0)
    return edit.change


def count_as_read(project: Project, pages: Iterable[int]) -> Change:
    """Text that came as typed in another program's file is that program's reading after all."""
    with editing(project.database) as edit:
        for each in (each for page in pages for each in page_lines(project.database, page)):
            if (line := each.line).origin == Origin.PERSON_ELSEWHERE:
                reading = Reading.of_another_program(line.text, [UNKNOWN_CONFIDENCE] * len(line.text))
                read = replace(line, transcript=None, accepted=False, reading=reading, typed_elsewhere=False)
                edit.set("lines", each.id, **text_columns(read))
    return edit.change


def read_again(project: Project, pages: Iterable[int]) -> Change:
    """Give up other programs' readings for ours, on pages that are not done."""
    with editing(project.database) as edit:
        for page in project.summaries(list(pages)):
            for each in () if page.marked_done else page_lines(project.database, page.id):
                if each.line.transcript is None and not each.line.is_to_be_read:
                    edit.set("lines", each.id, **text_columns(replace(each.line, reading=None, spans=())))
    return edit.change


def mark_done(project: Project, pages: Iterable[int], done: bool, shown: Iterable[Line] = ()) -> Change:
    """A page that is done keeps its readings, since a person has checked them. Only those that it lacks are made.

    The lines that are `shown` keep the readings that the person saw.
    """
    return set_status(project, pages, PageStatus.TRANSCRIBED if done else PageStatus.IN_PROGRESS, shown)


def set_status(project: Project, pages: Iterable[int], status: PageStatus, shown: Iterable[Line] = ()) -> Change:
    """A page with typed lines is never new."""
    with project.database.transaction():
        hold_readings(project, shown)
        return _set(project, pages, started=status != PageStatus.NEW, **status_columns(status))


def assign_pages(project: Project, pages: Iterable[int], writer: int) -> Change:
    return _set(project, pages, writer_id=writer)


def describe(project: Project, page: int, label: str, document: Document) -> Change:
    with editing(project.database) as edit:
        edit.set("pages", page, label=clean(label))
        edit.set("documents", project.summaries([page])[0].document_id, **document_columns(document))
    return edit.change


def leave_out_print(project: Project, document: int, left_out: bool) -> Change:
    with editing(project.database) as edit:
        edit.set("documents", document, leaves_out_print=int(left_out))
    return edit.change


def dismiss_unread(project: Project, pages: Iterable[int]) -> Change:
    return _set(project, pages, unread="[]")


def move_pages(project: Project, pages: Sequence[int], before: int | None) -> Change:
    """To just before another page, or to the end."""
    rest = [
        row for row in project.database.query("SELECT id, position FROM pages ORDER BY position") if row[0] not in pages
    ]
    positions = [row[1] for row in rest]
    place = next((index for index, row in enumerate(rest) if row[0] == before), len(rest))
    high = positions[place] if place < len(rest) else max(positions, default=0) + 1
    low = positions[place - 1] if place else high - 1
    with editing(project.database) as edit:
        for number, page in enumerate(pages, 1):
            edit.set("pages", page, position=low + (high - low) * number / (len(pages) + 1))
    return edit.change


def turn_page(project: Project, page: int, quarter_turns: int) -> Change:
    with editing(project.database) as edit:
        edit.set("pages", page, turns=((project.page(page).turns or 0) + quarter_turns) % 4)
        edit.find_again(page)
    return edit.change


def find_lines_again(project: Project, pages: Iterable[int]) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            edit.set("pages", page, done=0)
            edit.find_again(page)
    return edit.change


def split_double_page(project: Project, page: int) -> Change:
    project.insist_on_having(page)
    left, right = halves(project.page(page))
    name = project.summaries([page])[0].name
    with editing(project.database) as edit:
        columns = dict(page_row(project.database, page) or {})
        following = project.database.value("SELECT min(position) FROM pages WHERE position > ?", columns["position"])
        position = columns["position"] + 1 if following is None else (columns["position"] + following) / 2
        del columns["id"], columns["removed"]
        second = edit.add(
            "pages", **columns | {"position": position, "area": json.dumps(right), "label": f"{name} b", "unread": "[]"}
        )
        edit.set("pages", page, area=json.dumps(left), label=f"{name} a")
        regions = page_regions(project.database, page)
        for row, region in regions.items():
            if region.outline and contains(right, middle(corners(bounds(region.outline))[::2])):
                edit.set("regions", row, page_id=second)
        for hidden in (False, True):
            for box in project.ignored_regions(page, hidden).values():
                edit.add("ignored_regions", page_id=second, box=json.dumps(box), hidden=hidden)
        for each in page_lines(project.database, page, with_removed=True):
            if (each.pinned or columns["done"]) and contains(right, middle(each.line.baseline)):
                edit.set("lines", each.id, page_id=second)
        edit.find_again(page)
        edit.find_again(second)
    return edit.change


def ignore_region(
    project: Project, page: int, box: Box, where: IgnoreOn, progress: Progress = lambda *_: None
) -> Change:
    """On this page, and perhaps the others of its document. Lines that a person has touched stay."""
    boxes = _on_each_page(project, page, box, where, progress)
    with editing(project.database) as edit:
        for other, found in boxes.items():
            edit.add("ignored_regions", page_id=other, box=json.dumps(found))
            edit.find_again(other)
            if project.database.value("SELECT done FROM pages WHERE id = ?", other):  # It will not be searched.
                for each in page_lines(project.database, other):
                    if not each.pinned and contains(found, middle(each.line.baseline)):
                        edit.set("lines", each.id, removed=1, pinned=0)  # A later search may bring it back.
    return edit.change


def hide_part(project: Project, page: int, box: Box, where: IgnoreOn, progress: Progress = lambda *_: None) -> Change:
    """Its ink and its text stay in the project, and out of every export."""
    boxes = _on_each_page(project, page, box, where, progress)
    with editing(project.database) as edit:
        for other, found in boxes.items():
            edit.add("ignored_regions", page_id=other, box=json.dumps(found), hidden=1)
    return edit.change


def stop_hiding(project: Project, pages: Iterable[int]) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            for region in project.ignored_regions(page, hidden=True):
                edit.set("ignored_regions", region, removed=1)
            for each in page_lines(project.database, page):
                edit.set("lines", each.id, once_hidden="[]")
    return edit.change


def _on_each_page(project: Project, page: int, box: Box, where: IgnoreOn, progress: Progress) -> dict[int, Box]:
    boxes = {page: box}
    if where != IgnoreOn.THIS_PAGE:
        part = PrintedPart(replace(project.page(page), ignored=()), box)
        document = project.database.value("SELECT document_id FROM pages WHERE id = ?", page)
        rows = project.database.query(
            "SELECT id FROM pages WHERE document_id = ? AND id != ? AND NOT removed", document, page
        )
        for done, (other,) in enumerate(rows):
            progress(done, len(rows))
            locate = part.find if where == IgnoreOn.SAME_PRINT else part.same_place
            if found := locate(replace(project.page(other), ignored=())):
                boxes[other] = found
    return boxes


def stop_ignoring(project: Project, pages: Iterable[int]) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            for region in project.ignored_regions(page):
                edit.set("ignored_regions", region, removed=1)
                edit.find_again(page)
    return edit.change


def _set(project: Project, pages: Iterable[int], **columns: object) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            edit.set("pages", page, **columns)
    return edit.change
