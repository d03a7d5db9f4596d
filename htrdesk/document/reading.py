"""What the models made of a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.spans import Mark, Span, Spans
from htrdesk.document.text import OUT_OF_CONTEXT

_SURE_IMPORT = 0.9
UNKNOWN_CONFIDENCE = 0.5


class Source(StrEnum):
    AGREED = "agreed"
    CONTEXT = "context"
    STANDARD = "standard"
    OUT_OF_CONTEXT = "out_of_context"
    STANDARD_ONLY = "standard_only"
    LANGUAGE_MODEL = "language_model"
    IMPORTED = "imported"
    """Another program read it."""


class Posteriors(NamedTuple):
    """A model's whole answer for a line, before any choice is made."""

    characters: str
    probabilities: NDArray[np.float32]
    """(frames, 1 + len(characters)); column 0 is the CTC blank."""
    margin: float = 0
    """The frames that lie beyond each end of the baseline."""


class Guess(NamedTuple):
    """One model's character. Its text is empty where that model saw none. Numbers have three decimals."""

    text: str
    confidence: float
    place: float
    """Along the baseline, from 0 to 1."""


class Evidence(NamedTuple):
    """What the posteriors and a language model say of one character that was chosen from them."""

    against: float
    """The share that goes to other characters in its place, or to none."""
    gap: float
    """The share that goes to one more character before it; for the last, after it too."""
    step: int
    """Frames since the character before."""
    surprise: float
    next_surprise: float
    """The language model's cost for it and for the next, in nats; 0 without one."""


class Character(NamedTuple):
    text: str
    confidence: float
    """The chance that it is right."""
    source: Source
    place: float
    standard: Guess | None = None
    context: Guess | None = None
    """None where that model did not read the line."""
    gap_doubt: float = 0.0
    """The chance that a character is missing before this one, or after the last."""
    doubtful: bool = False
    looks_struck: bool = False
    struck: bool = False
    """It looks so clearly struck out that it is marked so, until a person says otherwise."""

    @property
    def risk(self) -> float:
        return 1 - self.confidence * (1 - self.gap_doubt)

    @property
    def alternative(self) -> Guess | None:
        """What a model read instead, if one did."""
        others = (self.context, self.standard) if self.source != Source.OUT_OF_CONTEXT else ()
        rivals = [guess for guess in others if guess and guess.text not in (self.text, OUT_OF_CONTEXT)]
        return max(rivals, key=lambda guess: guess.confidence, default=None)


@dataclass(frozen=True)
class Reading:
    characters: tuple[Character, ...] = ()
    model_version: str = ""
    fine_tuning: str = ""
    """The name of the writer's own weights, if it was read with those."""
    ink: bytes = field(default=b"", compare=False, repr=False)
    """What else the ink could say, for search and for other readings of a word. It is in no export."""
    language: str = field(default="", compare=False)
    """The code of the one that it was read in."""

    @cached_property
    def text(self) -> str:
        return "".join(character.text for character in self.characters)

    @cached_property
    def spans(self) -> Spans:
        struck = "".join("x" if each.struck else each.text.replace("x", "-") for each in self.characters)
        return tuple(Span(*run.span(), Mark.STRUCK_OUT) for run in re.finditer("x( ?x)*", struck))

    @classmethod
    def of_another_program(cls, text: str, confidences: Sequence[float]) -> "Reading":
        places = (round((offset + 0.5) / len(text), 3) for offset in range(len(text)))
        return cls(
            tuple(
                Character(each, round(sure, 3), Source.IMPORTED, place, doubtful=each != " " and sure < _SURE_IMPORT)
                for each, sure, place in zip(text, confidences, places, strict=True)
            )
        )

    def undoubted(self) -> "Reading":
        """For text that nobody needs to check."""
        return replace(self, characters=tuple(each._replace(doubtful=False) for each in self.characters))

    @property
    def imported(self) -> bool:
        """Another program's. It stays until a person has the line read again."""
        return bool(self.characters) and self.characters[0].source == Source.IMPORTED

    @property
    def version(self) -> str:
        """As exports give it."""
        return "+".join(filter(None, (self.model_version, self.fine_tuning)))

    def to_json(self) -> dict[str, Any]:
        """A page has thousands of characters, so each is a row. A new field goes at its end."""
        return {
            "model": self.model_version,
            "fine_tuning": self.fine_tuning,
            "language": self.language,
            "characters": self.characters,
        }

    @classmethod
    def from_json(cls, stored: Any) -> "Reading":
        """Raises ValueError, TypeError or LookupError on anything that `to_json` could not have made."""
        if isinstance(stored, list):  # As projects 1 and 2 and unnumbered notes have it.
            model, _, fine_tuning = str(stored[0]).partition("+")
            stored = {"model": model, "fine_tuning": fine_tuning, "characters": stored[1:]}
        characters, language = tuple(map(_character, stored["characters"])), str(stored.get("language", ""))
        return cls(characters, str(stored["model"]), str(stored["fine_tuning"]), language=language)


def _character(row: list[Any]) -> Character:
    (text,), confidence, source, place, standard, context, gap, *flags = row
    guesses = _guess(standard), _guess(context)
    return Character(
        str(text), _finite(confidence), Source(source), _finite(place), *guesses, float(gap), *map(bool, flags)
    )


def _guess(row: list[Any] | None) -> Guess | None:
    return None if row is None else Guess(str(row[0]), float(row[1]), float(row[2]))


def _finite(number: float) -> float:
    if not -10 < number < 10:
        raise ValueError(number)
    return number
