"""A line's ink, kept apart from its page. It is a plain cutting, so that any model can take its own size from it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from htrdesk.document.geometry import Polyline, Track, corners, length, scaled
from htrdesk.document.page import Grey, Line, Page
from htrdesk.imaging.blanking import blanked
from htrdesk.imaging.grey import rescaled, to_grey
from htrdesk.imaging.ink import is_negative
from htrdesk.imaging.line_image import straighten

_FINEST_PITCH = 20
_ABOVE, _BELOW, _ENDS = (2.6, 3.8), (1.3, 1.9), 1.0  # In characters' widths. More would show the neighbouring lines.
_PAPER_AROUND = 6


@dataclass(frozen=True, eq=False)
class Specimen:
    picture: Grey
    """Dark ink on paper."""
    baseline: Polyline
    pitch: float
    """Pixels a character."""

    def on_paper(self) -> tuple[Page, Polyline]:
        """As a page with room around the line, and the baseline there."""
        margin = round(_PAPER_AROUND * self.pitch)
        picture = np.pad(self.picture, margin, constant_values=np.percentile(self.picture, 70))
        page = Page(Path(), (picture.shape[1], picture.shape[0]), lambda: picture)
        return page, tuple((x + margin, y + margin) for x, y in self.baseline)


def cut_specimens(page: Page, lines: list[tuple[Line, float | None]]) -> list[Specimen]:
    """Each line comes with its pitch, if that has been measured."""
    grey = to_grey(blanked(page, list(map(corners, page.hidden))).picture())
    grey, specimens = 255 - grey if is_negative(grey) else grey, []
    for line, measured in lines:
        baseline, pitch = scaled(line.baseline, page.scale), (measured or pitch_by_text(line)) * page.scale
        up, down = (1.2 * reach * page.scale / pitch for reach in Track(line.baseline).reach(line.outline))
        above, below = pitch * float(np.clip(up, *_ABOVE)), pitch * float(np.clip(down, *_BELOW))
        band = straighten(grey, baseline, _ENDS * pitch, above, below, sharp=True)
        ends = (_ENDS * pitch, above), (band.shape[1] - _ENDS * pitch, above)
        shrink = min(_FINEST_PITCH / pitch, 1)
        specimens.append(Specimen(rescaled(band, shrink), scaled(ends, shrink), pitch * shrink))
    return specimens


def pitch_by_text(line: Line) -> float:
    return max(length(line.baseline) / max(len(line.text), 1), 2)


def from_first_format(image: Grey) -> Specimen:
    """Writer file 1 and project 2 kept a line as the first models took it: bright ink, 40 pixels high."""
    return Specimen(255 - image, ((7.35, 27), (max(image.shape[1] - 7.35, 8), 27)), 10.5 / 0.94)
