"""A colour chart or a ruler beside the page, where the layout model has taken its labels for writing."""

import re

import numpy as np

from htrdesk.document.geometry import Track, middle, rotated
from htrdesk.layout.analyser import FoundLine
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine

_FEWEST_LABELS, _FEWEST_COLOURS = 5, 2
_TO_ITS_RULER = 2.2  # Times as far as its other labels.
_TICKS_A_LABEL = 3.5
_COLOURS = re.compile("blue|cyan|green|.ellow|red|magenta|white|black")


def chart_labels(encoder: PageEncoder, read: dict[FoundLine, SurveyedLine]) -> set[FoundLine]:
    """A row of the printer's colours, or of figures along a scale of ticks, and the small print close to it."""
    words = {found: each.encoded.text.lower() for found, each in read.items()}
    labels: set[FoundLine] = set()
    figures = [found for found, word in words.items() if re.fullmatch(r"\d{1,2}", word)]
    for row in _rows([found for found, word in words.items() if _COLOURS.fullmatch(word)], _FEWEST_COLOURS):
        in_print = all(each.line.production for each in row)
        if {words[each] for each in row} & {"cyan", "magenta"} and (in_print or len(row) >= _FEWEST_LABELS):
            labels.update(each for each in read if _is_beside(each, row))
            labels.update(each for each in figures if _is_beside(each, row, _TO_ITS_RULER))
    for row in _rows(figures, _FEWEST_LABELS):
        if _has_ticks(encoder, row):
            labels.update(each for each in read if _is_beside(each, row))
    return labels


def _rows(lines: list[FoundLine], fewest: int) -> list[list[FoundLine]]:
    rows = []
    for angle in {each.view.angle for each in lines}:
        own = [each for each in lines if each.view.angle == angle]
        xs, ys = rotated([middle(each.line.baseline) for each in own], angle).T
        order = np.argsort(ys)
        for row in np.split(order, np.flatnonzero(np.diff(ys[order]) > own[0].pitch) + 1):
            rows += [[own[at] for at in row[np.argsort(xs[row])]]] * (len(row) >= fewest)
    return rows


def _has_ticks(encoder: PageEncoder, row: list[FoundLine]) -> bool:
    """Many more even strokes than figures, close above or below them. A table's heading has one rule to a figure."""
    pitch, along = row[0].pitch, (row[0].line.baseline[0], row[-1].line.baseline[-1])
    for profile in encoder.sheet.band(along, pitch, 6, 4.5)[::2]:
        starts = np.flatnonzero(np.diff((profile > 0.5 * max(profile.max(), 0.2)).astype(int)) > 0)
        if (
            len(starts) > _TICKS_A_LABEL * len(row)
            and np.mean(np.abs(np.diff(starts) - np.median(np.diff(starts))) <= 1) > 0.85
        ):
            return True
    return False


def _is_beside(found: FoundLine, row: list[FoundLine], reach: float = 1) -> bool:
    pitch = float(np.median([each.pitch for each in row]))
    (place,), (depth,) = Track((row[0].line.baseline[0], row[-1].line.baseline[-1])).locate(
        (middle(found.line.baseline),)
    )
    return bool((reach > 1 or -0.2 < place < 1.2) and abs(depth) < 6 * reach * pitch and found.pitch < 1.7 * pitch)
