"""How well some ink reads, which tells writing from marks, and the right size and way up from the wrong."""

from collections.abc import Iterable, Sequence

import numpy as np

from htrdesk.document.reading import Guess, Posteriors
from htrdesk.models.manifest import Legibility


def letter_confidences(guesses: Iterable[Guess]) -> list[float]:
    return [guess.confidence for guess in guesses if guess.text.isalnum()]


def is_sure_scrap(guesses: Sequence[Guess], posteriors: Posteriors, limits: Legibility) -> bool:
    """Whether a mark or two are plainly letters or figures, even if the ink cannot say which, as with S and 5."""
    letters = letter_confidences(guesses)
    if letters and sum(letters) > limits.scrap + limits.guessed * (len(letters) - 1):
        return True
    if not len(guesses) == len(letters) == 1:
        return False
    rivals = posteriors.probabilities[:, 1:][:, list(map(str.isalnum, posteriors.characters))]
    return bool(np.sort(rivals)[:, -2:].sum(axis=1).max() > limits.one_of_two)


def legibility(guesses: Iterable[Guess]) -> float:
    """The mean confidence in the letters, marked down where they are few."""
    letters = letter_confidences(guesses)
    return sum(letters) / (len(letters) + 3)
