"""Put lines in the order a person would read them, and group them into regions."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Polyline, middle
from htrdesk.layout.rules import Rule

Ends = NDArray[np.float64]
"""(lines, start or end, x or y), in characters' widths, on the levelled page."""
Region = list[int]

_SAME_ROW = 1.1
_NARROWEST_COLUMN = 12
_FEWEST_COLUMN_LINES = 3
_FEWEST_TABLE_COLUMNS = 3


def reading_order(baselines: Sequence[Polyline], rules: Sequence[Rule], pitch: float) -> list[tuple[int, int]]:
    """Each line's index and its region's number, in reading order."""
    if not baselines:
        return []
    ends = np.array([(line[0], line[-1]) for line in baselines]) / pitch
    run, rise = (ends[:, 1] - ends[:, 0]).T
    tilt = float(np.median(np.arctan2(rise, run)[run >= np.median(run)]))
    ends = ends @ np.array([[np.cos(tilt), -np.sin(tilt)], [np.sin(tilt), np.cos(tilt)]])
    middles = [middle(line) for line in baselines]
    columns = [sum(rule.x_at(y) < x for rule in rules) for x, y in middles]
    lines = list(range(len(ends)))
    ruled = [line for line in lines if sum(rule.beside(middles[line][1]) for rule in rules) >= 2]
    filled = [column for column in set(columns) if sum(columns[line] == column for line in ruled) >= 3]
    widths = sorted(
        float(np.median([np.ptp(ends[line, :, 0]) for line in ruled if columns[line] == each])) for each in filled
    )
    if len(filled) >= _FEWEST_TABLE_COLUMNS and widths[0] < _NARROWEST_COLUMN and len(ruled) > 0.7 * len(lines):
        regions = _table(lines, ends, columns)
    else:
        regions = _blocks(lines, ends)
    return [(line, number) for number, region in enumerate(regions) for line in region]


def _table(lines: list[int], ends: Ends, columns: list[int]) -> list[Region]:
    """Entry by entry, and in each cell by cell. An entry starts at each row that has writing in a leading column."""
    rows = _rows(lines, ends)
    counts = {
        column: sum(any(columns[line] == column for line in row) for row in rows) for column in sorted(set(columns))
    }
    leading = next(column for column, count in counts.items() if count >= 0.25 * max(counts.values()))
    entries: list[list[int]] = []
    for row in rows:
        if not entries or columns[row[0]] <= leading:
            entries.append([])
        entries[-1] += row
    return [
        list(cell)
        for entry in entries
        for _, cell in groupby(sorted(entry, key=columns.__getitem__), columns.__getitem__)
    ]


def _blocks(lines: list[int], ends: Ends) -> list[Region]:
    """Columns from left to right, notes in the margin after the text, and headings across columns in their place."""
    if not lines:
        return []
    if gutter := _gutter(lines, ends):
        left, right, across = gutter
        if not across:
            first, second = (left, right) if _is_column(left, ends) else (right, left)
            return _blocks(first, ends) + _blocks(second, ends)
        heading = min(across, key=lambda line: _height(line, ends))
        above = [line for line in left + right if _height(line, ends) < _height(heading, ends)]
        below = [line for line in lines if line != heading and line not in above]
        return [*_blocks(above, ends), [heading], *_blocks(below, ends)]
    return [[line for row in _rows(lines, ends) for line in row]]


def _gutter(lines: list[int], ends: Ends) -> tuple[list[int], list[int], list[int]] | None:
    """The lines left of, right of and across the best upright gap, if there is one."""
    starts, stops = ends[lines, 0, 0], ends[lines, 1, 0]
    best = None
    for x in np.sort(starts) + 0.5:
        sides = stops <= x, starts >= x - 0.6, (stops > x) & (starts < x - 0.6)
        if sides[2].sum() > 0.15 * len(lines) or (best and sides[2].sum() >= len(best[2])):
            continue
        left, right, across = ([line for line, is_in in zip(lines, side, strict=True) if is_in] for side in sides)
        right = [line for line in right if line not in left]
        two_columns = _is_column(left, ends) and _is_column(right, ends) and _side_by_side(left, right, ends)
        if two_columns or (not across and (_is_note(left, right, ends) or _is_note(right, left, ends))):
            best = left, right, across
    return best


def _is_column(lines: list[int], ends: Ends) -> bool:
    long = np.ptp(ends[lines, :, 0], axis=1) >= _NARROWEST_COLUMN
    return bool(long.sum() >= _FEWEST_COLUMN_LINES and long.mean() >= 0.5)


def _side_by_side(left: list[int], right: list[int], ends: Ends) -> bool:
    heights = ends[left, :, 1], ends[right, :, 1]
    shared = min(each.max() for each in heights) - max(each.min() for each in heights)
    return bool(shared > 0.5 * min(np.ptp(each) for each in heights))


def _is_note(lines: list[int], text: list[int], ends: Ends) -> bool:
    """A note has words on neighbouring lines. Numbers, dates and the like in a margin belong to their rows."""
    if not 2 <= len(lines) < len(text) or not _is_column(text, ends) or not _side_by_side(lines, text, ends):
        return False
    own, usual = (np.median(np.diff(np.sort(ends[each, 0, 1]))) for each in (lines, text))
    return bool(own < 1.5 * usual and np.median(np.ptp(ends[lines, :, 0], axis=1)) >= 4)


def _height(line: int, ends: Ends) -> float:
    return float(ends[line, :, 1].mean())


def _rows(lines: list[int], ends: Ends) -> list[list[int]]:
    def step(row: list[int], line: int) -> float:
        gap, rise = ends[line, 0] - ends[row[-1], 1]
        return abs(rise) if gap > -2 else np.inf

    rows: list[list[int]] = []
    for line in sorted(lines, key=lambda line: ends[line, 0, 0]):
        row = min(rows, key=lambda row: step(row, line), default=None)
        if row is None or step(row, line) >= _SAME_ROW:
            rows.append([line])
        else:
            row.append(line)
    return sorted(rows, key=lambda row: _height(max(row, key=lambda line: np.ptp(ends[line, :, 0])), ends))
