import numpy as np
import pytest
from fakes import ink

from htrdesk.recognition.ink_search import INSIDE_A_WORD, find_in_ink
from htrdesk.recognition.language.volume_language import with_volume


def test_a_word_costs_what_the_ink_has_against_it():
    lines = [
        ink("chez Lefébvre, hier"),
        ink("chez Lefeb", {"u": 0.8, "v": 0.2}, "re"),
        ink("chez Lefebure"),
        ink("lefebvres"),
        ink("chez lefe"),
        ink("bvre hier"),
        ink(),
    ]
    costs, places = find_in_ink("LEFEBVRE", lines)
    assert costs[[0, 1, 3]] == pytest.approx([0, np.log(4), INSIDE_A_WORD], abs=0.05)
    assert 8 < costs[2] < min(costs[4:]) and 0.35 < places[0] < 0.6 < places[1]


def test_a_word_at_the_end_of_one_line_is_not_found_in_the_next():
    costs, _ = find_in_ink("lefebvre", [ink("chez lefebvre"), ink(" hier soir"), ink("demain")])
    assert costs[0] == 0 and min(costs[1:]) > 20


def test_a_volumes_phrases_become_likelier_and_the_rest_hardly_less(engine):
    general = engine.languages["en"]
    own = with_volume(general, ["yr most obt servt"] * 30)
    assert own.log_probability(" most ob", "t") > general.log_probability(" most ob", "t") + 1
    assert own.log_probability(" the harbou", "r") == pytest.approx(
        general.log_probability(" the harbou", "r"), abs=0.1
    )
