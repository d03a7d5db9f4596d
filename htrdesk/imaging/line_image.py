"""Cut a line out of its page, straight and at the size that the models were trained on."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from htrdesk.document.geometry import Polyline, Track, length
from htrdesk.document.page import Grey, Pixels
from htrdesk.imaging.grey import resized
from htrdesk.imaging.ink import bright_ink, darkness

HEIGHT = 40
BASELINE_ROW = 27
PITCH = 10.5
"""Pixels a character in a line image."""
END_MARGIN = 0.7
"""Characters' widths kept beyond each end of the baseline."""

_BAND_ABOVE, _BAND_BELOW = 5.2, 2.8  # In characters' widths: enough for the tallest hand.
_USUAL_BODY = 0.85  # Height of the small letters, in characters' widths.
_WIDEST = 6000


def line_pitch(baseline: Polyline, characters: int, page_pitch: float) -> float:
    """Page pixels a character in this line: its own measure where it is long enough to trust."""
    if not characters:
        return page_pitch
    ratio = float(np.clip(length(baseline) / characters / page_pitch, 0.4, 2.5))
    trust = min(characters / 14, 1) * (0.5 if 0.8 < ratio < 1.25 else 0.9)
    return float(page_pitch * ratio**trust)


def straighten(image: Pixels, baseline: Polyline, margin: float, above: float, below: float) -> Pixels:
    """The band along a baseline, at the image's resolution. All sizes are in pixels."""
    track = Track(baseline)
    places = np.linspace(-margin, track.span + margin, int(np.clip(track.span + 2 * margin, 2, 32_000))) / track.span
    depths = np.arange(-round(above), max(round(below), 1), dtype=np.float32)[:, None]
    pairs = track.to_page(places, [[0], [1]])
    maps = [(on.astype(np.float32) + depths * np.float32(under[0] - on[0])) for on, under in pairs]
    return np.asarray(
        cv2.remap(
            image,
            maps[0],
            maps[1],
            cv2.INTER_CUBIC if image.ndim == 2 else cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REPLICATE,
        )
    )


def cut_line(image: Grey, baseline: Polyline, pitch: float, spare_rows: int = 0) -> Grey:
    """Bright ink, HEIGHT + 2 * `spare_rows` high (at most 6 spare), with PITCH pixels a character."""
    pitch = max(pitch, 2.0)
    band = straighten(image, baseline, END_MARGIN * pitch, _BAND_ABOVE * pitch, _BAND_BELOW * pitch)
    width = min(band.shape[1] * PITCH / pitch, _WIDEST)
    rows_a_pitch = 14
    dark = darkness(resized(band, width, (_BAND_ABOVE + _BAND_BELOW) * rows_a_pitch), 13)
    base = round(_BAND_ABOVE * rows_a_pitch)
    body, foot = _letter_body(dark, base, rows_a_pitch)
    # Tall narrow hands and flat wide ones meet half way, as far as the line is long enough to tell.
    trust = min(width / 200, 1)
    zoom = float(np.clip((body / rows_a_pitch / _USUAL_BODY) ** (0.6 * trust), 0.72, 1.5))
    step = rows_a_pitch / PITCH * zoom
    base += round(float(np.clip(foot - base, -6, 6)) * 0.7 * trust)
    top = max(0, round(base - (BASELINE_ROW + spare_rows) * step))
    bottom = round(base + (HEIGHT - BASELINE_ROW + spare_rows) * step)
    ink = bright_ink(dark[top:bottom], 99)
    return resized(np.pad(ink, ((0, bottom - top - len(ink)), (0, 0))), width, HEIGHT + 2 * spare_rows)


def _letter_body(dark: NDArray[np.float32], base: int, rows_a_pitch: int) -> tuple[int, int]:
    """Height and bottom row of the band of small letters. Upright strokes are counted, so ruling is not."""
    edges = np.pad(np.abs(np.diff(dark, axis=1)).sum(axis=1), 3)
    strokes = np.sort(sliding_window_view(edges, 7))[:, 3]  # The median flattens a dotted rule's thin peak.
    start = base - rows_a_pitch
    peak = start + int(strokes[start : base + 1].argmax())
    thin = strokes <= 0.55 * strokes[peak]
    thin[[0, -1]] = True
    foot = peak + int(thin[peak:].argmax())
    return max(foot - peak + int(thin[peak::-1].argmax()) - 1, 1), foot
