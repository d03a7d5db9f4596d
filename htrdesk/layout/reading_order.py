"""Put lines in the order a person would read them, in blocks."""

import numpy as np

from htrdesk.layout.levelled import Ends, height, rows_of, widths

_NARROWEST_COLUMN = 12
_FEWEST_COLUMN_LINES = 3
_BETWEEN_BLOCKS, _BETWEEN_COLUMNS = 3.0, 0.8


Block = list[int]


def blocks_in_order(lines: list[int], ends: Ends) -> list[Block]:
    """Columns from left to right, notes in the margin after the text, and headings across columns in their place."""
    if not lines:
        return []
    if not (gutter := _gutter(lines, ends)):
        return _down_the_page(rows_of(lines, ends), ends)
    left, right, across = gutter
    run_together = [line for line in across if _is_among(line, left, ends)]
    left, across = left + run_together, [line for line in across if line not in run_together]
    if across:
        heading = min(across, key=lambda line: height(line, ends))
        above = [line for line in left + right if height(line, ends) < height(heading, ends)]
        below = [line for line in lines if line != heading and line not in above]
        return [*blocks_in_order(above, ends), [heading], *blocks_in_order(below, ends)]
    for note, text in ((left, right), (right, left)):
        if not _is_column(note, ends):
            return [*blocks_in_order(text, ends), *blocks_in_order(note, ends)]
    return blocks_in_order(left, ends) + blocks_in_order(right, ends)


def _is_among(line: int, column: list[int], ends: Ends) -> bool:
    """It has no more room than the column's own lines, so it is no heading but two of those traced as one."""
    rows = np.sort(ends[column, :, 1].mean(axis=1))
    at = int(np.searchsorted(rows, height(line, ends)))
    return bool(_FEWEST_COLUMN_LINES <= at < len(rows) and rows[at] - rows[at - 1] < 2.4 * np.median(np.diff(rows)))


def _gutter(lines: list[int], ends: Ends) -> tuple[list[int], list[int], list[int]] | None:
    """The lines left of, right of and across the best upright gap, if there is one."""
    starts, stops, numbers = ends[lines, 0, 0], ends[lines, 1, 0], np.array(lines)
    best = None
    for x in np.unique((2 * starts).round()) / 2 + 0.5:
        on_the_left = stops <= x
        crossing = ~on_the_left & (starts < x - 0.9)
        if crossing.sum() > 0.15 * len(lines) or (best and crossing.sum() >= len(best[2])):
            continue
        left, right, across = (numbers[side].tolist() for side in (on_the_left, ~on_the_left & ~crossing, crossing))
        two_columns = _is_column(left, ends) and _is_column(right, ends) and _side_by_side(left, right, ends)
        if two_columns or (not across and (_is_note(left, right, ends) or _is_note(right, left, ends))):
            best = left, right, across
    return best


def _down_the_page(rows: list[list[int]], ends: Ends) -> list[Block]:
    """Row by row, except where blocks stand side by side for a few rows, as in a letterhead."""
    blocks: list[Block] = [[]]
    start = 0
    while start < len(rows):
        if sides := _parted(rows[start:], ends):
            start += sides[0]
            blocks += [*(block for side in sides[1:] for block in _down_the_page(rows_of(side, ends), ends)), []]
        else:
            blocks[-1].extend(rows[start])
            start += 1
    return [block for block in blocks if block]


def _parted(rows: list[list[int]], ends: Ends) -> tuple[int, list[int], list[int]] | None:
    """How many of the first rows have one gap through them all, with a block to each side; and those blocks."""
    lines, best = list[int](), None
    for count, row in enumerate(rows[:14], 1):
        lines = sorted(lines + row, key=lambda line: ends[line, 0, 0])
        gaps = ends[lines[1:], 0, 0] - np.maximum.accumulate(ends[lines[:-1], 1, 0])
        if count > 2 and gaps.max() < _BETWEEN_COLUMNS:
            break
        wide = np.flatnonzero(gaps >= _BETWEEN_BLOCKS)
        for at in (wide if len(wide) else np.flatnonzero(gaps >= _BETWEEN_COLUMNS))[:1] + 1:
            left, right = lines[:at], lines[at:]
            if not len(wide) and not (_is_column(left, ends) and _is_column(right, ends)):
                continue
            worded = all(len(side) > 1 and np.median(widths(side, ends)) >= 6 for side in (left, right))
            if worded and _side_by_side(left, right, ends) and all(_is_close_set(side, ends) for side in (left, right)):
                best = count, left, right
    return best


def _is_close_set(lines: list[int], ends: Ends) -> bool:
    return bool(np.diff(np.sort(ends[lines, :, 1].mean(axis=1))).max() < 7)


def _is_column(lines: list[int], ends: Ends) -> bool:
    long = widths(lines, ends) >= _NARROWEST_COLUMN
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
    return bool(own < 1.5 * usual and np.median(widths(lines, ends)) >= 4)
