"""Keep spans on their words when a line is pasted over, or comes back from another program."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rapidfuzz.distance import Indel

from htrdesk.document.spans import Span, Spans, after_splice, least_splice

_TOKEN = re.compile(r"\w+|\S")
_ALIKE = 0.6
Range = tuple[int, int]


def after_rewrite(spans: Spans, before: str, after: str) -> Spans:
    """An unchanged word keeps exactly its spans, a corrected one keeps them whole, and a deleted one loses them."""
    if not spans or before == after:
        return spans
    edges = {edge for span in spans for edge in (span.start, span.end)}
    splices, end, new_end = [], 0, 0
    for old, new in [*_pairs(before, after), ((len(before),) * 2, (len(after),) * 2)]:
        splices.append(_narrowed(before, after, (end, old[0]), (new_end, new[0])))
        cut = before[slice(*old)] == after[slice(*new)] or any(old[0] < edge < old[1] for edge in edges)
        splices.append(_narrowed(before, after, old, new) if cut else (old[0], old[1] - old[0], new[1] - new[0]))
        end, new_end = old[1], new[1]
    for start, removed, added in reversed(splices):
        spans = after_splice(spans, start, removed, added) if removed or added else spans
    return tuple(_without_outer_spaces(span, after) for span in spans)


def _pairs(before: str, after: str) -> Iterator[tuple[Range, Range]]:
    """Where each word that is still there was, and where it is."""
    old, new = (list(_TOKEN.finditer(text)) for text in (before, after))
    done = new_done = 0
    for start, new_start, size in Indel.editops(
        *([each[0] for each in own] for own in (old, new))
    ).as_matching_blocks():
        yield from _corrections(old[done:start], new[new_done:new_start])
        yield from ((old[start + step].span(), new[new_start + step].span()) for step in range(size))
        done, new_done = start + size, new_start + size


def _corrections(old: list[re.Match[str]], new: list[re.Match[str]]) -> Iterator[tuple[Range, Range]]:
    if len(old) == len(new):
        yield from ((was.span(), now.span()) for was, now in zip(old, new, strict=True))
    elif "".join(each[0] for each in old) != "".join(each[0] for each in new):  # Else words were only split or joined.
        for was in old:
            likeness = [Indel.normalized_similarity(was[0].lower(), now[0].lower()) for now in new]
            if likeness and max(likeness) >= _ALIKE:
                best = likeness.index(max(likeness))
                yield was.span(), new[best].span()
                new = new[best + 1 :]


def _narrowed(before: str, after: str, old: Range, new: Range) -> tuple[int, int, int]:
    head, removed, added = least_splice(before[slice(*old)], after[slice(*new)])
    return old[0] + head, removed, added


def _without_outer_spaces(span: Span, text: str) -> Span:
    if not (inner := text[span.start : span.end].strip()):
        return span
    return replace(span, start=(start := text.index(inner, span.start)), end=start + len(inner))
