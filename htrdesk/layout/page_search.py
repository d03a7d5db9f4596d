"""Look at a page as often as it has sizes and directions of writing. Most pages need one look or two."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from htrdesk.document.geometry import Box, length, slope
from htrdesk.imaging.sheet import Sheet
from htrdesk.layout.analyser import FoundLine, LayoutAnalyser, Sight, View, Writing
from htrdesk.layout.coverage import apart, covered

CHARACTERS_ACROSS = 62  # A first guess: a page's mean side is about this many characters long.
_SMALLEST_FIRST_PITCH = 6.0  # Or a crop of one word would be blown up past recognition.
_OTHER_SIZES = (3.0, 0.4)
_CLOSE_ENOUGH, _WELL_TRACED, _DESCRIBED = 1.25, 1.6, 3.0  # Factors between the writing's size and the view's.
_WORTH_LEVELLING = 3.0  # Degrees.
_MOST_LOOKS = 7
_WORTH_A_LOOK = 0.7, 2.5  # Characters: if they are the page's way up, and if they are not.
_UPRIGHT_BIAS = 1.5
_SHOWING_THEIR_WAY = 40  # Characters. The model may take fewer for upside down, so reading them decides.
_AMONG = 0.8  # Characters' widths from the middle of a line's small letters.
_ROOM = 8  # Characters' widths around the writing that is looked at.
_COST_OF_A_LOOK = 2000  # In the square characters that could be looked at in that time.


class PageSearch:
    def __init__(self, analyser: LayoutAnalyser, sheet: Sheet, check_cancelled: Callable[[], None]) -> None:
        self._analyser, self._sheet, self._check_cancelled = analyser, sheet, check_cancelled

    def look(self, view: View) -> Sight:
        self._check_cancelled()
        return self._analyser.look(self._sheet, view)

    def main_sight(self, turns: int | None) -> tuple[View, Sight]:
        """The whole page, in the view that suits most of its writing. `turns` settles which way up it is."""
        guess = max(self._sheet.mean_side / CHARACTERS_ACROSS, _SMALLEST_FIRST_PITCH)
        for size in (1.0, *_OTHER_SIZES):
            view = View(guess * size, 90.0 * (turns or 0))
            if (sight := self.look(view)).lines or sight.writing.characters.sum() > _WORTH_A_LOOK[0]:
                break
        large = None
        for _ in range(2):
            better = _main_view(sight, view, turns is not None)
            if better.angle == view.angle and 1 / _CLOSE_ENOUGH < better.pitch / view.pitch < _CLOSE_ENOUGH:
                break
            large = sight.writing.part(sight.writing.pitches > _DESCRIBED * better.pitch)
            view, sight = better, self.look(better)
        return view, sight._replace(writing=sight.writing.and_also(large)) if large else sight

    def with_the_rest(self, view: View, sight: Sight) -> list[FoundLine]:
        """The main sight's lines, and those of other sizes and directions."""
        lines, writing = sight.lines, sight.writing
        for _ in range(_MOST_LOOKS):
            writing = writing.part(~covered(writing, [each for each in lines if each.misfit < _WELL_TRACED], 50))
            other_size = np.abs(np.log(writing.pitches / view.pitch)) > math.log(_CLOSE_ENOUGH)
            writing = writing.part(other_size | (apart(writing.angles, view.angle) > 20))
            if (wanted := _next_view(writing, view.angle)) is None:
                break
            other, chosen = wanted
            for group in _groups(writing.part(chosen), other.pitch):
                either_way = 20 < apart(other.angle, view.angle) < 160 and group.characters.sum() < _SHOWING_THEIR_WAY
                for angle in (other.angle, (other.angle + 180) % 360)[: 1 + bool(either_way)]:
                    own = View(other.pitch, angle, self._box_around(group, other.pitch))
                    lines = _merged(lines, [each for each in self.look(own).lines if not self._is_cut(each)], own, view)
            writing = writing.part(~chosen)
        return lines

    def _is_cut(self, found: FoundLine) -> bool:
        """All along an edge of its view that is not the page's, where the tips of other letters pass for writing."""
        points, page, room = np.array(found.line.baseline), self._sheet.page.box, 2 * found.view.pitch
        edges = ((side % 2, edge) for side, edge in enumerate(found.view.box or page) if edge != page[side])
        return any(np.abs(points[:, axis] - edge).max() < room for axis, edge in edges)

    def _box_around(self, writing: Writing, pitch: float) -> Box:
        page = np.reshape(self._sheet.page.box, (2, 2))
        ends = np.array([writing.points.min(axis=0), writing.points.max(axis=0)]) + [[-_ROOM * pitch], [_ROOM * pitch]]
        left, top, right, bottom = ends.clip(*page).ravel().tolist()
        return left, top, right, bottom


