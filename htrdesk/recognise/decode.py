"""From a lattice to characters: greedily, or by a beam search that a language model guides."""

import heapq
import math
from collections import defaultdict

import numpy as np

from htrdesk.domain.reading import Guess, Lattice
from htrdesk.imaging.line_image import END_MARGIN, PITCH
from htrdesk.nets.alphabet import BLANK
from htrdesk.nets.ctc import Spike, force_align, greedy_decode
from htrdesk.nets.strip import FRAME_WIDTH
from htrdesk.recognise.language_model import LanguageModel

_BEAM = 12
_LANGUAGE_WEIGHT = 0.5
_CHARACTER_BONUS = 0.8  # Offsets the language model's cost for each character, which would favour dropping them.
_FAINTEST_CANDIDATE = 0.002  # The language model only chooses among what the ink could be.
_MOST_CANDIDATES = 6
_HOPELESS = 1e-4


def best_path(lattice: Lattice) -> list[Guess]:
    return _guesses(lattice, greedy_decode(lattice.probabilities))


def beam_search(lattice: Lattice, language: LanguageModel) -> list[Guess]:
    text = _search(lattice, language)
    if not text:
        return []
    labels = [lattice.characters.index(character) + 1 for character in text]
    (frames,) = force_align([np.log(lattice.probabilities + 1e-12)], [labels])
    confidences = lattice.probabilities[frames, labels].tolist()
    return _guesses(lattice, list(map(Spike, labels, frames.tolist(), confidences)))


def _guesses(lattice: Lattice, spikes: list[Spike]) -> list[Guess]:
    margin = END_MARGIN * PITCH / FRAME_WIDTH
    span = max(len(lattice.probabilities) - 2 * margin, 1)
    return [
        Guess(lattice.characters[each.label - 1], each.confidence, (each.frame + 0.5 - margin) / span)
        for each in spikes
    ]


def _search(lattice: Lattice, language: LanguageModel) -> str:
    """CTC prefix search. Each text has two scores: for paths that end in a blank, and in its last character."""
    candidates: list[list[tuple[float, str]]] = [[] for _ in lattice.probabilities]
    for frame, label in np.argwhere(lattice.probabilities[:, 1:] > _FAINTEST_CANDIDATE).tolist():
        candidates[frame].append((float(lattice.probabilities[frame, label + 1]), lattice.characters[label]))

    def fit(text: str, character: str) -> float:
        return math.exp(_LANGUAGE_WEIGHT * language.log_probability(text, character) + _CHARACTER_BONUS)

    beam = {" ": [1.0, 0.0]}
    for blank, choices in zip(lattice.probabilities[:, BLANK].tolist(), candidates, strict=True):
        grown: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        choices = heapq.nlargest(_MOST_CANDIDATES, choices)
        for text, (after_blank, after_character) in beam.items():
            either = after_blank + after_character
            grown[text][0] += either * blank
            for probability, character in choices:
                if character != text[-1]:
                    grown[text + character][1] += either * probability * fit(text, character)
                elif character == " ":
                    grown[text][1] += either * probability
                else:
                    grown[text][1] += after_character * probability
                    grown[text + character][1] += after_blank * probability * fit(text, character)
        ranked = heapq.nlargest(_BEAM, grown.items(), key=lambda entry: entry[1][0] + entry[1][1])
        top = sum(ranked[0][1]) or 1.0
        beam = {text: [a / top, b / top] for text, (a, b) in ranked if a + b >= top * _HOPELESS} or beam
    return max(beam, key=lambda text: sum(beam[text]) * (1 if text[-1] == " " else fit(text, " "))).strip(" ")
