"""What only reading can tell of a line: typescript from print, a page number, a heading, an insertion's place."""

import re
import statistics
from dataclasses import replace

import numpy as np

from htrdesk.document.geometry import Point, Track, corners, length, rotated
from htrdesk.document.kinds import HEADING, INTERLINEAR, PAGE_NUMBER, PRINT, TYPESCRIPT
from htrdesk.document.page import Line
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.layout.analyser import FoundLine
from htrdesk.pipeline.survey.false_lines import Read
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine

_NUMBER = re.compile(r"[-–(\[ ]*((p|page|f|fol|S)\.? ?)?\d{1,4} ?([rv]|bis|/ ?\d+)?[-–)\]. ]*", re.IGNORECASE)
_EVEN = 0.13  # Characters' widths by which a typewriter's letters seem to stray from their places.
_TELLING_LENGTH = 16
_CARET_INK = 0.06
_FULL_LINE = 22  # Characters.
_SQUEEZED = 0.55  # Of the usual room between lines.


def with_kinds(encoder: PageEncoder, read: Read, angle: float) -> list[FoundLine]:
    level = {found: each for found, each in read.items() if found.view.angle == angle}
    made, placed = _productions(read), _placed_kinds(encoder, level, angle)
    squeezed = _squeezed_in(level)
    hosts = {found: each for found, each in level.items() if found.line.kind != INTERLINEAR and found not in squeezed}
    found = []
    for each in read:
        line: Line = replace(each.line, production=made[each], kind=placed.get(each, each.line.kind))
        if line.kind == INTERLINEAR or each in squeezed:
            caret = _caret(each, hosts, encoder.geometry) if each in level else None
            line = replace(line, caret=caret, kind=INTERLINEAR if caret else "")
        found.append(each.with_line(line))
    return found


def _productions(read: Read) -> dict[FoundLine, str]:
    """A typewriter gives each letter the same room. A line too short to show that is like the others of its size."""
    printed = [found for found in read if found.line.production]
    strays = {}
    for found in printed:
        places = np.array([(at, each.place) for at, each in enumerate(read[found].encoded.guesses) if each.text != " "])
        if len(places) >= _TELLING_LENGTH:
            # Over a few letters at a time, since a wide space shifts all that follows it.
            steps = (places[5:, 1] - places[:-5, 1]) / (places[5:, 0] - places[:-5, 0])
            strays[found] = 5 * float(np.median(np.abs(steps / max(np.median(steps), 1e-6) - 1)))

    def production(found: FoundLine) -> str:
        alike = [stray for other, stray in strays.items() if 0.85 < read[other].pitch / read[found].pitch < 1.18]
        return TYPESCRIPT if alike and statistics.median(alike) < _EVEN else PRINT

    return {found: production(found) if found.line.production else "" for found in read}


def _placed_kinds(encoder: PageEncoder, level: Read, angle: float) -> dict[FoundLine, str]:
    """A figure by itself above or below a text is its page number, and a large or centred line over it a heading."""
    spans = {found: rotated((found.line.baseline[0], found.line.baseline[-1]), angle) for found in level}
    text = [found for found in level if len(level[found].encoded.guesses) >= 15]
    if len(text) < 3:
        return {}
    pitch = statistics.median(level[found].pitch for found in text)
    body = np.array(
        [
            spans[found]
            for found in text
            if length(found.line.baseline) > 0.7 * max(length(each.line.baseline) for each in text)
        ]
    )
    (left, top), (right, bottom) = body.min(axis=(0, 1)), body.max(axis=(0, 1))
    rows = np.array([span[:, 1].mean() for span in spans.values()])
    sheet = rotated(corners(encoder.sheet.page.box), angle)[:, 1]
    kinds = {}
    for (found, span), row in zip(spans.items(), rows, strict=True):
        words = "".join(each.text for each in level[found].encoded.guesses)
        outermost = (
            min((rows < row - pitch).sum(), (rows > row + pitch).sum()) <= 1 and not top - pitch < row < bottom + pitch
        )
        at_the_edge = min(row - sheet.min(), sheet.max() - row) < 0.2 * np.ptp(sheet)
        starts_a_row = any(
            abs(other[0, 1] - row) < pitch and 0 < other[0, 0] - span[1, 0] < 8 * pitch for other in spans.values()
        )
        before, after = span[0, 0] - left, right - span[1, 0]
        if _NUMBER.fullmatch(words) and outermost and at_the_edge and not starts_a_row:
            kinds[found] = PAGE_NUMBER
        elif row < top and len(words) > 3 and not found.line.kind and (rows < row - pitch).sum() < 3:
            centred = before > 3 * pitch and abs(before - after) < 0.12 * (right - left)
            if centred or level[found].pitch > 1.5 * pitch:
                kinds[found] = HEADING
    return kinds


