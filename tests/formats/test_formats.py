import csv
import io
import json
import random
from dataclasses import replace
from pathlib import Path

import docx
import openpyxl
import pypdf
import pypdfium2
import pytest
from drawing import as_page, drawn, untyped
from fakes import reading_of
from lxml import etree
from schemas import schema

from htrdesk.document.collection import Document
from htrdesk.document.geometry import turned
from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import clean
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.exporting import export_file, render
from htrdesk.system.output_files import OutputFiles, file_stem

AWKWARD = "a <b> & \x00\x0b\x1b\ufffe 😀 ]]>"
TEXTS = ["Où est l'été, Łukasz ?", "=SUM(A1) costs 5 €", "tbe ſecond hovse"]


def sample_page(texts=TEXTS, **changes):
    image, lines = drawn(texts)
    lines = untyped(lines, 2)
    lines[2:] = [replace(line, reading=reading_of(text, [1])) for line, text in zip(lines[2:], texts[2:], strict=True)]
    document = Document("Diary", "MS 12", "1914", "C. Martin")
    return replace(as_page(image, lines), **{"document": document, "label": "f. 3r", "turns": 0} | changes)


def exported(name, page=None, **options):
    return render([page or sample_page()], name, ExportOptions(**options))


def reimported(folder, page, name, change=lambda content: content):
    drawn(TEXTS)[0].resize(page.size).save(folder / "scan.png")
    (folder / "scan.xml").write_bytes(change(exported(name, page, with_writers=True)))
    return layout_loaders(folder / "scan.xml")[0]()


def test_text_keeps_its_lines_or_only_the_accepted_ones():
    assert exported("txt").decode() == "".join(f"{text}\n" for text in TEXTS)
    assert exported("txt", accepted_only=True).decode().splitlines() == TEXTS[:2]


def test_flowed_text_rejoins_hyphens_and_keeps_paragraphs():
    page = sample_page(
        [
            "We went down to the old har-",
            "bour with Anne and Jean-",
            "Pierre.",
            "It rained all day long - and",
            "all night.",
        ]
    )
    assert exported("txt", page, flow=True).decode() == (
        "We went down to the old harbour with Anne and Jean-Pierre.\n\nIt rained all day long - and all night.\n"
    )


def test_word_highlights_and_shows_scans_only_if_asked():
    plain = docx.Document(io.BytesIO(exported("docx")))
    assert "\n".join(each.text for each in plain.paragraphs).split("\n") == ["f. 3r", *TEXTS]
    assert not plain.inline_shapes and not any(
        run.font.highlight_color for each in plain.paragraphs for run in each.runs
    )
    rich = docx.Document(io.BytesIO(exported("docx", highlight=True, with_scans=True)))
    runs = [run for each in rich.tables[0].cell(0, 1).paragraphs for run in each.runs]
    assert [run.text for run in runs if run.font.highlight_color] == ["tbe"]
    assert len(rich.inline_shapes) == 1


@pytest.mark.parametrize("turns", [0, 1])
def test_two_pdf_readers_find_the_same_words_in_the_right_places(turns):
    upright = sample_page()
    image = drawn(TEXTS)[0].rotate(90 * turns, expand=True)
    lines = [line.moved(lambda path: turned(path, -turns, upright.size)) for line in upright.lines]
    content = exported("pdf", replace(as_page(image, lines), turns=turns))
    assert pypdf.PdfReader(io.BytesIO(content)).pages[0].extract_text().splitlines() == TEXTS
    page = pypdfium2.PdfDocument(content)[0]
    text = page.get_textpage()
    assert text.get_text_range().splitlines() == TEXTS
    scale, (left, row), (right, _) = page.get_width() / 1100, *upright.lines[2].baseline
    box = left + 0.66 * (right - left), row + 15, right + 5, row - 25
    found = text.get_text_bounded(
        box[0] * scale, page.get_height() - box[1] * scale, box[2] * scale, page.get_height() - box[3] * scale
    )
    assert found.strip() == "hovse"


def test_csv_opens_with_its_accents_and_runs_nothing():
    content = exported("csv")
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [row["text"] for row in rows] == [TEXTS[0], "'" + TEXTS[1], TEXTS[2]]
    assert [(row["status"], row["words_to_check"]) for row in rows[1:]] == [("accepted", "0"), ("read", "1")]


def test_tei_nests_overlapping_marks_and_carries_the_metadata():
    page = sample_page(["one two three four", "a […] b"])
    first = replace(
        page.lines[0],
        spans=(Span(0, 7, Mark.STRUCK_OUT), Span(4, 13, Mark.UNCLEAR), Span(14, 18, Mark.INSERTED)),
    )
    content = exported("tei", replace(page, lines=(first, replace(page.lines[1], spans=(Span(2, 5, Mark.ILLEGIBLE),)))))
    assert b"<del>one <unclear>two</unclear></del><unclear> three</unclear> <add>four</add>" in content
    tei = etree.fromstring(content)
    described = [tei.findtext(f".//{{*}}msDesc//{{*}}{name}") for name in ("title", "author", "origDate", "idno")]
    assert described == ["Diary", "C. Martin", "1914", "MS 12"]
    assert (len(tei.findall(".//{*}zone")), tei.find(".//{*}gap").get("reason")) == (3, "illegible")


