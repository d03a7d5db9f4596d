"""Drop the found lines that reading shows not to be this page's writing."""

import statistics
from collections import Counter
from collections.abc import Sequence

import numpy as np

from htrdesk.document.geometry import corners, rotated
from htrdesk.document.kinds import INTERLINEAR
from htrdesk.layout.analyser import FoundLine
from htrdesk.layout.coverage import apart
from htrdesk.layout.page_search import lie_together
from htrdesk.pipeline.survey.charts import chart_labels
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine
from htrdesk.recognition.legibility import is_sure_scrap, legibility, letter_confidences

Read = dict[FoundLine, SurveyedLine]
_FAINT, _BARELY_THERE = 0.5, 0.2  # As shares of the darkness of the clearest lines.
_NO_INK = 0.15  # At its darkest. The palest pencil is twice as dark, and a noisy scan's grain half.
_PALE = 0.25  # Show-through is paler than this, even where the page has nothing darker.
_TOO_SHORT_TO_TELL = 4  # Characters.
_A_PASSAGE = 4  # Lines.
_WIDEST_STRIP = 0.25  # Of the page's width.


def not_of_this_page(encoder: PageEncoder, read: Read, angle: float) -> set[FoundLine]:
    """Grain, show-through, charts, and the edge of the facing page. The page is level once turned by `angle`."""
    grain = {found for found, each in read.items() if _is_grain(encoder, each)}
    rest = {found: each for found, each in read.items() if found not in grain}
    behind = _show_through(encoder, rest, angle)
    return grain | behind | chart_labels(encoder, rest) | _facing_page(encoder, rest, angle)


def illegible(encoder: PageEncoder, read: Read, angle: float) -> set[FoundLine]:
    """Scraps that read as next to nothing, and the worse of two readings of the same ink."""
    ways = _ways_of_writing(encoder, read, angle)
    lost = {found for found, each in read.items() if not _is_writing(encoder, found, each, read, ways)}

    def merit(found: FoundLine) -> float:
        return legibility(read[found].encoded.guesses) + encoder.limits.margin * (found.view.angle == angle)

    for found in (each for each in read if each.view.angle != angle and each not in lost):
        rivals = [each for each in read if each not in lost and each is not found and _compete(found, each)]
        lost |= {found} if any(merit(each) >= merit(found) for each in rivals) else set(rivals)
    for way in ways:
        for pair in _traced_twice([each for each in read if each not in lost and each.view.angle == way], way):
            lost.add(min(pair, key=lambda each: sum(letter_confidences(read[each].encoded.guesses))))
    return lost


def _traced_twice(lines: Sequence[FoundLine], angle: float) -> list[tuple[FoundLine, FoundLine]]:
    if len(lines) < 2:
        return []
    ends = np.array([rotated((each.line.baseline[0], each.line.baseline[-1]), angle) for each in lines])
    (starts, stops), rows = ends[:, :, 0].T, ends[:, :, 1].mean(axis=1)
    shared = np.minimum(stops, stops[:, None]) - np.maximum(starts, starts[:, None])
    pitches = np.array([each.pitch for each in lines])
    near = (shared > 0.7 * np.minimum(stops - starts, (stops - starts)[:, None])) & (
        np.abs(rows - rows[:, None]) < 1.5 * pitches
    )
    pairs = ((lines[one], lines[other]) for one, other in np.argwhere(np.triu(near, 1)))
    return [pair for pair in pairs if lie_together(*pair) and INTERLINEAR not in (each.line.kind for each in pair)]


def _ways_of_writing(encoder: PageEncoder, read: Read, angle: float) -> list[float]:
    """The page's own direction, and any other in which several lines can be read."""
    readable = Counter(
        found.view.angle for found, each in read.items() if legibility(each.encoded.guesses) > encoder.limits.readable
    )
    return [angle, *(way for way, lines in readable.items() if lines >= _A_PASSAGE and way != angle)]


def _compete(one: FoundLine, other: FoundLine) -> bool:
    return one.view.angle != other.view.angle and lie_together(one, other)


def _is_grain(encoder: PageEncoder, found: SurveyedLine) -> bool:
    return (
        legibility(found.encoded.guesses) < encoder.limits.guessed
        and encoder.sheet.darkest_along(found.line.baseline, found.pitch) < _NO_INK
    )


