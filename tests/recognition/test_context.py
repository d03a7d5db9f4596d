from dataclasses import replace

import pytest
from drawing import FRENCH, STORY, as_page, drawn, error_rate, font, untyped
from PIL import ImageDraw

from htrdesk.document.reading import Source
from htrdesk.document.spans import without_struck
from htrdesk.models.alphabet import LATIN
from htrdesk.pipeline.options import ModelChoice, ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.pipeline.survey.survey import Survey


def read(engine, lines, image, model, typed):
    page = transcribe_page(
        engine, as_page(image, untyped(lines, typed)), ReadingOptions(model, "none", personalise=False)
    )
    return page.lines[typed:]


@pytest.mark.parametrize("pair", ["ae", "ts"])
def test_swapping_two_letters_in_the_typed_text_swaps_them_in_the_reading(engine, pair):
    image, lines = drawn(STORY[:10])
    swap = str.maketrans(pair, pair[::-1])
    swapped = [replace(line, transcript=line.text.translate(swap)) for line in lines]
    plain, crossed = (
        [line.text for line in read(engine, each, image, ModelChoice.CONTEXT, 7)] for each in (lines, swapped)
    )
    assert error_rate(plain, STORY[7:10]) < 0.08
    assert error_rate(crossed, [text.translate(swap) for text in plain]) < 0.03
    assert error_rate(crossed, plain) > 0.08


def test_a_letter_in_no_typed_line_is_out_of_context_and_comes_from_the_standard_model(engine):
    image, lines = drawn([STORY[1], STORY[8], "the old man sang"])
    assert read(engine, lines, image, ModelChoice.CONTEXT, 2)[0].text.count("\ufffd") == 0
    image, lines = drawn([STORY[1], STORY[8], "the fox has 4 cubs"])
    assert read(engine, lines, image, ModelChoice.CONTEXT, 2)[0].text == "the fo\ufffd has \ufffd cubs"
    fused = read(engine, lines, image, ModelChoice.FUSED, 2)[0].reading
    assert [each.text for each in fused.characters if each.source == Source.OUT_OF_CONTEXT] == ["x", "4"]


def test_a_typed_character_outside_the_alphabet_is_read(engine):
    image, lines = drawn(STORY[:7])
    lines = [replace(line, transcript=line.text.replace("s", "ſ")) for line in lines]
    assert "ſ" not in LATIN
    assert "ſhowed" in read(engine, lines, image, ModelChoice.CONTEXT, 6)[0].text


@pytest.mark.parametrize(("texts", "face", "size"), [(FRENCH, "Caveat", 44), (STORY[:4], "print", 34)])
def test_the_standard_model_reads_french_and_print(engine, texts, face, size):
    image, lines = drawn(texts, face=face, size=size)
    assert error_rate([line.text for line in read(engine, lines, image, ModelChoice.STANDARD, 0)], texts) < 0.04


def test_text_far_too_long_for_its_ink_is_kept_but_teaches_nothing(engine):
    image, lines = drawn(STORY[:2])
    lines[0] = replace(lines[0], transcript="ab" * 900)
    first, second = transcribe_page(engine, as_page(image, untyped(lines, 1)), ReadingOptions()).lines
    assert first.text == "ab" * 900
    assert {each.source for each in second.reading.characters} <= {Source.STANDARD_ONLY, Source.LANGUAGE_MODEL}


def test_a_typed_character_outside_the_alphabet_is_read_at_default_settings(engine):
    image, lines = drawn(STORY[:7])
    lines = [replace(line, transcript=line.text.replace("s", "ſ")) for line in lines]
    assert "ſhowed" in transcribe_page(engine, as_page(image, untyped(lines, 6)), ReadingOptions()).lines[6].text


@pytest.mark.parametrize(("right", "wrong"), [("e", "3"), ("th", "ht"), ("a", "aq"), ("o", "ø")])
def test_a_typo_in_the_only_typed_line_does_not_spread(engine, right, wrong):
    image, lines = drawn(STORY[:8])
    clean = [line.text for line in read(engine, lines, image, ModelChoice.FUSED, 1)]
    assert right in lines[0].text
    lines[0] = replace(lines[0], transcript=lines[0].text.replace(right, wrong, 1))
    assert error_rate([line.text for line in read(engine, lines, image, ModelChoice.FUSED, 1)], clean) < 0.004


def test_a_struck_out_word_is_marked_as_such_and_is_no_example_of_the_hand(engine):
    image, lines = drawn(["we walked along the harbour wall", STORY[1]])
    left, right = (70 + font("Caveat", 44).getlength(text) for text in ("we walked ", "we walked along"))
    ImageDraw.Draw(image).line([(left, 103), (right + 4, 99)], "black", 3)
    ImageDraw.Draw(image).line([(70, 180), (400, 181)], "black", 3)
    struck, underlined = read(engine, lines, image, ModelChoice.FUSED, 0)
    offered = "".join(each.text for each in struck.reading.characters if each.looks_struck)
    assert error_rate([offered], ["along"]) <= 0.2 and offered in struck.text
    assert without_struck(struck.text, struck.spans) == "we walked the harbour wall"
    encoded = Survey(engine, as_page(image)).encode_given(lines)[0].encoded
    example = engine.recogniser.example(encoded, "we walked ⟦along⟧ the harbour wall")
    assert example.text == "we walked the harbour wall" and example.standard.min() > 0.3
    assert not any(each.looks_struck for each in underlined.reading.characters)
