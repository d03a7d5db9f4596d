"""Part a teacher's marking, in red, green, purple or the like, from a pupil's blue, black or pencil."""

import cv2
import numpy as np

from htrdesk.document.page import Grey, Pixels
from htrdesk.imaging.grey import rescaled, to_grey

_VIVID, _TINGED = 22, 8  # Levels by which ink is redder or greener than its paper.
_EDGE = 40
_LEAST_SHARE = 1e-4  # Of the page's pixels.


def parted_inks(picture: Pixels) -> tuple[Grey, Grey] | None:
    """The page with only the pupil's ink and the print, and with only the marking. None where there is no marking."""
    if picture.ndim == 2:
        return None
    small = rescaled(picture, min(160 / max(picture.shape), 1))
    ground = np.asarray(cv2.medianBlur(cv2.dilate(small, np.ones((3, 3), np.uint8)), 7), np.uint8)
    # At the edge of a sheet on a wooden desk, the desk would pass for red ink.
    even = cv2.morphologyEx(ground, cv2.MORPH_GRADIENT, np.ones((7, 7), np.uint8)).max(axis=2) < _EDGE
    paper = cv2.resize(ground, picture.shape[1::-1])
    red, green, blue = cv2.split(cv2.divide(picture, paper, scale=255))
    colour = cv2.max(
        cv2.subtract(red, cv2.addWeighted(green, 1, cv2.subtract(blue, red), 0.3, 0)),
        cv2.subtract(green, cv2.max(red, blue)),
    )
    colour = cv2.blur(colour, (3, 3)) * cv2.resize(even.astype(np.uint8), picture.shape[1::-1])
    if np.count_nonzero(vivid := colour > _VIVID) < _LEAST_SHARE * colour.size:
        return None
    marking = (cv2.dilate(vivid.astype(np.uint8), np.ones((5, 5), np.uint8)) > 0) & (colour > _TINGED)
    grey, bare = to_grey(picture), to_grey(np.asarray(paper, np.uint8))
    # In its lightest channel a coloured stroke nearly vanishes, and what it crosses still shows.
    under = np.maximum(red, green)
    crossed = np.where(under < 120, cv2.multiply(bare, under, scale=1 / 255), bare)
    darkest = cv2.multiply(bare, cv2.min(red, green), scale=1 / 255)
    return np.where(marking, crossed, grey).astype(np.uint8), np.where(marking, darkest, bare).astype(np.uint8)
