"""Choose the characters that a person is asked to check."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from htrdesk.document.reading import Character


def mark_doubts(characters: Sequence[Character], least_risk: float) -> tuple[Character, ...]:
    """Those with at least this chance of being wrong, or of having one missing beside them."""
    return tuple(each._replace(doubtful=True) if each.risk >= least_risk else each for each in characters)


def mark_struck_words(characters: Sequence[Character], struck: Sequence[float], least: float) -> list[Character]:
    """Whole words only, since a long t-bar also crosses a few letters. They stay in the text for a person to judge."""
    marked = []
    for is_space, run in groupby(zip(characters, struck, strict=True), lambda pair: pair[0].text == " "):
        word, chances = zip(*run, strict=True)
        looks_struck = not is_space and any(each.text.isalnum() for each in word) and fmean(chances) > least
        marked += [each._replace(looks_struck=True, doubtful=True) if looks_struck else each for each in word]
    return marked
