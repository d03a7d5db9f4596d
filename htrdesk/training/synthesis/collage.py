"""New text in a real writer's letters, cut from their lines and joined.

These lines carry real hands into languages that the ground truth lacks. They are never shown or saved.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import tqdm

from htrdesk.document.page import Grey
from htrdesk.imaging.augment import SPARE_ROWS, without_spare_rows
from htrdesk.imaging.grey import resized
from htrdesk.imaging.line_image import BASELINE_ROW, PITCH
from htrdesk.models.ctc import force_align
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.models.precision import fastest_precision
from htrdesk.models.strip import FRAME_WIDTH, lay_out
from htrdesk.training.data.corpus import Sample
from htrdesk.training.data.shares import Percentages, draw_probabilities

_LINES_A_WRITER = 36
_LONGEST_PIECE = 5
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
    def __init__(self, hands: Sequence[_Hand], rng: np.random.Generator) -> None:
        """The first hand writes. Letters that it never used come from the others."""
        self._rng, self._hands = rng, hands

    def sample(self, text: str) -> Sample | None:
        pieces, written = [], ""
        while text:
            piece, used = self._next_piece(text)
            if piece is not None and not (used[0] == " " and written[-1:] in ("", " ")):
                pieces.append(piece)
                written += used
            text = text[len(used) :]
        if not (written := written.strip()):
            return None
        line = np.concatenate(pieces, axis=1)
        evenness = min(len(written) / 28, 0.5)  # A lone i or m keeps its own width.
        line = resized(line, line.shape[1] ** (1 - evenness) * (PITCH * len(written)) ** evenness, len(line))
        return Sample(_shear(np.pad(line, ((0, 0), (9, 9))), -self._hands[0].slant), written)

    def _next_piece(self, text: str) -> tuple[Grey | None, str]:
        """The longest run of the text that the writer wrote in one go, since it keeps their joins."""
        runs = [text[:size] for size in range(int(self._rng.integers(2, _LONGEST_PIECE + 1)), 0, -1)]
        letters = (text[0], unicodedata.normalize("NFD", text[0])[0])
        wishes = [(self._hands[0], run) for run in runs] + [(hand, each) for each in letters for hand in self._hands]
        for hand, run in wishes:
            found = hand.text.find(run, self._rng.integers(len(hand.text)))
            found = found if found >= 0 else hand.text.find(run)
            if found >= 0:
                return hand.image[:, hand.edges[found] : hand.edges[found + len(run)]], run
        return None, text[0]


class Collages:
    def __init__(
        self, folders: Mapping[str, list[Sample]], aligner: StandardNet, shares: Percentages, fewest_letters: int = 300
    ) -> None:
        hands = {}
        for name, folder in tqdm(folders.items(), "Cutting letters", disable=None, leave=False, delay=1):
            if plain := [sample for sample in folder if not sample.struck][:_LINES_A_WRITER]:
                hand = _cut_hand(plain, aligner)
                if len(hand.text.replace("\0", "")) >= fewest_letters:
                    hands[name] = hand
        self._hands = list(hands.values())
        self._shares = draw_probabilities(dict.fromkeys(hands, 1), shares) if hands else None

    def __len__(self) -> int:
        return len(self._hands)

    def writer(self, rng: np.random.Generator) -> CollageWriter:
        return CollageWriter([self._hands[index] for index in rng.choice(len(self), 13, p=self._shares)], rng)


def _cut_hand(samples: list[Sample], aligner: StandardNet) -> _Hand:
    strip = lay_out([without_spare_rows(sample.image) for sample in samples], 512)
    with torch.no_grad(), fastest_precision(torch.device("cpu")):
        probabilities = aligner(strip.image, strip.inside).scores.softmax(dim=1).numpy()
    slant = _slant(np.concatenate([sample.image for sample in samples[:6]], axis=1))
    images, text, edges, offset = [], "", [], 0
    for sample, span in zip(samples, strip.spans, strict=True):
        labels = aligner.alphabet.encode(sample.text)
        frames = force_align(probabilities[span], labels)
        sure = probabilities[span][frames, labels] > 0.3
        images.append(_shear(sample.image, slant))
        own_edges, plausible = _letter_edges(images[-1], sample.text, (frames + 0.5) * FRAME_WIDTH)
        usable = sure & plausible & (sure.mean() > 0.7)
        text += "".join(each if ok else "\0" for each, ok in zip(sample.text, usable, strict=True)) + "\0"
        edges.append(offset + own_edges)
        offset += sample.image.shape[1]
    return _Hand(np.concatenate(images, axis=1), text, np.concatenate(edges), slant)


def _letter_edges(image: Grey, text: str, centres: NDArray[np.float64]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """The cuts that cross the least ink while giving each letter about its usual width; and which letters got it."""
    ink = image[SPARE_ROWS + 8 : SPARE_ROWS + BASELINE_ROW + 4].sum(axis=0) / 255
    usual = np.array([_usual_width(character) for character in text])
    usual *= (np.ptp(centres) + PITCH) / usual.sum()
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


def _slant(image: Grey) -> float:
    """Upright strokes pile their ink into few columns."""
    return float(max(_SLANTS, key=lambda slant: np.square(_shear(image, slant).sum(axis=0, dtype=float)).sum()))


def _shear(image: Grey, slant: float) -> Grey:
    """Takes a rightward slant out, about the middle of the small letters."""
    middle = SPARE_ROWS + BASELINE_ROW - 5
    matrix = np.array([[1, slant, -slant * middle], [0, 1, 0]])
    return np.asarray(cv2.warpAffine(image, matrix, image.shape[::-1], flags=cv2.INTER_CUBIC))
