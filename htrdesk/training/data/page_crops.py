"""Training crops for the segmenter, from real and synthetic pages, turned, bent, ruled and rescaled."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import bounds
from htrdesk.document.page import Grey, Line
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.ink import page_ink
from htrdesk.models.manifest import LayoutManifest
from htrdesk.models.networks.segmenter_net import STRIDE
from htrdesk.training.data.corpus import TruePage
from htrdesk.training.synthesis.fonts import X_HEIGHT
from htrdesk.training.synthesis.material import Material

CROP_HEIGHT, CROP_WIDTH = 192, 320
_STORED_PITCH = 10.0
Floats = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class MarkedLine:
    baseline: Floats
    above: float
    below: float


@dataclass(frozen=True, eq=False)
class MarkedPage:
    """Ink and lines at _STORED_PITCH pixels a character."""

    ink: Grey
    lines: list[MarkedLine]


def mark_true_page(truth: TruePage) -> MarkedPage:
    scale = _STORED_PITCH / truth.pitch
    lines = []
    for line in truth.lines:
        above, below = np.clip(np.array(_reach(line)) * scale, 2, 8 * _STORED_PITCH)
        lines.append(MarkedLine(np.array(line.baseline, np.float32) * np.float32(scale), above, below))
    return MarkedPage(page_ink(rescaled(truth.image, scale)), lines)


def _reach(line: Line) -> tuple[float, float]:
    """The outline's mean height above and depth below the baseline."""
    left, _, right, _ = bounds(line.outline)
    baseline = np.array(sorted(line.baseline))
    outline = np.array(line.outline)
    levelled = np.stack([outline[:, 0], outline[:, 1] - np.interp(outline[:, 0], *baseline.T)], axis=1)
    above, below = (cv2.contourArea(levelled.clip(*limits).astype(np.float32)) for limits in _HALVES)
    return above / max(right - left, 1), below / max(right - left, 1)


_HALVES = (((-np.inf, -np.inf), (np.inf, 0)), ((-np.inf, 0), (np.inf, np.inf)))


def synthetic_page(material: Material, rng: np.random.Generator) -> MarkedPage:
    # Ground truth often leaves printed lines unmarked, so these pages must make up for it.
    writer = material.writer(rng, printed_share=0.45)
    paper = np.full((520, 900), 255, np.uint8)
    lines: list[MarkedLine] = []
    usual_scale, row = 0.0, 110.0
    spacing = np.exp(rng.uniform(0.3, 1.6)) * _STORED_PITCH
    for text in material.texts.draw(11, rng):
        letterhead = bool(lines) and rng.random() < 0.15
        pen = material.writer(rng, printed_share=1) if letterhead else writer
        image, baseline, written = pen.write(text[: rng.integers(2, 24)] if letterhead or rng.random() < 0.15 else text)
        if not written:
            continue
        scale = min(_STORED_PITCH * len(written) / (baseline[1][0] - baseline[0][0]), 0.7)
        usual_scale = usual_scale or scale
        scale = scale * rng.uniform(0.35, 1) if letterhead else usual_scale
        spacing = max(spacing, 1.55 * X_HEIGHT * usual_scale)
        points = np.array(baseline, np.float32) * np.float32(scale)
        left, top = int(rng.choice([20, 20, 20, int(rng.integers(20, 300))])), int(row - points[0, 1])
        if top > len(paper) - 110:
            break
        piece = rescaled(image, scale)[:, : paper.shape[1] - left]
        window = paper[top : top + piece.shape[0], left : left + piece.shape[1]]
        np.minimum(window, piece, out=window)
        lines.append(MarkedLine(points + np.array([left, top], np.float32), 1.7 * _STORED_PITCH, 0.7 * _STORED_PITCH))
        row += spacing * rng.choice([1, 1, 1, 1, 2])
    return MarkedPage(page_ink(paper), lines)


