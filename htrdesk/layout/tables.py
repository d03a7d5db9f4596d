"""Find a page's tables from its lines and rules: first the columns, then the rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from htrdesk.layout.levelled import Ends, rows_of, widths

# Distances are in characters' widths.
_PROSE = 22
"""Columns of lines this long are a newspaper's or a double page's, unless a short one stands beside them."""
_SHORT_ENTRY = 15
_NARROWEST_GUTTER = 2.0
_FEWEST_ROWS = 3
Borders = NDArray[np.float64]
"""(borders, top or bottom, x or y), from left to right."""


@dataclass(frozen=True, eq=False)
class Grid:
    corners: NDArray[np.float64]
    """(rows + 1, columns + 1, 2)."""
    cells: dict[int, tuple[int, int]]
    """Each line's row and column, in reading order."""
    levels: int
    """Rows of text, of which a row of the table may have several."""


def find_grids(ends: Ends, printed: NDArray[np.bool_], rules: Borders) -> list[Grid]:
    lines = list(range(len(ends)))
    grids = _ruled(lines, ends, printed, rules)
    return grids + _unruled([line for line in lines if all(line not in each.cells for each in grids)], ends, printed)


def grid_between(borders: Borders, lines: Sequence[int], ends: Ends, printed: NDArray[np.bool_]) -> Grid:
    """The rows of lines whose columns are known."""
    columns = _columns(lines, ends, borders).clip(0, len(borders) - 2)
    column_of = dict(zip(lines, columns.tolist(), strict=True))
    entries = _entries(_text_rows(column_of, ends), column_of, printed)
    cells = {
        line: (number, column_of[line])
        for number, entry in enumerate(entries)
        for line in sorted((line for row in entry for line in row), key=column_of.__getitem__)
    }
    return Grid(_corners(borders, entries, ends), cells, sum(map(len, entries)))


