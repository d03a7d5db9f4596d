"""Separate ink from paper, whatever the lighting, the paper's tone and the pen's colour."""

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.page import Grey

# Fainter marks than this share of the paper's brightness are not amplified into strokes.
_FAINTEST_INK = 0.1


def percentile(values: NDArray[np.float32], rank: float) -> float:
    """Several times as quick as numpy's, which interpolates."""
    place = round(rank / 100 * (values.size - 1))
    return float(np.partition(values.ravel(), place)[place])


def darkness(image: Grey, reach: int) -> NDArray[np.float32]:
    """How much darker than the paper around it each pixel is, 0 to 1. Strokes are thinner than `reach`."""
    paper = cv2.morphologyEx(cv2.blur(image, (3, 3)), cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    paper = cv2.blur(paper, (reach // 2 + 1, reach // 2 + 1))
    dark = 1 - (image.astype(np.float32) + 1) / (paper.astype(np.float32) + 1)
    return np.asarray((dark - percentile(dark[::2, ::2], 50)).clip(0), np.float32)


def bright_ink(dark: NDArray[np.float32], full_at: float) -> Grey:
    """Ink near 255 on a zero background, with the darkness at the percentile `full_at` as full ink."""
    full = max(percentile(dark[::2, ::2], full_at), _FAINTEST_INK)
    return (dark * (240 / full)).clip(0, 255).astype(np.uint8)


def is_ruling(image: Grey, run: int) -> bool:
    """Whether nearly all the ink is in level or upright strokes of at least `run` pixels, an odd number."""
    ink = page_ink(image)
    near = cv2.dilate((ink > 40).astype(np.uint8), np.ones((3, 3), np.uint8))
    level, upright = (cv2.morphologyEx(near, cv2.MORPH_OPEN, np.ones(size, np.uint8)) for size in ((1, run), (run, 1)))
    return bool(np.sum((ink > 80) & (level + upright == 0)) < 0.01 * np.sum(ink > 80))


def page_ink(image: Grey) -> Grey:
    """What the segmenter sees of a page."""
    return bright_ink(darkness(image, 15), 99.7)
