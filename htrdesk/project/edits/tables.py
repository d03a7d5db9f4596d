"""A person's edits to tables. Each returns the Change that undoes it."""

import statistics
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from htrdesk.document import region_edits
from htrdesk.document.geometry import Point, Polyline, Track, as_path, encloses, length, outline_around, rotated
from htrdesk.document.kinds import PAGE_NUMBER, PRINT
from htrdesk.document.line_edits import retyped
from htrdesk.document.page import Line, Page
from htrdesk.document.tables import Axis, Table, centre_of, tables_of
from htrdesk.document.words import edges
from htrdesk.layout.arrangement import tabled
from htrdesk.layout.levelled import Levelled
from htrdesk.layout.same_columns import SameColumns
from htrdesk.layout.tables import borders_within, grid_between
from htrdesk.project.edits.lines import add_line, save_text, split_line
from htrdesk.project.edits.regions import laid_out, rearrange
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing

_NEAR_A_SPACE = 2.5  # Characters.


def move_border(project: Project, page: int, table: str, axis: Axis, index: int, shift: Point) -> Change:
    return _change(project, page, table, lambda old, _: old.with_border_moved(axis, index, shift))


def add_border(project: Project, page: int, table: str, axis: Axis, point: Point) -> Change:
    return _change(project, page, table, lambda old, taken: old.with_border_through(axis, point, taken))


def remove_border(project: Project, page: int, table: str, axis: Axis, index: int) -> Change:
    return _change(project, page, table, lambda old, _: old.without_border(axis, index))


def dissolve_table(project: Project, page: int, table: str) -> Change:
    return rearrange(project, page, lambda whole: region_edits.without_table(whole, table))


def set_column_kind(project: Project, page: int, table: str, column: int, kind: str) -> Change:
    """The printed heading is not one of the column's entries."""

    def typed(whole: Page) -> Page:
        cells = [own for own, cell in _table(whole, table).cells if (cell.column, cell.columns) == (column, 1)]
        printed = {line.region for line in whole.lines or () if line.production == PRINT}
        head = (
            cells[0].id if cells and cells[0].id in printed and not printed >= {each.id for each in cells[1:2]} else ""
        )
        return region_edits.with_kinds(whole, {each.id for each in cells} - {head}, kind)

    return rearrange(project, page, typed)


def type_in_cell(project: Project, page: int, cell: str, texts: Sequence[str]) -> Change:
    """Accepts its lines with these texts, in order. An empty cell gets a line."""
    with editing(project.database) as edit:
        whole = laid_out(project, page)
        region = next(each for each in whole.regions if each.id == cell)
        if not whole.lines_in(region) and any(texts):
            edit.change.absorb(add_line(project, page, _line_across(region.outline, 90 * (whole.turns or 0))))
        lines = [line for line in project.lines(page) if line.region == cell]
        fitted = [*texts[: len(lines) - 1], " ".join(texts[len(lines) - 1 :]), *[""] * len(lines)]
        for line, text in zip(lines, fitted, strict=False):
            edit.change.absorb(save_text(project, replace(retyped(line, text), accepted=True)))
    return edit.change


def draw_table(project: Project, page: int, outline: Polyline) -> Change:
    """Its columns are the gaps between the lines in it."""

    def drawn(whole: Page) -> Page:
        lines = [line for line in whole.lines or () if encloses(outline, centre_of(line))]
        if not lines:
            return whole
        level = _levelled(whole, lines)
        return _with_table(whole, lines, level, borders_within(level.level(outline), level.ends))

    return rearrange(project, page, drawn)


def apply_columns(
    project: Project, page: int, table: str, prepare: Callable[[int, int, int], None] = lambda *_: None
) -> tuple[Change, list[int]]:
    """To the later pages of its document that are not done. Also returns those that do not look like this one.

    `prepare` is given each page, with how many are done and how many there are, and must see that it has been read.
    """
    whole, summaries = laid_out(project, page), project.summaries()
    source, here = _table(whole, table), next(each for each in summaries if each.id == page)
    later = [
        each.id
        for each in summaries[summaries.index(here) + 1 :]
        if each.document_id == here.document_id and not each.marked_done
    ]
    same, found = SameColumns(whole, source), {}
    for done, other in enumerate(later):
        prepare(other, done, len(later))
        found[other] = same.on(project.page(other))
    kinds = {cell.column: own.kind for own, cell in source.cells if own.kind}
    with editing(project.database) as edit:
        for other, borders in found.items():
            if borders is not None:
                edit.change.absorb(_with_columns(project, other, borders, kinds))
    return edit.change, [other for other, borders in found.items() if borders is None]


