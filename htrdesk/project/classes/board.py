"""Who wrote each sheet of a pile. Until the teacher confirms it, the pile is nobody's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from htrdesk.document.geometry import Track, length, rotated
from htrdesk.document.kinds import MARKING, NAMES, PRINT, WRITTEN_NAME
from htrdesk.document.overview import PageSummary
from htrdesk.document.page import Line, Page, Pixels
from htrdesk.document.school import Assignment
from htrdesk.document.text import clean
from htrdesk.imaging.pictures import line_picture
from htrdesk.imaging.worksheet import has_a_drawing
from htrdesk.pipeline.who_wrote import Handed, Known, propose
from htrdesk.project.edits.writers import add_writer
from htrdesk.project.project import Project
from htrdesk.project.store import classes as store
from htrdesk.project.store.changes import Change, editing

BLANK = -1
"""In place of a pupil's writer, for a page that is to be removed."""
_FROM_THE_TOP, _FROM_THE_FOOT = 6, 2


@dataclass(frozen=True)
class Card:
    page: int
    writer: int | None
    sure: bool
    name_line: Line | None = None
    follows_on: bool = False
    first_line: Line | None = None
    """To show where no name was found."""


def assignments(project: Project) -> list[Assignment]:
    return store.assignments(project.database)


def assignment_of(project: Project, document: int) -> Assignment | None:
    return store.assignment_of(project.database, document)


def pages_handed_in(project: Project, assignment: Assignment) -> list[PageSummary]:
    """The pupils' pages, without the blank sheet."""
    own = (each for each in project.summaries() if each.document_id == assignment.document)
    return [each for each in own if each.id != assignment.blank_sheet]


def proposed_cards(project: Project, pages: Sequence[int], of_class: int) -> list[Card]:
    """In the pile's order. The pages have been read. One that is a pupil's already stays theirs."""
    database, pupils = project.database, store.pupils(project.database, of_class)
    blank_sheets = {each.blank_sheet for each in assignments(project)}
    summaries = [each for each in project.summaries(pages) if each.id not in blank_sheets]
    written = [each.id for each in summaries if each.lines or each.unread or has_a_drawing(project.page(each.id))]
    prints = {page: store.hand_of_page(database, page) for page in written}
    model = next((model for model, _ in reversed(prints.values()) if model), "")
    sheets = {
        page: _handed(project.page(page), project.lines(page), prints[page][1] * (prints[page][0] == model))
        for page in written
    }
    known = [Known(each.name, store.known_hands(database, each.writer, model, written)) for each in pupils]
    proposals, cards = dict(zip(written, propose(list(sheets.values()), known), strict=True)), []
    for page in summaries:
        if (own := proposals.get(page.id)) is None:
            cards.append(Card(page.id, BLANK, True))
            continue
        settled = page.writer_id in {each.writer for each in pupils}
        writer = page.writer_id if settled else None if own.pupil is None else pupils[own.pupil].writer
        first = next(iter(sheets[page.id].lines), None)
        cards.append(Card(page.id, writer, own.sure or settled, own.name_line, own.follows_on and not settled, first))
    return cards


def name_lines(page: Page, lines: Sequence[Line]) -> list[Line]:
    """Those of the name box, or else the highest and the lowest."""
    if boxes := {region.id for region in page.regions if region.kind == NAMES and not region.cell}:
        return [line for line in lines if line.region in boxes]
    written = (line for line in lines if line.kind != MARKING and any(map(str.isalpha, line.text)))
    down = sorted(written, key=lambda line: rotated(line.baseline, 90 * (page.turns or 0))[:, 1].mean())
    # A printed label and the name beside it may have been found as one line.
    own = [line for line in down if line.production != PRINT or line in down[:3]]
    return own[:_FROM_THE_TOP] + own[_FROM_THE_TOP:][-_FROM_THE_FOOT:]


def _handed(page: Page, lines: Sequence[Line], hand: bytes) -> Handed:
    has_a_name_box = any(region.kind == NAMES and not region.cell for region in page.regions)
    return Handed(name_lines(page, lines), hand, has_a_name_box)


def card_picture(project: Project, card: Card) -> Pixels | None:
    if (line := card.name_line or card.first_line) is None:
        return None
    page = project.page(card.page)
    band = line_picture(page.picture(), page.scale, line)[0]
    shown = 9 * sum(Track(line.baseline).reach(line.outline)) / max(length(line.baseline), 1)
    return band if card.name_line else band[:, : max(round(shown * band.shape[1]), 1)]


def confirm_board(
    project: Project, cards: Sequence[Card], writers: Mapping[int, int | None], of_class: int, name: str, date: str
) -> Change:
    """`writers` are by page. The pile becomes one document, in the class list's order, or joins one of its name."""
    with editing(project.database) as edit:
        pages = project.summaries([card.page for card in cards])
        documents = {page.document_id for page in pages}
        own = [each for each in assignments(project) if each.document in documents]
        same = (
            each
            for each in assignments(project)
            if (each.of_class, each.name, each.date) == (of_class, clean(name), date)
            and (each in own or not _is_another_pile(project, each, writers))
        )
        assignment = next(same, None) or max(own, key=lambda each: len(each.boxes), default=None)
        document = assignment.document if assignment else pages[0].document_id
        edit.set("documents", document, title=clean(name), date=date)
        edit.set(
            "assignments",
            assignment.id if assignment else edit.add("assignments", document_id=document),
            class_id=of_class,
            confirmed=1,
        )
        rank = {each.writer: at for at, each in enumerate(store.pupils(project.database, of_class))}
        by_page = {card.page: card for card in cards}
        ordered = sorted(
            pages, key=lambda page: (rank.get(writers[page.id] or 0, len(rank)), not by_page[page.id].name_line)
        )
        for page, position in zip(ordered, (each.position for each in pages), strict=True):
            if (writer := writers[page.id]) == BLANK:
                edit.set("pages", page.id, removed=1)
                continue
            edit.set("pages", page.id, document_id=document, position=position, writer_id=writer or add_writer(edit))
            card = by_page[page.id]
            if (line := card.name_line) and len(line.text.split()) < (7 if card.writer == writer else 3):
                edit.set("lines", int(line.id), kind=WRITTEN_NAME)
    return edit.change


def _is_another_pile(project: Project, assignment: Assignment, writers: Mapping[int, int | None]) -> bool:
    """A copier may give two of one day the same name."""
    handed_in = {page.writer_id for page in project.summaries() if page.document_id == assignment.document}
    return len(handed_in & set(writers.values())) > 2
