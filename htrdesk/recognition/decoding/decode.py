"""From posteriors to characters: greedily, or by a beam search that a language model guides."""

import numpy as np

from htrdesk.document.reading import Guess, Posteriors
from htrdesk.models.ctc import Spike, force_align, greedy_decode
from htrdesk.models.manifest import Decoding
from htrdesk.recognition.decoding.beam_search import THOROUGH, Breadth, beam_search
from htrdesk.recognition.language.language_model import Language

_PRIOR_CHARACTERS = 5


def best_path(posteriors: Posteriors) -> list[Guess]:
    return as_guesses(posteriors, greedy_spikes(posteriors))


def greedy_spikes(posteriors: Posteriors) -> list[Spike]:
    return _without_spare_spaces(posteriors, greedy_decode(posteriors.probabilities))


def decode(
    posteriors: Posteriors,
    language: Language | None,
    decoding: Decoding,
    greedy: list[Spike] | None = None,
    breadth: Breadth = THOROUGH,
) -> list[Spike]:
    """Without spaces at the ends or two in a row. `greedy` is the result with no language, if that is known."""
    greedy = greedy or greedy_spikes(posteriors)
    if language is None:
        return greedy
    text = beam_search(posteriors, language, decoding, unclearness(greedy, decoding), breadth)
    labels = [posteriors.characters.index(character) + 1 for character in text]
    if [spike.label for spike in greedy] == labels:
        return greedy
    if not labels:
        return []
    frames = force_align(posteriors.probabilities, labels)
    return list(map(Spike, labels, frames.tolist(), posteriors.probabilities[frames, labels].tolist()))


def as_text(posteriors: Posteriors, spikes: list[Spike]) -> str:
    return "".join(posteriors.characters[spike.label - 1] for spike in spikes)


def as_guesses(posteriors: Posteriors, spikes: list[Spike]) -> list[Guess]:
    margin = posteriors.margin
    span = max(len(posteriors.probabilities) - 2 * margin, 1)
    numbers = np.array([(confidence, (frame + 0.5 - margin) / span) for _, frame, confidence in spikes]).round(3)
    return list(map(Guess, as_text(posteriors, spikes), *numbers.reshape(-1, 2).T.tolist()))


def _without_spare_spaces(posteriors: Posteriors, spikes: list[Spike]) -> list[Spike]:
    space = posteriors.characters.find(" ") + 1
    labels = [space, *(spike.label for spike in spikes)]
    kept = [spike for before, spike in zip(labels, spikes, strict=False) if not before == spike.label == space]
    return kept[:-1] if kept and kept[-1].label == space else kept


def unclearness(spikes: list[Spike], decoding: Decoding) -> float:
    """From 0 to 1. In a clear line an odd spelling is the writer's; in a scrawl it is more often the model's."""
    sureness = (sum(spike.confidence for spike in spikes) + _PRIOR_CHARACTERS * decoding.clear) / (
        len(spikes) + _PRIOR_CHARACTERS
    )
    return min(max((decoding.clear - sureness) / (decoding.clear - decoding.unclear), 0), 1)
