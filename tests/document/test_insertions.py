from dataclasses import replace

from fakes import reading_of

from htrdesk.document.geometry import outline_around
from htrdesk.document.insertions import caret_moved, with_insertions
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, Span, without_struck
from htrdesk.document.teaching import teaching_text
from htrdesk.document.words import words


def line(name, text, left, y, **more):
    baseline = ((left, y), (left + 10 * len(text), y))
    return Line(name, baseline, outline_around(baseline, 20, 8), reading=reading_of(text, [0]), **more)


HOST, WORD = line("host", "the cat sat down", 0, 100), line("word", "black", 20, 75, caret=(35, 100))


def test_it_goes_in_at_its_caret_with_its_doubts():
    (merged,) = with_insertions([WORD, HOST])
    assert (merged.text, merged.spans, merged.transcript) == (
        "the black cat sat down",
        (Span(4, 9, Mark.INSERTED),),
        None,
    )
    assert [word.text for word in words(merged) if word.doubtful] == ["the", "black"]


def test_two_in_one_line_and_one_at_its_start():
    others = line("a", "Then", 0, 78, caret=(0, 100)), line("b", "right", 100, 78, caret=(115, 100))
    (merged,) = with_insertions([others[0], WORD, others[1], HOST])
    assert merged.text == "Then the black cat sat right down"
    assert [merged.text[span.start : span.end] for span in merged.spans] == ["Then", "black", "right"]


def test_it_follows_a_persons_corrections_and_never_comes_twice():
    assert (
        with_insertions([replace(WORD, transcript="blue"), replace(HOST, transcript="The cat sat")])[0].text
        == "The blue cat sat"
    )
    typed_in = replace(HOST, transcript="the black cat sat down")
    assert with_insertions([WORD, typed_in]) == [typed_in]


def test_without_its_line_it_stays_by_itself():
    other = line("other", "far below", 0, 300)
    assert with_insertions([WORD, other]) == [WORD, other]


def test_its_caret_moves_a_word_at_a_time():
    moved = [replace(WORD, caret=caret_moved(WORD, [HOST], step)) for step in (-1, 1)]
    assert [with_insertions([each, HOST])[0].text for each in moved] == [
        "black the cat sat down",
        "the cat black sat down",
    ]


def test_a_line_teaches_what_stands_on_it():
    spans = Span(4, 7, Mark.STRUCK_OUT), Span(8, 11, Mark.INSERTED)
    typed = replace(HOST, transcript="the cat dog sat", accepted=True, spans=spans)
    assert (teaching_text(typed), without_struck(typed.text, spans)) == ("the ⟦cat⟧ sat", "the dog sat")
    assert teaching_text(replace(typed, spans=(Span(4, 7, Mark.ILLEGIBLE),))) == ""
