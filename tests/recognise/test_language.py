import math

import numpy as np
import pytest
from drawing import FRENCH, STORY

from htrdesk.domain.reading import Lattice
from htrdesk.recognise.decode import beam_search, best_path
from htrdesk.recognise.language_model import LanguageModel, likeliest_language
from htrdesk.training.ngrams import count_language_model

LETTERS = " abcdefghijklmnopqrstuvwxyz"


def lattice(*frames):
    rows = np.zeros((2 * len(frames), len(LETTERS) + 1), np.float32)
    rows[1::2, 0] = 1
    for row, frame in zip(rows[::2], frames, strict=True):
        for letter, share in ({frame: 1} if isinstance(frame, str) else frame).items():
            row[LETTERS.index(letter) + 1] = share
    return Lattice(LETTERS, rows)


def spelled(guesses):
    return "".join(guess.text for guess in guesses)


@pytest.mark.parametrize("before", ["", " th", "of the", "zqx", "and we w"])
def test_probabilities_add_up_to_one(before):
    model = LanguageModel(count_language_model(STORY))
    total = sum(math.exp(model.log_probability(before, each)) for each in set(" ".join(STORY)))
    assert total == pytest.approx(1, abs=0.01)


def test_the_language_settles_a_doubtful_letter(models):
    doubtful = lattice(*"in t", {"b": 0.55, "h": 0.45}, *"e house")
    assert spelled(best_path(doubtful)) == "in tbe house"
    assert spelled(beam_search(doubtful, models.languages["en"])) == "in the house"


def test_a_clearly_written_spelling_mistake_is_kept(models):
    written = lattice(*"my fr", {"e": 0.99, "i": 0.01}, {"i": 0.99, "e": 0.01}, *"nd is comming becuase")
    assert spelled(beam_search(written, models.languages["en"])) == "my freind is comming becuase"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (STORY[0], "en"),
        (FRENCH[0], "fr"),
        ("wszystkie książki zostały już przeczytane przez uczniów", None),
        ("", None),
    ],
)
def test_the_language_is_recognised_or_left_out(models, text, code):
    assert likeliest_language(models.languages, text.lower().strip(",").split()) == code
