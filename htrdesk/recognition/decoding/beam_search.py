"""The text that ink and a language model together like best, by CTC prefix search."""

import math
from typing import NamedTuple

import numpy as np

from htrdesk.document.reading import Posteriors
from htrdesk.models.alphabet import BLANK
from htrdesk.models.ctc import Frames
from htrdesk.models.manifest import Decoding
from htrdesk.recognition.language.language_model import HISTORY, Language

_MOST_CANDIDATES = 6
_STRANGEST = -9.0  # No spelling costs more than this log-probability, so that clear ink always wins.

_Prefix = tuple[str, float, float]
"""A text, and the scores of all its paths and of those that end in a blank."""


class Breadth(NamedTuple):
    beam: int
    faintest: float
    """The least share of a frame that makes a candidate. The language model only chooses what the ink could be."""
    hopeless: float
    """A text that scores this share of the best, or less, is dropped."""


THOROUGH, ROUGH = Breadth(30, 0.004, 1e-3), Breadth(4, 0.02, 0.03)


def fit(log_probability: float, decoding: Decoding, say: float = 1) -> float:
    """The factor by which the language favours a character to which it gives this log-probability."""
    capped = log_probability if log_probability > _STRANGEST else _STRANGEST  # Much quicker than `max`.
    return math.exp(say * (decoding.lm_weight * capped + decoding.character_bonus))


def beam_search(
    posteriors: Posteriors, language: Language, decoding: Decoding, unclear: float, breadth: Breadth
) -> str:
    """The language has more say as `unclear` goes from 0 to 1."""
    ink = posteriors.probabilities.copy()
    ink[np.arange(len(ink)), ink.argmax(axis=1)] *= decoding.head_start ** (1 - unclear)
    say, log_probability = 1 + decoding.more_say * unclear, language.log_probability
    favours: dict[str, float] = {}  # A letter spans several frames, and is weighed in each.
    beam: list[_Prefix] = [(" ", 1.0, 1.0)]
    blanks, previous = ink[:, BLANK].tolist(), -1
    for frame, choices in _candidates(ink, posteriors.characters, breadth.faintest).items():
        after_a_gap, previous, blank = frame > previous + 1, frame, blanks[frame]  # The frames between were blank.
        floor = breadth.hopeless * (blank if blank > choices[0][0] else choices[0][0])
        blank_ends = {text: either * blank for text, either, _ in beam}
        totals = blank_ends.copy()
        for text, either, after_blank in beam:
            last = text[-1]
            for probability, character in choices:
                if (score := either * probability) < floor:
                    break
                if character == last and (last == " " or not after_a_gap):
                    totals[text] += score if last == " " else score - after_blank * probability
                    if last == " " or (score := after_blank * probability) < floor:
                        continue
                if (favour := favours.get(longer := text + character)) is None:
                    favour = favours[longer] = fit(log_probability(text, character), decoding, say)
                totals[longer] = totals.get(longer, 0.0) + score * favour
        beam = _pruned(totals, blank_ends, breadth) or beam
    endings = {
        text: score * (1 if text[-1] == " " else fit(log_probability(text, " "), decoding, say))
        for text, score, _ in beam
    }
    return max(endings, key=endings.__getitem__).strip(" ")


def _candidates(ink: Frames, characters: str, faintest: float) -> dict[int, list[tuple[float, str]]]:
    """For each frame that may hold a character, the likeliest few, from the best down."""
    likely = ink > faintest
    likely[:, BLANK] = False
    frames, labels = np.divmod(np.flatnonzero(likely), ink.shape[1])
    shares = ink[frames, labels]
    order = np.lexsort((-shares, frames))
    candidates: dict[int, list[tuple[float, str]]] = {}
    for frame, label, share in zip(frames.tolist(), labels[order].tolist(), shares[order].tolist(), strict=True):
        if len(choices := candidates.setdefault(frame, [])) < _MOST_CANDIDATES:
            choices.append((share, characters[label - 1]))
    return candidates


def _pruned(totals: dict[str, float], blank_ends: dict[str, float], breadth: Breadth) -> list[_Prefix]:
    """The best few, scaled to the best. Texts with the same ending fare alike from here on, so one is enough."""
    ranked = sorted(totals, key=totals.__getitem__, reverse=True)
    top = totals[ranked[0]]
    least, most = top * breadth.hopeless, breadth.beam
    by_ending: dict[str, _Prefix] = {}
    for text in ranked:
        if (total := totals[text]) <= least or len(by_ending) == most:
            break
        if (ending := text[HISTORY]) not in by_ending:
            by_ending[ending] = text, total / top, blank_ends.get(text, 0.0) / top
    return list(by_ending.values())
