"""A page's grey picture, addressed in the scan's coordinates."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Polyline, bounds, corners, scaled
from htrdesk.document.page import Grey, Page
from htrdesk.imaging.grey import rescaled, to_grey
from htrdesk.imaging.ink import darkness, is_ruling, page_ink, percentile
from htrdesk.imaging.line_image import LineGeometry, cut_line, straighten
from htrdesk.imaging.pictures import crop

_OVERSAMPLING = 4 / 3  # More pixels than this for each of a line image's add time and no detail.
_PITCH_FOR_DARKNESS = 7
_RULING_SIDE = 600  # Pixels across a page that are enough to tell ruling from writing.


class Sheet:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._halvings: dict[int, Grey] = {}
        left, top, right, bottom = page.box
        self.mean_side = max(math.sqrt((right - left) * (bottom - top)), 1.0)

    def _halved(self, times: int) -> Grey:
        if times == 1 and times not in self._halvings and (half := self.page.half_grey()) is not None:
            self._halvings[times] = half
        if times not in self._halvings:
            self._halvings[times] = rescaled(self._halved(times - 1), 0.5) if times else to_grey(self.page.picture())
        return self._halvings[times]

    def _at_least(self, scale: float) -> tuple[Grey, float]:
        """The smallest halving of the picture that has at least this scale, and the scale it has."""
        count = max(math.floor(math.log2(self.page.scale / scale)), 0)
        return self._halved(count), self.page.scale / 2**count

    def cut(self, baseline: Polyline, pitch: float, geometry: LineGeometry) -> Grey:
        image, scale = self._at_least(_OVERSAMPLING * geometry.pitch / pitch)
        return cut_line(image, scaled(baseline, scale), pitch * scale * geometry.closer, geometry)

    def darkness_along(self, baseline: Polyline, pitch: float) -> float:
        """How dark a line's strokes are against their paper, from 0 to 1."""
        image, scale = self._at_least(_PITCH_FOR_DARKNESS / pitch)
        band = straighten(image, scaled(baseline, scale), 0, 1.2 * pitch * scale, 0)
        return percentile(darkness(band, 11), 92)

    def only_ruling(self, outline: Polyline) -> bool:
        image, scale = self._at_least(_RULING_SIDE / self.mean_side)
        run = 2 * round(self.mean_side * scale / 40) + 1
        left, top, right, bottom = bounds(scaled(outline, scale))
        return is_ruling(crop(image, (left - run, top - run, right + run, bottom + run), 1), run)

    def ink(self, scale: float, angle: float) -> tuple[Grey, NDArray[np.float64]]:
        """The page's ink less its ignored parts, turned clockwise; and the affine map from that back to the scan."""
        image, own_scale = self._at_least(scale)
        ink = page_ink(rescaled(image, scale / own_scale))
        for box in self.page.ignored:
            crop(ink, box, scale)[:] = 0
        ink = crop(ink, self.page.box, scale)
        height, width = ink.shape
        turn = np.asarray(cv2.getRotationMatrix2D((0, 0), -angle, 1), np.float64)
        landed = np.array(corners((0, 0, width - 1, height - 1))) @ turn[:, :2].T
        turn[:, 2] = -landed.min(axis=0)
        new_width, new_height = (np.ptp(landed, axis=0).round().astype(int) + 1).tolist()
        to_scan = np.asarray(cv2.invertAffineTransform(turn), np.float64) / scale
        to_scan[:, 2] += self.page.box[:2]
        return np.asarray(cv2.warpAffine(ink, turn, (new_width, new_height))), to_scan
