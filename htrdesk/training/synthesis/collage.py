"""New text in a real writer's letters, cut from their lines and joined.

These lines carry real hands into languages that the ground truth lacks. They are never shown or saved.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from htrdesk.document.page import Grey
from htrdesk.imaging.augment import SPARE_ROWS, without_spare_rows
from htrdesk.imaging.grey import resized
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.models.ctc import frames_needed
from htrdesk.recognition.decoding.placing import place_text
from htrdesk.recognition.recogniser import Recogniser
from htrdesk.training.data.corpus import Sample
from htrdesk.training.data.shares import Percentages, draw_probabilities
from htrdesk.training.synthesis.letterforms import choose_letterform, pen_path, trace
from htrdesk.training.synthesis.writer import slack

_LINES_A_WRITER = 36
_LONGEST_PIECE = 5
_DRAWN_SHARE_OF_SIGNS = 0.3
_FINER = 3  # Signs are drawn this much larger, and then shrunk.
_SLANTS = np.linspace(-0.4, 1.0, 8)


@dataclass(frozen=True, eq=False)
class _Hand:
    """A writer's lines, set upright and end to end."""

    image: Grey
    text: str
    """Characters that the aligner doubted are replaced by NUL, so that they are never used."""
    edges: NDArray[np.int64]
    """Character i lies between columns edges[i] and edges[i + 1]."""
    slant: float


class CollageWriter:
    def __init__(self, hands: Sequence[_Hand], geometry: LineGeometry, rng: np.random.Generator) -> None:
        """The first hand writes. Letters that it never used come from the others."""
        self._rng, self._hands, self._geometry = rng, hands, geometry
        self._pen = int(rng.integers(3, 6))

    def sample(self, text: str) -> Sample | None:
        pieces, written = [], ""
        while text:
            piece, used = self._next_piece(text)
            if piece is not None and not (used[0] == " " and written[-1:] in ("", " ")):
                room = round(self._geometry.pitch * max(slack(written[-1:] or " ", used[0], self._rng), 0))
                pieces.append(np.pad(piece, ((0, 0), (room, 0))))
                written += used
            text = text[len(used) :]
        if not (written := written.strip()):
            return None
        line = np.concatenate(pieces, axis=1)
        evenness = min(len(written) / 28, 0.5)  # A lone i or m keeps its own width.
        line = resized(
            line, line.shape[1] ** (1 - evenness) * (self._geometry.pitch * len(written)) ** evenness, len(line)
        )
        return Sample(_shear(np.pad(line, ((0, 0), (9, 9))), -self._hands[0].slant, self._geometry), written)

    def _next_piece(self, text: str) -> tuple[Grey | None, str]:
        """The longest run of the text that the writer wrote in one go, since it keeps their joins."""
        runs = [text[:size] for size in range(int(self._rng.integers(2, _LONGEST_PIECE + 1)), 0, -1)]
        letters = (text[0], unicodedata.normalize("NFD", text[0])[0])
        wishes = [(self._hands[0], run) for run in runs] + [(hand, each) for each in letters for hand in self._hands]
        if not text[0].isalpha() and text[0] != " " and self._rng.random() < _DRAWN_SHARE_OF_SIGNS:
            wishes = []
        for hand, run in wishes:
            found = hand.text.find(run, self._rng.integers(len(hand.text)))
            found = found if found >= 0 else hand.text.find(run)
            if found >= 0:
                return hand.image[:, hand.edges[found] : hand.edges[found + len(run)]], run
        return self._drawn(text[0]), text[0]

    def _drawn(self, character: str) -> Grey | None:
        """Or a model would learn that real hands never write the signs that the ground truth lacks."""
        if not (form := choose_letterform(character, False, self._rng)):
            return None
        form, scale = form.shaken(1.2, self._rng), _FINER * self._geometry.pitch * self._rng.uniform(0.065, 0.095)
        origin = 1.5 * scale, _FINER * (SPARE_ROWS + self._geometry.baseline_row)
        paths = [pen_path(stroke.points) * (scale, -scale) + origin for stroke in form.strokes]
        height, width = len(self._hands[0].image), round(max(path[:, 0].max() for path in paths) / _FINER) + 2
        ink = trace(paths, (_FINER * height, _FINER * max(width, 2)), self._pen)
        return resized(np.asarray(cv2.blur(ink, (3, 3))), max(width, 2), height)


