"""Pieces of a drawn page: ink with the lines in it, which can be scaled, turned and put together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from htrdesk.document.page import Grey
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.ink import page_darkness
from htrdesk.imaging.line_image import line_pitch
from htrdesk.training.data.marked_pages import UNKNOWN, MarkedLine, MarkedPage
from htrdesk.training.synthesis.fonts import Face
from htrdesk.training.synthesis.writer import Writer

Placed = tuple["Piece", float, float]
"""A piece, and where its origin goes."""
Pen = Callable[[str, float], "Piece"]
"""Writes a text, or something about as long, at a pitch."""


@dataclass(frozen=True, eq=False)
class Piece:
    ink: Grey
    """Bright on black."""
    lines: list[MarkedLine] = field(default_factory=list)
    origin: tuple[float, float] = (0, 0)
    """Of a single line, its baseline's start."""

    @property
    def length(self) -> float:
        return float(self.lines[0].baseline[-1, 0] - self.origin[0]) if self.lines else 0

    def scaled(self, factor: float) -> "Piece":
        lines = [line.moved(np.array([[factor, 0, 0], [0, factor, 0]], float)) for line in self.lines]
        return Piece(rescaled(self.ink, factor), lines, (self.origin[0] * factor, self.origin[1] * factor))

    def turned(self, degrees: float) -> "Piece":
        height, width = self.ink.shape
        matrix = np.asarray(cv2.getRotationMatrix2D((0, 0), degrees, 1), float)
        landed = np.array([(0, 0), (width, 0), (0, height), (width, height)]) @ matrix[:, :2].T
        matrix[:, 2] = -landed.min(axis=0)
        ink = cv2.warpAffine(self.ink, matrix, (np.ptp(landed, axis=0) + 1).astype(int).tolist())
        return Piece(np.asarray(ink, np.uint8), [line.moved(matrix) for line in self.lines])

    def of_kind(self, stamped: float = 0, inserted: float = 0) -> "Piece":
        return replace(self, lines=[replace(line, stamped=stamped, inserted=inserted) for line in self.lines])


def assembled(placed: Sequence[Placed]) -> Piece:
    starts = np.array([(x - piece.origin[0], y - piece.origin[1]) for piece, x, y in placed]).round().astype(int)
    starts -= starts.min(axis=0)
    ink = np.zeros((starts[:, ::-1] + [piece.ink.shape for piece, _, _ in placed]).max(axis=0), np.uint8)
    lines = []
    for (piece, _, _), (left, top) in zip(placed, starts.tolist(), strict=True):
        window = ink[top : top + piece.ink.shape[0], left : left + piece.ink.shape[1]]
        np.maximum(window, piece.ink, out=window)
        lines += [line.moved(np.array([[1.0, 0, left], [0, 1, top]])) for line in piece.lines]
    return Piece(ink, lines)


def font_pen(writer: Writer) -> Pen:
    _, ((start, _), (end, _)), sample = writer.write("the road is mine")
    own_pitch = (end - start) / max(len(sample), 1)
    typed = UNKNOWN if writer.by_hand else writer.face == Face.TYPEWRITER

    def write(text: str, pitch: float) -> Piece:
        image, baseline, written = writer.write(text)
        ink = 255 - image
        rows, columns = (np.flatnonzero(ink.max(axis=axis) > 60) for axis in (1, 0))
        if not written or not len(rows):
            return Piece(np.zeros((1, 1), np.uint8))
        base, top = baseline[0][1], int(min(rows[0], baseline[0][1] - own_pitch))
        above, below = max(0.9 * (base - rows[0]), 1.3 * own_pitch), max(0.8 * (rows[-1] - base), 0.5 * own_pitch)
        path = np.array([(columns[0], base - top), (max(columns[-1], columns[0] + 1), base - top)], np.float32)
        size = line_pitch(baseline, len(written), own_pitch)
        line = MarkedLine(path, above, below, size, not writer.by_hand, typed=typed)
        piece = Piece(ink[top : int(max(rows[-1], base)) + 2], [line], (columns[0], base - top))
        return piece.scaled(min(pitch / own_pitch, 3))

    return write


def real_pen(page: MarkedPage, rng: np.random.Generator) -> Pen:
    """Cuts a real page's lines out, whatever the text."""
    spans = np.array([line.baseline[-1] - line.baseline[0] for line in page.lines])
    characters = spans[:, 0].clip(1) / [line.pitch for line in page.lines]
    steep = np.abs(spans[:, 1]) > 0.05 * spans[:, 0] + 3

    def write(text: str, pitch: float) -> Piece:
        misfit = np.abs(np.log(characters / max(len(text), 1))) + 9 * steep + rng.uniform(0, 0.7, len(spans))
        line = page.lines[int(misfit.argmin())]
        band = line.band(1.1 * line.above, 1.2 * line.below, 0.5 * line.pitch)
        left, top = band.min(axis=0).clip(0, np.array(page.image.shape[::-1]) - 2).astype(int)
        right, bottom = np.maximum(band.max(axis=0).astype(int), (left, top)) + 2
        dark = page_darkness(page.image[top:bottom, left:right]) / page.full_ink
        inside = np.zeros(dark.shape, np.uint8)
        cv2.fillPoly(inside, [(band - (left, top)).astype(np.int32)], (1,))
        line = replace(line.moved(np.array([[1.0, 0, -left], [0, 1, -top]])), inserted=0)
        ink = ((dark - 0.08).clip(0, 1) * inside * 230).astype(np.uint8)
        return Piece(ink, [line], (line.baseline[0, 0], line.baseline[0, 1])).scaled(min(pitch / line.pitch, 3))

    return write
