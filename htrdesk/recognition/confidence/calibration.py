"""Turn the models' raw confidences into real chances, by logistic regressions fitted on writers they never saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy
from numpy.typing import NDArray

from htrdesk.document.errors import FileError
from htrdesk.document.reading import Character, Evidence, Guess, Source
from htrdesk.recognition.confidence.word_doubt import word_logits

CALIBRATION_FILE = "calibration.safetensors"
Numbers = NDArray[np.float64]
_SURE = 1e-3


@dataclass(frozen=True)
class Calibration:
    """The weights of each regression."""

    standard: Numbers
    context: Numbers
    """That a model's own character is right, from `guess_features`."""
    right: Numbers
    gap: Numbers
    """That a reading's character is right, and that one is missing before it, from `character_features`."""
    word_hidden: Numbers | None = None
    word_output: Numbers | None = None
    """That a word is wrong, from `word_features`. The first models have neither."""

    @classmethod
    def load(cls, path: Path) -> "Calibration":
        try:
            return cls(**safetensors.numpy.load_file(path))
        except (OSError, safetensors.SafetensorError, TypeError) as error:
            raise FileError(path, "this model file is damaged or of another kind") from error

    def apply(self, characters: Sequence[Character], evidence: Sequence[Evidence]) -> list[Character]:
        if not characters:
            return []
        features = character_features(characters, evidence)
        columns = (
            sigmoid(features @ self.right).round(3).tolist(),
            sigmoid(features @ self.gap).round(3).tolist(),
            _calibrated([each.standard for each in characters], self.standard),
            _calibrated([each.context for each in characters], self.context),
        )
        return [
            Character(
                each.text,
                right,
                each.source,
                each.place,
                standard,
                context,
                gap,
                each.doubtful,
                each.looks_struck,
                each.struck,
            )
            for each, right, gap, standard, context in zip(characters, *columns, strict=True)
        ]

    def word_risks(self, features: Numbers) -> Numbers:
        if self.word_hidden is None or self.word_output is None:
            return sigmoid(features[:, 0])
        return sigmoid(word_logits(features, self.word_hidden, self.word_output))


def sigmoid(logits: Numbers) -> Numbers:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def guess_features(confidences: Sequence[float]) -> Numbers:
    return np.stack([np.ones(len(confidences)), _logit(np.array(confidences))], axis=1)


def character_features(characters: Sequence[Character], evidence: Sequence[Evidence]) -> Numbers:
    against, gap, step, surprise, next_surprise = np.array(list(zip(*evidence, strict=True)))
    doubt, ink = _logit(against), _logit(np.array([each.confidence for each in characters]))
    text = np.array([each.text for each in characters])
    word = np.cumsum(text == " ")
    columns = [
        np.ones(len(text)),
        doubt,
        np.maximum(doubt, -2),
        ink,
        _logit(gap),
        _logit(np.append(gap[1:], 0)),
        # Errors come in runs: the neighbours, the word and the line all bear on a character.
        np.append(doubt[0], doubt[:-1]),
        np.append(doubt[1:], doubt[-1]),
        (np.bincount(word, doubt) / np.bincount(word).clip(1))[word],
        np.full(len(text), doubt.mean()),
        np.log(step.clip(1, 8)),
        np.sqrt(surprise.clip(0, 12)),
        np.sqrt(next_surprise.clip(0, 12)),
        np.full(len(text), surprise.any()),
        [each.standard is not None and each.standard.text != each.text for each in characters],
        [each.source == Source.STANDARD for each in characters],
        [each.context is None for each in characters],
        text == " ",
        [each.text.isupper() for each in characters],
        [not each.text.isalpha() and each.text != " " for each in characters],
        np.arange(len(text)) == len(text) - 1,
    ]
    return np.array(columns, np.float64).T


def _logit(probabilities: Numbers) -> Numbers:
    clipped = probabilities.clip(0, 1)
    return np.asarray(np.log((clipped + _SURE) / (1 - clipped + _SURE)))


def _calibrated(guesses: list[Guess | None], weights: Numbers) -> list[Guess | None]:
    chances = sigmoid(guess_features([guess.confidence if guess else 0 for guess in guesses]) @ weights).round(3)
    return [guess and Guess(guess.text, own, guess.place) for guess, own in zip(guesses, chances.tolist(), strict=True)]
