"""A made-up writer: a font or two, habits of their own for each letter, and a pen."""

import string
import unicodedata

import cv2
import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Grey
from htrdesk.imaging.augment import SPARE_ROWS
from htrdesk.imaging.line_image import LineGeometry, cut_line, line_pitch
from htrdesk.training.data.corpus import Sample
from htrdesk.training.synthesis.fonts import X_HEIGHT, Face, Font, Glyph

_CANVAS_HEIGHT, _BASE, _MARGIN = 6 * X_HEIGHT, 4 * X_HEIGHT, X_HEIGHT
_COMMON = "etaoinsrhldcumpg"
_REVERSIBLE = "sSzZjJceagNLP3479"  # A reversed b or p is another letter, and is read as that.
_NARROWING = 0.45
Points = NDArray[np.float64]


class FontWriter:
    def __init__(self, fonts: list[Font], hands: list[Font], face: Face, rng: np.random.Generator) -> None:
        """`hands` are the fonts that a hand borrows letters from."""
        self._rng = rng
        self.face = face
        self.by_hand = by_hand = face in (Face.HAND, Face.PLAIN)
        self._font, self._second_font = fonts[rng.integers(len(fonts))], hands[rng.integers(len(hands))]
        self._borrowing = rng.choice([0, 0.15, 0.5]) if by_hand else 0
        self._unsteadiness = rng.uniform(0.5, 1.4) if by_hand else rng.uniform(0, 0.2)
        self._haste = rng.choice([0, rng.random(), rng.random()]) if by_hand else 0
        self._joining = rng.choice([0, rng.random()]) if by_hand else 0
        self._traces_spine = rng.random() < {Face.HAND: 0.8, Face.PLAIN: 1, Face.PRINT: 0.1}.get(face, 0.6)
        self._pen = rng.uniform(0.7, 1.6) if self._traces_spine else rng.uniform(0.5, 1.1)
        self._ribbon = rng.random() < {Face.TYPEWRITER: 0.85, Face.PRINT: 0.2}.get(face, 0)
        """A typewriter's: it clogs some letters and starves others."""
        if self._ribbon:
            self._pen = rng.uniform(1.0, 3.2 if self._traces_spine else 2.4)
        self._letter_gap = rng.choice([0, rng.uniform(-0.1, 0.25)]) * X_HEIGHT
        self._word_gap = rng.uniform(*{Face.TYPEWRITER: (1.1, 1.5), Face.PRINT: (0.4, 1.2)}.get(face, (0.5, 1.7)))
        self._word_gap = self._word_gap * X_HEIGHT + 2 * max(self._letter_gap, 0)
        plain = self._font.has_plain_capitals
        self._capitals_only = rng.random() < (0.05 * plain if by_hand else 0.24)
        # Some people write small capitals for some or all of their small letters, and mean small letters.
        self._small_capitals = rng.choice([0, 0.3, 1], p=[0.8, 0.11, 0.09]) if by_hand and plain else 0
        self._small_capital_size = rng.uniform(1.0, 1.2)
        self._letters: dict[str, tuple[Glyph | None, Points]] = {}
        self._pencil = by_hand and rng.random() < 0.1

    def write_like_a_child(self) -> None:
        """Slow, unjoined and uneven, mostly in pencil, with a letter or two reversed."""
        rng = self._rng
        self._unsteadiness, self._haste, self._joining = rng.uniform(1.3, 2.1), 0, 0
        self._traces_spine, self._pen, self._pencil = True, rng.uniform(0.7, 1.3), rng.random() < 0.7
        self._letter_gap = rng.uniform(0, 0.3) * X_HEIGHT
        self._word_gap = rng.uniform(0.9, 2) * X_HEIGHT + 2 * self._letter_gap
        for letter in rng.choice(list(_REVERSIBLE), rng.integers(4)).tolist():
            if glyph := self._font.glyph(letter):
                self._letters[letter] = glyph.mirrored(), rng.normal(0, self._unsteadiness, 10)

    def invent_letterforms(self) -> None:
        """Give some letters shapes that no encoder can know, so that only the context tells what they are."""
        letters, shapes = (self._rng.choice(list(pool), 5, replace=False) for pool in (_COMMON, string.ascii_letters))
        for letter, shape in zip(letters.tolist(), shapes.tolist(), strict=True):
            if glyph := self._font.glyph(shape):
                self._letters[letter] = glyph.upside_down(), self._rng.normal(0, 2 * self._unsteadiness, 10)

    def sample(self, text: str, geometry: LineGeometry) -> Sample | None:
        image, baseline, written = self.write(text)
        if not written:
            return None
        # A lone letter is cut at the size of the writer's other lines, as it is on a page.
        usual = [glyph.advance for letter in _COMMON if (glyph := self._letter(letter)[0])] or [X_HEIGHT]
        pitch = 0.83 * (np.mean(usual) * (1 - _NARROWING * self._haste / 2) + self._letter_gap) + 0.17 * self._word_gap
        return Sample(
            cut_line(image, baseline, line_pitch(baseline, len(written), float(pitch)), geometry, SPARE_ROWS), written
        )

    def write(self, text: str) -> tuple[Grey, Polyline, str]:
        """Dark ink on white, its baseline, and the text written: letters that the font lacks are simplified."""
        text = text.upper() if self._capitals_only else text
        written = " ".join("".join(map(self._writable, text)).split())
        clouds, cursor = [np.zeros((0, 2))], 0.0
        for before, character in zip(" " + written, written, strict=False):
            glyph, habit = self._letter(character)
            if glyph is None:
                cursor += self._word_gap * (1 + self._rng.uniform(-0.3, 0.4) * self._unsteadiness)
                continue
            shape = habit + self._rng.normal(0, 0.7 * self._unsteadiness, len(habit))
            haste = self._haste * self._rng.random(2) * (before.isalpha() and character.islower())
            points = _hurry(_bend(glyph.spine if self._traces_spine else glyph.solid, shape), haste) + (cursor, 0)
            if before.islower() and character.islower() and self._traces_spine and self._rng.random() < self._joining:
                clouds.append(_join(clouds[-1], points))
            clouds.append(points)
            cursor += glyph.advance * (1 + 0.09 * shape[0]) * (1 - _NARROWING * haste[0]) + self._letter_gap
        end = _MARGIN + max(cursor, 1)
        return self._draw(np.concatenate(clouds), int(end) + _MARGIN), ((_MARGIN, _BASE), (end, _BASE)), written

    def _letter(self, character: str) -> tuple[Glyph | None, Points]:
        if character not in self._letters:
            font = self._second_font if self._rng.random() < self._borrowing else self._font
            glyph = None if character == " " else font.glyph(character) or self._font.glyph(character)
            if character.islower() and self._rng.random() < self._small_capitals:
                font = font if font.has_plain_capitals else self._font
                capital = font.glyph(character.upper())
                glyph = capital.scaled(self._small_capital_size * font.small_to_capital) if capital else glyph
            self._letters[character] = glyph, self._rng.normal(0, self._unsteadiness, 10)
        return self._letters[character]

    def _writable(self, character: str) -> str:
        forms = (character, unicodedata.normalize("NFD", character)[0])
        return next((form for form in forms if self._letter(form)[0]), " ")

    def _draw(self, points: Points, width: int) -> Grey:
        xs, ys = (points + (_MARGIN, _BASE)).round().astype(int).T
        marks = np.zeros((_CANVAS_HEIGHT, width), np.float32)
        marks[ys.clip(0, _CANVAS_HEIGHT - 1), xs.clip(0, width - 1)] = 1
        ink = cv2.GaussianBlur(marks, (0, 0), self._pen) * (3.3 * self._pen if self._traces_spine else 1.3)
        if self._ribbon:
            fibres = self._rng.uniform(0.5, 1.5, (_CANVAS_HEIGHT // 4, width // 4 + 1)).astype(np.float32)
            strokes = self._rng.uniform(0.6, 1.4, (8, width // 20 + 2)).astype(np.float32)
            ink = (ink * cv2.resize(fibres, ink.shape[::-1]) * cv2.resize(strokes, ink.shape[::-1]) - 0.3) * 4
        if self._pencil:
            grain = self._rng.uniform(0.35, 1.25, (_CANVAS_HEIGHT // 2, width // 2 + 1)).astype(np.float32)
            ink = ink.clip(0, 1) * cv2.resize(grain, ink.shape[::-1])
        pressure = self._rng.uniform(0.55, 1.1, (6, width // 14 + 2)).astype(np.float32)
        ink = ink.clip(0, 1) * cv2.resize(pressure, (width, _CANVAS_HEIGHT))
        return np.asarray(255 - ink * 220).astype(np.uint8)


def _bend(points: NDArray[np.float32], shape: Points) -> Points:
    """`shape` holds ten numbers of about unit size: width, height, slant, tilt, rise, reach and two waves."""
    x, y = points.T
    stems = np.minimum(y + X_HEIGHT, 0) + np.maximum(y, 0)
    new_x = x * (1 + 0.09 * shape[0]) + 0.07 * shape[2] * y + 1.2 * shape[6] * np.sin(y / 7 + 3 * shape[7])
    new_y = y * (1 + 0.08 * shape[1]) + 0.05 * shape[3] * x + 0.9 * shape[4] + 0.12 * shape[5] * stems
    return np.stack([new_x, new_y + 1.0 * shape[8] * np.sin(x / 7 + 3 * shape[9])], axis=1)


def _hurry(points: Points, haste: Points) -> Points:
    """A hurried letter is narrower and its body flatter, while its stems keep their reach."""
    x, y = points.T
    flattened = np.interp(
        y, X_HEIGHT * np.array([-9, -2, -1, 0, 9]), X_HEIGHT * np.array([-9, -2, 0.55 * haste[1] - 1, 0, 9])
    )
    return np.stack([x * (1 - _NARROWING * haste[0]), flattened], axis=1)


def _join(before: Points, after: Points) -> Points:
    """The stroke of a pen that is not lifted, from low on one letter to high on the next."""
    start = before[(before[:, 0] - np.abs(before[:, 1] + 0.15 * X_HEIGHT)).argmax()]
    end = after[(after[:, 0] + 0.7 * np.abs(after[:, 1] + 0.7 * X_HEIGHT)).argmin()]
    along = np.linspace(0, 1, 40)[:, None]
    return np.asarray(start + (end - start) * along ** np.array([1, 1.8]))
