"""How well some ink reads, which tells writing from marks, and the right size and way up from the wrong."""

from collections.abc import Iterable

from htrdesk.document.reading import Guess


def letter_confidences(guesses: Iterable[Guess]) -> list[float]:
    return [guess.confidence for guess in guesses if guess.text.isalnum()]


def legibility(guesses: Iterable[Guess]) -> float:
    """The mean confidence in the letters, marked down where they are few."""
    letters = letter_confidences(guesses)
    return sum(letters) / (len(letters) + 3)
