"""Tables are found as rows and columns, and reach every format that can hold them."""

import csv
import io
import json
from dataclasses import replace

import docx
import openpyxl
import pytest
from drawing import REGISTER, STORY, as_page, error_rate, register, write
from fakes import reading_of
from lxml import etree
from PIL import Image, ImageChops, ImageDraw

from htrdesk.document import kinds
from htrdesk.document.tables import lines_by_region, tables_of
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.pipeline.exporting import render
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page


def read(engine, image):
    return transcribe_page(engine, as_page(image), ReadingOptions())


def assert_tables(page, *wanted):
    lines, tables = lines_by_region(page.lines), tables_of(page)
    assert [table.shape for table in tables] == [(len(rows), len(rows[0])) for rows in wanted]
    found = ["|".join(line.text for line in lines[cell.id]) for table in tables for cell in table.regions[1:]]
    assert error_rate(found, [cell for rows in wanted for row in rows for cell in row]) < 0.05, found


@pytest.mark.parametrize("degrees", [0, 4, 90])
def test_a_ruled_table(engine, degrees):
    assert_tables(read(engine, register().rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=255)), REGISTER)


def test_a_table_with_no_rules_and_an_empty_cell_between_two_paragraphs(engine):
    rows = [*REGISTER[:2], ("1873", "Anna Robinson", "", "Leeds"), *REGISTER[3:]]
    image = Image.new("L", (1500, 900), "white")
    image.paste(register(rows, (50, 250, 620, 1090, 1300), ruled=False), (0, 150))
    write(image, STORY[:2])
    write(image, STORY[2:4], top=720)
    page = read(engine, image)
    assert_tables(page, rows)
    assert error_rate([line.text for line in (*page.lines[:2], *page.lines[-2:])], STORY[:4]) < 0.05


def test_cells_of_several_lines(engine):
    rows = [
        (year, name, f"{work}|and a good friend" if year < "1875" else work, town)
        for year, name, work, town in REGISTER
    ]
    assert_tables(read(engine, register(rows, step=112)), rows)


def test_rows_run_across_a_double_page_unless_its_halves_are_alike(engine):
    image = Image.new("L", (1400, 660), "white")
    image.paste(register([row[:2] for row in REGISTER], (50, 165, 480)), (0, 0))
    image.paste(register([row[2:] for row in REGISTER], (20, 420, 640)), (520, 14))
    assert_tables(read(engine, image), REGISTER)
    left, right = ([(name, year) for year, name, *_ in rows] for rows in (REGISTER, REGISTER[::-1]))
    image = Image.new("L", (1100, 660), "white")
    image.paste(register(left, (50, 360, 480)), (0, 0))
    image.paste(register(right, (50, 360, 480)), (530, 0))
    assert_tables(read(engine, image), left, right)


def test_numbered_paragraphs_beside_a_margin_rule_are_no_table(engine):
    image = Image.new("L", (1200, 950), "white")
    write(image, STORY[:12], left=190)
    write(image, ["1", "2", "3", "4"], left=90, step=186)
    ImageDraw.Draw(image).line((160, 0, 160, 950), 100, 2)
    assert not tables_of(read(engine, image))


@pytest.fixture(scope="module")
def page(engine):
    found = read(engine, register())
    texts = [cell for row in REGISTER for cell in row]
    texts[:2] = "007", "=SUM(A1)"
    lines = (
        replace(line, reading=reading_of(text, [0] * (text == "Leeds")))
        for line, text in zip(found.lines, texts, strict=True)
    )
    return replace(found, lines=tuple(lines))


def test_a_workbook_has_real_rows_with_text_as_text_and_doubts_tinted(page):
    (sheet,) = openpyxl.load_workbook(io.BytesIO(render([page, replace(page, label="2r")], "xlsx", ExportOptions())))
    rows = list(sheet.iter_rows(min_row=2))
    assert [cell.value for cell in rows[0]] == ["1", "scan.png", "1", "1", "007", "=SUM(A1)", *REGISTER[0][2:]]
    assert [cell.value for cell in rows[-1]] == ["2r", "scan.png", "1", "6", *REGISTER[-1]]
    assert {cell.data_type for row in rows for cell in row} == {"s"}
    assert [cell.value for row in rows for cell in row if cell.fill.fill_type] == ["Leeds", "Leeds"]


def test_the_other_formats_carry_the_cells(page):
    def exported(name):
        return render([page], name, ExportOptions())

    assert [cell.text for cell in docx.Document(io.BytesIO(exported("docx"))).tables[0].rows[2].cells] == list(
        REGISTER[2]
    )
    leeds = next(
        row for row in csv.DictReader(io.StringIO(exported("csv").decode("utf-8-sig"))) if row["text"] == "Leeds"
    )
    assert (leeds["table"], leeds["row"], leeds["column"]) == ("1", "3", "4")
    assert json.loads(exported("json"))["lines"][11]["cell"] == {
        "table": "table1",
        "row": 2,
        "column": 3,
        "rows": 1,
        "columns": 1,
    }
    assert len(etree.fromstring(exported("tei")).findall(".//{*}row/{*}cell")) == 24
    assert len(etree.fromstring(exported("page")).findall(".//{*}TableRegion//{*}TableCellRole")) == 24


@pytest.mark.parametrize(
    ("kind", "written", "read_so"),
    [(kinds.FIGURES, "O", "0"), (kinds.NAMES, "0", "O"), (kinds.FIGURES, "none", "none")],
)
def test_what_a_column_holds_guides_its_reading(engine, page, kind, written, read_so):
    image = register([(written, *row[1:]) for row in REGISTER])
    first = page.lines[0]
    narrow = first.moved(lambda path: tuple((min(x, 48 + 22 * (len(written) + 1)), y) for x, y in path))
    regions = tuple(replace(each, kind=kind) if each.id == first.region else each for each in page.regions)
    guided = replace(as_page(image, [narrow, *page.lines[1:]]), regions=regions)
    assert transcribe_page(engine, guided, ReadingOptions()).lines[0].text == read_so


def test_pale_figures_and_ditto_marks_in_a_register_are_entries(engine):
    rows = [(*row[:3], "") for row in REGISTER]
    image, entries = register(rows), ["8", '"', "7", '"', "9", '"'][: len(rows)]
    pale = Image.new("L", image.size, "white")
    write(pale, entries, 880, 110, 62)
    page = read(engine, ImageChops.darker(image, pale.point(lambda level: 165 + level * 90 // 255)))
    lines, (table,) = lines_by_region(page.lines), tables_of(page)
    last = [cell for cell in table.regions[1:] if cell.cell.column == 3]
    assert [line.text for cell in last[::2] for line in lines[cell.id]] == entries[::2]
