"""Searchable PDF: each scan, with invisible text laid over each word."""

import io
import math
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from htrdesk.document.geometry import Point, Track, turned, turned_size
from htrdesk.document.page import Line, Page, Pixels
from htrdesk.document.spans import Mark, extents
from htrdesk.document.text import clean, writable
from htrdesk.document.words import edges, words
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.exports.pdf_pictures import OriginalPictures, Placed, quarter_turns
from htrdesk.imaging.pictures import upright_picture, working_copy
from htrdesk.system.paths import resource

_LONG_SIDE = 842  # Points, as A4, for a scan whose size is not known.
_WIDEST_SPACE = 0.5  # As a share of the font size.
_GLYPH_WIDTH = 0.5
"""Of the blank font's one glyph, which stands for every character, as a share of the font size."""


def write_pdf(pages: Iterable[Page], options: ExportOptions) -> bytes:
    pdf = PdfWriter()
    font = _add(pdf, {})
    codes: dict[str, int] = {}
    originals = OriginalPictures(pdf)
    for page in pages:
        if not pdf.pages:
            pdf.add_metadata(
                {"/Title": clean(page.document.title), "/Author": clean(page.document.creator), "/Creator": "htrdesk"}
            )
        _add_page(pdf, page, originals, font, codes, options.spells_marks_out)
    font.get_object().update(_to_pdf(_blank_font(pdf, codes)))
    buffer = io.BytesIO()
    pdf.write(buffer)
    return buffer.getvalue()


def _add_page(
    pdf: PdfWriter, page: Page, originals: OriginalPictures, font: PdfObject, codes: dict[str, int], show_marks: bool
) -> None:
    left, top, right, bottom = page.box
    size, turns = (right - left, bottom - top), page.turns or 0
    of_pdf = None if page.frame is None or page.from_copy else originals.page_size(page.scan, page.frame)
    scale = of_pdf[0] / page.size[0] if of_pdf else 72 / max(page.dpi) if page.dpi else _LONG_SIDE / max(size)
    whole = of_pdf if page.area is None else None  # Its pixels are whole numbers, and so a fraction of a point out.
    width, height = turned_size(whole or (size[0] * scale, size[1] * scale), turns)

    def on_paper(point: Point) -> Point:
        ((x, y),) = turned(((point[0] - left, point[1] - top),), turns, size)
        return x * scale, y * scale

    own = originals.of(page.scan, page.frame or 0) if whole and not page.blanked else []
    pictures = [replace(each, matrix=each.matrix @ quarter_turns(turns)) for each in own]
    pictures = pictures or [Placed(_add(pdf, *_image(upright_picture(page))), np.eye(3), "")]
    drawing = ""
    for number, each in enumerate(pictures):
        matrix = " ".join(f"{value:.3f}" for value in (each.matrix[:, :2] * (width, height)).flat)
        drawing += f"q {each.fill} {matrix} cm /Scan{number} Do Q\n"
    for line in page.lines or ():
        if (shown := line if show_marks else _without_struck_text(line)).text.strip():
            drawing += _text(shown.moved(lambda path: tuple(map(on_paper, path))), line, height, codes)
    named = {f"/Scan{number}": each.picture for number, each in enumerate(pictures)}
    resources = {"/XObject": named, "/Font": {"/Blank": font}}
    sheet = pdf.add_blank_page(width, height)
    sheet.update(_to_pdf({"/Resources": resources, "/Contents": _add(pdf, {}, drawing.encode())}))


def _image(picture: Pixels) -> tuple[dict[str, Any], bytes]:
    fields: dict[str, Any] = {"/Subtype": "/Image", "/ColorSpace": "/DeviceGray" if picture.ndim == 2 else "/DeviceRGB"}
    if picture.ndim == 2 and not ((picture > 0) & (picture < 255)).any():  # As JPEG it would be ten times the size.
        rows, columns = picture.shape
        bits = np.packbits(picture > 0, axis=1).tobytes()
        return fields | {"/Width": columns, "/Height": rows, "/BitsPerComponent": 1}, bits
    jpeg, _ = working_copy(picture)
    columns, rows = Image.open(io.BytesIO(jpeg)).size
    return fields | {"/Width": columns, "/Height": rows, "/BitsPerComponent": 8, "/Filter": "/DCTDecode"}, jpeg


