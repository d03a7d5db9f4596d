"""What each line is for, once it has been read: its role and region or where it is inserted, and if it was typed."""

import re
import statistics
from dataclasses import replace

import numpy as np

from htrdesk.document.geometry import Point, length
from htrdesk.document.kinds import INTERLINEAR, MARGIN, PAGE_NUMBER
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.layout.analyser import FoundLine, StructureAnalyser
from htrdesk.layout.page_plan import PagePlan
from htrdesk.pipeline.survey.false_lines import Read
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine
from htrdesk.pipeline.survey.spacing import spaced_like

_NUMBER = re.compile(r"[-–(\[ ]*((p|page|f|fol|S)\.? ?)?\d{1,4} ?([rv]|bis|/ ?\d+)?[-–)\]. ]*", re.IGNORECASE)
_CARET_INK = 0.06
_FULL_LINE = 22  # Characters.
_SQUEEZED = 0.55  # Of the usual room between lines.


def with_kinds(encoder: PageEncoder, structure: StructureAnalyser, read: Read, angle: float) -> list[FoundLine]:
    """Each level line's `region` is the structure network's number for it."""
    level = {found: each for found, each in read.items() if found.view.angle == angle}
    spaced = zip(read, spaced_like(list(read.values()), encoder.geometry), strict=True)
    lines = {each: replace(each.line, production=made or each.line.production) for each, made in spaced}
    squeezed = _squeezed_in(level)
    hosts = {found: each for found, each in level.items() if found.line.kind != INTERLINEAR and found not in squeezed}
    for each in (each for each in read if each.line.kind == INTERLINEAR or each in squeezed):
        caret = _caret(each, hosts, encoder.geometry) if each in level else None
        lines[each] = replace(lines[each], caret=caret, kind=INTERLINEAR if caret else "")
    if standing := [each for each in level if not lines[each].caret]:
        texts = [level[each].encoded.text for each in standing]
        pitches = [level[each].pitch for each in standing]
        plan = PagePlan.of([each.line for each in standing], texts, pitches, encoder.sheet.page.box, angle)
        roles, regions = structure.of(plan)
        plain = [each for each, role in zip(standing, roles, strict=True) if not role]
        for each, text, kind, region in zip(standing, texts, roles, regions, strict=True):
            kind = "" if kind == MARGIN and _is_in_a_column(each, plain) else kind
            # Page numbers can be left out of the text, which must never happen to a word.
            kind = "" if kind == PAGE_NUMBER and not _NUMBER.fullmatch(text) else kind
            lines[each] = replace(lines[each], kind=lines[each].kind or kind, region=str(region))
    return [each.with_line(line) for each, line in lines.items()]


def _rise(upper: FoundLine, lower: FoundLine) -> float:
    """Pixels from one baseline up to the other, if the middle of that stands over it."""
    places, depths = lower.track.locate(upper.line.baseline)
    return -float(depths.mean()) if -0.03 < places.mean() < 1.03 and depths.mean() < 0 else np.inf


def _is_in_a_column(line: FoundLine, text: list[FoundLine]) -> bool:
    """It has lines of the text that are about as long as itself both above it and below."""
    alike = [each for each in text if 0.8 < each.track.span / line.track.span < 1.25]
    return any(_rise(each, line) < np.inf for each in alike) and any(_rise(line, each) < np.inf for each in alike)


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

    rises = {
        each: rise
        for each, (rise, host) in zip(short, map(nearest_below, short), strict=True)
        if each.pitch < rise < np.inf
        and host in long
        and level[each].pitch < level[host].pitch
        and any(guess.text.isalpha() for guess in level[each].encoded.guesses)
    }
    if not rises:
        return set()
    spacing = statistics.median([rise for rise, _ in map(nearest_below, long) if rise < np.inf] or [0])
    return {each for each, rise in rises.items() if rise < _SQUEEZED * spacing}


def _caret(insertion: FoundLine, level: Read, geometry: LineGeometry) -> Point | None:
    """On the line close below: at a caret, or after a struck word, or else at the space nearest to where it starts."""
    longer = (each for each in level if length(each.line.baseline) > 1.5 * length(insertion.line.baseline))
    host = min(longer, key=lambda each: _rise(insertion, each), default=None)
    if host is None or _rise(insertion, host) > 3.2 * host.pitch:
        return None
    track, guesses = host.track, level[host].encoded.guesses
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
