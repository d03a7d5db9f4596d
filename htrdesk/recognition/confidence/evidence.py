"""How strongly ink and language back each character of a reading, before calibration."""

import math

import numpy as np

from htrdesk.document.reading import Evidence, Posteriors
from htrdesk.models.alphabet import BLANK
from htrdesk.models.ctc import Spike
from htrdesk.models.manifest import Decoding
from htrdesk.recognition.decoding.beam_search import fit
from htrdesk.recognition.language.language_model import Language

_FAINTEST_RIVAL = 0.005
_FOLLOWING = 3  # The characters after a change whose fit is weighed with it.


def weigh(posteriors: Posteriors, spikes: list[Spike], language: Language | None, decoding: Decoding) -> list[Evidence]:
    letters = ["", *posteriors.characters]
    text = f" {''.join(letters[spike.label] for spike in spikes)} "
    scores = [language.log_probability(text[:at], text[at]) if language else 0 for at in range(1, len(text))]
    fits = [fit(score, decoding) for score in scores]

    def gain(start: int, middle: str, end: int) -> float:
        """How many times better the language likes the text with `middle` in place of text[start:end]."""
        if language is None:
            return 1
        before, theirs = text[:start], 1.0
        for character in middle + text[end : end + _FOLLOWING]:
            theirs *= fit(language.log_probability(before, character), decoding)
            before += character
        return theirs / math.prod(fits[start - 1 : end - 1 + _FOLLOWING])

    def against(offset: int, spike: Spike, rivals: list[tuple[float, int]]) -> float:
        if not rivals:
            return 1 - spike.confidence
        theirs = sum(share * gain(offset, letters[label], offset + 1) for share, label in sorted(rivals)[-3:])
        return theirs / (theirs + spike.confidence)

    def gap(offset: int, share: float, label: int) -> float:
        theirs = share * gain(offset, letters[label], offset) if share >= _FAINTEST_RIVAL else share
        return theirs / (theirs + 1 - share)

    gaps = [gap(offset, *strongest) for offset, strongest in enumerate(_strongest_between(posteriors, spikes), 1)]
    return [
        Evidence(
            against(at + 1, spike, rivals),
            max(gaps[at:]) if spike is spikes[-1] else gaps[at],
            spike.frame - (spikes[at - 1].frame if at else -1),
            -scores[at],
            -scores[at + 1],
        )
        for at, (spike, rivals) in enumerate(zip(spikes, _rivals(posteriors, spikes), strict=True))
    ]


def _rivals(posteriors: Posteriors, spikes: list[Spike]) -> list[list[tuple[float, int]]]:
    """At each spike, the share and label of whatever else the ink could be, blank included."""
    there = posteriors.probabilities[[spike.frame for spike in spikes]]
    rivals: list[list[tuple[float, int]]] = [[] for _ in spikes]
    there[np.arange(len(spikes)), [spike.label for spike in spikes]] = 0
    places, labels = np.divmod(np.flatnonzero(there > _FAINTEST_RIVAL), there.shape[1])
    for at, label, share in zip(places.tolist(), labels.tolist(), there[places, labels].tolist(), strict=True):
        rivals[at].append((share, label))
    return rivals


def _strongest_between(posteriors: Posteriors, spikes: list[Spike]) -> list[tuple[float, int]]:
    """Before each spike and after the last, the share and label of the likeliest character but those on either side."""
    frames, space = np.arange(len(posteriors.probabilities)), posteriors.characters.find(" ") + 1
    places = [spike.frame for spike in spikes]
    sides, gaps = np.array([space, *(spike.label for spike in spikes), space]), np.searchsorted(places, frames)
    others = posteriors.probabilities.copy()
    others[places] = others[:, BLANK] = others[frames, sides[gaps]] = others[frames, sides[gaps + 1]] = 0
    labels = others.argmax(axis=1)
    strongest = [(0.0, BLANK)] * (len(spikes) + 1)
    for gap, share, label in zip(gaps.tolist(), others[frames, labels].tolist(), labels.tolist(), strict=True):
        if share > strongest[gap][0]:
            strongest[gap] = share, label
    return strongest