def test_alto_confidences_run_from_sure_to_unsure():
    word = etree.fromstring(exported("alto")).find(".//{*}String[@CONTENT='tbe']")
    assert (word.get("CC"), word.get("WC"), word.get("CS")) == ("0 5 0", "0.4", "false")


def test_json_is_in_pixels_of_the_upright_scan():
    line = json.loads(exported("json", sample_page(turns=2)))["lines"][2]
    assert line["baseline"][0] == [1100 - 70, 366 - 234]
    assert "".join(each["text"] for each in line["characters"]) == line["text"] == TEXTS[2]


@pytest.mark.parametrize("name", [name for name, each in FORMATS.items() if not each.is_a_folder])
def test_awkward_text_breaks_no_format(name):
    page = sample_page(document=Document(*[AWKWARD] * 4), label=AWKWARD, writer=AWKWARD, scan=Path("a&b\udce9.png"))
    content = exported(name, replace(page, lines=(replace(page.lines[0], transcript=AWKWARD),)))
    recogniser = {
        "docx": lambda: docx.Document(io.BytesIO(content)).paragraphs[-1].text,
        "pdf": lambda: pypdfium2.PdfDocument(content)[0].get_textpage().get_text_range(),
        "json": lambda: json.loads(content)["lines"][0]["text"],
        "xlsx": lambda: openpyxl.load_workbook(io.BytesIO(content)).active["E2"].value,
        "alto": lambda: " ".join(etree.fromstring(content).xpath("//@CONTENT")),
        **dict.fromkeys(["page", "page2013", "tei"], lambda: "".join(etree.fromstring(content).itertext())),
    }
    text = recogniser.get(name, content.decode if name in ("txt", "csv") else None)()
    assert "a <b> &" in text and "😀 ]]>" in text


@pytest.mark.parametrize("name", ["page", "alto"])
def test_page_and_alto_are_valid(shared, name):
    for page in (sample_page(lines=()), *(random_page(random.Random(seed)) for seed in range(10))):
        schema(shared("formats"), name).assertValid(etree.fromstring(exported(name, page)))


def random_page(rng):
    def text():
        return clean("".join(rng.choices("ab é<&\"'ſ😀\u00a0 ", k=rng.randrange(12))))

    page, lines = sample_page(label=text(), writer=text(), turns=rng.randrange(4)), []
    for number, line in enumerate(page.lines):
        typed = rng.choice([None, text()])
        spans = (Span(0, len(typed), rng.choice(list(Mark))),) if typed and rng.random() < 0.5 else ()
        name = rng.choice(["region1", "page", "7 x", "order"]) + "_" * number
        accepted, reading = (
            typed is not None and rng.random() < 0.7,
            reading_of(text() if typed is None else typed, [0]),
        )
        own = {"teaches": rng.random() < 0.5, "writer": text(), "region": f"block{number // 2}"}
        lines.append(replace(line, id=name, transcript=typed, accepted=accepted, spans=spans, reading=reading, **own))
    return replace(page, lines=tuple(lines))


@pytest.mark.parametrize("name", ["page", "alto"])
def test_export_then_import_loses_nothing(tmp_path, name):
    for seed in range(25):
        page = random_page(random.Random(seed))
        back = reimported(tmp_path, page, name)
        assert back.lines == page.lines
        assert (back.label, back.writer, back.turns, back.document) == (
            page.label,
            page.writer,
            page.turns,
            page.document,
        )


@pytest.mark.parametrize("name", ["page", "alto"])
def test_machine_text_comes_back_as_typed_only_if_someone_changed_it(tmp_path, name):
    assert reimported(tmp_path, sample_page(), name).lines[2].transcript is None
    changed = reimported(tmp_path, sample_page(), name, lambda content: content.replace(b"hovse", b"house"))
    assert changed.lines[2].transcript == "tbe ſecond house"


def test_a_page_of_a_pdf_gets_an_image_that_its_xml_can_name(tmp_path):
    export_file(
        [sample_page(scan=Path("class.pdf"), frame=4)], tmp_path / "p5", "", "page", ExportOptions(), OutputFiles()
    )
    assert layout_loaders(tmp_path / "p5.xml")[0]().scan.name == "p5.jpg"


def test_only_an_untouched_earlier_export_of_the_same_thing_is_replaced(tmp_path):
    target = tmp_path / "page.txt"
    OutputFiles().write(target, b"first", "scan")
    assert OutputFiles().write(target, b"second", "scan") == target
    assert OutputFiles().write(target, b"other", "another scan").name == "page (2).txt"
    target.write_bytes(b"corrected by a person")
    assert OutputFiles().write(target, b"third", "scan").name == "page (3).txt"
    assert target.read_bytes() == b"corrected by a person"
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize(("name", "stem"), [("../x", "_x"), ("CON", "_CON"), ('a:b?"', "a_b__"), (" . ", "untitled")])
def test_names_become_safe_file_names(name, stem):
    assert file_stem(name) == stem
