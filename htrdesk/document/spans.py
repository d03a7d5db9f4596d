"""An editor's marks on spans of a transcript."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise
from os.path import commonprefix


class MarkKind(StrEnum):
    STRUCK_OUT = "struck_out"
    INSERTED = "inserted"
    UNCLEAR = "unclear"
    ILLEGIBLE = "illegible"


@dataclass(frozen=True, order=True)
class Mark:
    start: int
    end: int
    kind: MarkKind


Marks = tuple[Mark, ...]


def obscure_the_ink(marks: Marks) -> bool:
    """Whether some of the text does not stand plainly on its line."""
    return any(mark.kind != MarkKind.UNCLEAR for mark in marks)


def toggled(marks: Marks, new: Mark) -> Marks:
    """Mark a span, or unmark it if all of it has that mark already."""
    covered = {offset for mark in marks if mark.kind == new.kind for offset in range(mark.start, mark.end)}
    span = set(range(new.start, new.end))
    covered = covered - span if span <= covered else covered | span
    starts = sorted(offset for offset in covered if offset - 1 not in covered)
    ends = sorted(offset + 1 for offset in covered if offset + 1 not in covered)
    runs = [Mark(start, end, new.kind) for start, end in zip(starts, ends, strict=True)]
    return tuple(sorted([*runs, *(mark for mark in marks if mark.kind != new.kind)]))


def after_splice(marks: Marks, start: int, removed: int, added: int) -> Marks:
    """Text typed inside a mark, or over part of it, is marked; text typed at its edges is not."""
    end = start + removed

    def follow(mark: Mark) -> Mark:
        if mark.end <= start:
            return mark
        if mark.start >= end:
            return replace(mark, start=mark.start + added - removed, end=mark.end + added - removed)
        new_start = mark.start if mark.start <= start else start + added
        return replace(mark, start=new_start, end=max(mark.end, end) + added - removed)

    return tuple(mark for mark in map(follow, marks) if mark.start < mark.end)


def after_edit(marks: Marks, before: str, after: str, cursor: int | None = None) -> Marks:
    """Follow one splice. `cursor`, where the edit ended in the new text, settles edits among repeated letters."""
    longest_tail = len(after) if cursor is None else max(len(after) - cursor, 0)
    tail = min(len(commonprefix([before[::-1], after[::-1]])), longest_tail)
    head = len(commonprefix([before[: len(before) - tail], after[: len(after) - tail]]))
    return after_splice(marks, head, len(before) - head - tail, len(after) - head - tail)


def runs(size: int, marks: Marks, cuts: Iterable[int] = ()) -> Iterator[tuple[int, int, list[MarkKind]]]:
    """Cut a text wherever a mark starts or ends, so that overlapping marks can be written as nested ones."""
    edges = {0, size, *cuts, *(edge for mark in marks for edge in (mark.start, mark.end))}
    for start, end in pairwise(sorted(edge for edge in edges if edge <= size)):
        kinds = {mark.kind for mark in marks if mark.start <= start and end <= mark.end}
        yield start, end, [kind for kind in MarkKind if kind in kinds]


def marks_to_rows(marks: Marks) -> list[tuple[int, int, str]]:
    return [(mark.start, mark.end, mark.kind.value) for mark in marks]


def marks_from_rows(rows: Iterable[tuple[int, int, str]]) -> Marks:
    return tuple(Mark(max(int(start), 0), int(end), MarkKind(kind)) for start, end, kind in rows)
