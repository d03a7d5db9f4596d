"""How strongly ink and language back each character of a reading, before calibration."""

import math

import numpy as np

from htrdesk.domain.reading import Evidence, Lattice
from htrdesk.nets.alphabet import BLANK
from htrdesk.nets.ctc import Spike
from htrdesk.recognise.decode import fit
from htrdesk.recognise.language_model import Language

_FAINTEST_RIVAL = 0.005
_FOLLOWING = 3  # The characters after a change whose fit is weighed with it.


def weigh(lattice: Lattice, spikes: list[Spike], language: Language | None) -> list[Evidence]:
    letters = ["", *lattice.characters]
    text = f" {''.join(letters[spike.label] for spike in spikes)} "

    def worth(start: int, middle: str, end: int) -> float:
        """The language's factor for the text with `middle` in place of text[start:end]."""
        rest = middle + text[end : end + _FOLLOWING]
        return (
            math.prod(fit(language, text[:start] + rest[:at], rest[at]) for at in range(len(rest))) if language else 1
        )

    def against(offset: int, spike: Spike) -> float:
        if 1 - spike.confidence < _FAINTEST_RIVAL:
            return 1 - spike.confidence
        frame = lattice.probabilities[spike.frame]
        rivals = [label for label in np.flatnonzero(frame > _FAINTEST_RIVAL).tolist() if label != spike.label]
        if not rivals:
            return 1 - spike.confidence
        rivals = sorted(rivals, key=frame.__getitem__)[-3:]
        theirs = sum(float(frame[label]) * worth(offset, letters[label], offset + 1) for label in rivals)
        return theirs / (theirs + spike.confidence * worth(offset, text[offset], offset + 1))

    def gap(offset: int, before: Spike, after: Spike) -> float:
        between = lattice.probabilities[before.frame + 1 : after.frame].copy()
        between[:, [BLANK, before.label, after.label]] = 0
        if (strongest := float(between.max(initial=0))) < _FAINTEST_RIVAL:
            return strongest
        theirs = strongest * worth(offset, letters[int(between.max(axis=0).argmax())], offset)
        return theirs / (theirs + (1 - strongest) * worth(offset, "", offset))

    space = lattice.characters.find(" ") + 1
    stops = [Spike(space, -1, 1), *spikes, Spike(space, len(lattice.probabilities), 1)]
    gaps = [gap(offset, stops[offset - 1], stops[offset]) for offset in range(1, len(stops))]
    surprises = [-language.log_probability(text[:at], text[at]) if language else 0 for at in range(1, len(text))]
    return [
        Evidence(
            against(at + 1, spike),
            max(gaps[at:]) if spike is spikes[-1] else gaps[at],
            spike.frame - stops[at].frame,
            surprises[at],
            surprises[at + 1],
        )
        for at, spike in enumerate(spikes)
    ]