def _main_view(sight: Sight, view: View, keep_turn: bool) -> View:
    writing = sight.writing
    lengths, quarters = (
        writing.characters * writing.pitches,
        ((writing.angles - view.angle) / 90).round().astype(int) % 4,
    )
    votes = np.bincount(quarters, lengths, 4) * (_UPRIGHT_BIAS, 1, 1, 1)
    quarter = 0 if keep_turn or writing.characters[quarters == votes.argmax()].sum() < 4 else int(votes.argmax())
    if not (own := quarters == quarter).any():
        return view
    skew = 0.0 if quarter else _skew(sight.lines, view.angle)
    angle = view.angle + 90 * quarter - skew * (abs(skew) >= _WORTH_LEVELLING)
    return View(_usual(writing.pitches[own], lengths[own]), angle % 360)


def _usual(pitches: np.ndarray, weights: np.ndarray) -> float:
    return max(float(np.quantile(pitches, 0.5, weights=weights, method="inverted_cdf")), 2.0)


def _skew(lines: Sequence[FoundLine], angle: float) -> float:
    """Degrees by which the longer lines still slope down once the page is turned by `angle`."""
    longer = sorted(
        (each for each in lines if length(each.line.baseline) > 5 * each.pitch),
        key=lambda each: -length(each.line.baseline),
    )
    return statistics.median([(slope(each.line.baseline) + angle + 180) % 360 - 180 for each in longer[:10]] or [0.0])


def _next_view(writing: Writing, upright: float) -> tuple[View, np.ndarray] | None:
    """For the largest group of spots that are alike, and those spots."""
    ways = ((writing.angles - upright) / 45).round().astype(int) % 8
    sizes = np.log2(writing.pitches).round().astype(int).clip(0, 15)
    worth = np.bincount(
        16 * ways + sizes, writing.characters * writing.chances / np.where(ways, *_WORTH_A_LOOK[::-1]), 1
    )
    if worth.max() < 1:
        return None
    group = 16 * ways + sizes == (best := int(worth.argmax()))
    pitch, angle = _usual(writing.pitches[group], writing.characters[group]), (upright + 45 * (best // 16)) % 360
    alike = (apart(writing.angles, angle) < 30) & (np.abs(np.log(writing.pitches / pitch)) < math.log(1.4))
    return View(pitch, angle), alike | group


def _groups(writing: Writing, pitch: float) -> list[Writing]:
    """Parted at wide gaps, so that a letterhead and a footer do not bring the page between them into view."""

    def area(part: Writing) -> float:
        return float(np.prod(np.ptp(part.points, axis=0) / pitch + 2 * _ROOM))

    for places in writing.points.T[::-1]:
        ordered = np.sort(places)
        if len(gaps := np.diff(ordered)) and gaps.max() > 2 * _ROOM * pitch:
            first = places <= ordered[gaps.argmax()]
            parts = writing.part(first), writing.part(~first)
            if sum(map(area, parts)) + _COST_OF_A_LOOK < area(writing):
                return [group for each in parts for group in _groups(each, pitch)]
    return [writing]


def _merged(lines: list[FoundLine], seen: list[FoundLine], view: View, main: View) -> list[FoundLine]:
    """A new line takes the place of those that it lies on only if they were traced at the wrong size."""
    lines = list(lines)
    for new in seen:
        if new.misfit > _WELL_TRACED or _is_askew(new, view, main):
            continue
        rivals = [each for each in lines if apart(each.view.angle, view.angle) < 50 and _is_rival(each, new)]
        traced = sum(length(each.line.baseline) for each in rivals)
        if all(each.misfit > _WELL_TRACED for each in rivals) and length(new.line.baseline) > 0.8 * traced:
            lines = [*(each for each in lines if each not in rivals), replace(new, view=view._replace(box=None))]
    return lines


def _is_rival(old: FoundLine, new: FoundLine) -> bool:
    """Small print that is traced in a view for larger writing can get one baseline between two of its lines."""
    blurred = old.misfit > _WELL_TRACED and replace(old, view=new.view).misfit < _WELL_TRACED
    return lie_together(new, old, 1.3 if blurred else _AMONG)


def _is_askew(found: FoundLine, view: View, main: View) -> bool:
    """A view at a slant sees level lines too, badly."""
    off = (slope(found.line.baseline) + view.angle + 180) % 360 - 180
    return bool(round(float(apart(view.angle, main.angle)) / 45) % 2 and abs(off) > 22.5)


def lie_together(one: FoundLine, other: FoundLine, reach: float = _AMONG) -> bool:
    """Whether much of the shorter one's letters is among the longer one's, in the same direction or the opposite."""
    if any(one.box[axis] > other.box[axis + 2] or other.box[axis] > one.box[axis + 2] for axis in (0, 1)):
        return False
    short, long = sorted((one, other), key=lambda each: length(each.line.baseline))
    places, depths = long.track.locate(short.letters)
    return bool(np.mean((places > 0) & (places < 1) & (np.abs(depths + long.pitch / 2) < reach * long.pitch)) > 0.4)
