"""From a lattice to characters: greedily, or by a beam search that a language model guides."""

import numpy as np

from htrdesk.document.reading import Guess, Lattice
from htrdesk.imaging.line_image import END_MARGIN, PITCH
from htrdesk.models.ctc import Spike, force_align, greedy_decode
from htrdesk.models.strip import FRAME_WIDTH
from htrdesk.recognition.decoding.beam_search import THOROUGH, Breadth, search
from htrdesk.recognition.language.language_model import Language

_CLEAR, _UNCLEAR, _PRIOR_CHARACTERS = 0.95, 0.83, 5


def best_path(lattice: Lattice) -> list[Guess]:
    return as_guesses(lattice, decode(lattice, None))


def decode(
    lattice: Lattice, language: Language | None, greedy: list[Spike] | None = None, breadth: Breadth = THOROUGH
) -> list[Spike]:
    """Without spaces at the ends or two in a row. `greedy` is the result with no language, if that is known."""
    greedy = greedy or _without_spare_spaces(lattice, greedy_decode(lattice.probabilities))
    if language is None:
        return greedy
    text = search(lattice, language, unclearness(greedy), breadth)
    labels = [lattice.characters.index(character) + 1 for character in text]
    if [spike.label for spike in greedy] == labels:
        return greedy
    if not labels:
        return []
    frames = force_align(lattice.probabilities, labels)
    return list(map(Spike, labels, frames.tolist(), lattice.probabilities[frames, labels].tolist()))


def as_text(lattice: Lattice, spikes: list[Spike]) -> str:
    return "".join(lattice.characters[spike.label - 1] for spike in spikes)


def as_guesses(lattice: Lattice, spikes: list[Spike]) -> list[Guess]:
    margin = END_MARGIN * PITCH / FRAME_WIDTH
    span = max(len(lattice.probabilities) - 2 * margin, 1)
    numbers = np.array([(confidence, (frame + 0.5 - margin) / span) for _, frame, confidence in spikes]).round(3)
    return list(map(Guess, as_text(lattice, spikes), *numbers.reshape(-1, 2).T.tolist()))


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
