"""Arrange a collection: its items, their folios, and which pages are shown or published."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from htrdesk.document.collection import COLLECTION, ITEM, Document
from htrdesk.document.errors import FileError
from htrdesk.document.overview import PageSummary
from htrdesk.document.page import PageStatus
from htrdesk.document.text import clean
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.documents import document_columns, parents
from htrdesk.project.store.lines import pages_with_tag

_FOLIO = re.compile(r"(.*?)(\d{1,9})([rv]?)")


@dataclass(frozen=True)
class PageFilter:
    document: int | None = None
    """With all that is under it."""
    status: PageStatus | None = None
    writer: int | None = None
    dates: str = ""
    """A date or a span of years."""
    tag: str = ""

    def __bool__(self) -> bool:
        return self != PageFilter()

    def pages(self, project: Project, among: Iterable[PageSummary]) -> list[int]:
        tree, documents = parents(project.database), project.documents()
        tagged = pages_with_tag(project.database, self.tag) if self.tag else None
        fitting = {
            number
            for number, each in documents.items()
            if self.document in (None, *lineage(tree, number)) and (not self.dates or _falls_in(each, self.dates))
        }
        return [
            page.id
            for page in among
            if page.document_id in fitting
            and self.status in (None, page.status)
            and self.writer in (None, page.writer_id)
            and (tagged is None or page.id in tagged)
        ]


def tree_of(project: Project) -> dict[int, int | None]:
    """Each entry's parent."""
    return parents(project.database)


def lineage(tree: Mapping[int, int | None], document: int | None) -> Iterator[int]:
    """It, and all that it is under."""
    while document is not None and document in tree:
        yield document
        document = tree[document]


def progress(tree: Mapping[int, int | None], pages: Iterable[PageSummary]) -> dict[int, Counter[PageStatus]]:
    """By entry, with all that is under it."""
    counts: dict[int, Counter[PageStatus]] = {each: Counter() for each in tree}
    for (document, status), number in Counter((page.document_id, page.status) for page in pages).items():
        for each in lineage(tree, document):
            counts[each][status] += number
    return counts


def toggle_start_of_item(project: Project, page: int) -> Change:
    """At a page that starts one already, the item joins the one before, unless it has been described."""
    pages = project.summaries()
    at = next(at for at, each in enumerate(pages) if each.id == page)
    own = [each.id for each in pages if each.document_id == pages[at].document_id]
    with editing(project.database) as edit:
        if own[0] != page:
            start_item(edit, project, own[own.index(page) :], pages[at])
            return edit.change
        tree, document = parents(project.database), project.documents()[pages[at].document_id]
        if replace(document, parent=None) != Document(pages[at].name):
            raise FileError(project.path, "an item starts at this page already")
        if at and tree[pages[at - 1].document_id] == tree[pages[at].document_id]:
            for each in own:
                edit.set("pages", each, document_id=pages[at - 1].document_id)
    return edit.change


def start_item(edit: Editor, project: Project, pages: Sequence[int], first: PageSummary) -> int:
    """A volume that is in no collection becomes one, and keeps its description."""
    old, parent = first.document_id, parents(edit.database)[first.document_id]
    if parent is None:
        volume = project.documents()[old]
        parent = edit.add("documents", **document_columns(replace(volume, level=COLLECTION)))
        (earliest, *_) = (each for each in project.summaries() if each.document_id == old)
        entry = Document(earliest.name, leaves_out_print=volume.leaves_out_print)
        edit.set("documents", old, parent_id=parent, **document_columns(entry))
    left_out = bool(edit.database.value("SELECT leaves_out_print FROM documents WHERE id = ?", old))
    new = edit.add(
        "documents", parent_id=parent, **document_columns(Document(first.name, level=ITEM, leaves_out_print=left_out))
    )
    for page in pages:
        edit.set("pages", page, document_id=new)
    return new


def folio_labels(first: str) -> Iterator[str]:
    """From 1r come 1v, 2r and so on; from 1, or p. 1, the plain numbers. Nothing, if it does not end in a number."""
    if match := _FOLIO.fullmatch(clean(first)):
        start, number, side = match.groups()
        sides = ("r", "v") if side else ("",)
        for step in count(sides.index(side)):
            yield f"{start}{str(int(number) + step // len(sides)).zfill(len(number))}{sides[step % len(sides)]}"


def number_folios(project: Project, pages: Sequence[int], first: str) -> Change:
    with editing(project.database) as edit:
        for page, label in zip(pages, folio_labels(first), strict=False):
            edit.set("pages", page, label=label)
    return edit.change


def set_withheld(project: Project, pages: Iterable[int], withheld: bool) -> Change:
    with editing(project.database) as edit:
        for page in pages:
            edit.set("pages", page, withheld=int(withheld))
    return edit.change


def set_note(project: Project, page: int, note: str) -> Change:
    with editing(project.database) as edit:
        edit.set("pages", page, note=clean(note))
    return edit.change


def _falls_in(document: Document, dates: str) -> bool:
    """An entry without a date has its collection's."""
    if not document.date:
        return document.parent is not None and _falls_in(document.parent, dates)
    own, wanted = _span_of(document.date), _span_of(dates)
    if own and wanted:
        return own[0] <= wanted[1] and wanted[0] <= own[1]
    return dates.casefold() in document.date.casefold()


def _span_of(dates: str) -> tuple[str, str] | None:
    found = re.findall(r"(?<!\d)\d{4}(?:-(?:0\d|1[0-2])(?:-\d\d)?)?(?!\d)", dates)
    return (min(found), max(f"{each}~" for each in found)) if found else None
