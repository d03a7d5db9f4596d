"""Cut a page's lines out and encode them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from htrdesk.document.kinds import MARKING
from htrdesk.document.page import Grey, Line
from htrdesk.imaging.line_image import line_pitch
from htrdesk.imaging.sheet import Sheet
from htrdesk.recognition.recogniser import EncodedLine, Recogniser


@dataclass(frozen=True, eq=False)
class SurveyedLine:
    line: Line
    pitch: float
    """Scan pixels a character at which the line was cut."""
    encoded: EncodedLine


class PageEncoder:
    def __init__(self, recogniser: Recogniser, sheet: Sheet, check_cancelled: Callable[[], None]) -> None:
        self._recogniser, self.sheet, self._check_cancelled = recogniser, sheet, check_cancelled
        self.limits, self.geometry = recogniser.manifest.legibility, recogniser.manifest.geometry

    def encode(self, lines: Sequence[Line], pitches: Sequence[float]) -> list[SurveyedLine]:
        images = list(map(self.cut, lines, pitches))
        surveyed = []
        for line, pitch, encoded in zip(lines, pitches, self._recogniser.encode(images), strict=True):
            self._check_cancelled()
            surveyed.append(SurveyedLine(line, pitch, encoded))
        return surveyed

    def encode_at_own_size(self, lines: Sequence[Line], pitches: Sequence[float]) -> list[SurveyedLine]:
        """Read at the sizes expected, then again those lines that turn out to be written larger or smaller."""
        surveyed = self.encode(lines, pitches)
        own = [line_pitch(each.line.baseline, len(each.encoded.guesses), each.pitch) for each in surveyed]
        odd = [index for index, each in enumerate(own) if not 0.84 < each / pitches[index] < 1.19]
        for index, line in zip(odd, self.encode([lines[i] for i in odd], [own[i] for i in odd]), strict=True):
            surveyed[index] = line
        return surveyed

    def encode_mirrored(self, lines: Sequence[SurveyedLine], axis: int) -> list[EncodedLine]:
        return list(self._recogniser.encode([np.flip(self.cut(each.line, each.pitch), axis) for each in lines]))

    def cut(self, line: Line, pitch: float) -> Grey:
        self._check_cancelled()
        marking, darkness = self.sheet.marking, self.sheet.darkness_along
        # A person may draw a line on the marking, or say that a note is the pupil's after all.
        in_colour = marking and (
            line.kind == MARKING or marking.darkness_along(line.baseline, pitch) > 4 * darkness(line.baseline, pitch)
        )
        return (marking if marking and in_colour else self.sheet).cut(line.baseline, pitch, self.geometry)