def _without_struck_text(line: Line) -> Line:
    """It keeps its room, so that every other character stays over its ink."""
    text = line.text
    for start, end in reversed(extents(line.text, line.spans, Mark.STRUCK_OUT)):
        rest = re.match(r"\S*", text[end:])  # A word with a struck letter closes up.
        tail = rest[0] if rest and " " not in text[start:end] else ""
        text = text[:start] + tail + " " * (end - start) + text[end + len(tail) :]
    return replace(line, transcript=text)


def _text(line: Line, whole: Line, page_height: float, codes: dict[str, int]) -> str:
    """One text object for the line, on its chord: readers split a line whose words step up and down."""
    track = Track((line.baseline[0], line.baseline[-1]))
    (x, y), (end_x, end_y) = line.baseline[0], line.baseline[-1]
    angle = math.atan2(y - end_y, end_x - x)
    cosine, sine = math.cos(angle), math.sin(angle)
    size = max(0.9 * Track(line.baseline).reach(line.outline)[0], 2)
    places = [place * track.span for place in edges(whole.text, whole.reading)]
    matrix = " ".join(f"{number:.4f}" for number in (cosine, sine, -sine, cosine, x, page_height - y))
    commands = [f"BT 3 Tr /Blank {size:.2f} Tf {matrix} Tm"]
    for before, after in pairwise(words(line)):
        # Readers take a wide gap for the edge of a column, so the words close in on it.
        spare = max(places[after.start] - places[before.end] - _WIDEST_SPACE * size, 0) / 2
        places[before.end] += spare
        places[after.start] -= spare
    cuts = sorted({0, len(line.text), *(edge for word in words(line) for edge in (word.start, word.end))})
    for start, end in pairwise(cuts):
        piece = " " if line.text[start].isspace() else writable(line.text[start:end])
        stretch = 100 * max(places[end] - places[start], 0.25 * size * len(piece)) / (len(piece) * size * _GLYPH_WIDTH)
        spelled = "".join(f"{codes.setdefault(character, len(codes) + 1):04x}" for character in piece)
        commands.append(f"{stretch:.2f} Tz <{spelled}> Tj")
    return " ".join(commands) + " ET\n"


def _blank_font(pdf: PdfWriter, codes: dict[str, int]) -> dict[str, Any]:
    meanings = "".join(
        f"1 beginbfchar <{code:04x}> <{each.encode('utf-16-be').hex()}> endbfchar\n" for each, code in codes.items()
    )
    to_unicode = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n/CMapName /Blank def /CMapType 2 def\n"
        f"1 begincodespacerange <0000> <ffff> endcodespacerange\n{meanings}"
        "endcmap CMapName currentdict /CMap defineresource pop end end\n"
    )
    program = resource("pdf/blank.ttf").read_bytes()
    descriptor = {
        "/Type": "/FontDescriptor",
        "/FontName": "/Blank",
        "/Flags": 5,
        "/FontBBox": [0, -200, 500, 800],
        "/Ascent": 800,
        "/Descent": -200,
        "/CapHeight": 800,
        "/ItalicAngle": 0,
        "/StemV": 80,
        "/FontFile2": _add(pdf, {"/Length1": len(program)}, program),
    }
    glyphs = {
        "/Type": "/Font",
        "/Subtype": "/CIDFontType2",
        "/BaseFont": "/Blank",
        "/CIDSystemInfo": {"/Registry": "Adobe", "/Ordering": "Identity", "/Supplement": 0},
        "/FontDescriptor": _add(pdf, descriptor),
        "/DW": round(1000 * _GLYPH_WIDTH),
        "/CIDToGIDMap": _add(pdf, {}, b"\0\1" * (len(codes) + 1)),
    }
    return {
        "/Type": "/Font",
        "/Subtype": "/Type0",
        "/BaseFont": "/Blank",
        "/Encoding": "/Identity-H",
        "/DescendantFonts": [_add(pdf, glyphs)],
        "/ToUnicode": _add(pdf, {}, to_unicode.encode()),
    }


def _add(pdf: PdfWriter, fields: dict[str, Any], data: bytes | None = None) -> Any:
    """Add a dictionary, or with `data` a stream, and return a reference to it."""
    if data is None:
        return pdf._add_object(_to_pdf(fields))
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(_to_pdf(fields))
    return pdf._add_object(stream if "/Filter" in fields else stream.flate_encode())


def _to_pdf(value: Any) -> Any:
    match value:
        case dict():
            return DictionaryObject({NameObject(key): _to_pdf(each) for key, each in value.items()})
        case list():
            return ArrayObject(map(_to_pdf, value))
        case int():
            return NumberObject(value)
        case str():
            return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return value
