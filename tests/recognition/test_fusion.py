import numpy as np
import pytest
from fakes import guesses

from htrdesk.document.reading import Posteriors, Source
from htrdesk.models.manifest import Fusion
from htrdesk.recognition.fusion.blend import Trust, blend
from htrdesk.recognition.fusion.sources import attribute, credit_language
from htrdesk.recognition.fusion.trust import Trial, learn_trust, likely_typos


def sources(characters):
    return [each.source for each in characters]


def trial(text, standard, context, seen=None):
    standard, context = (np.broadcast_to(np.float32(each), len(text)) for each in (standard, context))
    return Trial(text, standard, context, list(seen or text), np.full(len(text), 0.99))


def trust_from(*arguments):
    made = trial(*arguments)
    return learn_trust(made, np.ones(len(made.text), bool), Fusion())


def test_each_character_knows_its_source_and_the_other_reading():
    characters = attribute(guesses("cat"), guesses("cot"), guesses("cal"), "caotl")
    assert sources(characters) == [Source.AGREED, Source.CONTEXT, Source.STANDARD]
    assert [each.alternative and each.alternative.text for each in characters] == [None, "o", "l"]


def test_an_untyped_character_is_out_of_context_and_a_missed_one_has_nothing_beside_it():
    characters = attribute(guesses("zoo"), guesses("zo"), guesses("\ufffdoo"), "o")
    assert characters[0].source == Source.OUT_OF_CONTEXT
    assert sorted(each.standard.text for each in characters) == ["", "o", "z"]
    assert attribute([], [], [], "a") == []


@pytest.mark.parametrize(
    ("searched", "changed", "doubtful"), [("tha", [2], [2]), ("thye", [2], [2]), ("te", [], [1]), ("th", [], [1])]
)
def test_what_the_language_model_adds_changes_or_drops_against_plain_ink_needs_checking(searched, changed, doubtful):
    characters = credit_language(attribute(guesses(searched), guesses("the"), None, ""), guesses("the"), 0.05)
    assert [at for at, each in enumerate(characters) if each.source == Source.LANGUAGE_MODEL] == changed
    assert [at for at, each in enumerate(characters) if each.doubtful] == doubtful
    assert not any(
        each.doubtful for each in credit_language(attribute(guesses(searched), None, None, ""), guesses("the"), 0.95)
    )


def test_blending_gives_the_out_of_context_share_to_untyped_characters():
    standard = Posteriors("abc", np.array([[0.0, 0.2, 0.6, 0.2]], np.float32))
    context = Posteriors("\ufffdaþ", np.array([[0.0, 0.4, 0.4, 0.2]], np.float32))
    blended = blend(standard, context, Trust(0.5, {}))
    assert blended.characters == "abcþ"
    assert np.allclose(blended.probabilities, [[0, 0.3, 0.45, 0.15, 0.1]])
    assert blend(standard, context, Trust(0.5, {"þ": 1})).probabilities[0, -1] == pytest.approx(0.2 * 0.6)


def test_trust_goes_to_the_model_that_reads_the_typed_lines_better():
    text = "abcdefgh" * 20
    assert trust_from(text, 0.95, 0.4).usual < 0.25 and trust_from(text, 0.4, 0.95).usual > 0.8


def test_one_line_alone_is_trusted_less_than_the_standard_model_but_fully_for_a_letter_that_it_lacks():
    trust = trust_from("a short line ſ", [0.9] * 13 + [np.nan], np.nan)
    assert trust.usual < 0.3 and trust.by_character["a"] < 0.3 and trust.by_character["ſ"] == 1


def test_a_lone_difference_from_plain_ink_is_a_typo_and_a_recurring_one_is_a_letterform():
    typed = trial("cxt ſoſt", [1, 0, 1, 1, np.nan, 1, np.nan, 1], np.nan, "cat foft")
    assert np.flatnonzero(likely_typos(typed, Fusion())).tolist() == [1]
