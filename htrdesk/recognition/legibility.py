"""How well some ink reads, which tells writing from marks, and the right size and way up from the wrong."""

from collections.abc import Iterable

import numpy as np

from htrdesk.document.reading import Guess, Posteriors

_SURELY_ONE_OF_TWO = 0.9


def letter_confidences(guesses: Iterable[Guess]) -> list[float]:
    return [guess.confidence for guess in guesses if guess.text.isalnum()]


def is_one_of_two(posteriors: Posteriors) -> bool:
    """Whether a lone mark is plainly a letter or figure, though the ink cannot say which of two, as with S and 5."""
    letters = posteriors.probabilities[:, 1:][:, list(map(str.isalnum, posteriors.characters))]
    return bool(np.sort(letters, axis=1)[:, -2:].sum(axis=1).max() > _SURELY_ONE_OF_TWO)


def legibility(guesses: Iterable[Guess]) -> float:
    """The mean confidence in the letters, marked down where they are few."""
    letters = letter_confidences(guesses)
    return sum(letters) / (len(letters) + 3)
