"""What a writer's typed lines say of the two models, and of the typing."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from htrdesk.models.manifest import Fusion
from htrdesk.recognition.fusion.blend import Trust

_SHARES = np.linspace(0.02, 0.98, 25)


@dataclass(frozen=True)
class Trial:
    """Each typed character, and how the models fared on its ink."""

    text: str
    standard: NDArray[np.float32]
    """The standard model's probability for it: NaN outside its alphabet."""
    context: NDArray[np.float32]
    """The context model's, from the other typed lines: NaN where they lack the character."""
    seen: list[str]
    seen_confidence: NDArray[np.float32]
    """What the standard model read there: "" for nothing."""


def likely_typos(trial: Trial, fusion: Fusion) -> NDArray[np.bool_]:
    """Characters whose ink plainly shows something else. A difference that recurs is the writer's own letterform."""
    pairs = list(zip(trial.text, trial.seen, strict=True))
    counts = Counter(pairs)
    unconfirmed = np.array([counts[typed, seen] == 1 or not seen for typed, seen in pairs])
    supported = (trial.standard > fusion.unseen) | (trial.context > fusion.unmatched)
    return np.asarray(unconfirmed & ~supported & (trial.seen_confidence > fusion.plainly))


def with_drafts(trust: Trust, characters: int, fusion: Fusion, discount: float = 1) -> Trust:
    """The trust in a context that also holds the models' own readings, with `characters` in all."""
    share = max(trust.usual, discount * fusion.drafts_share * characters / (characters + fusion.half_trusted_at))
    return Trust(share, {each: max(own, share) for each, own in trust.by_character.items()})


def learn_trust(trial: Trial, counted: NDArray[np.bool_], fusion: Fusion, discount: float = 1) -> Trust:
    """The share that best explains the typed text, drawn towards a usual one that grows with its length."""
    usual = fusion.usual_share * len(trial.text) / (len(trial.text) + fusion.half_trusted_at)
    both = counted & np.isfinite(trial.standard + trial.context)
    mixed = np.outer(1 - _SHARES, trial.standard[both]) + np.outer(_SHARES, trial.context[both])
    prior = fusion.prior_weight * (usual * np.log(_SHARES) + (1 - usual) * np.log(1 - _SHARES))
    fit = np.log(mixed + 0.01).sum(axis=1) + prior
    share = discount * float(np.average(_SHARES, weights=np.exp(fit - fit.max())))
    characters = np.array(list(trial.text), object)
    by_character = {}
    for character in set(characters[counted]):
        misses = 1 - trial.standard[counted & (characters == character)]
        # The standard model has no say on a character that it lacks, and less on one that it keeps missing.
        missed = (
            1.0 if np.isnan(misses[0]) else float(misses.sum() / (len(misses) + fusion.misses_forgiven)) ** 2 * discount
        )
        by_character[character] = share + (1 - share) * missed
    return Trust(share, by_character)