def borders_within(outline: NDArray[np.float64], ends: Ends) -> Borders:
    """An outline's sides, and the gutters between its lines."""
    (left, top), (right, bottom) = outline.min(axis=0), outline.max(axis=0)
    return np.array([[(x, top), (x, bottom)] for x in (left, *_gutters(ends[:, :, 0], 1, len(ends) // 25), right)])


def _x_at(borders: Borders, ys: NDArray[np.float64]) -> NDArray[np.float64]:
    """(borders, ys)."""
    (xs, tops), (runs, drops) = borders[:, 0].T[..., None], (borders[:, 1] - borders[:, 0]).T[..., None]
    return np.asarray(xs + runs / drops.clip(1e-3) * (ys - tops))


def _columns(lines: Sequence[int], ends: Ends, borders: Borders) -> NDArray[np.int64]:
    xs, ys = ends[lines].mean(axis=1).T
    return np.asarray((_x_at(borders, ys) < xs).sum(axis=0) - 1)


def _ruled(lines: list[int], ends: Ends, printed: NDArray[np.bool_], rules: Borders) -> list[Grid]:
    if not len(rules):
        return []
    heights = ends[:, :, 1].mean(axis=1)
    beside = (rules[:, 0, 1, None] - 1 < heights) & (heights < rules[:, 1, 1, None] + 2)
    inner = (rules[:, :, 0].min(axis=1) > ends[:, 1, 0].min()) & (rules[:, :, 0].max(axis=1) < ends[:, 0, 0].max())
    lines = [line for line in lines if beside[inner, line].sum() >= max(inner.sum() / 2, 1)]
    if len(lines) < 2 * _FEWEST_ROWS:
        return []
    frame = _frame(lines, ends)
    rules = rules[np.argsort(_x_at(rules, np.array([frame[0, :, 1].mean()]))[:, 0])]
    outer = _columns(lines, ends, rules)
    borders = np.concatenate([frame[: int(outer.min() < 0)], rules, frame[1:][: int(outer.max() >= len(rules) - 1)]])
    borders, lines = _without_idle_columns(borders, lines, ends)
    if len(borders) < 3:
        return []
    borders = _with_gutters(borders, lines, ends)
    parts = [(part, _between(part, lines, ends)) for part in _halves(borders, lines, ends)]
    grids = [grid_between(part, own, ends, printed) for part, own in parts if own]
    return [grid for grid in grids if _is_table(grid, ends, ruled=True)]


def _frame(lines: Sequence[int], ends: Ends) -> Borders:
    (left, top), (right, bottom) = ends[lines].min(axis=(0, 1)) - (0.7, 2.2), ends[lines].max(axis=(0, 1)) + (0.7, 1)
    return np.array([[(left, top), (left, bottom)], [(right, top), (right, bottom)]])


def _between(borders: Borders, lines: Sequence[int], ends: Ends) -> list[int]:
    columns = _columns(lines, ends, borders)
    return [line for line, column in zip(lines, columns, strict=True) if 0 <= column < len(borders) - 1]


def _without_idle_columns(borders: Borders, lines: list[int], ends: Ends) -> tuple[Borders, list[int]]:
    """Margins with a stray mark go, and so does the room between a double rule. A wide empty column stays."""
    columns = _columns(lines, ends, borders)
    counts = np.bincount(columns.clip(0), minlength=len(borders))[: len(borders) - 1]
    worded = np.bincount(columns.clip(0), widths(lines, ends) > 2.5, len(borders))[: len(borders) - 1]
    room = np.diff(_x_at(borders, ends[lines, 0, 1].mean(keepdims=True))[:, 0])
    often = counts >= max(0.2 * counts.max(), _FEWEST_ROWS)
    if not len(filled := np.flatnonzero((worded >= _FEWEST_ROWS) | often)):
        return borders[:0], []
    kept = [column for column in range(filled[0], filled[-1] + 1) if column in filled or room[column] > 6]
    borders = borders[[*kept, filled[-1] + 1]]
    return borders, _between(borders, lines, ends)


def _with_gutters(borders: Borders, lines: list[int], ends: Ends) -> Borders:
    """Where a rule is too faint to be found, the writing still keeps to it."""
    columns, found = _columns(lines, ends, borders), [borders[0]]
    for column, (left, right) in enumerate(pairwise(borders)):
        own = [line for line, each in zip(lines, columns, strict=True) if each == column]
        offsets = ends[own, :, 0] - _x_at(left[None], ends[own, 0, 1]).T
        found += [left + (x, 0) for x in _gutters(offsets, max(_FEWEST_ROWS, 0.15 * len(own)), len(own) // 25)] + [
            right
        ]
    return np.array(found)


def _gutters(spans: NDArray[np.float64], fewest: float, crossing: int = 0) -> list[float]:
    """The middles of the gaps that at most `crossing` of the spans cross, with the `fewest` spans between each two."""
    if not len(spans):
        return []
    xs = np.arange(spans.min(), spans.max(), 0.25)
    clear = ((spans[:, :1] < xs) & (xs < spans[:, 1:])).sum(axis=0) <= crossing
    edges = np.flatnonzero(np.diff(np.concatenate([[0], clear, [0]]))).reshape(-1, 2)
    middles, found = spans.mean(axis=1), [-np.inf]
    for x in (xs[start:end].mean() for start, end in edges if (end - start) * 0.25 >= _NARROWEST_GUTTER):
        if ((found[-1] < middles) & (middles < x)).sum() >= fewest and (middles > x).sum() >= fewest:
            found.append(float(x))
    return found[1:]


def _halves(borders: Borders, lines: list[int], ends: Ends) -> list[Borders]:
    """Two pages with the same columns are two tables. Otherwise the rows run across both."""
    columns = _columns(lines, ends, borders)
    counts = np.bincount(columns.clip(0), widths(lines, ends) > 4, len(borders))[: len(borders) - 1]
    filled = np.flatnonzero(counts >= max(_FEWEST_ROWS, 0.15 * counts.max())).tolist()
    half = len(filled) // 2
    if half < 2 or len(filled) % 2:
        return [borders]
    sizes = np.array([np.percentile(widths(lines, ends)[columns == column], 80) for column in filled]).reshape(2, half)
    if np.abs(np.log(sizes[0].clip(1) / sizes[1].clip(1))).max() > 0.3 or sizes.max() < 1.3 * sizes.min():
        return [borders]
    return [borders[: filled[half - 1] + 2], borders[filled[half] :]]


def _unruled(lines: list[int], ends: Ends, printed: NDArray[np.bool_]) -> list[Grid]:
    rows, grids, start = rows_of(lines, ends), [], 0
    while start < len(rows):
        end = start + 1
        while len(rows[start]) > 1 and end < len(rows) and _goes_on(rows[start:end], rows[end], ends):
            end += 1
        while end > start + 1 and len(rows[end - 1]) < 2:
            end -= 1
        own = [line for row in rows[start:end] for line in row]
        # A letterhead's lists stand far apart, with its title between them.
        gaps = [ends[after, 0, 0] - ends[before, 1, 0] for row in rows[start:end] for before, after in pairwise(row)]
        if end - start >= _FEWEST_ROWS and np.median(gaps) < _PROSE and (gutters := _gutters(ends[own, :, 0], 2)):
            left, right = _frame(own, ends)
            borders = np.array([left, *(left + (x - left[0, 0], 0) for x in gutters), right])
            found = [
                grid_between(part, _between(part, own, ends), ends, printed) for part in _halves(borders, own, ends)
            ]
            if found := [grid for grid in found if _is_table(grid, ends, ruled=False)]:
                grids += found
                start = end - 1
        start += 1
    return grids


def _goes_on(rows: list[list[int]], row: list[int], ends: Ends) -> bool:
    """A row belongs if it leaves most of the gutters open, and is not far below."""
    own = [line for each in rows for line in each]
    before, after = (len(_gutters(ends[lines, :, 0], 1)) for lines in (own, own + row))
    return bool(after >= max(0.7 * before, 1) and ends[row[0], 0, 1] - ends[rows[-1][0], 0, 1] < 12)


def _is_table(grid: Grid, ends: Ends, ruled: bool) -> bool:
    rows, columns = np.array(list(grid.cells.values())).T
    spans = widths(list(grid.cells), ends)
    sizes = [
        np.median(spans[columns == each]) for each in set(columns) if len(set(rows[columns == each])) >= _FEWEST_ROWS
    ]
    shared = np.array([len(set(columns[rows == row])) > 1 for row in set(rows)])
    if len(sizes) < 2 or shared.sum() < _FEWEST_ROWS + (len(sizes) == 2 and not ruled):
        return False
    if sum(size >= _PROSE for size in sizes) > 1 and np.mean(spans >= _PROSE) > 0.55:
        return False
    if len(sizes) == 2 or not ruled:
        # Numbers or notes in a margin make a column of sorts, but leave most of the text's lines alone.
        in_pairs = len(shared) / grid.levels
        short = min(sizes) < _SHORT_ENTRY or (ruled and min(sizes) < min(_PROSE, 0.85 * max(sizes)))
        return bool(shared.mean() >= 0.7 and in_pairs >= 0.75 and short)
    return bool(shared.mean() >= 0.5 and min(sizes) < _PROSE)


def _text_rows(column_of: dict[int, int], ends: Ends) -> list[list[int]]:
    """Lines that were written on one level. A column may sit lower than the last, as across a book's fold."""
    rows: list[list[int]] = []
    levels: list[float] = []
    """Of each row, at the end of the last column."""
    for column in sorted(set(column_of.values())):
        pieces = rows_of([line for line, own in column_of.items() if own == column], ends)
        starts, stops = (np.array([ends[each[side], -side, 1] for each in pieces]) for side in (0, -1))
        known = np.array(levels)
        reach = min(0.55 * float(np.median(np.diff(starts))), 2.2) if len(starts) > 3 else 1.5
        steps = starts[:, None] - known
        if len(known):
            nearest = steps[np.arange(len(starts)), np.abs(steps).argmin(axis=1)]
            shift = float(np.median(nearest[np.abs(nearest) < reach])) if (np.abs(nearest) < reach).sum() > 2 else 0
            steps, levels = steps - shift, (known + shift).tolist()
        taken, placed = set(), set()
        for flat in np.argsort(np.abs(steps), axis=None)[: int((np.abs(steps) < max(reach, 1)).sum())].tolist():
            piece, row = divmod(flat, len(known))
            if piece not in placed and row not in taken:
                placed.add(piece)
                taken.add(row)
                rows[row], levels[row] = rows[row] + pieces[piece], float(stops[piece])
        rows += [each for piece, each in enumerate(pieces) if piece not in placed]
        levels += [float(each) for piece, each in enumerate(stops) if piece not in placed]
    return [rows[index] for index in np.argsort(levels)]


def _entries(rows: list[list[int]], column_of: dict[int, int], printed: NDArray[np.bool_]) -> list[list[list[int]]]:
    """The text rows of each row of the table. Printed headings over handwriting are one row."""
    typeset = [printed[row + below].mean() > 0.3 and printed[row].any() for row, below in pairwise([*rows, []])]
    head = typeset.index(False) if rows and 2 * sum(typeset) < len(rows) else 0
    filled = [{column_of[line] for line in row} for row in rows[head:]]
    counts = np.bincount([column for row in filled for column in row], minlength=1)
    usual = np.flatnonzero(counts >= 0.2 * counts.max())
    # Where some columns have far fewer lines than the fullest, those are written once for each entry.
    keys = {column for column in usual.tolist() if counts[column] < 0.75 * counts.max()}
    wraps = usual[0] in keys or 2 * len(keys) >= len(usual) + 1
    entries = [rows[:head]] if head else []
    for number, (row, columns) in enumerate(zip(rows[head:], filled, strict=True)):
        if (
            not wraps
            or not number
            or (usual[0] in columns and usual[0] in keys)
            or 2 * len(columns & keys) >= len(keys)
        ):
            entries.append([])
        entries[-1].append(row)
    return entries


def _corners(borders: Borders, entries: list[list[list[int]]], ends: Ends) -> NDArray[np.float64]:
    """A row's top follows the baselines of its first lines, and keeps clear of those above."""

    def along(row: list[int], xs: NDArray[np.float64]) -> NDArray[np.float64]:
        middles = ends[row].mean(axis=1)
        return np.asarray(np.interp(xs, *middles[middles[:, 0].argsort()].T))

    if not entries:
        return borders.swapaxes(0, 1)
    tops: list[NDArray[np.float64]] = []
    floor = np.full(len(borders), -np.inf)
    for entry in entries:
        xs = _x_at(borders, ends[entry[0], 0, 1].mean(keepdims=True))[:, 0]
        first = along(entry[0], xs)
        tops.append(np.maximum(first - np.minimum(0.72 * (first - floor), 2.6), (tops[-1] if tops else floor) + 0.3))
        floor = along(entry[-1], xs)
    ys = np.array([*tops, np.maximum(floor + 1, tops[-1] + 0.3)])
    xs = np.array([_x_at(border[None], column)[0] for border, column in zip(borders, ys.T, strict=True)]).T
    return np.stack([xs, ys], axis=2)
