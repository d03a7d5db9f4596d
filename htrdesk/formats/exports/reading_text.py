"""A line for the formats that cannot mark text: as the writer meant it to be read, or with its marks spelt out."""

from dataclasses import replace
from itertools import groupby

from htrdesk.document.line_edits import spliced
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, runs, struck_cuts

_SPELT_OUT = {
    Mark.STRUCK_OUT: "[struck out: {}]",
    Mark.INSERTED: "[inserted: {}]",
    Mark.UNCLEAR: "[unclear: {}]",
    Mark.ILLEGIBLE: "[illegible: {}]",
}


def as_plain_text(line: Line, show_marks: bool) -> Line:
    if not any(span.is_mark for span in line.spans):
        return line
    if show_marks:
        pieces = [(line.text[start:end], kinds) for start, end, kinds in runs(len(line.text), line.spans)]
        return replace(line, transcript=_spelt_out(pieces), spans=())
    for start, end in struck_cuts(line.text, line.spans):
        line = spliced(line, start, end, "")
    return line


def _spelt_out(pieces: list[tuple[str, list[Mark]]]) -> str:
    return "".join(
        _SPELT_OUT[outer[0]].format(_spelt_out([(text, kinds[1:]) for text, kinds in group]))
        if outer
        else "".join(text for text, _ in group)
        for outer, group in groupby(pieces, lambda piece: piece[1][:1])
    )
