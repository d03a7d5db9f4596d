"""A page's grey picture, always dark on light, addressed in the scan's coordinates."""

import math
from dataclasses import replace
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Box, Polyline, corners, scaled
from htrdesk.document.page import Grey, Page, no_shortcut
from htrdesk.imaging.grey import rescaled, to_grey
from htrdesk.imaging.ink import darkness, is_negative, page_darkness, page_ink, paper_tone, percentile
from htrdesk.imaging.line_image import LineGeometry, cut_line, straighten
from htrdesk.imaging.pictures import crop
from htrdesk.imaging.two_inks import parted_inks

_OVERSAMPLING = 4 / 3  # More pixels than this for each of a line image's add time and no detail.
_PITCH_FOR_DARKNESS = 7
_SMALLEST_LETTER = 0.9  # Of the pitch.
_SOLID = 0.45  # Of the square around it. A figure in small print fills less.


class Sheet:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._halvings: dict[int, Grey] = {}
        self._negative: bool | None = None
        left, top, right, bottom = page.box
        self.mean_side = max(math.sqrt((right - left) * (bottom - top)), 1.0)

    @cached_property
    def marking(self) -> "Sheet | None":
        """A page in two inks has its marking here, and not in this sheet."""
        if not (self.page.two_inks and (inks := parted_inks(self.page.picture()))):
            return None
        self._halvings[0], self._negative = inks[0], False
        return Sheet(replace(self.page, picture=lambda: inks[1], half_grey=no_shortcut, two_inks=False))

    def _halved(self, times: int) -> Grey:
        if (
            not self.marking
            and times == 1
            and times not in self._halvings
            and (half := self.page.half_grey()) is not None
        ):
            self._halvings[times] = self._positive(half)
        if times not in self._halvings:
            self._halvings[times] = (
                rescaled(self._halved(times - 1), 0.5) if times else self._positive(to_grey(self.page.picture()))
            )
        return self._halvings[times]

    def _positive(self, picture: Grey) -> Grey:
        if self._negative is None:
            self._negative = is_negative(picture)
        return 255 - picture if self._negative else picture

    def _at_least(self, scale: float) -> tuple[Grey, float]:
        """The smallest halving of the picture that has at least this scale, and the scale it has."""
        count = max(math.floor(math.log2(self.page.scale / scale)), 0)
        return self._halved(count), self.page.scale / 2**count

    def cut(self, baseline: Polyline, pitch: float, geometry: LineGeometry) -> Grey:
        image, scale = self._at_least(_OVERSAMPLING * geometry.pitch / pitch)
        return cut_line(image, scaled(baseline, scale), pitch * scale * geometry.closer, geometry)

    def darkness_along(self, baseline: Polyline, pitch: float) -> float:
        """How dark a line's strokes are against their paper, from 0 to 1."""
        return percentile(self.band(baseline, pitch, 1.2, 0), 92)

    def darkest_along(self, baseline: Polyline, pitch: float) -> float:
        """The same for its darkest strokes alone. A ditto mark or a hairline has too little ink to show otherwise."""
        return percentile(self.band(baseline, pitch, 1.2, 0), 99.3)

    def is_dot(self, baseline: Polyline, pitch: float) -> bool:
        """Whether the ink there is a round blot, lower and narrower than any letter of that pitch."""
        dark = self.band(baseline, pitch, 2, 1, 0.7)
        side = max(cv2.boundingRect(ink := (dark > dark.max() / 2).astype(np.uint8))[2:])
        return side < _SMALLEST_LETTER * len(dark) / 3 and int(ink.sum()) >= _SOLID * side**2

    def band(
        self, baseline: Polyline, pitch: float, above: float, below: float, beyond: float = 0
    ) -> NDArray[np.float32]:
        """The darkness along a path, to so many characters' widths on each side and past its ends."""
        image, scale = self._at_least(_PITCH_FOR_DARKNESS / pitch)
        margin, up, down = (each * pitch * scale for each in (beyond, above, below))
        return darkness(straighten(image, scaled(baseline, scale), margin, up, down, sharp=True), 11)

    def seen(
        self, scale: float, angle: float, box: Box | None = None, margin: int = 8
    ) -> tuple[Grey, NDArray[np.float64]]:
        """(height, width, 2) ink and tone of the paper, turned clockwise; and the affine map back to the scan.

        Ignored parts have no ink. The margin makes a bare crop of a word look like a word on a page.
        """
        image, own_scale = self._at_least(scale)
        left, top = (math.floor(edge * own_scale) / own_scale for edge in (box or self.page.box)[:2])
        part = crop(image, (left, top, *(box or self.page.box)[2:]), own_scale)
        grey = rescaled(part, scale / own_scale)
        dark = page_darkness(grey)
        for ignored in self.page.ignored:
            start, end = ((np.reshape(ignored, (2, 2)) - (left, top)) * scale).clip(0).round().astype(int)
            dark[start[1] : end[1], start[0] : end[0]] = 0
        height, width = grey.shape
        turn = np.asarray(cv2.getRotationMatrix2D((0, 0), -angle, 1), np.float64)
        landed = np.array(corners((0, 0, width - 1, height - 1))) @ turn[:, :2].T
        turn[:, 2] = margin - landed.min(axis=0)
        size = (np.ptp(landed, axis=0).round().astype(int) + 1 + 2 * margin).tolist()
        stretch = np.array(part.shape[::-1]) / own_scale / (width, height)
        to_scan = np.asarray(cv2.invertAffineTransform(turn), np.float64) * stretch[:, None]
        to_scan[:, 2] += (left, top)
        ink = cv2.warpAffine(page_ink(dark), turn, size)
        return np.dstack([ink, cv2.warpAffine(paper_tone(grey), turn, size, borderMode=cv2.BORDER_REPLICATE)]), to_scan
