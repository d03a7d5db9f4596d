"""Fit the calibration on the writers held back from training, read with and without typed lines and a language."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import safetensors.numpy
import torch
from rapidfuzz.distance import Levenshtein
from tqdm import tqdm

from htrdesk.document.errors import FileError
from htrdesk.document.reading import Character, Evidence
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand, TypedLine
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.line_reader import LineReader
from htrdesk.pipeline.options import AUTOMATIC, ReadingOptions
from htrdesk.recognition.confidence.calibration import (
    CALIBRATION_FILE,
    Calibration,
    Numbers,
    character_features,
    guess_features,
    sigmoid,
)
from htrdesk.system.atomic_write import write_atomically
from htrdesk.training.data.corpus import true_pages
from htrdesk.training.data.true_lines import surveyed_lines, true_lines
from htrdesk.training.data.writer_split import is_held_back

Read = tuple[list[Character], list[Evidence], str]
"""With the true text."""
_TRIALS = ((0, False), (0, True), (2, True), (5, False), (9, True))  # Typed lines, and whether with a language.
_FEWEST_CHARACTERS = 2000
_RIDGE = 1.0
_WORD_UNITS, _WORD_STEPS, _WORD_RIDGE = 12, 300, 1.5e-3


def calibrate(corpus: Path, engine: Engine, output: Path) -> None:
    pages = true_pages(corpus, with_crops=False, wanted=is_held_back)
    read = [
        each for page in pages for each in _readings(engine, true_lines(surveyed_lines(engine, page))) if each[1][0]
    ]
    readings = [each for _, each in read]
    if sum(len(text) for _, _, text in readings) < _FEWEST_CHARACTERS:
        raise FileError(corpus, "too few of its lines are by writers held back from training")
    calibration = fit_calibration(readings)
    features = [reader.word_features(calibration.apply(*own[:2]), own[1]) for reader, own in read]
    wrong = [_wrong_words(characters, text) for characters, _, text in readings]
    hidden, output_weights = fit_words(np.concatenate(features), np.concatenate(wrong))
    calibration = replace(calibration, word_hidden=hidden, word_output=output_weights)
    write_atomically(output / CALIBRATION_FILE, safetensors.numpy.save(vars(calibration)))
    stated = np.array([each.confidence for read in readings for each in calibration.apply(*read[:2])])
    right = np.concatenate([_outcomes(characters, text)[0] for characters, _, text in readings])
    for low, high in ((0, 0.5), (0.5, 0.8), (0.8, 0.95), (0.95, 1)):
        if (within := (stated > low) & (stated <= high)).any():
            tqdm.write(f"Stated {stated[within].mean():.1%}, right {right[within].mean():.1%} of {within.sum():,}.")


def fit_calibration(readings: Sequence[Read]) -> Calibration:
    features = np.concatenate([character_features(characters, evidence) for characters, evidence, _ in readings])
    right, gap = np.concatenate([_outcomes(characters, text) for characters, _, text in readings], axis=1)
    return Calibration(
        _fit_model(readings, "standard"), _fit_model(readings, "context"), _fit(features, right), _fit(features, gap)
    )


def fit_words(features: Numbers, wrong: Numbers) -> tuple[Numbers, Numbers]:
    """The weights for `word_logits`."""
    mean, spread, generator = features.mean(axis=0), features.std(axis=0) + 0.1, torch.Generator().manual_seed(0)
    inputs, first, outcomes = map(torch.from_numpy, ((features - mean) / spread, features[:, 0].copy(), wrong))
    hidden = (0.2 * torch.randn(len(mean) + 1, _WORD_UNITS, generator=generator, dtype=torch.float64)).requires_grad_()
    output = torch.zeros(_WORD_UNITS, dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.Adam([hidden, output], 0.02)
    for _ in range(_WORD_STEPS):
        optimiser.zero_grad()
        logits = first + torch.tanh(inputs @ hidden[:-1] + hidden[-1]) @ output
        size = hidden[:-1].square().sum() + output.square().sum()
        torch.autograd.backward(
            torch.nn.functional.binary_cross_entropy_with_logits(logits, outcomes) + _WORD_RIDGE * size
        )
        optimiser.step()
    weights = hidden.detach().numpy()
    scaled = weights[:-1] / spread[:, None]
    return np.vstack([scaled, weights[-1] - mean @ scaled]), output.detach().numpy()


def _wrong_words(characters: Sequence[Character], truth: str) -> Numbers:
    wrong = np.ones(len(words := "".join(each.text for each in characters).split()))
    for block in Levenshtein.opcodes(words, truth.split()).as_matching_blocks():
        wrong[block.a : block.a + block.size] = 0
    return wrong


def _readings(engine: Engine, lines: list[TypedLine]) -> Iterator[tuple[LineReader, Read]]:
    language = DocumentLanguage().choose(engine, 0, [line for line, _ in lines], AUTOMATIC)
    for count, with_language in _TRIALS:
        typed, rest = lines[:count], lines[count:]
        hand = Hand().taught_by(engine.recogniser, typed, fine_tune=with_language and bool(rest))
        reader = LineReader(
            engine, hand, language if with_language else None, ReadingOptions(), [line for line, _ in rest]
        )
        yield from ((reader, (*reader.read_uncalibrated(line), text)) for line, text in rest)


def _outcomes(characters: Sequence[Character], truth: str) -> Numbers:
    """For each character, whether it is right, and whether one is missing before it (or after the last)."""
    right, gap = np.ones(len(characters)), np.zeros(len(characters))
    for edit in Levenshtein.editops([each.text for each in characters], truth):
        if edit.tag == "insert":
            gap[min(edit.src_pos, len(gap) - 1)] = 1
        else:
            right[edit.src_pos] = 0
    return np.stack([right, gap])


def _fit_model(readings: Sequence[Read], model: str) -> Numbers:
    confidences: list[float] = []
    right: list[float] = []
    for characters, _, text in readings:
        guesses = [guess for each in characters if (guess := getattr(each, model)) and guess.text]
        if guesses:
            confidences += [guess.confidence for guess in guesses]
            right += _outcomes(guesses, text)[0].tolist()
    return _fit(guess_features(confidences), np.array(right))


def _fit(features: Numbers, outcomes: Numbers) -> Numbers:
    """Logistic regression, by Newton's method."""
    weights = np.zeros(features.shape[1])
    for _ in range(15):
        chances = sigmoid(features @ weights)
        curvature = features.T @ (features * (chances * (1 - chances))[:, None]) + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (outcomes - chances) - _RIDGE * weights)
    return weights
