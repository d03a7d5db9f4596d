"""What a column is said to hold sways its reading. Clear ink still wins, so a word among figures stays a word."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from htrdesk.document.kinds import DATES, FIGURES, NAMES
from htrdesk.document.reading import Posteriors
from htrdesk.recognition.language.language_model import Language

_OUT_OF_PLACE = 0.01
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

    def favouring(self, posteriors: Posteriors) -> Posteriors:
        weights = [1, *(1 if re.fullmatch(self.fitting, each) else _OUT_OF_PLACE for each in posteriors.characters)]
        weighted = posteriors.probabilities * np.array(weights, np.float32)
        # The characters keep their share of each frame, or the blank would swallow the ones that do not belong.
        weighted[:, 1:] *= (1 - weighted[:, :1]) / weighted[:, 1:].sum(axis=1, keepdims=True).clip(1e-12)
        return posteriors._replace(probabilities=weighted)


GUIDES = {
    FIGURES: Guide(r"""[-\d .,/+=:%£$€°"»]""", lambda _: None),
    DATES: Guide(r"""[-\w .,/'"»]""", lambda _: _Dates()),
    NAMES: Guide(r"""[^\W\d]|[- .,'"»()]""", _Names),
}
