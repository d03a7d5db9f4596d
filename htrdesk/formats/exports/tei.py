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

from htrdesk.document.collection import Document
from htrdesk.document.page import Line, Page
from htrdesk.document.region import TABLE, Region
from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import writable
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.xml_tree import add, points, program_version, root, serialised

_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_ELEMENTS: dict[str, str] = {
    **{Mark.STRUCK_OUT: "del", Mark.INSERTED: "add", Mark.UNCLEAR: "unclear"},
    **{"person": "persName", "place": "placeName", "organization": "orgName", "organisation": "orgName"},
    **{"date": "date", "sic": "sic", "supplied": "supplied", "abbrev": "abbr"},
}
_CHOICES = {"abbrev": ("expansion", "expan"), "sic": ("correction", "corr")}
_NESTING = list[str](Mark)
Run = tuple[str, list[Span]]


def write_tei(pages: Iterable[Page], options: ExportOptions) -> bytes:
    tei = root("TEI", "http://www.tei-c.org/ns/1.0")
    header, facsimile, body = add(tei, "teiHeader"), add(tei, "facsimile"), add(add(tei, "text"), "body")
    documents: list[Document] = []
    for number, page in enumerate(pages, 1):
        document = replace(page.document, title=page.document.title or page.scan.name)
        if documents[-1:] != [document]:
            documents.append(document)
            division = add(body, "div", n=document.title)
        width, height = map(round, page.size)
        surface = add(facsimile, "surface", ulx=0, uly=0, lrx=width, lry=height, **{_XML_ID: f"p{number}"})
        fragment = "" if page.frame is None else f"#page={page.frame + 1}"
        add(surface, "graphic", url=quote(os.fsencode(page.scan.name)) + fragment)
        add(division, "pb", facs=f"#p{number}", n=page.label or number)
        _add_regions(division, surface, page)
    _fill_header(header, documents)
    return serialised(tei, indent=False)


def _fill_header(header: Element, documents: list[Document]) -> None:
    file = add(header, "fileDesc")
    add(add(file, "titleStmt"), "title", "; ".join(document.title for document in documents))
    add(add(file, "publicationStmt"), "p", "Unpublished transcription.")
    sources = add(file, "sourceDesc")
    for document in documents:
        source = add(sources, "bibl")
        fields = {
            "title": document.title,
            "author": document.creator,
            "date": document.date,
            "idno": document.reference,
        }
        for tag, text in fields.items():
            if text:
                add(source, tag, text)
        for name, value in document.fields:
            add(source, "note", value, n=name)
    application = add(
        add(add(header, "encodingDesc"), "appInfo"), "application", ident="htrdesk", version=program_version()
    )
    add(application, "label", "htrdesk")


def _add_regions(division: Element, surface: Element, page: Page) -> None:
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
        for line in lines.pop(region.id, ()):
            _add_line(block, line, _add_zone(surface, "l", line))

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
    name = f"{surface.get(_XML_ID)}{letter}{len(surface)}"
    add(surface, "zone", points=points(part.outline * (1 if len(part.outline) > 2 else 3)), **{_XML_ID: name})
    return name


def _add_line(block: Element, line: Line, zone: str) -> None:
    """The longer of two spans is the outer one. Where they overlap, the inner one is cut in two."""
    _append(block, "\n")
    add(block, "lb", facs=f"#{zone}", type="accepted" if line.accepted else "unchecked")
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
    rest = "; ".join(map(": ".join, values.items())) or None
    node = add(
        parent, _ELEMENTS.get(kind, "seg"), "", type=None if kind in _ELEMENTS else _token(span.kind), when=when, n=rest
    )
    if other_form:
        add(parent, tag, other_form)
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
