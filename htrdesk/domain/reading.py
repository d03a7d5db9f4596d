"""What the models made of a line."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from htrdesk.domain.text import OUT_OF_CONTEXT


class Source(StrEnum):
    AGREED = "agreed"
    CONTEXT = "context"
    STANDARD = "standard"
    OUT_OF_CONTEXT = "out_of_context"
    STANDARD_ONLY = "standard_only"
    LANGUAGE_MODEL = "language_model"


class Lattice(NamedTuple):
    """A model's whole answer for a line, before any choice is made."""

    characters: str
    probabilities: NDArray[np.float32]
    """(frames, 1 + len(characters)); column 0 is the CTC blank."""


class Guess(NamedTuple):
    """One model's character. Its text is empty where that model saw none."""

    text: str
    confidence: float
    place: float
    """Along the baseline, from 0 to 1."""


@dataclass(frozen=True)
class Character:
    text: str
    confidence: float
    source: Source
    place: float
    standard: Guess | None = None
    context: Guess | None = None
    """None where that model did not read the line."""
    gap_doubt: float = 0.0
    """A model's confidence in a character beside this one that the reading leaves out."""
    doubtful: bool = False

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

    @property
    def text(self) -> str:
        return "".join(character.text for character in self.characters)

    def to_rows(self) -> list[Any]:
        """A compact form that JSON can hold."""
        return [self.model_version, *([_rounded(value) for value in vars(each).values()] for each in self.characters)]

    @classmethod
    def from_rows(cls, rows: list[Any]) -> "Reading":
        """Raises ValueError or TypeError on anything that `to_rows` could not have made."""
        version, *characters = rows
        return cls(tuple(_character(*row) for row in characters), str(version))


def _rounded(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_rounded(part) for part in value]
    return round(value, 3) if isinstance(value, float) else value


def _character(
    text: str, confidence: float, source: str, place: float, standard: Any, context: Any, gap: float, doubtful: bool
) -> Character:
    if len(str(text)) != 1:
        raise ValueError(text)
    guesses = (each and Guess(str(each[0]), float(each[1]), float(each[2])) for each in (standard, context))
    return Character(
        str(text),
        float(confidence),
        Source(source),
        float(place),
        next(guesses),
        next(guesses),
        float(gap),
        bool(doubtful),
    )
