"""Pages as the layout model learns them: a picture, its lines, and the parts that nobody has marked."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Track, scaled
from htrdesk.document.page import Grey, Line
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.ink import full_ink, page_darkness
from htrdesk.imaging.line_image import line_pitch
from htrdesk.training.data.corpus import TruePage, plain_text

STORED_PITCH = 11.0
UNKNOWN = 0.5
Floats = NDArray[np.float32]
_PRINTED_AND_TYPED = {
    "printed": (1.0, 0.0),
    "print": (1.0, 0.0),
    "typewritten": (1.0, 1.0),
    "handwritten": (0.0, UNKNOWN),
}


@dataclass(frozen=True, eq=False)
class MarkedLine:
    baseline: Floats
    above: float
    below: float
    pitch: float
    printed: float = 0
    stamped: float = 0
    inserted: float = 0
    typed: float = UNKNOWN
    """Each is a chance. The last is for print alone."""

    def moved(self, matrix: NDArray[np.float64]) -> "MarkedLine":
        """By an affine map of (2, 3)."""
        scale = float(abs(np.linalg.det(matrix[:, :2])) ** 0.5)
        baseline = (self.baseline @ matrix[:, :2].T + matrix[:, 2]).astype(np.float32)
        return replace(
            self, baseline=baseline, above=self.above * scale, below=self.below * scale, pitch=self.pitch * scale
        )

    def band(self, above: float, below: float, margin: float = 0) -> NDArray[np.float64]:
        """The polygon that reaches so far from the baseline, and beyond its ends."""
        chord = self.baseline[-1] - self.baseline[0]
        forward = chord / max(float(np.hypot(*chord)), 1e-3)
        down, path = np.array([-forward[1], forward[0]]), self.baseline.astype(float)
        path[0], path[-1] = path[0] - margin * forward, path[-1] + margin * forward
        return np.concatenate([path - above * down, (path + below * down)[::-1]])


@dataclass(frozen=True, eq=False)
class MarkedPage:
    image: Grey
    lines: list[MarkedLine]
    full_ink: float
    """The darkness of its bolder strokes."""
    unmarked: Grey | None = None
    """Is 1 where there is ink that may be writing, and no line. It teaches nothing either way."""


def mark_true_page(truth: TruePage, printed: float = 0) -> MarkedPage:
    """`printed` is the chance that a line which does not name its kind is print or typescript."""
    scale = STORED_PITCH / truth.pitch
    image, lines = rescaled(truth.image, scale), []
    for line in truth.lines:
        above, below = np.clip(np.array(_reach(line)) * scale, 2, 8 * STORED_PITCH)
        pitch = line_pitch(line.baseline, len(plain_text(line)), truth.pitch) * scale
        inserted = 1 if "interlinear" in line.kind else UNKNOWN * (len(line.text) < 25)
        baseline = np.array(scaled(line.baseline, scale), np.float32)
        made, typed = _PRINTED_AND_TYPED.get(line.kind, (printed, UNKNOWN))
        lines.append(MarkedLine(baseline, above, below, pitch, made, 0, inserted, typed))
    dark = page_darkness(image)
    full = full_ink(dark, 99.7)
    return MarkedPage(image, lines, full, _unmarked(dark > 0.42 * full, lines))


def _reach(line: Line) -> tuple[float, float]:
    """The outline's mean height above and depth below the baseline."""
    track = Track(line.baseline)
    places, depths = track.locate(line.outline)
    halves = (np.stack([places, depths.clip(*limits)], axis=1) for limits in ((None, 0), (0, None)))
    above, below = (cv2.contourArea(half.astype(np.float32)) / max(float(np.ptp(places)), 1e-3) for half in halves)
    return above, below


def _unmarked(ink: NDArray[np.bool_], lines: list[MarkedLine]) -> Grey:
    """Ground truth often leaves out print, stamps and notes. Faint ink, rules and specks are surely no writing."""

    def box(height: float, width: float) -> Grey:
        return np.ones((round(height * STORED_PITCH) | 1, round(width * STORED_PITCH) | 1), np.uint8)

    rest = ink.astype(np.uint8)
    thick = cv2.dilate(rest, np.ones((2, 2), np.uint8))
    for shape in (box(0, 6), box(6, 0)):
        rest[cv2.dilate(cv2.morphologyEx(thick, cv2.MORPH_OPEN, shape), np.ones((3, 3), np.uint8)) > 0] = 0
    marked = np.zeros_like(rest)
    for line in lines:
        cv2.fillPoly(marked, [line.band(1.3 * line.above, 1.5 * line.below, line.pitch).astype(np.int32)], (1,))
    crowded = cv2.blur((rest & ~marked & 1).astype(np.float32), box(1.5, 1.5).shape) > 0.075
    return np.asarray((cv2.dilate(crowded.astype(np.uint8), box(1.6, 1.6)) > 0) & (marked == 0), np.uint8)
