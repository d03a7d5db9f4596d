"""From a lattice to characters: greedily, or by a beam search that a language model guides."""

import math
from collections import defaultdict

import numpy as np

from htrdesk.domain.reading import Guess, Lattice
from htrdesk.imaging.line_image import END_MARGIN, PITCH
from htrdesk.nets.alphabet import BLANK
from htrdesk.nets.ctc import Spike, force_align, greedy_decode
from htrdesk.nets.strip import FRAME_WIDTH
from htrdesk.recognise.language_model import ORDER, Language

_BEAM = 10
_LANGUAGE_WEIGHT = 0.34
_CHARACTER_BONUS = 0.52  # Offsets the language model's cost for each character, which would favour dropping them.
# The ink's own choice counts this much more. That costs some errors, and keeps names and misspellings as written.
_HEAD_START = 2.7
_CLEAR, _UNCLEAR, _PRIOR_CHARACTERS = 0.95, 0.83, 5
_MORE_SAY = 0.9  # For the language model, in the least clear lines.
_FAINTEST_CANDIDATE = 0.004  # The language model only chooses among what the ink could be.
_MOST_CANDIDATES = 6
_HOPELESS = 3e-3
_STRANGEST = -9.0  # No spelling costs more than this log-probability, so that clear ink always wins.

_Prefix = tuple[str, float, float]
"""A text, and the scores of its paths that end in a blank and in its last character."""


def best_path(lattice: Lattice) -> list[Guess]:
    return as_guesses(lattice, decode(lattice, None))


def decode(lattice: Lattice, language: Language | None, greedy: list[Spike] | None = None) -> list[Spike]:
    """Without spaces at the ends or two in a row. `greedy` is the result with no language, if that is known."""
    greedy = greedy or _without_spare_spaces(lattice, greedy_decode(lattice.probabilities))
    if language is None:
        return greedy
    labels = [lattice.characters.index(character) + 1 for character in _search(lattice, language, unclearness(greedy))]
    if [spike.label for spike in greedy] == labels:
        return greedy
    if not labels:
        return []
    (frames,) = force_align([np.log(lattice.probabilities + 1e-12)], [labels])
    return list(map(Spike, labels, frames.tolist(), lattice.probabilities[frames, labels].tolist()))


def as_text(lattice: Lattice, spikes: list[Spike]) -> str:
    return "".join(lattice.characters[spike.label - 1] for spike in spikes)


def as_guesses(lattice: Lattice, spikes: list[Spike]) -> list[Guess]:
    margin = END_MARGIN * PITCH / FRAME_WIDTH
    span = max(len(lattice.probabilities) - 2 * margin, 1)
    return [
        Guess(lattice.characters[label - 1], round(confidence, 3), round((frame + 0.5 - margin) / span, 3))
        for label, frame, confidence in spikes
    ]


def fit(log_probability: float, say: float = 1) -> float:
    """The factor by which the language favours a character to which it gives this log-probability."""
    return math.exp(say * (_LANGUAGE_WEIGHT * max(log_probability, _STRANGEST) + _CHARACTER_BONUS))


def _without_spare_spaces(lattice: Lattice, spikes: list[Spike]) -> list[Spike]:
    space = lattice.characters.find(" ") + 1
    labels = [space, *(spike.label for spike in spikes)]
    kept = [spike for before, spike in zip(labels, spikes, strict=False) if not before == spike.label == space]
    return kept[:-1] if kept and kept[-1].label == space else kept


def unclearness(spikes: list[Spike]) -> float:
    """From 0 to 1. In a clear line an odd spelling is the writer's; in a scrawl it is more often the model's."""
    sureness = (sum(spike.confidence for spike in spikes) + _PRIOR_CHARACTERS * _CLEAR) / (
        len(spikes) + _PRIOR_CHARACTERS
    )
    return min(max((_CLEAR - sureness) / (_CLEAR - _UNCLEAR), 0), 1)


def _search(lattice: Lattice, language: Language, unclear: float) -> str:
    """CTC prefix search."""
    ink = lattice.probabilities.copy()
    ink[np.arange(len(ink)), ink.argmax(axis=1)] *= _HEAD_START ** (1 - unclear)
    say = 1 + _MORE_SAY * unclear
    frames, labels = np.divmod(np.flatnonzero(ink > _FAINTEST_CANDIDATE), ink.shape[1])
    candidates: dict[int, list[tuple[float, str]]] = defaultdict(list)
    for frame, label, probability in zip(frames.tolist(), labels.tolist(), ink[frames, labels].tolist(), strict=True):
        if label != BLANK:
            candidates[frame].append((probability, lattice.characters[label - 1]))

    def favour(text: str, character: str) -> float:
        return fit(language.log_probability(text, character), say)

    beam: list[_Prefix] = [(" ", 1.0, 0.0)]
    blanks, previous = ink[:, BLANK].tolist(), -1
    for frame, choices in candidates.items():
        if frame > previous + 1:  # The frames between were blank.
            beam = [(text, after_blank + after_character, 0.0) for text, after_blank, after_character in beam]
        previous, blank, choices = frame, blanks[frame], sorted(choices, reverse=True)[:_MOST_CANDIDATES]
        floor = _HOPELESS * max(blank, choices[0][0])
        blank_ends: dict[str, float] = {}
        totals: dict[str, float] = defaultdict(float)
        for text, after_blank, after_character in beam:
            either = after_blank + after_character
            blank_ends[text] = either * blank
            totals[text] += either * blank
            for probability, character in choices:
                if either * probability < floor:
                    break
                if character != text[-1]:
                    totals[text + character] += either * probability * favour(text, character)
                elif character == " ":
                    totals[text] += either * probability
                else:
                    totals[text] += after_character * probability
                    if after_blank * probability >= floor:
                        totals[text + character] += after_blank * probability * favour(text, character)
        beam = _pruned(totals, blank_ends) or beam
    endings = {text: sum(scores) * (1 if text[-1] == " " else favour(text, " ")) for text, *scores in beam}
    return max(endings, key=endings.__getitem__).strip(" ")


def _pruned(totals: dict[str, float], blank_ends: dict[str, float]) -> list[_Prefix]:
    """The best few, scaled to the best. Texts with the same ending fare alike from here on, so one is enough."""
    ranked = sorted(totals, key=totals.__getitem__, reverse=True)
    top = totals[ranked[0]]
    by_ending: dict[str, _Prefix] = {}
    for text in ranked:
        if totals[text] <= top * _HOPELESS or len(by_ending) == _BEAM:
            break
        if (ending := text[1 - ORDER :]) not in by_ending:
            after_blank = blank_ends.get(text, 0.0)
            by_ending[ending] = text, after_blank / top, (totals[text] - after_blank) / top
    return list(by_ending.values())