def _rise(upper: FoundLine, lower: FoundLine) -> float:
    """Pixels from one baseline up to the other, if the middle of that stands over it."""
    places, depths = Track(lower.line.baseline).locate(upper.line.baseline)
    return -float(depths.mean()) if -0.03 < places.mean() < 1.03 and depths.mean() < 0 else np.inf


def _squeezed_in(level: Read) -> set[FoundLine]:
    """A few handwritten words that stand between the lines of a text, where it has no room for one."""
    long = [each for each in level if length(each.line.baseline) > _FULL_LINE * each.pitch]
    short = [each for each in level if each not in long and not each.line.production and not each.line.kind]
    if len(long) < 3 or not short or len(short) > len(long):
        return set()
    lines = list(level)
    middles = np.array([np.mean(each.line.baseline, axis=0) for each in lines])

    def nearest_below(upper: FoundLine) -> tuple[float, FoundLine]:
        nearest = np.linalg.norm(middles - np.mean(upper.line.baseline, axis=0), axis=1).argsort()[1:7]
        return min(((_rise(upper, lines[at]), lines[at]) for at in nearest), key=lambda each: each[0])

    spacing = statistics.median([rise for rise, _ in map(nearest_below, long) if rise < np.inf] or [0])
    return {
        each
        for each, (rise, host) in zip(short, map(nearest_below, short), strict=True)
        if each.pitch < rise < _SQUEEZED * spacing
        and host in long
        and level[each].pitch < level[host].pitch
        and any(guess.text.isalpha() for guess in level[each].encoded.guesses)
    }


def _caret(insertion: FoundLine, level: Read, geometry: LineGeometry) -> Point | None:
    """On the line close below: at a caret, or after a struck word, or else at the space nearest to where it starts."""
    longer = (each for each in level if length(each.line.baseline) > 1.5 * length(insertion.line.baseline))
    host = min(longer, key=lambda each: _rise(insertion, each), default=None)
    if host is None or _rise(insertion, host) > 3.2 * host.pitch:
        return None
    track, guesses = Track(host.line.baseline), level[host].encoded.guesses
    start, end = track.locate(insertion.line.baseline)[0][[0, -1]]
    gaps = [
        0.0,
        1.0,
        *(
            (before.place + after.place) / 2
            for before, each, after in zip(guesses, guesses[1:], guesses[2:], strict=False)
            if each.text == " "
        ),
    ]
    step = level[host].pitch / track.span

    def cost(place: float) -> float:
        beyond = max(start - place, place - end, 0) / step
        away = float(abs(place - (start + 0.35 * (end - start))) / step + 2 * beyond)
        return away - 7 * _marked(level[host], place, geometry)

    return track.path([min(gaps, key=cost)], 0)[0]


def _marked(host: SurveyedLine, place: float, geometry: LineGeometry) -> bool:
    image, struck = host.encoded.image, host.encoded.struck
    margin, half = geometry.end_margin * geometry.pitch, round(0.35 * geometry.pitch)
    column = round(margin + place * (image.shape[1] - 2 * margin))
    below = image[
        geometry.baseline_row + 1 : geometry.baseline_row + round(0.7 * geometry.pitch),
        max(column - half, 0) : column + half,
    ]
    before, after = (struck[max((column + near * half) // geometry.frame_width, 0) :][:4] for near in (-7, 3))
    ends_a_struck_word = before.mean() > 0.5 and (not len(after) or after.mean() < 0.5) if len(before) else False
    return bool(ends_a_struck_word or (below.size and below.mean() / 255 > _CARET_INK))
