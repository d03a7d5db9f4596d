"""Some writers leave wide spaces. Once the blocks are known, the pieces of a row of one are made one line."""

import statistics
from collections.abc import Sequence
from functools import reduce

from htrdesk.document.geometry import Track, length, slope
from htrdesk.document.line_edits import joined
from htrdesk.layout.coverage import apart
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine

_HABIT = 0.3  # Wide gaps for each row.
_WIDEST_GAP, _USUAL_GAP, _LARGEST_STEP = 9.0, 2.5, 1.1  # In characters' widths.
_LIKE_SIZE = 1.7


def with_rows_joined(encoder: PageEncoder, lines: Sequence[SurveyedLine]) -> list[SurveyedLine]:
    """The lines are in reading order, in which an insertion comes just before its own line."""
    rows = _rows(lines, _WIDEST_GAP)
    if len(lines) - len(rows) < max(_HABIT * len(rows), 3):  # One such gap parts a note or a signature from the text.
        rows = _rows(lines, _USUAL_GAP)
    broken = [row for row in rows if len(row) > 1]
    shapes = [reduce(joined, (each.line for each in row)) for row in broken]
    # The gaps would make the writing seem larger than it is.
    pitches = [
        statistics.fmean([each.pitch for each in row], [length(each.line.baseline) + 1 for each in row])
        for row in broken
    ]
    whole = iter(encoder.encode(shapes, pitches))
    return [next(whole) if len(row) > 1 else row[0] for row in rows]


def _rows(lines: Sequence[SurveyedLine], widest: float) -> list[list[SurveyedLine]]:
    rows: list[list[SurveyedLine]] = []
    for each in lines:
        last = next((row for row in reversed(rows) if not row[0].line.caret), None)
        if last and not each.line.caret and _goes_on(last[-1], each, widest):
            rows.remove(last)
            rows.append([*last, each])
        else:
            rows.append([each])
    return rows


def _goes_on(before: SurveyedLine, after: SurveyedLine, widest: float) -> bool:
    one, other, pitch = before.line, after.line, max(before.pitch, after.pitch)
    if (one.region, one.production, one.kind) != (other.region, other.production, other.kind):
        return False
    longer = max(one, other, key=lambda each: length(each.baseline))
    track = Track(longer.baseline)
    (end, start), (upper, lower) = track.locate((one.baseline[-1], other.baseline[0]))
    return bool(
        -1 < (start - end) * track.span / pitch < widest
        and abs(upper - lower) < _LARGEST_STEP * pitch
        and pitch < _LIKE_SIZE * min(before.pitch, after.pitch)
        and apart(slope(one.baseline), slope(other.baseline)) < 20
    )
