"""Other ways to fuse two readings, for comparison with the one that ships."""

from collections.abc import Sequence

import numpy as np

from htrdesk.document.reading import Guess
from htrdesk.document.text import OUT_OF_CONTEXT
from htrdesk.recognition.fusion.align import align
from htrdesk.recognition.fusion.sources import as_tokens, spelled

Choices = list[tuple[Guess, ...]]
"""At each place, the standard model's character, then the context model's unless that is `<ooc>`."""
_NOTHING = Guess("", 0.75, 0)  # So a character that only one model saw is kept above this confidence.


def choices(standard: Sequence[Guess], context: Sequence[Guess], typed: str) -> Choices:
    tokens = as_tokens(spelled(standard), typed)
    pairs = (
        (_NOTHING if left is None else standard[left], _NOTHING if right is None else context[right])
        for left, right in align(tokens, spelled(context))
    )
    return [pair[:1] if pair[1].text == OUT_OF_CONTEXT else pair for pair in pairs]


def by_confidence(places: Choices) -> str:
    """As published."""
    return spelled([max(place, key=lambda guess: guess.confidence) for place in places])


def at_random(places: Choices, rng: np.random.Generator) -> str:
    return spelled(
        [place[pick % len(place)] for place, pick in zip(places, rng.integers(2, size=len(places)), strict=True)]
    )


def oracle_errors(places: Choices, truth: str) -> int:
    """The fewest that any choice at each place could give."""
    letters, ramp = np.array(list(truth)), np.arange(len(truth) + 1)

    def after(row: np.ndarray, character: str) -> np.ndarray:
        grown = row + 1
        grown[1:] = np.minimum(grown[1:], row[:-1] + (letters != character))
        return np.asarray(np.minimum.accumulate(grown - ramp) + ramp)

    row = ramp
    for place in places:
        row = np.min([after(row, text) if text else row for text in {guess.text for guess in place}], axis=0)
    return int(row[-1])
