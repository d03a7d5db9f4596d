"""Lay sheets that have the same print over one another, and tell what was written on one from what was printed."""

from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from htrdesk.document.page import Grey, Page
from htrdesk.imaging.sheet import Sheet

Matrix = NDArray[np.float64]
_SIDE = 1000
_MOST_FEATURES, _FEWEST_MATCHES, _STRAY_PIXELS = 1200, 18, 3.0
_SAME_PRINT = 0.45  # Of the matched area's ink, on the sheet that has less.
_INKED, _LEAST_DRAWN = 70, 150
_SLACK = 7  # Pixels by which bent paper may put print beside its place.
_SHARED_BY = 0.85
_RULES, _AROUND, _ALIKE_AROUND = ((1, 31), (31, 1)), (25, 15), 0.85


class Impression:
    """A sheet's ink at one size."""

    def __init__(self, page: Page) -> None:
        sheet = Sheet(page)
        seen, to_scan = sheet.seen(_SIDE / sheet.mean_side, 90 * (page.turns or 0))
        self.ink: Grey = np.ascontiguousarray(seen[..., 0])
        self.to_scan: Matrix = np.vstack([to_scan, (0, 0, 1)])

    @cached_property
    def features(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        # SIFT doubles a picture first, so it loses nothing that matters from a halved one.
        points, codes = cv2.SIFT.create(_MOST_FEATURES).detectAndCompute(cv2.pyrDown(self.ink), None)
        return 2 * np.array([each.pt for each in points], np.float32) - 0.5, np.asarray(codes, np.float32)

    def onto(self, other: "Impression") -> Matrix | None:
        """The map from this one's pixels to the other's, through any shift, turn, scale and perspective."""
        (points, codes), (theirs, their_codes) = self.features, other.features
        if min(len(points), len(theirs)) < _FEWEST_MATCHES:
            return None
        pairs = cv2.BFMatcher().knnMatch(codes, their_codes, 2)
        here, there = (
            np.array([(a.queryIdx, a.trainIdx) for a, b in pairs if a.distance < 0.8 * b.distance], int)
            .reshape(-1, 2)
            .T
        )
        if len(here) < _FEWEST_MATCHES:
            return None
        matrix, fitting = cv2.findHomography(points[here], theirs[there], cv2.USAC_MAGSAC, _STRAY_PIXELS)
        if (
            matrix is None
            or fitting.sum() < _FEWEST_MATCHES
            or not 0.15 < np.linalg.det(matrix[:2, :2] / matrix[2, 2]) < 6
        ):
            return None
        own, laid = self.ink > _INKED, self.laid_over(other, np.asarray(matrix, float)) > _INKED
        shared = own & (cv2.dilate(laid.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0)
        return np.asarray(matrix, float) if shared.sum() > _SAME_PRINT * min(own.sum(), laid.sum()) / 2 else None

    def laid_over(self, other: "Impression", matrix: Matrix) -> Grey:
        """The other's ink, in this one's pixels."""
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpPerspective(other.ink, matrix, self.ink.shape[::-1], flags=flags), np.uint8)


def moved(points: ArrayLike, matrix: np.ndarray) -> NDArray[np.float64]:
    return np.asarray(cv2.perspectiveTransform(np.array([points], float), matrix)[0], float)


def shared_print(inks: Sequence[Grey]) -> NDArray[np.bool_]:
    """Of sheets that lie over one another: the places where nearly all have ink, with some room around them.

    Answers pile up in one place too, but have much ink around them that is not shared.
    """
    near = [cv2.dilate((ink > _INKED // 2).astype(np.uint8), np.ones((3, 3), np.uint8)) for ink in inks]
    shared, inked = np.mean(near, axis=0) > _SHARED_BY, np.mean([ink > _INKED for ink in inks], axis=0)
    rules = _rules_in(shared)
    inked *= rules == 0
    alike = cv2.blur(inked * shared, _AROUND) >= _ALIKE_AROUND * cv2.blur(inked, _AROUND)
    return np.asarray(cv2.dilate((shared & alike) | rules, np.ones((_SLACK - 2, _SLACK - 2), np.uint8)) > 0)


def has_a_drawing(page: Page) -> bool:
    """For a page without lines. Ruling, specks and the edge of the paper do not count."""
    ink = Impression(page).ink
    ruled = cv2.dilate(_rules_in(ink > _INKED // 2), np.ones((3, 3), np.uint8)) > 0
    inner = np.array([(0.06, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94)]) * ink.shape[::-1]
    return len(written_in(ink, ruled, inner)) > _LEAST_DRAWN


def _rules_in(inked: NDArray[np.bool_]) -> Grey:
    level, upright = (
        cv2.morphologyEx(inked.astype(np.uint8), cv2.MORPH_OPEN, np.ones(each, np.uint8)) for each in _RULES
    )
    return np.asarray(np.maximum(level, upright), np.uint8)


def written_in(ink: Grey, printed: NDArray[np.bool_], box: NDArray[np.float64]) -> NDArray[np.float64]:
    """The points of ink inside a polygon that are neither print nor specks."""
    corner = (box.min(axis=0) - 2).clip(0, np.array(ink.shape[::-1]) - 1).astype(int)
    part = tuple(map(slice, corner[::-1], np.maximum(box.max(axis=0).astype(int) + 3, corner + 1)[::-1]))
    ink, printed, inside = ink[part], printed[part], np.zeros(ink[part].shape, np.uint8)
    cv2.fillPoly(inside, [(box - corner).round().astype(np.int32)], (1,))
    own = ((ink > _INKED) & ~printed & (inside > 0)).astype(np.uint8)
    _, labels, parts, _ = cv2.connectedComponentsWithStats(cv2.dilate(own, np.ones((3, 3), np.uint8)))
    # What is left of a rule that lies a little aside is long and thin, or small.
    strokes = (parts[:, cv2.CC_STAT_HEIGHT] > _SLACK) & (parts[:, cv2.CC_STAT_AREA] > 40)
    return np.asarray(np.argwhere((own > 0) & strokes[np.asarray(labels, int)])[:, ::-1] + corner, float)
