"""Letters from fonts, as clouds of points that can be bent and then drawn with any pen."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

X_HEIGHT = 24
"""Pixels: every font is rendered at the size that makes its small letters this high."""
_SUFFIXES = {".ttf", ".otf", ".woff", ".woff2"}


class Face(StrEnum):
    HAND = "hand"
    PLAIN = "plain"
    """Without serifs: traced with an unsteady pen, it passes for hand printing."""
    PRINT = "print"
    TYPEWRITER = "typewriter"


@dataclass(frozen=True, eq=False)
class Glyph:
    solid: NDArray[np.float32]
    """(points, 2): every inked pixel, as x and y from the letter's origin on the baseline."""
    spine: NDArray[np.float32]
    """The middle of each stroke."""
    advance: float

    def scaled(self, factor: float) -> "Glyph":
        return Glyph(self.solid * np.float32(factor), self.spine * np.float32(factor), self.advance * factor)

    def mirrored(self) -> "Glyph":
        shift, flip = np.array([self.advance, 0], np.float32), np.array([-1, 1], np.float32)
        return Glyph(shift + flip * self.solid, shift + flip * self.spine, self.advance)

    def upside_down(self) -> "Glyph":
        middle = np.array([0, -X_HEIGHT], np.float32)
        flip = np.array([1, -1], np.float32)
        return Glyph(middle + flip * self.solid, middle + flip * self.spine, self.advance)


class Font:
    def __init__(self, files: list[Path]) -> None:
        """Web fonts come split into a file for each range of letters."""
        self._files = {chr(code): file for file in files for code in TTFont(file).getBestCmap() or ()}
        self._glyphs: dict[str, Glyph | None] = {}
        probe = ImageFont.truetype(self._files.get("n", files[0]), 100)
        small = -np.median([probe.getbbox(letter, anchor="ls")[1] for letter in "anrcuex"])
        size = float(100 * X_HEIGHT / max(small, 15))
        self.small_to_capital = float(np.clip(small / max(-probe.getbbox("E", anchor="ls")[1], 15), 0.4, 0.7))
        self._faces = {file: ImageFont.truetype(file, size) for file in files}

    @cached_property
    def has_plain_capitals(self) -> bool:
        """Flourished capitals have far more stroke for their height than block ones."""
        glyphs = [glyph for letter in "EHMRT" if (glyph := self.glyph(letter))]
        return sum(len(glyph.spine) / max(float(np.ptp(glyph.spine[:, 1])), 1) for glyph in glyphs) < 14

    def glyph(self, character: str) -> Glyph | None:
        if character not in self._glyphs:
            self._glyphs[character] = self._render(character) if character in self._files else None
        return self._glyphs[character]

    def _render(self, character: str) -> Glyph | None:
        face = self._faces[self._files[character]]
        left, top, right, bottom = map(int, face.getbbox(character, anchor="ls"))
        canvas = Image.new("L", (right - left + 4, bottom - top + 4))
        ImageDraw.Draw(canvas).text((2 - left, 2 - top), character, 255, face, anchor="ls")
        ink = np.asarray(canvas) > 70
        if not ink.any():
            return None
        solid, spine = (
            (np.argwhere(mask)[:, ::-1] + (left - 2, top - 2)).astype(np.float32) for mask in (ink, _thin(ink))
        )
        return Glyph(solid, spine if len(spine) else solid, face.getlength(character))


def find_fonts(folder: Path) -> list[Font]:
    """Each file in `folder` is a font, and so is each sub-folder of files."""
    groups = [sorted(entry.iterdir()) if entry.is_dir() else [entry] for entry in sorted(folder.glob("*"))]
    return [Font(files) for group in groups if (files := [file for file in group if file.suffix.lower() in _SUFFIXES])]


def _thin(ink: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Guo and Hall's thinning, which keeps dots and diagonal strokes."""
    ink = ink.copy()
    while True:
        before = ink.sum()
        for first_pass in (True, False):
            padded = cv2.copyMakeBorder(ink.view(np.uint8), 1, 1, 1, 1, cv2.BORDER_CONSTANT).astype(bool)
            around = ((0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0))
            ring = np.stack([padded[y : y + ink.shape[0], x : x + ink.shape[1]] for y, x in around])
            sides, corners, next_sides = ring[::2], ring[1::2], np.roll(ring[::2], -1, axis=0)
            crossings = (~sides & (corners | next_sides)).sum(axis=0)
            pairs = np.minimum((sides | corners).sum(axis=0), (corners | next_sides).sum(axis=0))
            turned = np.roll(ring, 4 * first_pass, axis=0)
            ink &= ~(
                (crossings == 1) & (pairs >= 2) & (pairs <= 3) & ~((turned[0] | turned[1] | ~turned[3]) & turned[2])
            )
        if ink.sum() == before:
            return ink
