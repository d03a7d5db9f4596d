"""New text in a real writer's letters, cut from their lines and joined.

These lines carry real hands into languages that the ground truth lacks. They are never shown or saved.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import tqdm

from htrdesk.domain.page import Grey
from htrdesk.imaging.augment import SPARE_ROWS, without_spare_rows
from htrdesk.imaging.grey import resized
from htrdesk.imaging.line_image import BASELINE_ROW, PITCH
from htrdesk.nets.ctc import force_align
from htrdesk.nets.precision import fastest_precision
from htrdesk.nets.standard_net import StandardNet
from htrdesk.nets.strip import FRAME_WIDTH, lay_out
from htrdesk.training.corpus import Sample

_LINES_A_WRITER = 36
_FEWEST_LETTERS = 300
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
    def __init__(self, hand: _Hand, others: Sequence[_Hand], chance: np.random.Generator) -> None:
        self._chance = chance
        # Letters that the writer never used come from the same few others throughout.
        self._hands = [hand, *(others[index] for index in chance.integers(len(others), size=12))]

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
        line = resized(line, (line.shape[1] * PITCH * len(written)) ** 0.5, len(line))
        return Sample(_shear(np.pad(line, ((0, 0), (9, 9))), -self._hands[0].slant), written)

    def _next_piece(self, text: str) -> tuple[Grey | None, str]:
        """The longest run of the text that the writer wrote in one go, since it keeps their joins."""
        runs = [text[:size] for size in range(int(self._chance.integers(2, _LONGEST_PIECE + 1)), 0, -1)]
        letters = (text[0], unicodedata.normalize("NFD", text[0])[0])
        wishes = [(self._hands[0], run) for run in runs] + [(hand, each) for each in letters for hand in self._hands]
        for hand, run in wishes:
            found = hand.text.find(run, self._chance.integers(len(hand.text)))
            found = found if found >= 0 else hand.text.find(run)
            if found >= 0:
                return hand.image[:, hand.edges[found] : hand.edges[found + len(run)]], run
        return None, text[0]


class Collages:
    def __init__(self, folders: Sequence[list[Sample]], aligner: StandardNet) -> None:
        hands = (
            _cut_hand(folder[:_LINES_A_WRITER], aligner)
            for folder in tqdm(folders, "Cutting letters", disable=None, leave=False)
        )
        self._hands = [hand for hand in hands if len(hand.text.replace("\0", "")) >= _FEWEST_LETTERS]

    def __len__(self) -> int:
        return len(self._hands)

    def writer(self, chance: np.random.Generator) -> CollageWriter:
        return CollageWriter(self._hands[chance.integers(len(self._hands))], self._hands, chance)


def _cut_hand(samples: list[Sample], aligner: StandardNet) -> _Hand:
    strip = lay_out([without_spare_rows(sample.image) for sample in samples], 512)
    with torch.no_grad(), fastest_precision(torch.device("cpu")):
        all_scores = aligner(strip.image, strip.inside).scores.log_softmax(dim=1).numpy()
    scores = [all_scores[span] for span in strip.spans]
    labels = [aligner.alphabet.encode(sample.text) for sample in samples]
    slant = _slant(np.concatenate([sample.image for sample in samples[:6]], axis=1))
    images, text, edges, offset = [], "", [], 0
    for sample, line_scores, line_labels, frames in zip(
        samples, scores, labels, force_align(scores, labels), strict=True
    ):
        sure = line_scores[frames, line_labels] > np.log(0.3)
        images.append(_shear(sample.image, slant))
        text += "".join(each if ok and sure.mean() > 0.75 else "\0" for each, ok in zip(sample.text, sure, strict=True))
        text += "\0"
        edges.append(offset + _letter_edges(images[-1], (frames + 0.5) * FRAME_WIDTH))
        offset += sample.image.shape[1]
    return _Hand(np.concatenate(images, axis=1), text, np.concatenate(edges), slant)


def _letter_edges(image: Grey, centres: NDArray[np.float64]) -> NDArray[np.int64]:
    """Between each two letters, the column with the least ink, preferring the middle."""
    ink = image[SPARE_ROWS + 8 : SPARE_ROWS + BASELINE_ROW + 5].sum(axis=0) / 255
    stops = np.concatenate([[centres[0] - 14], centres, [centres[-1] + 14]])
    offsets = np.abs(np.arange(len(ink)) - (stops[:-1, None] + stops[1:, None]) / 2) / (np.diff(stops)[:, None] / 2)
    return np.asarray(np.where(offsets <= 1, ink + 3 * offsets**2, 1e3 + offsets).argmin(axis=1))


def _slant(image: Grey) -> float:
    """Upright strokes pile their ink into few columns."""
    return float(max(_SLANTS, key=lambda slant: np.square(_shear(image, slant).sum(axis=0, dtype=float)).sum()))


def _shear(image: Grey, slant: float) -> Grey:
    """Takes a rightward slant out, about the middle of the small letters."""
    middle = SPARE_ROWS + BASELINE_ROW - 5
    matrix = np.array([[1, slant, -slant * middle], [0, 1, 0]])
    return np.asarray(cv2.warpAffine(image, matrix, image.shape[::-1], flags=cv2.INTER_CUBIC))