def random_crop(page: MarkedPage, manifest: LayoutManifest, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Ink (1, H, W), and targets (3, H / 2, W / 2) laid out like the segmenter's output."""
    # The first look at a page is at an unknown scale, so some crops are far from the best one.
    scale = manifest.pitch / _STORED_PITCH * np.exp(rng.normal(0, 0.2 if rng.random() < 0.75 else 0.55))
    angle = rng.normal(0, 1.5 if rng.random() < 0.8 else 9)
    centre = rng.random(2) * page.ink.shape[::-1]
    if page.lines and rng.random() < 0.75:
        baseline = page.lines[rng.integers(len(page.lines))].baseline
        centre = baseline[0] + rng.random() * (baseline[-1] - baseline[0]) + rng.normal(0, 30, 2)
    turn = np.diag([1, rng.uniform(0.7, 1.18)]) @ cv2.getRotationMatrix2D((0, 0), angle, scale)[:, :2]
    shift = np.array([CROP_WIDTH, CROP_HEIGHT]) / 2 - turn @ centre
    columns = np.arange(CROP_WIDTH)
    sway = rng.choice([0, rng.uniform(0, 9)]) * np.sin(columns / rng.uniform(50, 140) + rng.uniform(0, 7))
    grid = np.stack(np.broadcast_arrays(columns, np.arange(CROP_HEIGHT)[:, None] - sway), axis=2)
    source = ((grid - shift) @ np.linalg.inv(turn).T).astype(np.float32)
    ink = page.ink if scale > 0.7 else cv2.GaussianBlur(page.ink, (0, 0), 0.35 / scale)
    crop: Floats = cv2.remap(ink, source[..., 0], source[..., 1], cv2.INTER_LINEAR).astype(np.float32)
    crop[:] = (crop / 255) ** rng.uniform(0.7, 1.4) * rng.uniform(0.6, 1.3)
    _add_clutter(crop, source, page, rng)
    targets = np.zeros((3, CROP_HEIGHT // STRIDE, CROP_WIDTH // STRIDE), np.float32)
    for line in page.lines:
        points = line.baseline @ turn.T + shift
        _mark(targets, points, sway, np.log(np.array([line.above, line.below]) * scale / manifest.reach_unit))
    return crop.clip(0, 1)[None], targets


def _add_clutter(crop: Floats, source: Floats, page: MarkedPage, rng: np.random.Generator) -> None:
    """Ruled or squared paper, show-through, a stroke of the pen, a desk's edge and grain, in place."""
    if rng.random() < 0.35:
        spacing, strength, thickness = rng.uniform(14, 48), rng.uniform(0.1, 0.9), rng.uniform(0.9, 1.8)
        for axis in (1, 0)[: rng.integers(1, 3)]:
            distance = np.abs((source[..., axis] + rng.uniform(0, spacing)) % spacing - spacing / 2)
            np.maximum(crop, (1 - distance / thickness) * strength, out=crop)
    if rng.random() < 0.3:
        across, down = (
            rng.uniform(0.6, 1.4) * page.ink.shape[1] - source[..., 0],
            source[..., 1] + rng.uniform(-99, 99),
        )
        back = cv2.blur(cv2.remap(page.ink, across, down, cv2.INTER_LINEAR), (int(rng.integers(2, 4)),) * 2)
        np.maximum(crop, back * (rng.uniform(0.1, 0.65) * max(float(crop.max()), 0.5) / 255), out=crop)
    if rng.random() < 0.15:
        columns, rows = np.arange(CROP_WIDTH), np.arange(CROP_HEIGHT)[:, None]
        flourish = rng.uniform(0, CROP_HEIGHT) + np.cumsum(np.cumsum(rng.normal(0, 0.008, CROP_WIDTH)))
        drawn = np.abs(columns - rng.uniform(0, CROP_WIDTH)) < rng.uniform(30, 200)
        np.maximum(crop, (1 - np.abs(rows - flourish)) * drawn * rng.uniform(0.5, 1.2), out=crop)
    outside = ((source < 0) | (source > page.ink.shape[::-1])).any(axis=2)
    if rng.random() < 0.4 and outside.any():
        grain = rng.normal(0, 0.3, rng.integers(10, 120, 2)).astype(np.float32)
        crop += outside * cv2.resize(grain, crop.shape[::-1]).clip(0)
    if rng.random() < 0.25:
        crop += rng.standard_normal(crop.shape, np.float32).clip(0) * rng.uniform(0.02, 0.15)


def _mark(targets: Floats, points: NDArray[np.float64], sway: NDArray[np.float64], reach: NDArray[np.float64]) -> None:
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    if bottom < -20 or top > CROP_HEIGHT + 20 or bottom - top > right - left:
        return
    columns = np.arange(max(0, round(left / STRIDE)), min(targets.shape[2], round(right / STRIDE) + 1))
    rows = (np.interp(columns * STRIDE, *points[points[:, 0].argsort()].T) + sway[columns * STRIDE]) / STRIDE
    strength = (1.9 - np.abs(np.arange(targets.shape[1])[:, None] - rows)).clip(0, 1)
    targets[0][:, columns] = np.maximum(targets[0][:, columns], strength)
    for plane, value in zip(targets[1:], reach, strict=True):
        plane[:, columns] = np.where(strength > 0, value, plane[:, columns])
