"""From a page's lines to its regions and tables, in reading order."""

import statistics
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from operator import le

import numpy as np

from htrdesk.document.geometry import Polyline
from htrdesk.document.insertions import host_of
from htrdesk.document.kinds import MARGIN, PRINT
from htrdesk.document.page import Line
from htrdesk.document.region import Region
from htrdesk.document.tables import Table
from htrdesk.document.text import unused_name
from htrdesk.layout.analyser import FoundLine
from htrdesk.layout.coverage import apart
from htrdesk.layout.levelled import Ends, Levelled, rows_of
from htrdesk.layout.placement import as_entry
from htrdesk.layout.reading_order import blocks_in_order
from htrdesk.layout.tables import Grid, find_grids


def arranged(
    found: Sequence[FoundLine], rules: Sequence[Polyline], angle: float, taken: Container[str] = ()
) -> tuple[list[Line], list[Region]]:
    """The lines, each naming its region, and the tables with their cells. New names are none of those `taken`.

    Those `found` that have the same `region` belong together.
    Writing in another direction than the page's, which is level once turned by `angle`, follows the rest.
    """
    lines: list[Line] = []
    regions: list[Region] = []
    names = (unused_name(f"region{number + 1}", taken) for number in range(len(found)))
    standing = [each for each in found if not each.line.caret]
    for direction in sorted({each.view.angle for each in standing}, key=lambda each: (apart(each, angle), each)):
        own, upright = [each for each in standing if each.view.angle == direction], direction == angle
        page = Levelled([each.line.baseline for each in own], statistics.median(each.pitch for each in own), direction)
        printed = np.array([each.line.production == PRINT for each in own])
        grids = find_grids(page.ends, printed, page.level(rules).reshape(-1, 2, 2)) if upright else []
        # For the order, a table stands in as one line along its top.
        ends = np.concatenate([page.ends, *(grid.corners[None, 0, [0, -1]] for grid in grids)])
        free = [line for line in range(len(ends)) if all(line not in grid.cells for grid in grids)]
        shapes, is_note = [each.line for each in own], not upright and 2 * len(own) < len(standing)
        stands_for_a_table = partial(le, len(own))
        runs = (run for block in blocks_in_order(free, ends) for run in groupby(block, stands_for_a_table))
        for are_tables, run in runs:
            if are_tables:
                for index in run:
                    name = unused_name(f"table{sum(region.cell is None for region in regions) + 1}", taken)
                    table, inside = tabled(name, grids[index - len(own)], page, shapes)
                    lines += inside
                    regions += table.regions
            else:
                for block in _in_regions(list(run), shapes, ends):
                    name = next(names)
                    lines += [replace(line, region=name, kind=line.kind or MARGIN * is_note) for line in block]
    for insertion in (each.line for each in found if each.line.caret):
        host = host_of(insertion, lines) or lines[-1]
        lines.insert(lines.index(host), replace(insertion, region=host.region))
    return lines, regions


def _in_regions(order: list[int], lines: Sequence[Line], ends: Ends) -> list[list[Line]]:
    """Notes follow the text. That is parted where a row starts with a line of another region than the last."""
    notes = sorted((index for index in order if lines[index].kind == MARGIN), key=lambda index: lines[index].region)
    order = [*(index for index in order if lines[index].kind != MARGIN), *notes]
    regions = [[lines[order[0]]]]
    for before, index in pairwise(order):
        last, line = lines[before], lines[index]
        if line.region == last.region or (line.kind == last.kind and len(rows_of([before, index], ends)) == 1):
            regions[-1].append(line)
        else:
            regions.append([line])
    return regions


def tabled(name: str, grid: Grid, page: Levelled, lines: Sequence[Line]) -> tuple[Table, list[Line]]:
    """A grid as a table on the scan, and its share of the lines."""
    table = Table.of_corners(name, page.on_scan(grid.corners), found=True)
    names = {(cell.row, cell.column): region.id for region, cell in table.cells}
    return table, [as_entry(lines[index], names[place]) for index, place in grid.cells.items()]
