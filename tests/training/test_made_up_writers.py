import string

import numpy as np
import pytest
from drawing import STORY, error_rate

from htrdesk.imaging.augment import without_spare_rows
from htrdesk.models.alphabet import LATIN
from htrdesk.training.synthesis.letterforms import choose_letterform
from htrdesk.training.synthesis.stroke_writer import StrokeWriter
from htrdesk.training.synthesis.texts import Texts


def writer(seed, manner=""):
    made = StrokeWriter(np.random.default_rng(seed))
    if manner == "child":
        made.write_like_a_child()
    elif manner:
        made.write_an_old_hand(manner)
    return made


@pytest.mark.parametrize("manner", ["", "child", "latin", "kurrent"])
def test_the_ink_says_what_its_label_does(engine, manner):
    text = "auf den Bericht des Departements" if manner == "kurrent" else STORY[0]
    samples = [writer(seed, manner).sample(text, engine.recogniser.manifest.geometry) for seed in range(8)]
    lines = engine.recogniser.encode([without_spare_rows(each.image) for each in samples])
    read = ["".join(guess.text for guess in line.guesses) for line in lines]
    assert error_rate(read, [each.text for each in samples]) < 0.3


@pytest.mark.parametrize("manner", ["", "child", "kurrent"])
def test_any_text_is_written_or_simplified(manner):
    rng = np.random.default_rng(0)
    for seed in range(40):
        made = writer(seed, manner)
        made.invent_letterforms()
        image, _, written = made.write("".join(rng.choice(list(LATIN), seed % 12)))
        assert (image.min() < 250) == bool(written) and "ſ" not in written
    assert made.write("žł é")[2].lower() == "z é"


def test_every_letter_and_figure_has_a_form_and_an_accent_takes_the_place_of_a_dot():
    rng = np.random.default_rng(0)
    assert all(choose_letterform(each, False, rng) for each in string.ascii_letters + string.digits + "_#")
    assert len(choose_letterform("î", False, rng).strokes) == len(choose_letterform("i", False, rng).strokes) == 2


def test_kurrent_is_only_given_german():
    rng = np.random.default_rng(0)
    assert Texts({"en": STORY}, {}).old_german(3, rng) == []
    lines = [line for _ in range(9) for line in Texts({"en": STORY, "de": ["sein " * 50]}, {}).old_german(3, rng)]
    assert "seyn" in " ".join(lines) and "the" not in " ".join(lines)
