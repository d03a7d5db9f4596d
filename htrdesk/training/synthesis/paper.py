"""What lies under and around the writing: ruling, squares, dots, show-through, stains and grain."""

import cv2
import numpy as np

from htrdesk.document.page import Grey
from htrdesk.imaging.ink import page_darkness
from htrdesk.training.data.marked_pages import Floats


def soil(image: Floats, back: Floats | None, pitch: float, full_ink: float, rng: np.random.Generator) -> Grey:
    """`back` is what is written on the other side."""
    marks = np.zeros_like(image)
    if rng.random() < 0.38:
        marks += _pattern(image.shape, max(pitch, 4), rng) * full_ink
    if back is not None:
        behind = cv2.GaussianBlur(page_darkness(back.clip(0, 255).astype(np.uint8)), (0, 0), rng.uniform(0.4, 1.4))
        marks += behind[:, ::-1] * rng.uniform(0.1, 0.55)
    if rng.random() < 0.2:
        blotches = cv2.resize(rng.standard_normal(rng.integers(4, 70, 2), np.float32), image.shape[::-1], None, 0, 0, 2)
        marks += (blotches - rng.uniform(0, 2)).clip(0) * rng.uniform(0.03, 0.2) * full_ink
    soiled = image * (1 - marks.clip(0, 1)) * np.float32(rng.choice([1, rng.uniform(0.5, 1.15)]))
    if rng.random() < 0.25:
        soiled += rng.standard_normal(image.shape, np.float32) * np.float32(rng.uniform(2, 16) * full_ink)
    return np.asarray(soiled.clip(0, 255), np.uint8)


def _pattern(shape: tuple[int, ...], pitch: float, rng: np.random.Generator) -> Floats:
    spacing, thickness, tilt = pitch * rng.uniform(1.2, 5), rng.uniform(0.8, 1.6), rng.normal(0, 0.012)
    ys, xs = np.arange(shape[0], dtype=np.float32)[:, None], np.arange(shape[1], dtype=np.float32)

    def rules(places: Floats, apart: float, width: float) -> Floats:
        return np.asarray((1 - np.abs((places + rng.uniform(0, apart)) % apart - apart / 2) / width).clip(0))

    kind = rng.choice(["ruled", "squared", "dotted", "dashed"], p=[0.3, 0.27, 0.28, 0.15])
    width = thickness * (rng.uniform(1, 1.8) if kind == "dotted" else 1)
    level, upright = rules(ys + tilt * xs, spacing, width), rules(xs - tilt * ys, spacing, width)
    if kind == "squared":
        level = np.maximum(level, upright)
    elif kind == "dotted":
        level = 1.8 * level * upright
    elif kind == "dashed":
        level = level * rules(xs, pitch * rng.uniform(0.4, 1.2), rng.uniform(1, 3))
    return np.asarray(level * rng.uniform(0.1, 0.9), np.float32)
