"""A made-up writer who moves a pen: between printing and a joined hand, as most people write today."""

import re

import numpy as np

from htrdesk.training.synthesis.fonts import X_HEIGHT, Face
from htrdesk.training.synthesis.letterforms import BODY, Letterform, Points, choose_letterform, pen_path, trace
from htrdesk.training.synthesis.writer import COMMON, Writer

_SCALE = X_HEIGHT / BODY
_ROOM = 3.5 * X_HEIGHT  # Above the baseline, below it, and before the line.
_SECOND_FORM_SHARE = 0.12
_ROOM_FOR_SIGNS = 1.5
_FORGOTTEN_DOT = 0.55


class StrokeWriter(Writer):
    def __init__(self, rng: np.random.Generator) -> None:
        super().__init__(Face.HAND, rng)
        self._joined_share = rng.choice([0, 0.15, 0.5, 0.9], p=[0.4, 0.25, 0.2, 0.15])
        self._joining = max(rng.choice([0.05, 0.3, 0.6]), self._joined_share)
        self._haste = rng.uniform(0.1, 1)
        self._letter_gap = rng.uniform(0.08, 0.42) * X_HEIGHT
        self._word_gap += self._letter_gap / 2
        self._capitals_only = rng.random() < 0.05
        self._small_capitals = rng.choice([0, 0.15, 1], p=[0.8, 0.1, 0.1])
        self._small_capital_size = rng.uniform(0.58, 0.8)
        self._width, self._stems = np.exp(rng.normal(0, (0.17, 0.25)))
        self._script, self._slant, self._shading = "latin", rng.uniform(-0.1, 0.3), 0.0
        self._forms: dict[tuple[str, bool], Letterform | None] = {}

    def write_like_a_child(self) -> None:
        self._joined_share = 0
        super().write_like_a_child()
        self._letter_gap += 0.12 * X_HEIGHT

    def write_an_old_hand(self, script: str) -> None:
        """Joined and leaning, with long stems, and with a nib that swells on its way down."""
        rng = self._rng
        self._script, self._joined_share, self._joining = script, 1, rng.uniform(0.8, 1)
        self._slant, self._stems, self._shading = rng.uniform(0.1, 0.8), rng.uniform(1.1, 2.2), rng.uniform(0, 2)
        self._capitals_only, self._small_capitals, self._pen = False, 0, rng.uniform(0.6, 1.2)
        self._width *= rng.uniform(1, 1.4)
        self._letter_gap /= 2

    def _reverse(self, letter: str) -> None:
        if form := self._form(letter):
            self._forms[letter, False] = form.transformed(np.diag([-1.0, 1]), (form.width, 0))

    def _write_upside_down(self, shape: str, for_letter: str) -> None:
        if form := self._form(shape):
            strange = form.transformed(np.diag([1.0, -1]), (0, BODY)).shaken(2, self._rng)
            self._forms[for_letter, False] = self._forms[for_letter, True] = strange

    def _can_write(self, character: str) -> bool:
        return self._form(character) is not None

    def _usual_advance(self) -> float:
        return _SCALE * float(np.mean([form.width for form in map(self._form, COMMON) if form]))

    def _form(self, character: str, second: bool = False) -> Letterform | None:
        """A writer keeps to one form of a character, and now and then uses a second."""
        if (character, second) not in self._forms:
            rng, size = self._rng, np.exp(self._rng.normal(0, 0.08))
            small_capital = character.islower() and character not in "ßſ" and rng.random() < self._small_capitals
            joined = not small_capital and rng.random() < self._joined_share
            form = choose_letterform(character.upper() if small_capital else character, joined, rng, self._script)
            matrix = np.diag([self._width, 1]) * size * (self._small_capital_size if small_capital else 1)
            self._forms[character, second] = form and form.transformed(matrix).shaken(self._unsteadiness, rng)
        return self._forms[character, second]

    def _ink(self, text: str) -> tuple[Points, float]:
        rng, cursor = self._rng, 0.0
        runs: list[list[Points]] = []  # Each is written without lifting the pen.
        marks: list[Points] = []
        text = re.sub(r"s(?=[^\W\d])", "ſ", text) if self._script == "kurrent" else text
        for before, character in zip(" " + text, text, strict=False):
            cursor += self._space(before, character) / _SCALE + _ROOM_FOR_SIGNS * (not character.isalpha())
            if not (form := self._form(character, rng.random() < _SECOND_FORM_SHARE)):
                continue
            form = form.shaken(0.75 * self._unsteadiness, rng)
            flattened = 1 - 0.4 * self._haste * rng.random() * (before.isalpha() and character.islower())
            for number, stroke in enumerate(form.strokes):
                points = self._in_proportion(stroke.points, flattened) + (cursor, 0)
                joins = before.islower() and character.islower() if number == 0 else character.isalpha()
                if stroke.apart:
                    late = self._haste * rng.random() * (character in "ijt")  # Dots and bars trail after.
                    marks += [points + (4 * late, 0)] * (character == "t" or late < _FORGOTTEN_DOT)
                elif joins and rng.random() < self._joining / (3 if number or stroke.points[0, 1] > 1.3 * BODY else 1):
                    runs[-1].append(points)
                else:
                    runs.append([points])
            # A joined form has room for its join in it.
            cursor += form.width + self._letter_gap / _SCALE * rng.uniform(0.4, 1.6) * (0.4 if form.joined else 1)
        paths = [*map(pen_path, marks), *(pen_path(np.concatenate(run), self._haste * rng.random()) for run in runs)]
        size = int(2 * _ROOM), int(cursor * _SCALE + 2 * _ROOM)
        paths = [path @ np.array([[1, 0], [self._slant, -1]]) * _SCALE + _ROOM for path in paths]
        ink = trace([*paths, *map(self._swollen, paths if self._shading else ())], size)
        return np.argwhere(ink)[:, ::-1].astype(np.float64) - _ROOM, cursor * _SCALE

    def _swollen(self, path: Points) -> Points:
        """The second edge of the nib's stroke."""
        steps = np.gradient(path, axis=0)
        downwards = (steps[:, 1:] / (np.linalg.norm(steps, axis=1, keepdims=True) + 0.1)).clip(0)
        return np.asarray(path + downwards * (self._shading, 0))

    def _in_proportion(self, points: Points, flattened: float) -> Points:
        reach = BODY * self._stems
        heights = np.interp(
            points[:, 1], (-3 * BODY, 0, BODY, 4 * BODY), (-3 * reach, 0, BODY * flattened, BODY + 3 * reach)
        )
        return np.stack([points[:, 0], heights], axis=1)
