"""A page's text as HTML: its blocks and tables, each line with its marks and tags."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby, pairwise

from lxml.html import HtmlElement
from lxml.html.builder import E

from htrdesk.document import tags
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, Span
from htrdesk.document.tables import tables_of
from htrdesk.document.text import writable
from htrdesk.formats.edition.leaves import Leaf

Words = Mapping[str, str]
_ELEMENTS: dict[str, str] = {Mark.STRUCK_OUT: "del", Mark.INSERTED: "ins", tags.ABBREVIATION: "abbr"}
_CLASSES = (*Mark, tags.SIC, tags.SUPPLIED, tags.DATE, tags.NOTE)


def element(tag: str, /, *children: HtmlElement | str | None, **attributes: object) -> HtmlElement:
    """Strings are text, whatever they hold. `kind` is the class."""
    named = {"class" if name == "kind" else name.replace("_", "-"): value for name, value in attributes.items()}
    inside = (writable(each) if isinstance(each, str) else each for each in children if each is not None)
    return E(tag, {name: writable(str(value)) for name, value in named.items() if value is not None}, *inside)


def entry_anchor(kind: str, name: str) -> str:
    return "n" + hashlib.sha256(f"{kind} {name.casefold()}".encode(errors="replace")).hexdigest()[:8]


def blocks(leaf: Leaf, words: Words) -> Iterator[HtmlElement]:
    page, numbered = replace(leaf.page, lines=leaf.lines), list(enumerate(leaf.lines, 1))
    tables, shown = {region.id: table for table in tables_of(page) for region, _ in table.cells}, set()

    def line_element(number: int, line: Line) -> HtmlElement:
        kind, tip = ("line", None) if leaf.is_checked(line) else ("line unchecked", words["unchecked"])
        return element("span", *_marked(line, words), kind=kind, id=f"l{number}", title=tip)

    for (table, _), own in groupby(numbered, lambda each: (tables.get(each[1].region), each[1].region)):
        if table is None:
            yield element("p", *(line_element(*each) for each in own))
        elif table not in shown:
            shown.add(table)
            rows = [element("tr") for _ in range(table.shape[0])]
            for region, cell in sorted(table.cells, key=lambda each: (each[1].row, each[1].column)):
                inside = (line_element(*each) for each in numbered if each[1].region == region.id)
                rows[cell.row].append(element("td", *inside, rowspan=cell.rows, colspan=cell.columns))
            yield element("div", element("table", *rows), kind="table")


def notes(leaf: Leaf) -> Iterator[HtmlElement]:
    if leaf.page.note:
        yield element("li", leaf.page.note)
    for number, line in enumerate(leaf.lines, 1):
        for span in (each for each in line.spans if each.kind == tags.NOTE):
            yield element(
                "li", element("a", line.text[span.start : span.end], href=f"#l{number}"), f": {tags.detail(span)}"
            )


def _marked(line: Line, words: Words) -> Iterator[HtmlElement | str]:
    edges = {0, len(line.text), *(min(edge, len(line.text)) for span in line.spans for edge in (span.start, span.end))}
    for start, end in pairwise(sorted(edges)):
        piece: HtmlElement | str = line.text[start:end]
        around = [span for span in line.spans if span.start <= start < span.end]
        name = next(filter(tags.is_a_name, around), None)  # One link cannot be inside another.
        for span in (each for each in around if not tags.is_a_name(each)):
            piece = _wrapped(piece, span, words)
        if name:
            entry = tags.entry_of(line, name)
            piece = element("a", piece, href=f"../names.html#{entry_anchor(name.kind, entry)}", title=entry)
        yield piece


def _wrapped(piece: HtmlElement | str, span: Span, words: Words) -> HtmlElement:
    kind, tip = span.kind if span.kind in _CLASSES else None, tags.detail(span) or words.get(span.kind)
    return element(_ELEMENTS.get(span.kind, "span"), piece, kind=kind, title=tip)
