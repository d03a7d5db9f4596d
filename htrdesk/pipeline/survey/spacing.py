"""Typescript and print told apart by their spacing, which is surer than their looks wherever it can be measured."""

import statistics
from bisect import bisect
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from htrdesk.document.kinds import PRINT, TYPESCRIPT
from htrdesk.document.page import Grey
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.pipeline.survey.page_encoder import SurveyedLine

_UNEVEN, _EVEN = 0.08, 0.15  # Between them are worn typescript and printed capitals, which their looks must settle.
_TELLING_LENGTH, _USUAL_LENGTH = 18, 40
_PERIODS = 0.81, 1.33  # In the characters' widths that a line is cut for.


def spaced_like(lines: Sequence[SurveyedLine], geometry: LineGeometry) -> list[str]:
    """A typewriter gives each letter the same room. A line too short to show that is like the others of its size.

    Nothing is said of handwriting, or of a short line that has no such others.
    """
    # By chance alone a short line is more even than a long one.
    evenness = {
        each: _beat(each.encoded.image, geometry) * (characters / _USUAL_LENGTH) ** 0.5
        for each in lines
        if each.line.production and (characters := len(each.encoded.guesses)) >= _TELLING_LENGTH
    }

    by_size = sorted(evenness, key=lambda each: each.pitch)
    pitches = [each.pitch for each in by_size]

    @cache
    def production(start: int, end: int) -> str:
        if not (alike := by_size[start:end]):
            return ""
        look_typed = 2 * sum(each.line.production == TYPESCRIPT for each in alike) > len(alike)
        even = statistics.median(evenness[each] for each in alike) > (_UNEVEN if look_typed else _EVEN)
        return TYPESCRIPT if even else PRINT

    return [
        each.line.production and production(bisect(pitches, 0.85 * each.pitch), bisect(pitches, 1.18 * each.pitch))
        for each in lines
    ]


def _beat(image: Grey, geometry: LineGeometry) -> float:
    """How much of the ink's rise and fall along a line keeps to one period of about a character, from 0 to 1."""
    letters = image[geometry.baseline_row - round(1.15 * geometry.pitch) : geometry.baseline_row + 2]
    ink = letters.sum(axis=0, dtype=np.float64)
    ink -= cv2.blur(ink[None], (round(2 * geometry.pitch), 1))[0]
    size = cv2.getOptimalDFTSize(8 * len(ink))
    highest, lowest = (round(size / geometry.pitch / each) for each in _PERIODS)
    return float(2 * np.abs(np.fft.rfft(ink, size)[lowest:highest]).max() ** 2 / len(ink) / (ink @ ink + 1))