class Collages:
    def __init__(
        self, folders: Mapping[str, list[Sample]], aligner: Recogniser, shares: Percentages, fewest_letters: int = 300
    ) -> None:
        hands, self._geometry = {}, aligner.manifest.geometry
        for name, folder in tqdm(folders.items(), "Cutting letters", disable=None, leave=False, delay=1):
            roomy = (each for each in folder if self._geometry.frames(each.image) >= frames_needed(each.text))
            if plain := [sample for sample in roomy if not sample.struck][:_LINES_A_WRITER]:
                hand = _cut_hand(plain, aligner)
                if len(hand.text.replace("\0", "")) >= fewest_letters:
                    hands[name] = hand
        self._hands = list(hands.values())
        self._shares = draw_probabilities(dict.fromkeys(hands, 1), shares) if hands else None

    def __len__(self) -> int:
        return len(self._hands)

    def writer(self, rng: np.random.Generator) -> CollageWriter:
        return CollageWriter(
            [self._hands[index] for index in rng.choice(len(self), 13, p=self._shares)], self._geometry, rng
        )


def _cut_hand(samples: list[Sample], aligner: Recogniser) -> _Hand:
    geometry, lines = aligner.manifest.geometry, aligner.encode([without_spare_rows(each.image) for each in samples])
    slant = _slant(np.concatenate([sample.image for sample in samples[:6]], axis=1), geometry)
    images, text, edges, offset = [], "", [], 0
    for sample, line in zip(samples, lines, strict=True):
        labels = np.array([line.standard.characters.find(each) + 1 for each in sample.text])
        frames = place_text(line.standard, sample.text)
        sure = (line.standard.probabilities[frames, labels] > 0.3) & (labels > 0)
        images.append(_shear(sample.image, slant, geometry))
        own_edges, plausible = _letter_edges(images[-1], sample.text, (frames + 0.5) * geometry.frame_width, geometry)
        usable = sure & plausible & (sure.mean() > 0.7)
        text += "".join(each if ok else "\0" for each, ok in zip(sample.text, usable, strict=True)) + "\0"
        edges.append(offset + own_edges)
        offset += sample.image.shape[1]
    return _Hand(np.concatenate(images, axis=1), text, np.concatenate(edges), slant)


def _letter_edges(
    image: Grey, text: str, centres: NDArray[np.float64], geometry: LineGeometry
) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """The cuts that cross the least ink while giving each letter about its usual width; and which letters got it."""
    ink = image[SPARE_ROWS + geometry.height // 5 : SPARE_ROWS + geometry.baseline_row + 4].sum(axis=0) / 255
    usual = np.array([_usual_width(character) for character in text])
    usual *= (np.ptp(centres) + geometry.pitch) / usual.sum()
    strictness = np.array([0.0 if character == " " else 1.0 for character in text])
    stops = np.concatenate([[centres[0] - 14], centres, [centres[-1] + 14]])
    choices = [np.arange(int(left) - 2, int(right) + 4).clip(0, len(ink) - 1) for left, right in pairwise(stops)]
    cost, steps = ink[choices[0]], []
    for index, (left, right) in enumerate(pairwise(choices)):
        widths, off_centre = right - left[:, None], (right + left[:, None]) / 2 - centres[index]
        shape = 6 * np.log(widths.clip(0.5) / usual[index]) ** 2 + (off_centre / 3.5) ** 2
        total = cost[:, None] + strictness[index] * shape + 100 * (widths < 1)
        steps.append(total.argmin(axis=0))
        cost = total.min(axis=0) + ink[right]
    picks = [int(cost.argmin())]
    for step in reversed(steps):
        picks.append(int(step[picks[-1]]))
    edges = np.array([columns[pick] for columns, pick in zip(choices, reversed(picks), strict=True)])
    ratios = np.diff(edges) / usual
    return edges, (ratios > 0.6) & ((ratios < 1.7) | (strictness == 0))


def _usual_width(character: str) -> float:
    if character in "iîïlI.,;:'!":
        return 0.6
    if character in "mwMW":
        return 1.55
    if character in "tfjrsceéè()-1":
        return 0.87
    return 1.25 if character.isupper() or character == " " else 1.08


def _slant(image: Grey, geometry: LineGeometry) -> float:
    """Upright strokes pile their ink into few columns."""
    return float(
        max(_SLANTS, key=lambda slant: np.square(_shear(image, slant, geometry).sum(axis=0, dtype=float)).sum())
    )


def _shear(image: Grey, slant: float, geometry: LineGeometry) -> Grey:
    """Takes a rightward slant out, about the middle of the small letters."""
    middle = SPARE_ROWS + geometry.middle_row
    matrix = np.array([[1, slant, -slant * middle], [0, 1, 0]])
    return np.asarray(cv2.warpAffine(image, matrix, image.shape[::-1], flags=cv2.INTER_CUBIC))
