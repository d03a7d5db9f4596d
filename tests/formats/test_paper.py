"""Exports as other programs will meet them."""

import csv
import io
import re
from dataclasses import replace

import docx
import numpy as np
import pypdf
import pypdfium2
import pytest
from drawing import FRENCH, STORY, as_page, drawn
from PIL import Image
from pypdf.generic import DecodedStreamObject, NameObject, RectangleObject

from htrdesk.document.spans import Mark, Span
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.scans.scan_file import read_scan
from htrdesk.pipeline.exporting import render


def exported(name, page, **options):
    return render([page], name, ExportOptions(**options))


def with_text(text, *marks):
    image, (line,) = drawn([text])
    return as_page(image, [replace(line, spans=marks)])


def pdf_text(content):
    return pypdfium2.PdfDocument(content)[0].get_textpage().get_text_range().split()


def drawn_pdf(content):
    return np.asarray(pypdfium2.PdfDocument(content)[0].render().to_pil().convert("L"), int)


@pytest.mark.parametrize(
    ("text", "span", "left"),
    [
        ("I like horrible school", (7, 15), "I like school"),
        ("horrible school", (0, 8), "school"),
        ("I like it horrible.", (10, 18), "I like it."),
        ("I like horrible school", (6, 16), "I like school"),
        ("two catss here", (8, 9), "two cats here"),
        ("two caxts here", (6, 7), "two cats here"),
    ],
)
def test_struck_text_is_left_out_of_the_formats_that_cannot_mark_it(text, span, left):
    page = with_text(text, Span(*span, Mark.STRUCK_OUT))
    assert exported("txt", page) == exported("txt", page, flow=True) == f"{left}\n".encode()
    assert f'"{left}"'.encode() in exported("csv", page)
    assert "".join(pdf_text(exported("pdf", page))) == left.replace(" ", "")
    assert left.split()[0] in pdf_text(exported("pdf", page))


def test_marks_can_be_shown_and_the_other_formats_always_keep_them():
    page = with_text("I like horrible school", Span(7, 15, Mark.STRUCK_OUT), Span(7, 10, Mark.UNCLEAR))
    assert exported("txt", page, show_marks=True) == b"I like [struck out: [unclear: hor]rible] school\n"
    assert re.search(b'CONTENT="horrible"[^>]*STYLE="strikethrough"', exported("alto", page))
    assert b"strikethrough:true" in exported("page", page) and b"<del>" in exported("tei", page)


@pytest.mark.parametrize("written_with", ",;")
@pytest.mark.parametrize("opened_with", ",;")
@pytest.mark.parametrize("text", ["x;=1+1;y", "x,=1+1,y", 'x;"=1+1";y', "x; =1+1", "x;-1+1,@A1"])
def test_no_cell_is_a_formula_under_either_separator(text, written_with, opened_with):
    content = exported("csv", with_text(text), separator=written_with).decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(content), delimiter=opened_with))
    assert not [cell for row in rows for cell in row if re.match(r'[-+@]|[ "]*=', cell)]
    assert written_with != opened_with or rows[1][6].replace("'", "") == text


@pytest.mark.parametrize(
    ("texts", "locale", "tag", "millimetres"),
    [(STORY[:4], "en_US", "en-US", 216), (STORY[:4], "de_DE", "en-GB", 210), (FRENCH, "fr_CA", "fr-CA", 216)],
)
def test_word_has_the_texts_language_the_local_paper_and_todays_format(texts, locale, tag, millimetres):
    document = docx.Document(io.BytesIO(exported("docx", as_page(*drawn(texts)), locale=locale)))
    assert document.styles.element.xpath("//w:rPrDefault//w:lang/@w:val") == [tag]
    assert round(document.sections[0].page_width.mm) == millimetres
    assert document.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']/@w:val") == ["15"]


@pytest.mark.parametrize(
    ("dpi", "size", "points"),
    [
        ((200, 200), (1700, 2200), (612, 792)),
        ((200, 100), (1700, 1100), (612, 792)),
        ((72, 72), (3000, 4000), (631.5, 842)),
    ],
)
def test_a_pdf_has_the_scans_real_size_where_that_is_known(tmp_path, dpi, size, points):
    Image.new("L", size, "white").save(tmp_path / "scan.tif", dpi=dpi)
    page = pypdf.PdfReader(io.BytesIO(exported("pdf", read_scan(tmp_path / "scan.tif")))).pages[0]
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(points, abs=0.1)


def scanned_pdf(path, mode="1", more=b"", rotation=0, crop=None):
    """With a text layer, metadata, and a second page that shares the first's resources."""
    first, second = (drawn(texts, height=1400)[0].convert(mode) for texts in (STORY[:4], STORY[4:8]))
    first.save(path, save_all=True, append_images=[second], resolution=150, author="Philippa")
    pdf = pypdf.PdfWriter(clone_from=path)
    page, content = pdf.pages[0], DecodedStreamObject()
    page["/Resources"]["/XObject"][NameObject("/other")] = pdf.pages[1]["/Resources"]["/XObject"].raw_get("/image")
    content.set_data(page.get_contents().get_data() + b" BT 3 Tr /F 9 Tf (Philippa) Tj ET " + more)
    page.replace_contents(content)
    page.rotate(rotation).cropbox = RectangleObject(crop or page.mediabox)
    pdf.write(path)
    return replace(read_scan(path, 0), lines=with_text("new text").lines)


def pictures(content):
    return [
        each.get_object()._data
        for each in pypdf.PdfReader(io.BytesIO(content)).pages[0]["/Resources"]["/XObject"].values()
    ]


@pytest.mark.parametrize(("mode", "rotation", "turns"), [("1", 0, 0), ("L", 90, 0), ("L", 90, 3)])
def test_a_pdf_from_a_pdf_has_its_own_picture_and_size_and_nothing_else_of_it(tmp_path, mode, rotation, turns):
    page = replace(scanned_pdf(tmp_path / "scan.pdf", mode, rotation=rotation), turns=turns)
    original, content = (tmp_path / "scan.pdf").read_bytes(), exported("pdf", page)
    assert pictures(content) == pictures(original)[:1] and len(content) < len(pictures(content)[0]) + 5000
    assert np.abs(drawn_pdf(content) - np.rot90(drawn_pdf(original), -turns)).mean() < 1
    assert b"Philippa" not in content and "Philippa" not in pdf_text(content)


@pytest.mark.parametrize("changes", [{"more": b"0 g 0 600 528 72 re f"}, {"crop": (0, 0, 528, 600)}, {}])
def test_a_picture_that_is_covered_cropped_or_hidden_in_part_is_not_reused(tmp_path, changes):
    page = replace(scanned_pdf(tmp_path / "scan.pdf", "L", **changes), hidden=() if changes else ((0, 0, 9, 9),))
    original, content = (tmp_path / "scan.pdf").read_bytes(), exported("pdf", page)
    assert pictures(original)[0] not in content and np.abs(drawn_pdf(content) - drawn_pdf(original)).mean() < 3
