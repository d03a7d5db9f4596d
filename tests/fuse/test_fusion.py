import numpy as np
import pytest
from fakes import guesses

from htrdesk.correct.doubts import mark_doubts
from htrdesk.domain.reading import Lattice, Source
from htrdesk.fuse.refine import blend, refine
from htrdesk.fuse.vote import fuse, standard_alone


def test_the_more_confident_character_wins_and_remembers_the_other():
    reading = fuse(guesses("cot", 0.9, 0.5, 0.9), guesses("cal", 0.8, 0.7, 0.6), "caotl")
    assert reading.text == "cat"
    assert [each.source for each in reading.characters] == [Source.AGREED, Source.CONTEXT, Source.STANDARD]
    assert [each.confidence for each in reading.characters] == [0.9, 0.7, 0.9]
    assert [each.alternative and each.alternative.text for each in reading.characters] == [None, "o", "l"]


def test_out_of_context_falls_back_however_sure_it_is():
    reading = fuse(guesses("zoo", 0.2, 0.9, 0.9), guesses("\ufffdoo", 1.0, 0.9, 0.9), "o")
    assert (reading.text, reading.characters[0].source) == ("zoo", Source.OUT_OF_CONTEXT)
    assert fuse(guesses("oo"), guesses("o\ufffdo"), "o").text == "oo"


def test_a_character_that_one_model_saw_is_kept_only_if_sure_and_leaves_a_doubt():
    assert fuse(guesses("ac"), guesses("abc", 0.9, 0.8, 0.9), "abc").text == "abc"
    dropped = fuse(guesses("abc", 0.9, 0.6, 0.9), guesses("ac"), "abc")
    assert (dropped.text, dropped.characters[1].gap_doubt) == ("ac", 0.6)
    assert fuse([], [], "a").text == ""


def test_what_the_language_model_changes_is_marked_as_its_own():
    reading = refine(standard_alone(guesses("tle")), guesses("the"))
    assert [each.source for each in reading.characters] == [
        Source.STANDARD_ONLY,
        Source.LANGUAGE_MODEL,
        Source.STANDARD_ONLY,
    ]
    assert reading.characters[1].alternative.text == "l"


@pytest.mark.parametrize("searched", ["thee", "tho", "te"])
def test_whatever_the_language_model_adds_changes_or_drops_needs_checking(searched):
    read = standard_alone(guesses("the", 1, 0.3, 1))
    assert any(each.doubtful for each in mark_doubts(refine(read, guesses(searched, *[1] * len(searched)))).characters)


def test_blending_gives_the_out_of_context_share_to_untyped_characters():
    standard = Lattice("abc", np.array([[0.0, 0.2, 0.6, 0.2]], np.float32))
    context = Lattice("\ufffdaþ", np.array([[0.0, 0.4, 0.4, 0.2]], np.float32))
    blended = blend(standard, context)
    assert blended.characters == "abcþ"
    assert np.allclose(blended.probabilities, [[0, 0.3, 0.45, 0.15, 0.1]])