def _is_writing(encoder: PageEncoder, found: FoundLine, own: SurveyedLine, read: Read, ways: list[float]) -> bool:
    """A smudge or a piece of ruling reads as nothing, as bare punctuation, or as a letter or two without conviction."""
    limits, guesses = encoder.limits, own.encoded.guesses
    letters = letter_confidences(guesses)
    expected = ways if len(letters) > _TOO_SHORT_TO_TELL else ways[:1]
    if all(apart(way, found.view.angle) > 20 for way in expected):
        plain = len(letters) > 1 and statistics.fmean(letters) > limits.sideways_scrap and stands_alone(found, read)
        return plain or legibility(guesses) > limits.sideways
    if len(letters) > 2:  # In a hand that is hard all through, even a guess is kept.
        return statistics.fmean(letters) > limits.guessed or not any(
            legibility(each.encoded.guesses) > limits.clear for each in read.values()
        )
    sure = is_sure_scrap(guesses, own.encoded.standard, limits)
    # A dot of the paper is scaled up like any tiny writing, and may then read as a figure.
    return sure and stands_alone(found, read) and not encoder.sheet.is_dot(found.line.baseline, found.pitch)


def stands_alone(found: FoundLine, read: Read) -> bool:
    return not any(
        each is not found and len(read[each].encoded.guesses) > 4 and lie_together(found, each) for each in read
    )


def _show_through(encoder: PageEncoder, read: Read, angle: float) -> set[FoundLine]:
    """Pencil is faint too, but show-through reads better in a mirror, or is barely there and unreadable."""

    def is_telling(found: FoundLine) -> bool:
        """A figure or two read as well either way round, so they only go with longer show-through."""
        return len(read[found].encoded.guesses) > _TOO_SHORT_TO_TELL

    legible = {found: legibility(each.encoded.guesses) for found, each in read.items()}
    clearest = sorted(read, key=lambda each: -legible[each])[:3]
    suspects = [each for each in read if legible[each] < encoder.limits.clear]
    if not suspects:
        return set()
    darkness = {each: encoder.sheet.darkness_along(each.line.baseline, each.pitch) for each in clearest + suspects}
    usual = statistics.median(darkness[each] for each in clearest)
    all_pale = usual < _PALE and legible[clearest[0]] < encoder.limits.clear
    faint = [each for each in suspects if darkness[each] < _FAINT * usual or all_pale]
    through = {
        each
        for each in faint
        if darkness[each] < _BARELY_THERE * usual
        and legible[each] < encoder.limits.readable
        and encoder.sheet.darkest_along(each.line.baseline, each.pitch) < _PALE
    }
    # On thin paper the other side is nearly as dark, and a crossed letter has it running another way.
    crossing = [each for each in suspects if each not in faint and each.view.angle != angle]
    for axis in (1, 0) if all_pale else (1,):  # With nothing else on it, the page may have been turned upside down.
        rest = [each for each in (*faint, *crossing) if each not in through]
        if not all_pale and not any(map(is_telling, (*through, *rest))):
            break
        mirrored = zip(rest, encoder.encode_mirrored([read[each] for each in rest], axis), strict=True)
        backwards = {each for each, own in mirrored if legibility(own.guesses) > legible[each] + encoder.limits.margin}
        if all_pale or any(map(is_telling, through | backwards)):
            through |= backwards
    return set(faint) if all_pale and 2 * len(through) > len(faint) else through


def _facing_page(encoder: PageEncoder, read: Read, angle: float) -> set[FoundLine]:
    """A narrow strip of words, apart from the text, that the scan's edge cuts through."""
    level = [each for each in read if each.view.angle == angle]
    upright = 90 * round(angle / 90)
    if len(level) < 4:
        return set()
    edges = rotated(corners(encoder.sheet.page.box), upright)[:, 0]
    spans = np.array([rotated(each.line.baseline, upright)[[0, -1], 0] for each in level])
    pitches, strips = np.array([each.pitch for each in level]), set[FoundLine]()
    worded = np.array([sum(guess.text.isalpha() for guess in read[each].encoded.guesses) > 1 for each in level])
    for near, far in ((spans - edges.min()).T, (edges.max() - spans[:, ::-1]).T):
        cut = (near < 0.9 * pitches) & (far < _WIDEST_STRIP * np.ptp(edges))
        if (cut & worded).sum() >= 2 and _is_apart(strip := near < far[cut].max(), cut, near, far):
            strips.update(each for each, is_in in zip(level, strip, strict=True) if is_in)
    return strips


def _is_apart(strip: np.ndarray, cut: np.ndarray, near: np.ndarray, far: np.ndarray) -> bool:
    if strip.all() or cut.sum() < 0.5 * strip.sum():
        return False
    rest: Sequence[float] = (far - near)[~strip].tolist()
    return bool(
        far[strip].max() < near[~strip].min() and statistics.median(rest) > 2.5 * np.median((far - near)[strip])
    )
