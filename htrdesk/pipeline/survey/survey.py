"""The costly half of reading a page: find its lines, which way up and how large the writing is, and encode it."""

import math
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from htrdesk.document.geometry import Track, length
from htrdesk.document.page import Line, Page
from htrdesk.imaging.sheet import Sheet
from htrdesk.layout.placement import in_regions
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.survey.false_lines import without_false_lines
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine
from htrdesk.pipeline.survey.writing_size import measure_writing

_CHARACTERS_ACROSS = 62  # A first guess: a page's mean side is about this many characters long.
_OTHER_SIZES = (0.4, 2.1, 5.0)
_WORTH_LEVELLING = 3.0  # Degrees.
_SKEW_LINES = 10


@dataclass(frozen=True)
class _Trial:
    lines: list[Line]
    angle: float
    assumed_pitch: float
    pitch: float
    legibility: float


class Survey:
    def __init__(self, engine: Engine, page: Page, check_cancelled: Callable[[], None] = lambda: None) -> None:
        """`check_cancelled` is called between steps, and may raise Cancelled."""
        self._engine, self._sheet, self._check_cancelled = engine, Sheet(page), check_cancelled
        self.encoder = PageEncoder(engine.recogniser, self._sheet, check_cancelled)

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
                self._check_cancelled()  # The first look was close enough for its measure to stand.
                trial = replace(trial, lines=self._engine.analyser.find(self._sheet, trial.pitch, angle))
                break
            trial = self._try(trial.pitch, angle)
        if trial.legibility < self.encoder.limits.clear:  # Blank squared paper reads as ones, fours and sevens.
            trial = replace(trial, lines=[line for line in trial.lines if not self._sheet.only_ruling(line.outline)])
        written = without_false_lines(self.encoder, self.encoder.encode_at_own_size(trial.lines, trial.pitch))
        by_id = {f"l{number}": each for number, each in enumerate(written, 1)}
        lines = in_regions([replace(each.line, id=name) for name, each in by_id.items()], self._sheet.page.regions)
        named = [replace(by_id[line.id], line=line) for line in lines]
        return named, round(trial.angle / 90) % 4 if named else self._sheet.page.turns or 0

    def encode_given(self, lines: Sequence[Line], page_pitch: float | None = None) -> list[SurveyedLine]:
        """Lines from a file or a person: all are kept, in their order."""
        if page_pitch is None:
            heights = [sum(Track(line.baseline).reach(line.outline)) for line in lines]
            guess = max(statistics.median(heights or [0]) / 3, self._sheet.mean_side / _CHARACTERS_ACROSS / 2)
            page_pitch = measure_writing(self.encoder, lines, min(guess, self._sheet.mean_side))[0]
        return self.encoder.encode_at_own_size(lines, page_pitch)

    def _first_look(self) -> _Trial:
        """Try the likeliest size and way up, and others only while nothing reads clearly."""
        pitch, turns = self._sheet.mean_side / _CHARACTERS_ACROSS, self._sheet.page.turns
        upright = 90.0 * (turns or 0)
        angles = [upright] if turns is not None else [0.0, 180.0, 90.0, 270.0]
        trials = []
        for size in (1.0, *_OTHER_SIZES):
            for angle in angles:
                trials.append(self._try(pitch * size, angle))
                if trials[-1].legibility > self.encoder.limits.clear:
                    return trials[-1]
                if angle == 180 and max(trial.legibility for trial in trials) > self.encoder.limits.not_sideways:
                    break
            margin = self.encoder.limits.margin  # Most scans are upright, so another way up must read clearly better.
            best = max(trials, key=lambda trial: trial.legibility + margin * (trial.angle == upright))
            if best.legibility > self.encoder.limits.near_in_size:
                break
        return best

    def _try(self, pitch: float, angle: float) -> _Trial:
        self._check_cancelled()
        lines = self._engine.analyser.find(self._sheet, pitch, angle)
        return _Trial(lines, angle, pitch, *measure_writing(self.encoder, lines, pitch))


def _skew(lines: Sequence[Line], angle: float) -> float:
    """Degrees by which the longer lines still slope down once the page is turned by `angle`."""
    longer = sorted(lines, key=lambda line: -length(line.baseline))[:_SKEW_LINES]
    chords = [
        (line.baseline[-1][1] - line.baseline[0][1], line.baseline[-1][0] - line.baseline[0][0]) for line in longer
    ]
    return statistics.median(
        [(math.degrees(math.atan2(*chord)) + angle + 180) % 360 - 180 for chord in chords] or [0.0]
    )
