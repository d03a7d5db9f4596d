"""What a column is said to hold sways its reading. Clear ink still wins, so a word among figures stays a word."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from htrdesk.document.kinds import DATES, FIGURES, LETTERS, NAMES, TICK
from htrdesk.document.page import Grey
from htrdesk.document.reading import Character, Guess, Posteriors, Source
from htrdesk.recognition.language.language_model import Language

TICKED = "✓"
_SOLID, _CLEAR_SHARE, _FAINTEST = 0.5, 0.95, 0.25
_MOST_STROKES = 4  # Across a tick or a cross, with the two sides of its box.
_OUT_OF_PLACE, _OPEN = 0.01, 0.8
_FITTING, _ODD = -1.3, -9.0  # Log-probabilities of a character.
_MONTHS = """january february march april may june july august september october november december
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre er bre
    januar jänner februar märz juni juli oktober dezember januari februari maart mei augustus augusti marts maj
    gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre dicembre
    enero febrero abril mayo junio julio septiembre octubre noviembre diciembre de
    janeiro fevereiro março maio junho julho setembro outubro novembro dezembro st nd rd th of"""
_STARTS = {word[:end] for word in _MONTHS.split() for end in range(len(word) + 1)}


class _Dates:
    def log_probability(self, before: str, character: str) -> float:
        word = re.split(r"[\W\d]", before)[-1]
        if character.isalpha():
            return _FITTING if (word + character).lower() in _STARTS and not (word and character.isupper()) else _ODD
        return _ODD if character.isdigit() and word else _FITTING


class _Names:
    """Each word is spelt as the language would, but none follows from the one before."""

    def __init__(self, general: Language | None) -> None:
        self._general = general

    def log_probability(self, before: str, character: str) -> float:
        word = before.rpartition(" ")[2]
        if not word:
            return _FITTING - 3 * character.islower()
        return self._general.log_probability(f" {word}", character) if self._general else _FITTING


@dataclass(frozen=True)
class Guide:
    fitting: str
    """A pattern for the characters that belong."""
    language: Callable[[Language | None], Language | None]
    """In place of the page's."""
    one_of: str = ""
    """The characters of which the whole line is one."""

    def favouring(self, posteriors: Posteriors) -> Posteriors:
        weights = [1, *(1 if re.fullmatch(self.fitting, each) else _OUT_OF_PLACE for each in posteriors.characters)]
        weighted = posteriors.probabilities * np.array(weights, np.float32)
        # The characters keep their share of each frame, or the blank would swallow the ones that do not belong.
        weighted[:, 1:] *= (1 - weighted[:, :1]) / weighted[:, 1:].sum(axis=1, keepdims=True).clip(1e-12)
        return posteriors._replace(probabilities=weighted)


_GUIDES = {
    FIGURES: Guide(r"""[-\d .,/+=:%£$€°"»]""", lambda _: None),
    DATES: Guide(r"""[-\w .,/'"»]""", lambda _: _Dates()),
    NAMES: Guide(r"""[^\W\d]|[- .,'"»()]""", _Names),
    TICK: Guide(".", lambda _: None, TICKED),
}


def guide_for(kind: str) -> Guide | None:
    return Guide(".", lambda _: None, kind.removeprefix(LETTERS)) if kind.startswith(LETTERS) else _GUIDES.get(kind)


def is_left_open(line: Sequence[Guess]) -> bool:
    """A lone character that the ink cannot settle, such as S or 5."""
    return len(line) == 1 and line[0].confidence <= _OPEN


def guide_among(page: Iterable[Sequence[Guess]]) -> Guide | None:
    """For what is left open: it is a figure on a page of little else."""
    figures = [all(each.text.isdigit() for each in line) for line in page if line and not is_left_open(line)]
    return _GUIDES[FIGURES] if sum(figures) >= max(3, 0.75 * len(figures)) else None


def one_character(posteriors: Posteriors, guesses: Sequence[Guess], image: Grey, choices: str) -> Character:
    """A tick or a cross is a tick, unless it may be scribbled out. A letter's case makes no difference."""
    if choices == TICKED:
        rows, columns = np.nonzero(image > 110)
        solid = len(rows) / ((np.ptp(rows) + 1) * (np.ptp(columns) + 1)) if len(rows) else 1
        strokes = np.diff((image > 110).astype(np.int8), axis=1).clip(0).sum(axis=1)
        hatched = len(rows) and np.median(strokes[strokes > 0] if strokes.any() else 0) > _MOST_STROKES
        doubtful = bool(solid > _SOLID or hatched)
        return Character(TICKED, 0.5 if doubtful else 0.99, Source.STANDARD_ONLY, 0.5, doubtful=doubtful)
    letters = np.array(["", *(each.upper() for each in posteriors.characters)])
    peaks = (
        np.array([posteriors.probabilities[:, letters == each.upper()].sum(axis=1).max() for each in choices]) + 1e-9
    )
    share, more = float(peaks.max() / peaks.sum()), sum(each.text.isalnum() for each in guesses) > 1
    doubtful = share < _CLEAR_SHARE or float(peaks.max()) < _FAINTEST or more
    return Character(choices[int(peaks.argmax())], round(share, 3), Source.STANDARD_ONLY, 0.5, doubtful=doubtful)
