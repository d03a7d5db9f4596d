"""Boxes that are drawn once on a worksheet, and follow its print on every sheet of the pile."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Box, Track, as_path, bounds, corners, outline_around
from htrdesk.document.kinds import MARKING, NAMES, PRINT, TICK
from htrdesk.document.line_edits import resized
from htrdesk.document.page import Line
from htrdesk.document.region import Region
from htrdesk.document.school import BOX_PREFIX, AnswerBox, Assignment, is_a_box
from htrdesk.document.text import unused_name
from htrdesk.imaging.worksheet import Impression, Matrix, moved, shared_print, written_in
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.classes import assignment_of
from htrdesk.project.store.lines import page_lines, shape_columns
from htrdesk.project.store.regions import page_regions, region_columns
from htrdesk.system.recent import Recent

Points = NDArray[np.float64]
_SHEETS_FOR_THE_PRINT, _FEWEST_FOR_THE_PRINT = 11, 3
_LEAST_INK = 14  # Pixels of an impression.
_BESIDE, _LEAST_BESIDE = np.array([50, 14]), 45
_MOST_OF_IT = 0.7


class Worksheet:
    """Of a pile's pages, those that have the print of one of them. It is kept while boxes are being drawn."""

    def __init__(
        self, project: Project, pages: Sequence[int], drawn_on: int, blank: int | None, prepare: Callable[[int], None]
    ) -> None:
        """`prepare` is given each page first, and has it read."""
        prepare(drawn_on)
        self.own = Impression(project.page(drawn_on))
        self.inks: dict[int, NDArray[np.uint8]] = {}
        """In the pixels of the one that is drawn on."""
        self.to_scans: dict[int, Matrix] = {}
        for page in pages:
            prepare(page)
            other = self.own if page == drawn_on else Impression(project.page(page))
            if (matrix := np.eye(3) if page == drawn_on else self.own.onto(other)) is not None:
                self.inks[page], self.to_scans[page] = self.own.laid_over(other, matrix), other.to_scan @ matrix
        inks = [self.inks[blank]] if blank in self.inks else list(self.inks.values())[:_SHEETS_FOR_THE_PRINT]
        self.knows_the_print = blank in self.inks or len(inks) >= _FEWEST_FOR_THE_PRINT
        self.printed = shared_print(inks) & self.knows_the_print


class Worksheets:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._known: Recent[Worksheet] = Recent(2)

    def add_box(self, pages: Sequence[int], page: int, box: Box, prepare: Callable[[int], None]) -> tuple[Change, int]:
        """With the number of sheets that got it. The first box is for the name."""
        database, document = self._project.database, self._project.summaries([page])[0].document_id
        known = assignment_of(database, document)
        sheet = self._worksheet(pages, page, known, prepare)
        with editing(database) as edit:
            boxes = own.boxes if (own := assignment_of(database, document)) else ()
            region = unused_name(f"{BOX_PREFIX}{len(boxes) + 1}", {each.region for each in boxes})
            new = AnswerBox(
                region, page, box, str(sum(not each.is_for_the_name for each in boxes) + 1), NAMES * (not boxes)
            )
            edit.set(
                "assignments",
                own.id if own else edit.add("assignments", document_id=document),
                boxes=_packed([*boxes, new]),
            )
            for each in sheet.inks:
                self._place(edit, sheet, each, new)
        return edit.change, len(sheet.inks)

    def to_late_sheets(self, assignment: Assignment, pages: Sequence[int], prepare: Callable[[int], None]) -> Change:
        """Those that lack the boxes get them, if they have the print."""
        change, present = Change(), {each.id for each in self._project.summaries()}
        for box in filter(None, (self._on_a_sheet(each, present.intersection(pages)) for each in assignment.boxes)):
            sheet = self._worksheet([each for each in pages if each in present], box.page, assignment, prepare)
            with editing(self._project.database) as edit:
                for page in sheet.inks:
                    if box.region not in {each.id for each in page_regions(edit.database, page).values()}:
                        self._place(edit, sheet, page, box)
            change.absorb(edit.change)
        return change

    def _on_a_sheet(self, box: AnswerBox, pages: set[int]) -> AnswerBox | None:
        """The one that it was drawn on may have been removed."""
        regions = (
            (page, each) for page in sorted(pages) for each in page_regions(self._project.database, page).values()
        )
        others = (replace(box, page=page, box=bounds(each.outline)) for page, each in regions if each.id == box.region)
        return box if box.page in pages else next(others, None)

    def _worksheet(
        self, pages: Sequence[int], drawn_on: int, assignment: Assignment | None, prepare: Callable[[int], None]
    ) -> Worksheet:
        blank = assignment.blank_sheet if assignment else None
        if not (sheet := self._known.get(key := (frozenset(pages), drawn_on, blank))):
            self._known.put(key, sheet := Worksheet(self._project, pages, drawn_on, blank, prepare))
        return sheet

    def _place(self, edit: Editor, sheet: Worksheet, page: int, box: AnswerBox) -> None:
        """The lines in it are cut to the pupil's ink. One that a person has typed in is only moved into it."""
        inside, to_scan = moved(corners(box.box), np.linalg.inv(sheet.own.to_scan)), sheet.to_scans[page]
        region = Region(box.region, as_path(moved(inside, to_scan).round(1)), kind=box.kind)
        edit.add("regions", page_id=page, position=len(page_regions(edit.database, page)), **region_columns(region))
        ink = written_in(sheet.inks[page], sheet.printed, inside)
        if len(ink) < _LEAST_INK and sheet.knows_the_print:  # The answer may have missed its box.
            ink = written_in(sheet.inks[page], sheet.printed, inside + _BESIDE * np.sign(inside - inside.mean(axis=0)))
            ink = ink if len(ink) > _LEAST_BESIDE else ink[:0]
        ink = ink if len(ink) >= _LEAST_INK else ink[:0]
        on_scan, stored = moved(ink, to_scan) if len(ink) else ink, page_lines(edit.database, page)
        answers, covered, places = list[Line](), np.zeros(len(ink), bool), list[float]()
        for each in (each for each in stored if each.line.kind != MARKING):
            own, within = _ink_of(each.line, on_scan), _share_within(each.line, inside, to_scan)
            if each.line.transcript is not None or is_a_box(each.line.region):
                covered |= own & (within > 0.5)
                edit.set("lines", each.id, **({"region": box.region} if within > 0.5 and each.line.transcript else {}))
            elif own.sum() >= _LEAST_INK and (sheet.knows_the_print or each.line.production != PRINT):
                answers.append(_cut_to(each.line, on_scan[own]))
                covered |= own
                places.append(each.position)
                edit.set("lines", each.id, removed=1)
        if len(ink) and covered.mean() < _MOST_OF_IT and (sheet.knows_the_print or box.kind == TICK):
            answers = [_line_under(ink, to_scan)]
        last = max((each.position for each in stored), default=0)
        for line, position in zip(answers, [*places, last + 1], strict=False):
            edit.add("lines", page_id=page, position=position, region=box.region, **shape_columns(line))


