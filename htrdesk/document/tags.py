"""The kinds of tag, what each may say, and a line's text as it was written or as it is to be read."""

import re
from dataclasses import replace
from datetime import date
from enum import StrEnum

from htrdesk.document.line_edits import spliced
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, Span, struck_cuts
from htrdesk.document.text import clean
from htrdesk.document.words import word_at

# These are Transkribus's names, so that tags travel in PAGE files.
PERSON, PLACE, ORGANISATION, DATE = "person", "place", "organization", "date"
ABBREVIATION, SIC, SUPPLIED, NOTE = "abbrev", "sic", "supplied", "comment"
KINDS = PERSON, PLACE, ORGANISATION, DATE, ABBREVIATION, SIC, SUPPLIED
ENTRY, AUTHORITY = "entry", "authority"
_DETAILS = {DATE: "when", ABBREVIATION: "expansion", SIC: "correction", SUPPLIED: "reason", NOTE: "comment"}


class Version(StrEnum):
    DIPLOMATIC = "diplomatic"
    READING = "reading"


def detail_name(kind: str) -> str:
    """The attribute that a person fills in. For a name it is the entry in the index."""
    return _DETAILS.get(kind, ENTRY)


def detail(span: Span) -> str:
    return dict(span.attributes).get(detail_name(span.kind), "")


def is_a_name(span: Span) -> bool:
    return not span.is_mark and span.kind not in (*_DETAILS, "textStyle") and span.start < span.end


def entry_of(line: Line, span: Span) -> str:
    return detail(span) or line.text[span.start : span.end]


def with_values(span: Span, **values: str) -> Span:
    """An empty one is taken away."""
    merged = dict(span.attributes) | {name: clean(value) for name, value in values.items()}
    return replace(span, attributes=tuple((name, value) for name, value in merged.items() if value))


def extent_to_tag(line: Line, start: int, end: int) -> tuple[int, int]:
    """The selection without its spaces, or else the word at the cursor without its punctuation."""
    pattern = r"\S(.*\S)?"
    if start == end and (word := word_at(line, start)):
        start, end, pattern = word.start, word.end, r"\w(.*\w)?"
    core = re.compile(pattern).search(line.text, start, end)
    return core.span() if core else (start, start)


def tags_at(line: Line, start: int, end: int) -> list[Span]:
    touching = (span for span in line.spans if not span.is_mark and span.start <= end and start <= span.end)
    return [span for span in touching if start == end or (span.start < end and start < span.end)]


def with_tag(line: Line, new: Span) -> Line:
    """It takes the place of those of its kind that it overlaps. Two names side by side stay two."""
    old = [span for span in tags_at(line, new.start, new.end) if span.kind == new.kind]
    kept = (span for span in line.spans if span not in old)
    return replace(line, transcript=line.text, spans=tuple(sorted([*kept, new])))


def without_tags(line: Line, gone: list[Span]) -> Line:
    return replace(line, spans=tuple(span for span in line.spans if span not in gone))


def is_a_normal_date(text: str) -> bool:
    """A year, a month or a day, as in 1871, 1871-03 and 1871-03-09."""
    try:
        return bool(re.fullmatch(r"\d{4}(-\d\d){0,2}", text) and date.fromisoformat(f"{text}-01-01"[:10]))
    except ValueError:
        return False


def in_version(line: Line, version: str) -> Line:
    """Diplomatic: an editor's letters stand in angle brackets. Reading: abbreviations and slips are resolved."""
    if version == Version.DIPLOMATIC:
        signs = [(span.end, " [sic]") for span in line.spans if span.kind == SIC]
        signs += [pair for span in line.spans if span.kind == SUPPLIED for pair in ((span.start, "⟨"), (span.end, "⟩"))]
        for offset, sign in sorted(signs, reverse=True):
            line = spliced(line, offset, offset, sign)
    elif version == Version.READING:
        while span := next((each for each in line.spans if each.kind in (ABBREVIATION, SIC) and detail(each)), None):
            line = spliced(without_tags(line, [span]), span.start, span.end, detail(span))
        for start, end in struck_cuts(line.text, line.spans):
            line = spliced(line, start, end, "")
        line = without_tags(line, [span for span in line.spans if span.kind in (Mark.INSERTED, SUPPLIED, SIC)])
    return line
