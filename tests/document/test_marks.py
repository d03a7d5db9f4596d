import random

import pytest

from htrdesk.document.line_edits import cleaned, retyped
from htrdesk.document.page import Line
from htrdesk.document.rewriting import after_rewrite
from htrdesk.document.spans import Mark, Span, after_splice, toggled

UNCLEAR = Mark.UNCLEAR


def marked(line):
    return [line.text[mark.start : mark.end] for mark in line.spans]


def test_a_mark_follows_typing_before_inside_and_over_it():
    line = Line("", (), (), "one two three", spans=(Span(4, 7, UNCLEAR),))
    assert marked(retyped(line, "and one two three")) == ["two"]
    assert marked(retyped(line, "one twoo three", cursor=7)) == ["twoo"]
    assert marked(retyped(line, "one twoo three", cursor=8)) == ["two"]
    assert marked(retyped(line, "one six three")) == ["six"]
    assert marked(retyped(line, "one  three")) == []


def test_cleaning_keeps_marks_on_their_characters():
    line = cleaned(Line("", (), (), "  e\u0301te\u0301 chaud ", spans=(Span(8, 13, UNCLEAR),)))
    assert (line.text, marked(line)) == ("été chaud", ["chaud"])


def test_marking_twice_unmarks_and_neighbours_merge():
    spans = toggled(toggled((), Span(0, 3, UNCLEAR)), Span(3, 6, UNCLEAR))
    assert spans == (Span(0, 6, UNCLEAR),)
    assert toggled(spans, Span(2, 4, UNCLEAR)) == (Span(0, 2, UNCLEAR), Span(4, 6, UNCLEAR))


def test_characters_that_an_edit_leaves_keep_their_marks():
    rng = random.Random(1)
    for _ in range(500):
        first, last = sorted(rng.sample(range(13), 2))
        start, end = sorted(rng.choices(range(13), k=2))
        added = rng.randrange(4)
        after = after_splice((Span(first, last, UNCLEAR),), start, end - start, added)
        for old in [*range(start), *range(end, 12)]:
            new = old if old < start else old + added - (end - start)
            assert any(mark.start <= new < mark.end for mark in after) == (first <= old < last)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("in [Bern] bei Basel", "in Basel"),
        ("[Anna] Anders kam", "Anders kam"),
        ("Anna [Anders] kam", "[Anders] kam"),
        ("M [Meier] kam", "[Meier] kam"),
        ("bei [Meier] kam", "bei Martin [Meier] kam"),
        ("bei [Meier] kam", "bei Martin [Meyer] kam"),
        ("von [Ber] nach Rom", "von [Bern] nach Rom"),
        ("We [walked] along", "Then we [walked] along"),
        ("of [Ann Hale], who", "of [Hale], who"),
        ("[Ann Hale] of York", "[Ann] of York"),
        ("to [Janneken] then", "to [Jan neken] then"),
        ("y[e] olde shop", "at y[e] old shop"),
        ("in [Bern] today", "in [New York] today"),
    ],
)
def test_a_tag_follows_its_words_through_a_rewrite(before, after):
    old, new = (text.replace("[", "").replace("]", "") for text in (before, after))
    spans = after_rewrite((Span(before.index("["), before.index("]") - 1, "place"),), old, new)
    assert [(span.start, span.end) for span in spans] == [(after.find("["), after.find("]") - 1)] * ("[" in after)
