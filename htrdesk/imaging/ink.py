"""Separate ink from paper, whatever the lighting, the paper's tone and the pen's colour."""

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.page import Grey
from htrdesk.imaging.grey import rescaled

# Fainter marks than this share of the paper's brightness are not amplified into strokes.
_FAINTEST_INK = 0.1
_WIDEST_STROKE = 15
_DARKEST_PAPER = 135


def percentile(values: NDArray[np.float32], rank: float) -> float:
    """numpy's own partitions, which on a page's many equal values takes twenty times as long as sorting."""
    place = round(rank / 100 * (values.size - 1))
    return float(np.sort(values, axis=None)[place])


def darkness(image: Grey, reach: int) -> NDArray[np.float32]:
    """How much darker than the paper around it each pixel is, 0 to 1. Strokes are thinner than `reach`."""
    paper = cv2.morphologyEx(cv2.blur(image, (3, 3)), cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    paper = cv2.blur(paper, (reach // 2 + 1, reach // 2 + 1))
    light = np.add(image, 1, dtype=np.float32)
    light /= np.add(paper, 1, dtype=np.float32)
    return np.asarray(cv2.max(percentile(light[::3, ::5], 50) - light, 0), np.float32)


def full_ink(dark: NDArray[np.float32], rank: float) -> float:
    return max(percentile(dark[::2, ::2], rank), _FAINTEST_INK)


def bright_ink(dark: NDArray[np.float32], full_at: float) -> Grey:
    """Ink near 255 on a zero background, with the darkness at the percentile `full_at` as full ink."""
    return _bright(dark, full_ink(dark, full_at))


def _bright(dark: NDArray[np.float32], full: float) -> Grey:
    return (dark * (240 / full)).clip(0, 255).astype(np.uint8)


def is_negative(image: Grey) -> bool:
    """Whether the strokes are lighter than their ground, as on a blackboard or in a negative film."""
    if np.median(image[::8, ::8]) > _DARKEST_PAPER:
        return False
    small = rescaled(image, min(700 / max(image.shape), 1))
    ground = cv2.medianBlur(small, 21)
    contrast = small.astype(np.int16) - ground
    return bool(np.sum((contrast > 25) & (ground < _DARKEST_PAPER)) > 2 * np.sum(contrast < -25) + 20)


def page_darkness(image: Grey) -> NDArray[np.float32]:
    return darkness(image, _WIDEST_STROKE)


def page_ink(dark: NDArray[np.float32]) -> Grey:
    """With `paper_tone`, what the layout model sees. However little is written, its strokes set the full darkness."""
    marks = dark[::2, ::2][dark[::2, ::2] > _FAINTEST_INK]
    return _bright(dark, max(full_ink(dark, 99.7), percentile(marks, 80) if len(marks) else 0))


def paper_tone(image: Grey) -> Grey:
    """How much darker than white the paper is. It shows a desk, a binding and the patches of a colour chart."""
    return np.asarray(255 - cv2.dilate(image, np.ones((9, 9), np.uint8)), np.uint8)
