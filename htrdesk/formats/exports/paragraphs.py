"""Flow a page's lines into paragraphs."""

import statistics
from collections.abc import Sequence
from itertools import groupby, pairwise

from htrdesk.document.geometry import Track, length
from htrdesk.document.page import Line
from htrdesk.document.text import HYPHENS


def paragraphs(lines: Sequence[Line]) -> list[list[Line]]:
    """A paragraph ends with its region, at a wide gap, before an indent, or where a sentence ends a short line."""
    found: list[list[Line]] = []
    for _, group in groupby((line for line in lines if line.text), lambda line: line.region):
        region = list(group)
        widest = max(length(line.baseline) for line in region)
        steps = [Track(above.baseline).locate(below.baseline[:1]) for above, below in pairwise(region)]
        usual_drop = statistics.median_low([float(depth[0]) for _, depth in steps] or [0])
        found.append(region[:1])
        for (above, below), (place, depth) in zip(pairwise(region), steps, strict=True):
            width = length(above.baseline)
            indented = place[0] * width > 0.08 * widest and depth[0] > 0.5 * usual_drop
            ended = above.text[-1] in ".!?:" and (width < 0.75 * widest or indented)
            if not _is_hyphenated(above.text) and (ended or depth[0] > 1.6 * usual_drop > 0):
                found.append([])
            found[-1].append(below)
    return found


def joint(text: str, following: str) -> tuple[int, str]:
    """How many characters of a line to keep before the next line, and what to put between them."""
    if not following:
        return len(text), ""
    if not _is_hyphenated(text):
        return len(text), " "
    # Before a capital or a figure the hyphen is the word's own: Jean-Pierre, 1914-18.
    return len(text) - (following[0].islower() or text[-1] != "-"), ""


def _is_hyphenated(text: str) -> bool:
    return len(text) > 1 and text[-1] in HYPHENS and text[-2].isalnum()


def joined(paragraph: list[Line]) -> list[tuple[Line, int, str]]:
    """Each line with its `joint`."""
    following = [*(line.text for line in paragraph[1:]), ""]
    return [(line, *joint(line.text, after)) for line, after in zip(paragraph, following, strict=True)]