def change_box(project: Project, assignment: Assignment, old: AnswerBox, new: AnswerBox | None) -> Change:
    """Without a new one it is taken away, and its lines stay on their pages."""
    with editing(project.database) as edit:
        boxes = (new if each.region == old.region else each for each in assignment.boxes)
        edit.set("assignments", assignment.id, boxes=_packed([each for each in boxes if each]))
        for page in (each.id for each in project.summaries() if each.document_id == assignment.document):
            for row, region in page_regions(project.database, page).items():
                if region.id == old.region:
                    edit.set("regions", row, **({"kind": new.kind} if new else {"removed": 1}))
            for each in () if new else page_lines(project.database, page):
                edit.set("lines", each.id, **({"region": ""} if each.line.region == old.region else {}))
    return edit.change


def mark_answer(project: Project, assignment: Assignment, box: AnswerBox, answer: str, right: bool) -> Change:
    marked = dict(box.marked) | {box.plain(answer): right}
    return change_box(project, assignment, box, replace(box, marked=tuple(marked.items())))


def set_blank_sheet(project: Project, page: int) -> Change:
    with editing(project.database) as edit:
        document = project.summaries([page])[0].document_id
        own = assignment_of(project.database, document)
        row = own.id if own else edit.add("assignments", document_id=document)
        edit.set("assignments", row, worksheet_id=None if own and own.blank_sheet == page else page)
    return edit.change


def _packed(boxes: Sequence[AnswerBox]) -> str:
    return json.dumps(list(map(asdict, boxes)), ensure_ascii=False)


def _ink_of(line: Line, points: Points) -> NDArray[np.bool_]:
    track = Track(line.baseline)
    (above, below), (places, depths) = (
        track.reach(line.outline),
        track.locate(points) if len(points) else (points[:, 0], points[:, 0]),
    )
    ends = 0.5 * above / track.span
    return np.asarray((places > -ends) & (places < 1 + ends) & (depths > -1.25 * above) & (depths < 1.5 * below + 2))


def _share_within(line: Line, box: Points, to_scan: Matrix) -> float:
    points = moved(Track(line.baseline).path(np.linspace(0.1, 0.9, 5), -2), np.linalg.inv(to_scan))
    return float(((points >= box.min(axis=0)) & (points <= box.max(axis=0))).all(axis=1).mean())


def _cut_to(line: Line, points: Points) -> Line:
    track = Track(line.baseline)
    places = track.locate(points)[0]
    return resized(
        line,
        float(places.min()),
        max(float(places.max()), float(places.min()) + 4 / track.span),
        *track.reach(line.outline),
    )


def _line_under(ink: Points, to_scan: Matrix) -> Line:
    (left, top), (right, _), foot = ink.min(axis=0), ink.max(axis=0), float(np.percentile(ink[:, 1], 96))
    start, end, head = moved([(left, foot), (max(right, left + 4), foot), (left, min(top, foot - 4))], to_scan)
    baseline, height = as_path(np.array([start, end]).round(1)), float(np.linalg.norm(head - start))
    return Line("", baseline, outline_around(baseline, 1.1 * height, 0.3 * height))
