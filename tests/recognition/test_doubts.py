import numpy as np
import pytest
from fakes import reading_of

from htrdesk.document.reading import Character, Evidence, Guess, Reading, Source
from htrdesk.document.spans import Mark, Span
from htrdesk.models.manifest import RecogniserManifest
from htrdesk.recognition.confidence.doubts import mark_doubts, mark_struck_words
from htrdesk.recognition.confidence.word_doubt import word_logits
from htrdesk.training.tasks.calibration_task import fit_calibration, fit_words


def test_in_a_doubtful_word_the_likely_causes_are_marked():
    plain = reading_of("a").characters[0]
    characters = [plain._replace(confidence=right, gap_doubt=gap) for right, gap in ((1, 0), (0.7, 0), (0.9, 0.15))]
    assert [each.doubtful for each in mark_doubts(characters, [0.3], 0.2)] == [False, True, True]
    assert not any(each.doubtful for each in mark_doubts(characters, [0.1], 0.2))


def test_a_words_chance_is_learnt_from_more_than_its_characters():
    features = np.random.default_rng(0).normal(0, 1, (3000, 3))
    wrong = features[:, 2] > 0.8
    logits = word_logits(features, *fit_words(features, wrong * 1.0))
    assert np.mean((logits > 0) == wrong) > 0.92


def test_only_a_word_that_is_mostly_crossed_looks_struck_out():
    crossed = [1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0]
    marked = mark_struck_words(reading_of("that bad - day").characters, crossed, RecogniserManifest())
    assert "".join(each.text for each in marked if each.looks_struck and each.doubtful) == "bad"
    assert "".join(each.text for each in marked) == "that bad - day"
    assert Reading(tuple(marked)).spans == (Span(5, 8, Mark.STRUCK_OUT),)
    partly = mark_struck_words(reading_of("badly").characters, [1, 1, 1, 1, 0], RecogniserManifest())
    assert all(each.looks_struck for each in partly) and not Reading(tuple(partly)).spans


def test_calibration_finds_the_real_rate_of_an_overconfident_model():
    rng, readings = np.random.default_rng(0), []
    for stated, real in [(0.9, 0.6), (0.999, 0.95)] * 600:
        guess = Guess("a", stated, 0)
        characters = [Character("a", stated, Source.AGREED, 0, guess, guess)]
        readings.append((characters, [Evidence(1 - stated, 0, 2, 0, 0)], "a" if rng.random() < real else "b"))
    calibration = fit_calibration(readings)
    for reading, real in zip(readings, (0.6, 0.95), strict=False):
        (character,) = calibration.apply(*reading[:2])
        stated = character.confidence, character.standard.confidence, character.context.confidence
        assert stated == pytest.approx([real] * 3, abs=0.04) and character.gap_doubt < 0.02
