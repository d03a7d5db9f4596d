"""TEI P5: a document's metadata, a zone for each line, and the text with its marks, tags and tables."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from itertools import groupby, pairwise
from urllib.parse import quote

from lxml.etree import _Element as Element

from htrdesk.document import tags
from htrdesk.document.collection import Document
from htrdesk.document.page import Line, Page
from htrdesk.document.region import TABLE, Region
from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import writable
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.exports.tei_header import MACHINE, XML_ID, Register, fill_header
from htrdesk.formats.xml_tree import add, points, root, serialised, set_values

_ELEMENTS: dict[str, str] = {
    **{Mark.STRUCK_OUT: "del", Mark.INSERTED: "add", Mark.UNCLEAR: "unclear"},
    **{"person": "persName", "place": "placeName", "organization": "orgName", "organisation": "orgName"},
    **{"date": "date", "sic": "sic", "supplied": "supplied", "abbrev": "abbr"},
}
_CHOICES = {"abbrev": ("expansion", "expan"), "sic": ("correction", "corr")}
_NAMES = ("person", "place", "organization", "organisation")
_NESTING = list[str](Mark)
Run = tuple[str, list[Span]]


def write_tei(pages: Iterable[Page], options: ExportOptions) -> bytes:
    tei = root("TEI", "http://www.tei-c.org/ns/1.0")
    header, facsimile, body = add(tei, "teiHeader"), add(tei, "facsimile"), add(add(tei, "text"), "body")
    documents, register = list[Document](), Register()
    for number, page in enumerate(pages, 1):
        document = replace(page.document, title=page.document.title or page.scan.name)
        if documents[-1:] != [document]:
            documents.append(document)
            division = add(body, "div", n=document.title)
        width, height = map(round, page.size)
        surface = add(facsimile, "surface", ulx=0, uly=0, lrx=width, lry=height, **{XML_ID: f"p{number}"})
        fragment = "" if page.frame is None else f"#page={page.frame + 1}"
        add(surface, "graphic", url=quote(os.fsencode(page.scan.name)) + fragment)
        add(division, "pb", facs=f"#p{number}", n=page.label or number)
        if page.note:
            add(division, "note", page.note, target=f"#p{number}")
        _add_regions(division, surface, replace(page, document=document), register)
    fill_header(header, documents, register)
    return serialised(tei, indent=False)


def _add_regions(division: Element, surface: Element, page: Page, register: Register) -> None:
    lines, cells = defaultdict(list), defaultdict(list)
    for line in page.lines or ():
        lines[line.region].append(line)
    tables = {region.id for region in page.regions if region.content == TABLE}
    for region in page.regions:
        if region.cell and region.parent in tables:
            cells[region.parent].append((region.cell.row, region.cell.column, region))

    def fill(block: Element, region: Region) -> None:
        if region.outline:
            block.set("facs", f"#{_add_zone(surface, 'r', region)}")
        hand = register.hand(page.document, page.writer or "Hand 1")
        if block.tag.endswith("ab"):
            block.set("hand", hand)
        for line in lines.pop(region.id, ()):
            checked = line.accepted or page.status.is_finished
            own = register.hand(page.document, line.writer or page.writer or "Hand 1")
            _append(block, "\n")
            add(
                block,
                "lb",
                facs=f"#{_add_zone(surface, 'l', line)}",
                type="accepted" if line.accepted else "checked" if checked else "unchecked",
                resp=register.checker(line.checked_by) if checked else f"#{MACHINE}",
            )
            if own != hand:
                add(block, "handShift", new=(hand := own))
            _add_line(block, line)

    for region in page.regions:
        if region.id in cells:
            table = add(division, "table", n=region.id)
            for number, row in groupby(sorted(cells[region.id], key=lambda each: each[:2]), lambda each: each[0]):
                node = add(table, "row", n=number)
                for _, column, own in row:
                    size = own.cell and {"rows": own.cell.rows, "cols": own.cell.columns}
                    fill(add(node, "cell", "", n=column, **{k: v for k, v in (size or {}).items() if v > 1}), own)
        if region.id in lines:
            fill(add(division, "ab", "", type=_token(region.kind) or None), region)


def _add_zone(surface: Element, letter: str, part: Line | Region) -> str:
    name = f"{surface.get(XML_ID)}{letter}{len(surface)}"
    add(surface, "zone", points=points(part.outline * (1 if len(part.outline) > 2 else 3)), **{XML_ID: name})
    return name


def _add_line(block: Element, line: Line) -> None:
    """The longer of two spans is the outer one. Where they overlap, the inner one is cut in two."""
    spans = sorted(line.spans, key=lambda span: (span.is_mark and _NESTING.index(span.kind) + 1, span.start - span.end))
    edges = sorted(
        {0, len(line.text), *(min(edge, len(line.text)) for span in spans for edge in (span.start, span.end))}
    )
    pieces: list[Run] = []
    for start, end in pairwise([*edges, edges[-1]]):
        around = [span for span in spans if span.start < start < span.end]
        pieces += [("", [*around, span]) for span in spans if span.start == span.end == start]
        if start < end:
            pieces.append((writable(line.text[start:end]), [each for each in spans if each.start <= start < each.end]))
    _add_runs(block, pieces)


def _add_runs(parent: Element, pieces: list[Run]) -> None:
    for outer, group in groupby(pieces, lambda piece: piece[1][:1]):
        inner = [(text, spans[1:]) for text, spans in group]
        text = "".join(text for text, _ in inner)
        if not outer:
            _append(parent, text)
        elif outer[0].kind == Mark.ILLEGIBLE:
            gap = add(parent, "gap", "", reason="illegible")
            add(gap, "desc", text) if text else None
        else:
            _add_runs(_open(parent, outer[0]), inner)


def _open(parent: Element, span: Span) -> Element:
    """Attributes that TEI has no name for go into `n`."""
    values, kind = dict(span.attributes), span.kind.lower()
    if span.kind == "textStyle":
        return add(
            parent,
            "hi",
            "",
            rend=" ".join(_token(key if value == "true" else f"{key}:{value}") for key, value in values.items())
            or None,
        )
    key, tag = _CHOICES.get(kind, ("", ""))
    if other_form := values.pop(key, None):
        parent = add(parent, "choice", "")
    when = _normal_date(values) if kind == "date" else None
    note, entry, authority = (values.pop(name, None) for name in (tags.NOTE, tags.ENTRY, tags.AUTHORITY))
    if kind not in _NAMES:
        values |= {name: value for name, value in ((tags.ENTRY, entry), (tags.AUTHORITY, authority)) if value}
    rest = "; ".join(map(": ".join, values.items())) or None
    node = add(
        parent, _ELEMENTS.get(kind, "seg"), "", type=None if kind in _ELEMENTS else _token(span.kind), when=when, n=rest
    )
    if other_form:
        add(parent, tag, other_form)
    if kind in _NAMES:
        set_values(node, key=entry, ref=authority and quote(authority, safe=":/#?&=%"))
    if note:
        add(parent, "note", note)
    return node


def _normal_date(values: dict[str, str]) -> str | None:
    """Transkribus has the year, month and day apart."""
    parts = [values.get(name, "").zfill(size) for name, size in (("year", 4), ("month", 2), ("day", 2))]
    whole = values.get("when") or "-".join(parts).partition("-00")[0]
    try:
        date.fromisoformat(f"{whole}-01-01"[:10])
    except ValueError:
        return None
    for name in ("when", "year", "month", "day")[: 1 if values.get("when") else whole.count("-") + 2]:
        values.pop(name, None)
    return whole


def _token(text: str) -> str:
    return re.sub(r"\s+", "_", writable(text).strip())


def _append(parent: Element, text: str) -> None:
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text
