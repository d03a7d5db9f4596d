"""A line for the formats that cannot mark text: as the writer meant it to be read, or with its marks spelt out."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from htrdesk.document.line_edits import spliced
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, runs, struck_cuts
from htrdesk.formats.exports.conventions import signs_of
from htrdesk.formats.exports.options import ExportOptions


def as_plain_text(line: Line, options: ExportOptions) -> Line:
    if not any(span.is_mark for span in line.spans):
        return line
    if options.spells_marks_out:
        pieces = [(line.text[start:end], kinds) for start, end, kinds in runs(len(line.text), line.spans)]
        return replace(line, transcript=_spelt_out(pieces, signs_of(options.convention)), spans=())
    for start, end in struck_cuts(line.text, line.spans):
        line = spliced(line, start, end, "")
    return line


def _spelt_out(pieces: list[tuple[str, list[Mark]]], signs: Mapping[Mark, str]) -> str:
    return "".join(
        signs[outer[0]].replace("{}", _spelt_out([(text, kinds[1:]) for text, kinds in group], signs))
        if outer
        else "".join(text for text, _ in group)
        for outer, group in groupby(pieces, lambda piece: piece[1][:1])
    )
