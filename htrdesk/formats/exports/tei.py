"""TEI P5: a document's metadata, a zone for each line, and the text with its editorial marks."""

import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from urllib.parse import quote

from lxml.etree import _Element as Element

from htrdesk.document.page import Document, Line, Page
from htrdesk.document.spans import MarkKind, runs
from htrdesk.document.text import writable
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.xml_tree import add, points, program_version, regions, root, serialised

_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_TAGS = {MarkKind.STRUCK_OUT: "del", MarkKind.INSERTED: "add", MarkKind.UNCLEAR: "unclear"}
Run = tuple[str, list[MarkKind]]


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
        for lines, _ in regions(page):
            block = add(division, "ab", "")
            for line in lines:
                zone = f"p{number}l{len(surface)}"
                add(surface, "zone", points=points(line.outline), **{_XML_ID: zone})
                _add_line(block, line, zone)
    _fill_header(header, documents)
    return serialised(tei)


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
    application = add(
        add(add(header, "encodingDesc"), "appInfo"), "application", ident="htrdesk", version=program_version()
    )
    add(application, "label", "htrdesk")


def _add_line(block: Element, line: Line, zone: str) -> None:
    _append(block, "\n")
    add(block, "lb", facs=f"#{zone}", type="accepted" if line.accepted else "unchecked")
    _add_runs(
        block, [(writable(line.text[start:end]), kinds) for start, end, kinds in runs(len(line.text), line.marks)]
    )


def _add_runs(parent: Element, pieces: list[Run]) -> None:
    """Where marks overlap, the outer kind stays whole and the inner one is cut in two."""
    for outer, group in groupby(pieces, lambda piece: piece[1][:1]):
        inner = [(text, kinds[1:]) for text, kinds in group]
        text = "".join(text for text, _ in inner)
        if not outer:
            _append(parent, text)
        elif outer[0] == MarkKind.ILLEGIBLE:
            add(add(parent, "gap", "", reason="illegible"), "desc", text)
        else:
            _add_runs(add(parent, _TAGS[outer[0]], ""), inner)


def _append(parent: Element, text: str) -> None:
    if len(parent):
        parent[-1].tail = (parent[-1].tail or "") + text
    else:
        parent.text = (parent.text or "") + text
