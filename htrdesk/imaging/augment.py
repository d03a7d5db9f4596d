"""Random changes to line images that leave their text as it was."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.page import Grey
from htrdesk.imaging.line_image import LineGeometry

SPARE_ROWS = 6
"""Rows kept above and below a training line, so that a warp brings in real surroundings."""


@dataclass(frozen=True)
class Manner:
    """The changes that all lines of one writer share, so that they still look like one hand."""

    stretch: float = 1.0
    tallness: float = 1.0
    slant: float = 0.0
    weight: float = 0.0
    gamma: float = 1.0
    body: float = 1.0
    """The height of the small letters, apart from their stems."""
    unsteadiness: float = 1.0

    @classmethod
    def draw(cls, rng: np.random.Generator, by_hand: bool = True) -> "Manner":
        stretch, tallness, gamma = np.exp(rng.normal(0, (0.1, 0.11, 0.25)))
        weight = rng.uniform(-0.7, 0.9) if rng.random() < 0.5 else 0.0
        if not by_hand:
            return cls(stretch, tallness, rng.normal(0, 0.04), weight, gamma, unsteadiness=0.3)
        return cls(stretch, tallness, rng.normal(0, 0.2), weight, gamma, np.exp(rng.normal(-0.05, 0.13)))

    def halved(self) -> "Manner":
        stretch, tallness, gamma, body = (each**0.5 for each in (self.stretch, self.tallness, self.gamma, self.body))
        return Manner(stretch, tallness, self.slant / 2, self.weight / 2, gamma, body, self.unsteadiness / 2)


def with_spare_rows(image: Grey) -> Grey:
    return np.pad(image, ((SPARE_ROWS, SPARE_ROWS), (0, 0)))


def without_spare_rows(image: Grey) -> Grey:
    return image[SPARE_ROWS:-SPARE_ROWS]


def augment(image: Grey, manner: Manner, geometry: LineGeometry, rng: np.random.Generator) -> Grey:
    """A line with SPARE_ROWS in, a changed line of the models' height out."""
    ink: NDArray[np.float32] = (_warp(image, manner, geometry, rng) / 255).astype(np.float32)
    if manner.weight:
        change = cv2.dilate if manner.weight > 0 else cv2.erode
        ink += abs(manner.weight) * (change(ink, np.ones((2, 2), np.uint8)) - ink)
    if rng.random() < 0.15:
        ink = np.asarray(cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.5, 0.9)))
    ink = (ink / max(float(ink.max()), 0.3)) ** np.float32(manner.gamma) * np.float32(rng.uniform(0.75, 1.1))
    _soil(ink, manner, geometry, rng)
    return (ink * 255).clip(0, 255).astype(np.uint8)


def with_gaps(image: Grey, share: float, geometry: LineGeometry, rng: np.random.Generator) -> Grey:
    """Blanks pieces as wide as a letter, which may overlap, and add up to this share of the line."""
    masked, width = image.copy(), image.shape[1]
    for left in rng.integers(0, width, rng.poisson(share * width / geometry.pitch)):
        masked[:, left : left + round(rng.uniform(0.5, 1.5) * geometry.pitch)] = 0
    return masked


def with_neighbours(image: Grey, rng: np.random.Generator) -> Grey:
    """A made-up line between shifted copies of itself, as lines stand on a page."""
    spacing = int(rng.integers(19, 38))
    above, below = (np.roll(image, shift, axis=1) for shift in rng.integers(image.shape[1], size=2))
    crowded = image.copy()
    np.maximum(crowded[:-spacing], above[spacing:], out=crowded[:-spacing])
    np.maximum(crowded[spacing:], below[:-spacing], out=crowded[spacing:])
    return crowded


def _warp(image: Grey, manner: Manner, geometry: LineGeometry, rng: np.random.Generator) -> Grey:
    width = max(8, round(image.shape[1] * manner.stretch * rng.uniform(0.95, 1.05)))

    def field(rows: int, spacing: int, size: float) -> NDArray[np.float32]:
        coarse = rng.normal(0, size * manner.unsteadiness, (rows, width // spacing + 2)).astype(np.float32)
        return np.asarray(cv2.resize(coarse, (width, geometry.height), interpolation=cv2.INTER_LINEAR))

    rows = np.arange(geometry.height, dtype=np.float32)[:, None] - geometry.baseline_row
    usual_body, middle = round(geometry.body * geometry.pitch), geometry.baseline_row - geometry.middle_row
    wobble = rng.uniform(0.2, 1.1)
    xs = (
        np.linspace(0, image.shape[1], width)
        + (rows + middle) * manner.slant
        + field(4, 10, wobble)
        + field(1, 30, 1.5)
    )
    # A hurried hand flattens its small letters, some more than others.
    body = usual_body * manner.body * np.exp(field(1, 14, 0.1 * wobble))
    unflattened = rows + (usual_body / body - 1) * np.clip(rows, -body, 0)
    ys = unflattened / manner.tallness * (1 + field(1, 40, 0.06)) + field(4, 10, wobble) + field(1, 90, 1.0)
    ys += geometry.baseline_row + SPARE_ROWS + rng.normal(0, 1)
    return np.asarray(cv2.remap(image, xs.astype(np.float32), ys.astype(np.float32), cv2.INTER_CUBIC))


def _soil(ink: NDArray[np.float32], manner: Manner, geometry: LineGeometry, rng: np.random.Generator) -> None:
    """Add ruling, show-through, grain and gaps, in place."""
    width = ink.shape[1]
    if rng.random() < 0.2:
        rules = np.zeros(ink.shape, np.uint8)
        spacing, tilt = int(rng.integers(9, 45)), int(rng.normal(0, 3))
        for row in range((geometry.baseline_row + int(rng.integers(-1, 5))) % spacing, geometry.height, spacing):
            cv2.line(rules, (0, row - tilt), (width, row + tilt), 255, 1, cv2.LINE_AA)
        if rng.random() < 0.35:
            rules[:, rng.integers(spacing) :: max(spacing, 16)] = 255
        np.maximum(ink, rules * np.float32(rng.uniform(0.1, 0.7) / 255), out=ink)
    if rng.random() < 0.1:
        reverse = cv2.blur(np.roll(ink[:, ::-1], rng.integers(geometry.height), axis=0), (3, 3))
        np.maximum(ink, reverse * np.float32(rng.uniform(0.1, 0.4)), out=ink)
    if rng.random() < 0.25:
        ink += rng.standard_normal(ink.shape, np.float32) * np.float32(rng.uniform(0.01, 0.08))
    if rng.random() < 0.3 * manner.unsteadiness:
        for column in rng.integers(0, width, width // 90):
            ink[:, column : column + rng.integers(1, 5)] = 0
