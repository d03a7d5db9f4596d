"""What every made-up writer has: a pen, a way of spacing, and a steadier or less steady hand."""

import string
import unicodedata
from abc import ABC, abstractmethod

import cv2
import numpy as np

from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Grey
from htrdesk.imaging.augment import SPARE_ROWS
from htrdesk.imaging.line_image import LineGeometry, cut_line, line_pitch
from htrdesk.training.data.corpus import Sample
from htrdesk.training.synthesis.fonts import X_HEIGHT, Face
from htrdesk.training.synthesis.letterforms import Points

COMMON = "etaoinsrhldcumpg"
REVERSIBLE = "sSzZjJceagNLP3479"  # A reversed b or p is another letter, and is read as that.
_LONGEST_HEADING = 22  # A hand that writes whole sentences in capitals means small letters, and is transcribed so.
_CANVAS_HEIGHT, _BASE, _MARGIN = 6 * X_HEIGHT, 4 * X_HEIGHT, X_HEIGHT


class Writer(ABC):
    def __init__(self, face: Face, rng: np.random.Generator) -> None:
        self._rng, self.face = rng, face
        self.by_hand = by_hand = face in (Face.HAND, Face.PLAIN)
        self._unsteadiness = rng.uniform(0.5, 1.4) if by_hand else rng.uniform(0, 0.2)
        self._haste = rng.choice([0, rng.random(), rng.random()]) if by_hand else 0
        self._joining = rng.choice([0, rng.random()]) if by_hand else 0
        self._traces_spine, self._pen = True, rng.uniform(0.7, 1.6)
        self._ribbon = False
        """A typewriter's: it clogs some letters and starves others."""
        self._letter_gap = rng.choice([0, rng.uniform(-0.1, 0.25)]) * X_HEIGHT
        self._word_gap = rng.uniform(*{Face.TYPEWRITER: (1.1, 1.5), Face.PRINT: (0.4, 1.2)}.get(face, (0.5, 1.7)))
        self._word_gap = self._word_gap * X_HEIGHT + 2 * max(self._letter_gap, 0)
        self._capitals_only = False
        self._pencil = by_hand and rng.random() < 0.1

    def write_like_a_child(self) -> None:
        """Slow, unjoined and uneven, mostly in pencil, with a letter or two reversed."""
        rng = self._rng
        self._unsteadiness, self._haste, self._joining = rng.uniform(1.3, 2.1), 0, 0
        self._traces_spine, self._pen, self._pencil = True, rng.uniform(0.7, 1.3), rng.random() < 0.7
        self._letter_gap = rng.uniform(0, 0.3) * X_HEIGHT
        self._word_gap = rng.uniform(0.9, 2) * X_HEIGHT + 2 * self._letter_gap
        for letter in rng.choice(list(REVERSIBLE), rng.integers(4)).tolist():
            self._reverse(letter)

    def invent_letterforms(self) -> None:
        """Give some letters shapes that no encoder can know, so that only the context tells what they are."""
        letters, shapes = (self._rng.choice(list(pool), 5, replace=False) for pool in (COMMON, string.ascii_letters))
        for letter, shape in zip(letters.tolist(), shapes.tolist(), strict=True):
            self._write_upside_down(shape, letter)

    def sample(self, text: str, geometry: LineGeometry) -> Sample | None:
        image, baseline, written = self.write(text)
        if not written:
            return None
        # A lone letter is cut at the size of the writer's other lines, as it is on a page.
        pitch = 0.83 * (self._usual_advance() + self._letter_gap) + 0.17 * self._word_gap
        return Sample(
            cut_line(image, baseline, line_pitch(baseline, len(written), float(pitch)), geometry, SPARE_ROWS), written
        )

    def write(self, text: str) -> tuple[Grey, Polyline, str]:
        """Dark ink on white, its baseline, and the text written: letters that the writer lacks are simplified."""
        if self._capitals_only and (len(text) <= _LONGEST_HEADING or not self.by_hand):
            text = text.upper()
        written = " ".join("".join(map(self._writable, text)).split())
        points, length = self._ink(written)
        end = _MARGIN + max(length, 1)
        return self._draw(points, int(end) + _MARGIN), ((_MARGIN, _BASE), (end, _BASE)), written

    @abstractmethod
    def _ink(self, text: str) -> tuple[Points, float]:
        """The pixels that the pen touches, from the baseline's start, and that line's length."""

    @abstractmethod
    def _can_write(self, character: str) -> bool: ...

    @abstractmethod
    def _usual_advance(self) -> float: ...

    @abstractmethod
    def _reverse(self, letter: str) -> None: ...

    @abstractmethod
    def _write_upside_down(self, shape: str, for_letter: str) -> None: ...

    def _space(self, before: str, character: str) -> float:
        """The room that comes before a character's ink, beyond the gap between letters."""
        usual = (character == " ") * (1 + self._rng.uniform(-0.3, 0.4) * self._unsteadiness)
        return float(self._word_gap * (usual + self.by_hand * slack(before, character, self._rng)))

    def _writable(self, character: str) -> str:
        return next(filter(self._can_write, (character, unicodedata.normalize("NFD", character)[0])), " ")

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


def slack(before: str, character: str, rng: np.random.Generator) -> float:
    """In spaces. People leave room around signs where a typist would not, and leave out a comma's."""
    if before == "," and character == " ":
        return -rng.uniform(0, 0.6)
    if " " not in (before, character) and (character in "([_:" or before in "(_"):
        return max(rng.uniform(-0.4, 0.9 if character in "([" else 0.5), 0)
    return 0
