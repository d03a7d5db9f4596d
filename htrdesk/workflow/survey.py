"""The costly half of reading a page: find its lines, which way up and how large the writing is, and encode it."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from htrdesk.domain.geometry import Track, length, middle
from htrdesk.domain.page import Grey, Line, Page
from htrdesk.domain.reading import Guess
from htrdesk.imaging.line_image import line_pitch
from htrdesk.imaging.sheet import Sheet
from htrdesk.recognise.encoder import EncodedLine
from htrdesk.workflow.models import Models

_CHARACTERS_ACROSS = 62  # A first guess: a page's mean side is about this many characters long.
_OTHER_SIZES = (0.4, 2.1, 5.0)
_PROBE_LINES, _FIRST_PROBES = 5, 3
_CLEARLY_READ, _CLEARLY_WORSE = 0.8, 0.06
_NOT_SIDEWAYS = 0.68
_NOT_TOO_FAR_IN_SIZE = 0.55
_TURNING_MARGIN = 0.06  # Most scans are upright, so another way up must read clearly better.
_UNREADABLE = 0.6
_FAINT, _BARELY_THERE = 0.5, 0.2  # As shares of the darkness of the clearest lines.
_WORTH_LEVELLING = 3.0  # Degrees.


@dataclass(frozen=True, eq=False)
class SurveyedLine:
    line: Line
    pitch: float
    """Scan pixels a character at which the line was cut."""
    encoded: EncodedLine


@dataclass(frozen=True)
class _Trial:
    lines: list[Line]
    angle: float
    assumed_pitch: float
    pitch: float
    legibility: float


class Survey:
    def __init__(self, models: Models, page: Page, checkpoint: Callable[[], None] = lambda: None) -> None:
        """`checkpoint` is called between steps, and may raise Cancelled."""
        self._models, self._sheet, self._checkpoint = models, Sheet(page), checkpoint

    def find_lines(self) -> tuple[list[SurveyedLine], int]:
        """The lines in reading order, and the quarter turns that set them upright."""
        trial = self._first_look()
        for _ in range(2):
            # Only reading tells the size of the writing, and lines are only found well at the right size.
            skew = _skew(trial.lines, trial.angle)
            if 0.9 < trial.pitch / trial.assumed_pitch < 1.1 and abs(skew) < _WORTH_LEVELLING:
                break
            angle = trial.angle - skew * (abs(skew) >= _WORTH_LEVELLING)
            if angle == trial.angle and 0.6 < trial.pitch / trial.assumed_pitch < 1.6:
                self._checkpoint()  # The first look was close enough for its measure to stand.
                trial = replace(trial, lines=self._models.line_finder.find(self._sheet, trial.pitch, angle))
                break
            trial = self._try(trial.pitch, angle)
        if trial.legibility < _CLEARLY_READ:  # Blank squared paper reads as ones, fours and sevens.
            trial = replace(trial, lines=[line for line in trial.lines if not self._sheet.only_ruling(line.outline)])
        surveyed = self._encode_at_own_size(trial.lines, trial.pitch)
        written = self._without_show_through([each for each in surveyed if _is_writing(each, trial.lines)])
        named = [replace(each, line=replace(each.line, id=f"l{number}")) for number, each in enumerate(written, 1)]
        return named, round(trial.angle / 90) % 4 if named else self._sheet.page.turns or 0

    def encode_given(self, lines: Sequence[Line], page_pitch: float | None = None) -> list[SurveyedLine]:
        """Lines from a file or a person: all are kept, in their order."""
        if page_pitch is None:
            heights = [sum(Track(line.baseline).reach(line.outline)) for line in lines]
            guess = max(statistics.median(heights or [0]) / 3, self._sheet.mean_side / _CHARACTERS_ACROSS / 2)
            page_pitch = self._measure(lines, min(guess, self._sheet.mean_side))[0]
        return self._encode_at_own_size(lines, page_pitch)

    def encode(self, lines: Sequence[Line], pitches: Sequence[float]) -> list[SurveyedLine]:
        images = list(map(self.cut, lines, pitches))
        surveyed = []
        for line, pitch, encoded in zip(lines, pitches, self._models.readers.encode(images), strict=True):
            self._checkpoint()
            surveyed.append(SurveyedLine(line, pitch, encoded))
        return surveyed

    def cut(self, line: Line, pitch: float) -> Grey:
        self._checkpoint()
        return self._sheet.cut(line.baseline, pitch)

    def _first_look(self) -> _Trial:
        """Try the likeliest size and way up, and others only while nothing reads clearly."""
        pitch, turns = self._sheet.mean_side / _CHARACTERS_ACROSS, self._sheet.page.turns
        upright = 90.0 * (turns or 0)
        angles = [upright] if turns is not None else [0.0, 180.0, 90.0, 270.0]
        trials = []
        for size in (1.0, *_OTHER_SIZES):
            for angle in angles:
                trials.append(self._try(pitch * size, angle))
                if trials[-1].legibility > _CLEARLY_READ:
                    return trials[-1]
                if angle == 180 and max(trial.legibility for trial in trials) > _NOT_SIDEWAYS:
                    break
            best = max(trials, key=lambda trial: trial.legibility + _TURNING_MARGIN * (trial.angle == upright))
            if best.legibility > _NOT_TOO_FAR_IN_SIZE:
                break
        return best

    def _try(self, pitch: float, angle: float) -> _Trial:
        self._checkpoint()
        lines = self._models.line_finder.find(self._sheet, pitch, angle)
        return _Trial(lines, angle, pitch, *self._measure(lines, pitch))

    def _measure(self, lines: Sequence[Line], pitch: float) -> tuple[float, float]:
        """Pixels a character in the boldest long lines, and how legible they are at that size, from 0 to 1."""
        longest = sorted(lines, key=lambda line: -length(line.baseline))[: 3 * _PROBE_LINES]
        # Show-through makes long lines too, and reads as far fewer characters than it has room for.
        darkness = [self._sheet.darkness_along(line.baseline, pitch) for line in longest]
        usual = max(sorted(darkness)[-3:][:1], default=0)
        probes = [line for line, own in zip(longest, darkness, strict=True) if own >= _FAINT * usual][:_PROBE_LINES]
        legibility, before = 0.0, pitch
        for _ in range(4):
            readings = self._read_enough(probes, pitch)
            pitches = [
                length(line.baseline) / len(read) for line, read in zip(probes, readings, strict=False) if len(read) > 2
            ]
            if not pitches:
                break
            if (now := _legibility(list(chain(*readings)))) < legibility - _CLEARLY_WORSE:
                return before, legibility  # Misreading drops characters, and would lead to ever larger sizes.
            legibility, before = now, pitch
            pitch = min(max(statistics.median_low(pitches), pitch / 2.5, 2.0), pitch * 2.5)
            # A line that reads clearly has been counted rightly, even some way from its own size.
            if max(pitch / before, before / pitch) < (1.5 if legibility > _CLEARLY_READ else 1.13):
                break
        return pitch, legibility

    def _read_enough(self, probes: Sequence[Line], pitch: float) -> list[list[Guess]]:
        """The first few probes, and the rest unless those read clearly."""
        readings: list[list[Guess]] = []
        for some in (probes[:_FIRST_PROBES], probes[_FIRST_PROBES:]):
            if _legibility(list(chain(*readings))) <= _CLEARLY_READ:
                readings += [each.encoded.guesses for each in self.encode(some, [pitch] * len(some))]
        return readings

    def _encode_at_own_size(self, lines: Sequence[Line], pitch: float) -> list[SurveyedLine]:
        """Read at the page's size, then again those lines that turn out to be written larger or smaller."""
        surveyed = self.encode(lines, [pitch] * len(lines))
        own = [line_pitch(each.line.baseline, len(each.encoded.guesses), pitch) for each in surveyed]
        odd = [index for index, each in enumerate(own) if not 0.9 < each / pitch < 1.1]
        for index, line in zip(odd, self.encode([lines[i] for i in odd], [own[i] for i in odd]), strict=True):
            surveyed[index] = line
        return surveyed

    def _without_show_through(self, lines: list[SurveyedLine]) -> list[SurveyedLine]:
        """Pencil is faint too, but show-through reads better in a mirror, or is barely there and unreadable."""
        legibility = {each: _legibility(each.encoded.guesses) for each in lines}
        clearest = sorted(lines, key=lambda each: -legibility[each])[:3]
        suspects = [each for each in lines if legibility[each] < _CLEARLY_READ and each not in clearest]
        if not suspects:
            return lines
        darkness = {each: self._sheet.darkness_along(each.line.baseline, each.pitch) for each in clearest + suspects}
        usual = statistics.median(darkness[each] for each in clearest)
        faint = [each for each in suspects if darkness[each] < _FAINT * usual]
        mirrored = self._models.readers.encode([self.cut(each.line, each.pitch)[:, ::-1] for each in faint])
        behind = [
            each
            for each, mirror in zip(faint, mirrored, strict=True)
            if _legibility(mirror.guesses) > legibility[each] + _TURNING_MARGIN
            or (darkness[each] < _BARELY_THERE * usual and legibility[each] < _UNREADABLE)
        ]
        return [each for each in lines if each not in behind]


