"""Choose the characters that a person is asked to check."""

from collections.abc import Sequence
from itertools import groupby
from statistics import fmean

from htrdesk.document.reading import Character
from htrdesk.models.manifest import RecogniserManifest
from htrdesk.recognition.confidence.word_doubt import word_spans

_SUSPECT = 0.5  # Of the highest risk in a word.


def mark_doubts(
    characters: Sequence[Character], word_risks: Sequence[float], least_risk: float
) -> tuple[Character, ...]:
    """In each word with at least this chance of being wrong, the characters most likely to be the cause."""
    marked = list(characters)
    for span, risk in zip(word_spans(characters), word_risks, strict=True):
        if risk >= least_risk:
            least = _SUSPECT * max(each.risk for each in characters[span])
            marked[span] = [each._replace(doubtful=True) if each.risk >= least else each for each in characters[span]]
    return tuple(marked)


def mark_struck_words(
    characters: Sequence[Character], struck: Sequence[float], fitted: RecogniserManifest
) -> list[Character]:
    """Whole words only, since a long t-bar also crosses a few letters. A person is asked to check each."""
    marked: list[Character] = []
    for is_space, run in groupby(zip(characters, struck, strict=True), lambda pair: pair[0].text == " "):
        word, chances = zip(*run, strict=True)
        if is_space or not any(each.text.isalnum() for each in word) or fmean(chances) <= fitted.looks_struck:
            marked += word
        else:
            # Where the stroke spares some letters, they may be the word that was meant.
            sure = fmean(chances) > fitted.surely_struck and min(chances) > fitted.surely_struck / 2
            marked += [each._replace(looks_struck=True, doubtful=True, struck=sure) for each in word]
    return marked
