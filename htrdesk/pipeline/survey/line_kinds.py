"""What each line is for, once it has been read: its role and region or where it is inserted, and if it was typed."""

import re
import statistics
from dataclasses import replace

import numpy as np

from htrdesk.document.geometry import Point, Track, length
from htrdesk.document.kinds import INTERLINEAR, PAGE_NUMBER, PRINT, TYPESCRIPT
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.layout.analyser import FoundLine, StructureAnalyser
from htrdesk.layout.page_plan import PagePlan
from htrdesk.pipeline.survey.false_lines import Read
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine

_NUMBER = re.compile(r"[-–(\[ ]*((p|page|f|fol|S)\.? ?)?\d{1,4} ?([rv]|bis|/ ?\d+)?[-–)\]. ]*", re.IGNORECASE)
_EVEN = 0.13  # Characters' widths by which a typewriter's letters seem to stray from their places.
_TELLING_LENGTH = 16
_CARET_INK = 0.06
_FULL_LINE = 22  # Characters.
_SQUEEZED = 0.55  # Of the usual room between lines.


def with_kinds(encoder: PageEncoder, structure: StructureAnalyser, read: Read, angle: float) -> list[FoundLine]:
    """Each level line's `region` is the structure network's number for it."""
    level = {found: each for found, each in read.items() if found.view.angle == angle}
    lines = {each: replace(each.line, production=made) for each, made in _productions(read).items()}
    squeezed = _squeezed_in(level)
    hosts = {found: each for found, each in level.items() if found.line.kind != INTERLINEAR and found not in squeezed}
    for each in (each for each in read if each.line.kind == INTERLINEAR or each in squeezed):
        caret = _caret(each, hosts, encoder.geometry) if each in level else None
        lines[each] = replace(lines[each], caret=caret, kind=INTERLINEAR if caret else "")
    if standing := [each for each in level if not lines[each].caret]:
        texts = [level[each].encoded.text for each in standing]
        pitches = [level[each].pitch for each in standing]
        plan = PagePlan.of([each.line for each in standing], texts, pitches, encoder.sheet.page.box, angle)
        for each, text, kind, region in zip(standing, texts, *structure.of(plan), strict=True):
            # Page numbers can be left out of the text, which must never happen to a word.
            kind = "" if kind == PAGE_NUMBER and not _NUMBER.fullmatch(text) else kind
            lines[each] = replace(lines[each], kind=lines[each].kind or kind, region=str(region))
    return [each.with_line(line) for each, line in lines.items()]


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
