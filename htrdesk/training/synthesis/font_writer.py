"""A made-up writer who writes in a font or two, with habits of their own for each letter."""

import numpy as np
from numpy.typing import NDArray

from htrdesk.training.synthesis.fonts import X_HEIGHT, Face, Font, Glyph
from htrdesk.training.synthesis.letterforms import Points
from htrdesk.training.synthesis.writer import COMMON, Writer

_NARROWING = 0.45


class FontWriter(Writer):
    def __init__(self, fonts: list[Font], hands: list[Font], face: Face, rng: np.random.Generator) -> None:
        """`hands` are the fonts that a hand borrows letters from."""
        super().__init__(face, rng)
        self._font, self._second_font = fonts[rng.integers(len(fonts))], hands[rng.integers(len(hands))]
        self._borrowing = rng.choice([0, 0.15, 0.5]) if self.by_hand else 0
        self._traces_spine = rng.random() < {Face.HAND: 0.8, Face.PLAIN: 1, Face.PRINT: 0.1}.get(face, 0.6)
        self._ribbon = rng.random() < {Face.TYPEWRITER: 0.85, Face.PRINT: 0.2}.get(face, 0)
        if self._ribbon:
            self._pen = rng.uniform(1.0, 3.2 if self._traces_spine else 2.4)
        elif not self._traces_spine:
            self._pen = rng.uniform(0.5, 1.1)
        plain = self._font.has_plain_capitals
        self._capitals_only = rng.random() < (0.05 * plain if self.by_hand else 0.24)
        # Some people write small capitals for some or all of their small letters, and mean small letters.
        self._small_capitals = rng.choice([0, 0.3, 1], p=[0.8, 0.11, 0.09]) if self.by_hand and plain else 0
        self._small_capital_size = rng.uniform(1.0, 1.2)
        self._letters: dict[str, tuple[Glyph | None, Points]] = {}

    def _reverse(self, letter: str) -> None:
        if glyph := self._font.glyph(letter):
            self._letters[letter] = glyph.mirrored(), self._rng.normal(0, self._unsteadiness, 10)

    def _write_upside_down(self, shape: str, for_letter: str) -> None:
        if glyph := self._font.glyph(shape):
            self._letters[for_letter] = glyph.upside_down(), self._rng.normal(0, 2 * self._unsteadiness, 10)

    def _can_write(self, character: str) -> bool:
        return self._letter(character)[0] is not None

    def _usual_advance(self) -> float:
        usual = [glyph.advance for letter in COMMON if (glyph := self._letter(letter)[0])] or [X_HEIGHT]
        return float(np.mean(usual) * (1 - _NARROWING * self._haste / 2))

    def _ink(self, text: str) -> tuple[Points, float]:
        clouds, cursor = [np.zeros((0, 2))], 0.0
        for before, character in zip(" " + text, text, strict=False):
            cursor += self._space(before, character)
            glyph, habit = self._letter(character)
            if glyph is None:
                continue
            shape = habit + self._rng.normal(0, 0.7 * self._unsteadiness, len(habit))
            haste = self._haste * self._rng.random(2) * (before.isalpha() and character.islower())
            points = _hurry(_bend(glyph.spine if self._traces_spine else glyph.solid, shape), haste) + (cursor, 0)
            if before.islower() and character.islower() and self._traces_spine and self._rng.random() < self._joining:
                clouds.append(_join(clouds[-1], points))
            clouds.append(points)
            cursor += glyph.advance * (1 + 0.09 * shape[0]) * (1 - _NARROWING * haste[0]) + self._letter_gap
        return np.concatenate(clouds), cursor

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