def _with_columns(project: Project, page: int, borders: NDArray[np.float64], kinds: dict[int, str]) -> Change:
    # The page may have more rows than the one that the columns came from.
    tall = np.stack([borders[:, 0], 2 * borders[:, 1] - borders[:, 0]])
    frame, name = Table.of_corners("", tall), ""
    change = _cut(project, page, frame)[0]

    def tabulated(whole: Page) -> Page:
        nonlocal name
        lines = [line for line in whole.lines or () if line.kind != PAGE_NUMBER and frame.cell_at(centre_of(line))]
        if not lines:
            return whole
        level, name = _levelled(whole, lines), _new_name(whole)
        return _with_table(whole, lines, level, level.level(borders).reshape(-1, 2, 2))

    change.absorb(rearrange(project, page, tabulated))
    for column, kind in kinds.items() if name else ():
        change.absorb(set_column_kind(project, page, name, column, kind))
    return change


def _levelled(page: Page, lines: Sequence[Line]) -> Levelled:
    pitch = statistics.median(length(line.baseline) / max(len(line.text), 1) for line in lines)
    return Levelled([line.baseline for line in lines], max(pitch, 2), 90 * (page.turns or 0))


def _new_name(page: Page) -> str:
    taken = {region.id.partition("r")[0] for region in page.regions} | {region.id for region in page.regions}
    return next(name for number in range(1, len(taken) + 2) if (name := f"table{number}") not in taken)


def _with_table(page: Page, lines: Sequence[Line], level: Levelled, borders: NDArray[np.float64]) -> Page:
    printed = np.array([line.production == PRINT for line in lines])
    grid = grid_between(borders, list(range(len(lines))), level.ends, printed)
    return region_edits.with_new_table(page, *tabled(_new_name(page), grid, level, lines))


def _table(page: Page, name: str) -> Table:
    return next(table for table in tables_of(page) if table.region.id == name)


def _change(project: Project, page: int, name: str, changed: Callable[[Table, set[str]], Table]) -> Change:
    with editing(project.database) as edit:
        whole = laid_out(project, page)
        if (new := changed(old := _table(whole, name), {region.id for region in whole.regions})) is not old:
            cutting, pieces = _cut(project, page, new, old)
            edit.change.absorb(cutting)
            edit.change.absorb(
                rearrange(project, page, partial(region_edits.with_table_changed, old=old, new=new, unsettled=pieces))
            )
    return edit.change


def _cut(project: Project, page: int, table: Table, old: Table | None = None) -> tuple[Change, set[str]]:
    """Splits the lines that cross a new border, and returns the pieces' ids. A typed word is never cut in two."""
    change = Change()
    for line in project.lines(page):
        known = old.crossings(line) if old else []
        for point in Track(line.baseline).path([each for each in table.crossings(line)[::-1] if each not in known], 0):
            line = next(each for each in project.lines(page) if each.id == line.id)
            if offset := _offset_at(line, point):
                change.absorb(split_line(project, line, offset))
    return change, set(map(str, change.lines))


def _offset_at(line: Line, point: Point) -> int:
    (place,), _ = Track(line.baseline).locate((point,))
    away = np.abs(np.array(edges(line.text, line.reading)) - place) * len(line.text)
    spaces = [at for at, each in enumerate(line.text) if each == " " and min(away[at : at + 2]) < _NEAR_A_SPACE]
    if spaces:
        return min(spaces, key=away.__getitem__)
    return int(away.argmin()) % max(len(line.text), 1) if line.is_to_be_read else 0


def _line_across(cell: Polyline, angle: float) -> Line:
    """Nobody knows where its ink is, so it does not teach."""
    upright = rotated(cell, angle)
    start, size = upright.min(axis=0), np.ptp(upright, axis=0)
    baseline = as_path(rotated(start + size * [(0.05, 0.65), (0.95, 0.65)], -angle))
    return Line("", baseline, outline_around(baseline, 0.45 * size[1], 0.2 * size[1]), teaches=False)
