"""Drop the found lines that reading shows not to be this page's writing."""

import statistics
from collections.abc import Sequence

from htrdesk.document.geometry import Track, middle
from htrdesk.document.page import Line
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine
from htrdesk.recognition.legibility import legibility, letter_confidences

_FAINT, _BARELY_THERE = 0.5, 0.2  # As shares of the darkness of the clearest lines.
_NO_INK = 0.08  # The palest pencil is twice as dark, and a noisy scan's grain half.


def without_false_lines(encoder: PageEncoder, found: Sequence[SurveyedLine]) -> list[SurveyedLine]:
    lines = [each.line for each in found]
    written = (each for each in found if _is_writing(each, lines, encoder.limits.clear))
    return _without_show_through(encoder, [each for each in written if not _is_grain(encoder, each)])


def _is_grain(encoder: PageEncoder, found: SurveyedLine) -> bool:
    return (
        legibility(found.encoded.guesses) < encoder.limits.guessed
        and encoder.sheet.darkness_along(found.line.baseline, found.pitch) < _NO_INK
    )


def _is_writing(found: SurveyedLine, lines: Sequence[Line], clear: float) -> bool:
    """A smudge or a piece of ruling reads as nothing, as bare punctuation, or as a letter or two without conviction."""
    letters = letter_confidences(found.encoded.guesses)
    if len(letters) > 2:
        return True
    inside_another = sum(letters) < clear * len(letters) and any(_lies_in(found.line, each) for each in lines)
    return sum(letters) > 0.5 + 0.3 * len(letters) and not inside_another


def _lies_in(scrap: Line, line: Line) -> bool:
    track = Track(line.baseline)
    (place,), (depth,) = track.locate((middle(scrap.baseline),))
    return bool(scrap != line and 0 < place < 1 and -track.reach(line.outline)[0] < depth < 0)


def _without_show_through(encoder: PageEncoder, lines: list[SurveyedLine]) -> list[SurveyedLine]:
    """Pencil is faint too, but show-through reads better in a mirror, or is barely there and unreadable."""
    legible = {each: legibility(each.encoded.guesses) for each in lines}
    clearest = sorted(lines, key=lambda each: -legible[each])[:3]
    suspects = [each for each in lines if legible[each] < encoder.limits.clear and each not in clearest]
    if not suspects:
        return lines
    darkness = {each: encoder.sheet.darkness_along(each.line.baseline, each.pitch) for each in clearest + suspects}
    usual = statistics.median(darkness[each] for each in clearest)
    faint = [each for each in suspects if darkness[each] < _FAINT * usual]
    mirrored = encoder.encode_mirrored(faint)
    behind = [
        each
        for each, mirror in zip(faint, mirrored, strict=True)
        if legibility(mirror.guesses) > legible[each] + encoder.limits.margin
        or (darkness[each] < _BARELY_THERE * usual and legible[each] < encoder.limits.readable)
    ]
    return [each for each in lines if each not in behind]
