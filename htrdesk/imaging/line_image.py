"""Cut a line out of its page, straight and at the size that the models were trained on."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Polyline, Track, length
from htrdesk.document.page import Grey, Pixels
from htrdesk.imaging.grey import resized
from htrdesk.imaging.ink import bright_ink, darkness

_BAND_ABOVE, _BAND_BELOW = 5.2, 2.8  # In characters' widths: enough for the tallest hand.
_ZOOMS = 0.72, 1.5
_MOST_CHARACTERS = 570


@dataclass(frozen=True)
class LineGeometry:
    """The line images that a model takes. Each model's manifest has its own."""

    height: int = 40
    baseline_row: int = 27
    pitch: float = 10.5
    """Pixels a character."""
    frame_width: int = 4
    """Pixels for each frame of the model's answer."""
    end_margin: float = 0.7
    """Characters' widths kept beyond each end of the baseline."""
    body: float = 0.85
    """The usual height of the small letters, in characters' widths."""
    closer: float = 0.94
    """Pitch is measured by reading, which drops more characters than it adds."""

    @property
    def margin_frames(self) -> float:
        return self.end_margin * self.pitch / self.frame_width

    @property
    def middle_row(self) -> int:
        """Half way up the small letters."""
        return self.baseline_row - round(self.pitch / 2)

    def frames(self, image: Grey) -> int:
        return -(-int(image.shape[1]) // self.frame_width)


def line_pitch(baseline: Polyline, characters: int, page_pitch: float) -> float:
    """Page pixels a character in this line: its own measure where it is long enough to trust."""
    if not characters:
        return page_pitch
    ratio = min(max(length(baseline) / characters / page_pitch, 0.4), 2.5)
    trust = min(characters / 14, 1) * (0.5 if 0.8 < ratio < 1.25 else 0.9)
    return float(page_pitch * ratio**trust)


def straighten(
    image: Pixels, baseline: Polyline, margin: float, above: float, below: float, sharp: bool = False
) -> Pixels:
    """The band along a baseline, at the image's resolution. All sizes are in pixels. `sharp` takes thrice as long."""
    track = Track(baseline)
    places = np.linspace(-margin, track.span + margin, int(min(max(track.span + 2 * margin, 2), 32_000))) / track.span
    depths = np.arange(-round(above), max(round(below), 1), dtype=np.float32)[:, None]
    pairs = track.to_page(places, [[0], [1]])
    maps = [(on.astype(np.float32) + depths * np.float32(under[0] - on[0])) for on, under in pairs]
    method = cv2.INTER_CUBIC if sharp else cv2.INTER_LINEAR
    return np.asarray(cv2.remap(image, maps[0], maps[1], method, borderMode=cv2.BORDER_REPLICATE))


def cut_line(image: Grey, baseline: Polyline, pitch: float, geometry: LineGeometry, spare_rows: int = 0) -> Grey:
    """Bright ink, with `spare_rows` more above and below. `pitch` is that of the writing in `image`."""
    pitch, rows_a_pitch = max(pitch, 2.0), round(geometry.pitch * 4 / 3)
    rows_above, rows_below = geometry.baseline_row + spare_rows, geometry.height - geometry.baseline_row + spare_rows
    above = max(_BAND_ABOVE, rows_above / geometry.pitch * _ZOOMS[1] + 0.4)
    sharp = pitch < rows_a_pitch  # Larger writing is shrunk, which hides a slight blur.
    band = straighten(image, baseline, geometry.end_margin * pitch, above * pitch, _BAND_BELOW * pitch, sharp)
    width = min(band.shape[1] / pitch, _MOST_CHARACTERS) * geometry.pitch
    dark = darkness(resized(band, width, (above + _BAND_BELOW) * rows_a_pitch), (rows_a_pitch - 1) | 1)
    base = round(above * rows_a_pitch)
    body, foot = _letter_body(dark, base, rows_a_pitch)
    # Tall narrow hands and flat wide ones meet half way, as far as the line is long enough to tell.
    trust = min(width / geometry.pitch / 19.05, 1)
    zoom = min(max(float((body / rows_a_pitch / geometry.body) ** (0.6 * trust)), _ZOOMS[0]), _ZOOMS[1])
    step, leeway = rows_a_pitch / geometry.pitch * zoom, rows_a_pitch * 3 / 7
    base += round(min(max(foot - base, -leeway), leeway) * 0.7 * trust)
    top, bottom = max(0, round(base - rows_above * step)), round(base + rows_below * step)
    ink = bright_ink(dark[top:bottom], 99)
    whole = cv2.copyMakeBorder(ink, 0, bottom - top - len(ink), 0, 0, cv2.BORDER_CONSTANT)
    return resized(np.asarray(whole), width, rows_above + rows_below)


def _letter_body(dark: NDArray[np.float32], base: int, rows_a_pitch: int) -> tuple[int, int]:
    """Height and bottom row of the band of small letters. Upright strokes are counted, so ruling is not."""
    edges = np.zeros(len(dark) + 6, np.float32)
    edges[3:-3] = np.abs(dark[:, 1:] - dark[:, :-1]).sum(axis=1)
    sevens = edges[np.arange(len(dark))[:, None] + np.arange(7)]
    strokes = np.sort(sevens)[:, 3]  # The median flattens a dotted rule's thin peak.
    start = base - rows_a_pitch
    peak = start + int(strokes[start : base + 1].argmax())
    thin = strokes <= 0.55 * strokes[peak]
    thin[[0, -1]] = True
    foot = peak + int(thin[peak:].argmax())
    return max(foot - peak + int(thin[peak::-1].argmax()) - 1, 1), foot
