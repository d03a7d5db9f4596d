"""The index: each name that is tagged, with its spellings and its places in the text."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from htrdesk.document.matching import folded
from htrdesk.document.page import Line
from htrdesk.document.spans import Span
from htrdesk.document.tags import AUTHORITY, entry_of, is_a_name

Where = TypeVar("Where")


@dataclass(frozen=True)
class IndexEntry(Generic[Where]):
    kind: str
    name: str
    places: list[tuple[Where, Line, Span]]

    @property
    def spellings(self) -> list[str]:
        return list(dict(Counter(line.text[span.start : span.end] for _, line, span in self.places).most_common()))

    @property
    def authority(self) -> str:
        return next(filter(None, (dict(span.attributes).get(AUTHORITY) for _, _, span in self.places)), "")


def name_index(lines: Iterable[tuple[Where, Line]]) -> list[IndexEntry[Where]]:
    """By kind and name."""
    entries: dict[tuple[str, str], IndexEntry[Where]] = {}
    for where, line in lines:
        for span in filter(is_a_name, line.spans):
            key = span.kind, (name := entry_of(line, span)).casefold()
            entries.setdefault(key, IndexEntry(span.kind, name, [])).places.append((where, line, span))
    return sorted(entries.values(), key=lambda each: (each.kind, folded(each.name)))