def _legibility(guesses: Sequence[Guess]) -> float:
    """The mean confidence in the letters, marked down where they are few."""
    letters = [guess.confidence for guess in guesses if guess.text.isalnum()]
    return sum(letters) / (len(letters) + 3)


def _skew(lines: Sequence[Line], angle: float) -> float:
    """Degrees by which the longer lines still slope down once the page is turned by `angle`."""
    longer = sorted(lines, key=lambda line: -length(line.baseline))[: 2 * _PROBE_LINES]
    chords = [
        (line.baseline[-1][1] - line.baseline[0][1], line.baseline[-1][0] - line.baseline[0][0]) for line in longer
    ]
    return statistics.median(
        [(math.degrees(math.atan2(*chord)) + angle + 180) % 360 - 180 for chord in chords] or [0.0]
    )


def _is_writing(found: SurveyedLine, lines: Sequence[Line]) -> bool:
    """A smudge or a piece of ruling reads as nothing, as bare punctuation, or as a letter or two without conviction."""
    letters = [guess.confidence for guess in found.encoded.guesses if guess.text.isalnum()]
    if len(letters) > 2:
        return True
    inside_another = sum(letters) < _CLEARLY_READ * len(letters) and any(_lies_in(found.line, each) for each in lines)
    return sum(letters) > 0.5 + 0.3 * len(letters) and not inside_another


def _lies_in(scrap: Line, line: Line) -> bool:
    track = Track(line.baseline)
    (place,), (depth,) = track.locate((middle(scrap.baseline),))
    return bool(scrap != line and 0 < place < 1 and -track.reach(line.outline)[0] < depth < 0)
