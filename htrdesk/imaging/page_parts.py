"""Find parts of a page by their ink: a printed question met before, and the fold of a double page."""

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Box, bounds, corners, scaled, turned, turned_size
from htrdesk.document.page import Page
from htrdesk.imaging.pictures import crop
from htrdesk.imaging.sheet import Sheet

_SIDE = 900
_LEEWAY = 60  # Pixels by which a copier's feeder may shift a sheet of _SIDE.
_TILTS = (0.0, -0.4, 0.4, -0.8, 0.8, -1.3, 1.3, -1.9, 1.9)
_SAME_PRINT = 0.42


class _Upright:
    """A page's ink, turned upright and brought to one size."""

    def __init__(self, page: Page, turns: int) -> None:
        sheet = Sheet(page)
        self._page, self._turns, self._scale = page, turns, _SIDE / sheet.mean_side
        self.ink = sheet.seen(self._scale, 90 * turns, margin=0)[0][..., 0].astype(np.float32)

    def to_scan(self, box: Box) -> Box:
        left, top, right, bottom = self._page.box
        size = turned_size((right - left, bottom - top), self._turns)
        points = turned(scaled(corners(box), 1 / self._scale), -self._turns, size)
        return bounds(tuple((x + left, y + top) for x, y in points))

    def from_scan(self, box: Box) -> Box:
        left, top, right, bottom = self._page.box
        points = tuple((x - left, y - top) for x, y in corners(box))
        return bounds(scaled(turned(points, self._turns, (right - left, bottom - top)), self._scale))


class PrintedPart:
    def __init__(self, page: Page, box: Box) -> None:
        self._turns = page.turns or 0
        upright = _Upright(page, self._turns)
        self._box = upright.from_scan(box)
        self._pattern = crop(_word_shapes(upright.ink), self._box, 1)  # type: ignore[arg-type]

    def same_place(self, page: Page) -> Box:
        return _Upright(page, self._turns if page.turns is None else page.turns).to_scan(self._box)

    def find(self, page: Page) -> Box | None:
        """Where the same print is on another page, near the same place."""
        upright = _Upright(page, self._turns if page.turns is None else page.turns)
        height, width = self._pattern.shape
        left, top = (max(round(edge), 0) for edge in self._box[:2])
        window = np.pad(_word_shapes(upright.ink), _LEEWAY)[top:, left:][: height + 2 * _LEEWAY, : width + 2 * _LEEWAY]
        if window.shape[0] < height or window.shape[1] < width or self._pattern.std() < 1:
            return None
        # On perfectly blank paper a normalised score divides nothing by nothing, and can come out as a match.
        window = window + np.random.default_rng(0).standard_normal(window.shape, np.float32)
        matches = []
        for tilt in _TILTS:
            turn = cv2.getRotationMatrix2D((width / 2, height / 2), tilt, 1)
            scores = cv2.matchTemplate(
                window, cv2.warpAffine(self._pattern, turn, (width, height)), cv2.TM_CCOEFF_NORMED
            )
            matches.append(cv2.minMaxLoc(scores)[1::2])
        score, (x, y) = max(matches)
        x, y = left + x - _LEEWAY, top + y - _LEEWAY
        return upright.to_scan((x, y, x + width, y + height)) if score > _SAME_PRINT else None


def _word_shapes(ink: NDArray[np.float32]) -> NDArray[np.float32]:
    """Without what runs along a row, since any line of writing or ruling resembles any other in that."""
    soft = cv2.GaussianBlur(ink, (0, 0), 1.5)
    return np.asarray(soft - cv2.blur(soft, (41, 1)), np.float32)


def halves(page: Page) -> tuple[Box, Box]:
    """The left and the right page, parted where the fewest strokes are near the middle."""
    upright = _Upright(page, page.turns or 0)
    height, width = upright.ink.shape
    strokes = np.convolve(np.abs(np.diff(upright.ink, axis=0)).sum(axis=0), np.ones(15), "same")
    off_centre = np.abs(np.arange(width) / width - 0.5)
    fold = int(np.where(off_centre < 0.15, strokes / max(strokes.mean(), 1) + off_centre, np.inf).argmin())
    return upright.to_scan((0, 0, fold, height)), upright.to_scan((fold, 0, width, height))
