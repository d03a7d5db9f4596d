from dataclasses import replace

import pytest
from fakes import reading_of

from htrdesk.document.matching import folded, span_near
from htrdesk.document.page import Line
from htrdesk.document.teaching import choose_context, most_instructive
from htrdesk.document.words import words
from htrdesk.project.edits.writers import parse_names


@pytest.mark.parametrize(
    ("query", "text", "shown", "exact"),
    [
        ("muller", "chez Müller, hier", "Müller", True),
        ("STRASSE", "die Straße entlang", "Straße", True),
        ("soeur", "œuf de ma sœur", "sœur", True),
        ("don't", "I don’t know", "don’t", True),
        ("Lefebvre", "M. Lefebure est là", "Lefebure", False),
    ],
)
def test_search_ignores_case_and_accents_and_finds_misreadings(query, text, shown, exact):
    assert (text[slice(*span_near(folded(query), text))], folded(query) in folded(text)) == (shown, exact)


def test_context_stays_bounded_and_keeps_the_rare_letters():
    texts = ["the same old line again and again"] * 400 + ["Zebra quiz"]
    chosen = choose_context(texts)
    assert 400 in chosen and len(chosen) <= 25


def test_the_line_with_new_letters_is_asked_for_first():
    known, new = (Line(text, (), (), reading=reading_of(text)) for text in ("a cat sat at a mat", "quiz"))
    assert most_instructive([known, new], ["a cat sat on a mat"]) == new
    assert most_instructive([replace(new, accepted=True), known], []) == known


def test_a_corrected_word_is_no_longer_doubtful_but_the_others_are():
    line = Line("", (), (), reading=reading_of("tbe old hovse", [1, 10]))
    assert [word.doubtful for word in words(line)] == [True, False, True]
    assert [word.doubtful for word in words(replace(line, transcript="the old hovse"))] == [False, False, True]
    assert not any(word.doubtful for word in words(replace(line, transcript=line.text, accepted=True)))


def test_a_class_list_as_pasted():
    pasted = "\ufeff1. Zoe\u0301 Martin\r\n\r\n2)\tLi\tWei \r\n- O'Neil, Sam\u00a0\n"
    assert parse_names(pasted) == ["Zoé Martin", "Li Wei", "O'Neil, Sam"]
