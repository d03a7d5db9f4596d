"""Spans over a line's text, which may overlap: an editor's four marks, and named tags."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from os.path import commonprefix
from typing import Any

from htrdesk.document.text import writable

Attributes = tuple[tuple[str, str], ...]


class Mark(StrEnum):
    STRUCK_OUT = "struck_out"
    INSERTED = "inserted"
    UNCLEAR = "unclear"
    ILLEGIBLE = "illegible"


@dataclass(frozen=True, order=True)
class Span:
    start: int
    end: int
    kind: str
    """A Mark, or a tag's name: `person`, `place`, `date`, `abbrev`, or any other."""
    attributes: Attributes = ()
    """Such as an abbreviation's `expansion`."""

    @property
    def is_mark(self) -> bool:
        return self.kind in list(Mark)


Spans = tuple[Span, ...]


def obscure_the_ink(spans: Spans) -> bool:
    """Whether the text leaves some of the ink unaccounted for."""
    return any(span.kind == Mark.ILLEGIBLE for span in spans)


def extents(text: str, spans: Spans, kind: Mark) -> list[tuple[int, int]]:
    return [
        (start, end)
        for start, end, kinds in runs(len(text), tuple(each for each in spans if each.kind == kind))
        if kinds
    ]


def struck_cuts(text: str, spans: Spans) -> Iterator[tuple[int, int]]:
    """What to cut out of a text, from its end backwards, so that it reads as if nothing had been struck."""
    for start, end in reversed(extents(text, spans, Mark.STRUCK_OUT)):
        before, after = text[:start], text[end:]
        if not before.strip():
            start, end = 0, len(text) - len(after.lstrip())
        elif after[:1] in ("", " ", ",", "."):  # The space that led to the struck word goes with it.
            start = len(before.rstrip())
        elif before[-1] != " " and text[start] == text[end - 1] == " ":
            start += 1
        yield start, end
        text = text[:start] + text[end:]


def without_struck(text: str, spans: Spans) -> str:
    for start, end in struck_cuts(text, spans):
        text = text[:start] + text[end:]
    return text


def toggled(spans: Spans, new: Span) -> Spans:
    """Mark some text, or unmark it if all of it has that mark already."""
    touched = [span for span in spans if span.kind == new.kind and span.start <= new.end and new.start <= span.end]
    covered, wanted = {offset for span in touched for offset in range(span.start, span.end)}, range(new.start, new.end)
    covered = covered - set(wanted) if covered.issuperset(wanted) else covered.union(wanted)
    starts = sorted(offset for offset in covered if offset - 1 not in covered)
    ends = sorted(offset + 1 for offset in covered if offset + 1 not in covered)
    attributes = next((span.attributes for span in touched), ())
    merged = [Span(start, end, new.kind, attributes) for start, end in zip(starts, ends, strict=True)]
    return tuple(sorted([*merged, *(span for span in spans if span not in touched)]))


def after_splice(spans: Spans, start: int, removed: int, added: int) -> Spans:
    """Text typed inside a span, or over part of it, is in it; text typed at its edges is not."""
    end = start + removed

    def follow(span: Span) -> Span:
        if span.end <= start:
            return span
        if span.start >= end:
            return replace(span, start=span.start + added - removed, end=span.end + added - removed)
        new_start = span.start if span.start <= start else start + added
        return replace(span, start=new_start, end=max(span.end, end) + added - removed)

    def stays(old: Span, new: Span) -> bool:
        """An empty span, such as a gap, is a place between two characters."""
        return new.start < new.end or (old.start == old.end and not start < old.start < end)

    return tuple(new for old in spans if stays(old, new := follow(old)))


def least_splice(before: str, after: str, cursor: int | None = None) -> tuple[int, int, int]:
    """Its start, and how much it removes and adds. `cursor`, where it ended, settles edits among repeated letters."""
    longest_tail = len(after) if cursor is None else max(len(after) - cursor, 0)
    tail = min(len(commonprefix([before[::-1], after[::-1]])), longest_tail)
    head = len(commonprefix([before[: len(before) - tail], after[: len(after) - tail]]))
    return head, len(before) - head - tail, len(after) - head - tail


def after_edit(spans: Spans, before: str, after: str, cursor: int | None = None) -> Spans:
    return after_splice(spans, *least_splice(before, after, cursor))


def runs(size: int, spans: Spans, cuts: Iterable[int] = ()) -> Iterator[tuple[int, int, list[Mark]]]:
    """Cut a text wherever a mark starts or ends, so that overlapping marks can be written as nested ones."""
    marks = [span for span in spans if span.is_mark]
    edges = {0, size, *cuts, *(edge for mark in marks for edge in (mark.start, mark.end))}
    for start, end in pairwise(sorted(edge for edge in edges if edge <= size)):
        kinds = {mark.kind for mark in marks if mark.start <= start and end <= mark.end}
        yield start, end, [kind for kind in Mark if kind in kinds]


def spans_to_json(spans: Iterable[Span]) -> list[dict[str, Any]]:
    return [vars(span) | {"attributes": dict(span.attributes)} for span in spans]


def spans_from_json(stored: Iterable[Any]) -> Spans:
    """Raises ValueError, TypeError or LookupError. Projects 1 and 2 and unnumbered notes have a row for each mark."""
    rows = (each if isinstance(each, list) else [each[name] for name in Span.__annotations__] for each in stored)
    return tuple(
        Span(max(int(start), 0), int(end), writable(kind), _attributes(*rest)) for start, end, kind, *rest in rows
    )


def _attributes(stored: Any = ()) -> Attributes:
    return tuple((str(name), str(value)) for name, value in dict(stored).items())
