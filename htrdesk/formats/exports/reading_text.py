"""A line for the formats that cannot mark text: as the writer meant it to be read, or with its marks spelt out."""

from dataclasses import replace
from itertools import groupby

from htrdesk.document.line_edits import spliced
from htrdesk.document.page import Line
from htrdesk.document.spans import MarkKind, Marks, runs

_SPELT_OUT = {
    MarkKind.STRUCK_OUT: "[struck out: {}]",
    MarkKind.INSERTED: "[inserted: {}]",
    MarkKind.UNCLEAR: "[unclear: {}]",
    MarkKind.ILLEGIBLE: "[illegible: {}]",
}


def as_plain_text(line: Line, show_marks: bool) -> Line:
    if not line.marks:
        return line
    if show_marks:
        pieces = [(line.text[start:end], kinds) for start, end, kinds in runs(len(line.text), line.marks)]
        return replace(line, transcript=_spelt_out(pieces), marks=())
    for start, end in reversed(struck_spans(line)):
        before, after = line.text[:start], line.text[end:]
        if not before.strip():
            start, end = 0, len(line.text) - len(after.lstrip())
        elif after[:1] in ("", " ", ",", "."):  # The space that led to the struck word goes with it.
            start = len(before.rstrip())
        elif before[-1] != " " and line.text[start] == line.text[end - 1] == " ":
            start += 1
        line = spliced(line, start, end, "")
    return line


def struck_spans(line: Line) -> list[tuple[int, int]]:
    return [(start, end) for start, end, kinds in runs(len(line.text), _struck(line)) if kinds]


def _struck(line: Line) -> Marks:
    return tuple(mark for mark in line.marks if mark.kind == MarkKind.STRUCK_OUT)


def _spelt_out(pieces: list[tuple[str, list[MarkKind]]]) -> str:
    return "".join(
        _SPELT_OUT[outer[0]].format(_spelt_out([(text, kinds[1:]) for text, kinds in group]))
        if outer
        else "".join(text for text, _ in group)
        for outer, group in groupby(pieces, lambda piece: piece[1][:1])
    )
