"""A person's edits to a project's pages and documents. Each returns the Change that undoes it."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto

from htrdesk.domain.geometry import Box, contains, middle
from htrdesk.domain.page import Document
from htrdesk.domain.text import clean
from htrdesk.imaging.page_parts import PrintedPart, halves
from htrdesk.store.changes import Change, editing
from htrdesk.store.lines import page_lines
from htrdesk.store.pages import document_columns, page_row
from htrdesk.workflow.project import Project


class IgnoreOn(Enum):
    SAME_PRINT = auto()
    EVERY_PAGE = auto()
    THIS_PAGE = auto()


def remove_pages(project: Project, pages: Iterable[int]) -> Change:
    return _set(project, pages, removed=1)


def mark_done(project: Project, pages: Iterable[int], done: bool) -> Change:
    """A page that is done keeps its readings, since a person has checked them. Only those that it lacks are made."""
    return _set(project, pages, done=int(done))


def assign_pages(project: Project, pages: Iterable[int], writer: int) -> Change:
    return _set(project, pages, writer_id=writer)


def describe(project: Project, page: int, label: str, document: Document) -> Change:
    with editing(project.database) as edit:
        edit.set("pages", page, label=clean(label))
        edit.set("documents", project.summaries([page])[0].document_id, **document_columns(document))
    return edit.change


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
        edit.search_again(page)
    return edit.change


def find_lines_again(project: Project, pages: Iterable[int]) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            edit.set("pages", page, done=0)
            edit.search_again(page)
    return edit.change


def split_double_page(project: Project, page: int) -> Change:
    left, right = halves(project.page(page))
    name = project.summaries([page])[0].name
    with editing(project.database) as edit:
        columns = dict(page_row(project.database, page) or {})
        following = project.database.value("SELECT min(position) FROM pages WHERE position > ?", columns["position"])
        position = columns["position"] + 1 if following is None else (columns["position"] + following) / 2
        del columns["id"], columns["removed"]
        second = edit.add("pages", **columns | {"position": position, "area": json.dumps(right), "label": f"{name} b"})
        edit.set("pages", page, area=json.dumps(left), label=f"{name} a")
        for box in project.ignored_regions(page).values():
            edit.add("ignored_regions", page_id=second, box=json.dumps(box))
        for each in page_lines(project.database, page, with_removed=True):
            if (each.pinned or columns["done"]) and contains(right, middle(each.line.baseline)):
                edit.set("lines", each.id, page_id=second)
        edit.search_again(page)
        edit.search_again(second)
    return edit.change


def ignore_region(
    project: Project, page: int, box: Box, where: IgnoreOn, progress: Callable[[int, int], None] = lambda *_: None
) -> Change:
    """On this page, and perhaps the others of its document. Lines that a person has touched stay."""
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
    with editing(project.database) as edit:
        for other, found in boxes.items():
            edit.add("ignored_regions", page_id=other, box=json.dumps(found))
            edit.search_again(other)
            if project.database.value("SELECT done FROM pages WHERE id = ?", other):  # It will not be searched.
                for each in page_lines(project.database, other):
                    if not each.pinned and contains(found, middle(each.line.baseline)):
                        edit.set("lines", each.id, removed=1)
                        project.database.update("lines", each.id, pinned=0)  # A later search may bring it back.
    return edit.change


def stop_ignoring(project: Project, pages: Iterable[int]) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            for region in project.ignored_regions(page):
                edit.set("ignored_regions", region, removed=1)
                edit.search_again(page)
    return edit.change


def _set(project: Project, pages: Iterable[int], **columns: object) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            edit.set("pages", page, **columns)
    return edit.change
