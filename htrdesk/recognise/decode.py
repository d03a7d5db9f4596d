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
from htrdesk.recognise.language_model import ORDER, LanguageModel

_BEAM = 10
_LANGUAGE_WEIGHT = 0.5
_CHARACTER_BONUS = 1.2  # Offsets the language model's cost for each character, which would favour dropping them.
_FAINTEST_CANDIDATE = 0.002  # The language model only chooses among what the ink could be.
_MOST_CANDIDATES = 6
_HOPELESS = 1e-3
_PLAIN = 0.98  # A character this sure from the ink alone is not weighed against the language.


def best_path(lattice: Lattice) -> list[Guess]:
    return _guesses(lattice, greedy_decode(lattice.probabilities))


def beam_search(lattice: Lattice, language: LanguageModel) -> list[Guess]:
    text = _search(lattice, language)
    if not text:
        return []
    labels = [lattice.characters.index(character) + 1 for character in text]
    greedy = greedy_decode(lattice.probabilities)
    if [spike.label for spike in greedy] == labels:
        frames = np.array([spike.frame for spike in greedy])
    else:
        (frames,) = force_align([np.log(lattice.probabilities + 1e-12)], [labels])
    confidences = lattice.probabilities[frames, labels].tolist()
    spikes = enumerate(map(Spike, labels, frames.tolist(), confidences))
    return _guesses(
        lattice, [each._replace(confidence=_sureness(lattice, language, text, at, each)) for at, each in spikes]
    )


def _guesses(lattice: Lattice, spikes: list[Spike]) -> list[Guess]:
    margin = END_MARGIN * PITCH / FRAME_WIDTH
    span = max(len(lattice.probabilities) - 2 * margin, 1)
    return [
        Guess(lattice.characters[label - 1], round(confidence, 3), round((frame + 0.5 - margin) / span, 3))
        for label, frame, confidence in spikes
    ]


def _search(lattice: Lattice, language: LanguageModel) -> str:
    """CTC prefix search. Each text has two scores: for paths that end in a blank, and in its last character."""
    candidates: list[list[tuple[float, str]]] = [[] for _ in lattice.probabilities]
    for frame, label in np.argwhere(lattice.probabilities[:, 1:] > _FAINTEST_CANDIDATE).tolist():
        candidates[frame].append((float(lattice.probabilities[frame, label + 1]), lattice.characters[label]))

    beam = {" ": [1.0, 0.0]}
    for blank, choices in zip(lattice.probabilities[:, BLANK].tolist(), candidates, strict=True):
        if not choices:
            beam = {text: [sum(scores), 0.0] for text, scores in beam.items()}
            continue
        grown: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        choices = heapq.nlargest(_MOST_CANDIDATES, choices)
        floor = _HOPELESS * max(blank, choices[0][0])
        for text, (after_blank, after_character) in beam.items():
            either = after_blank + after_character
            grown[text][0] += either * blank
            for probability, character in choices:
                if either * probability < floor:
                    break
                if character != text[-1]:
                    grown[text + character][1] += either * probability * _fit(language, text, character)
                elif character == " ":
                    grown[text][1] += either * probability
                else:
                    grown[text][1] += after_character * probability
                    grown[text + character][1] += after_blank * probability * _fit(language, text, character)
        beam = _pruned(grown) or beam
    return max(beam, key=lambda text: sum(beam[text]) * (1 if text[-1] == " " else _fit(language, text, " "))).strip(
        " "
    )


def _pruned(beam: dict[str, list[float]]) -> dict[str, list[float]]:
    """The best few, scaled to the best. Texts with the same ending fare alike from here on, so one is enough."""
    ranked = sorted(
        ((after_blank + after_character, text) for text, (after_blank, after_character) in beam.items()), reverse=True
    )
    top = ranked[0][0]
    by_ending: dict[str, str] = {}
    for score, text in ranked:
        if score <= top * _HOPELESS or len(by_ending) == _BEAM:
            break
        by_ending.setdefault(text[1 - ORDER :], text)
    return {text: [beam[text][0] / top, beam[text][1] / top] for text in by_ending.values()}


def _fit(language: LanguageModel, text: str, character: str) -> float:
    return math.exp(_LANGUAGE_WEIGHT * language.log_probability(text, character) + _CHARACTER_BONUS)


def _sureness(lattice: Lattice, language: LanguageModel, text: str, offset: int, spike: Spike) -> float:
    """A character's share of the evidence of ink and language, against others in its place and against none."""
    if spike.confidence > _PLAIN:
        return spike.confidence

    def worth(middle: str) -> float:
        start = " " + text[:offset]
        rest = middle + (text + " ")[offset + 1 : offset + ORDER]
        return math.prod(_fit(language, start + rest[:index], each) for index, each in enumerate(rest))

    frame = lattice.probabilities[spike.frame]
    own = spike.confidence * worth(text[offset])
    rivals = [label for label in np.argsort(frame)[-3:].tolist() if label != spike.label]
    against = sum(
        float(frame[label]) * worth("" if label == BLANK else lattice.characters[label - 1]) for label in rivals
    )
    return own / (own + against + 1e-30)
