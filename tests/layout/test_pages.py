"""Pages as they really come give the text of a clean one, in the order a person would read it."""

import numpy as np
import pytest
from drawing import STORY, as_page, drawn, error_rate, write
from PIL import Image, ImageDraw, ImageOps

from htrdesk.document.page import Line
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.layout.reading_order import blocks_in_order
from htrdesk.pipeline.exporting import render
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page

TEXT = STORY[:6]


def read(engine, image):
    return transcribe_page(engine, as_page(image), ReadingOptions())


def assert_reads(engine, image, texts):
    found = [line.text for line in read(engine, image).lines]
    assert len(found) == len(texts), found
    assert error_rate(found, texts) < 0.05, found


def ruled(image, squared):
    pen = ImageDraw.Draw(image)
    for row in range(19, image.height, 31):
        pen.line((0, row, image.width, row), 170)
    for column in range(5, image.width, 31) if squared else [55]:
        pen.line((column, 0, column, image.height), 170)
    return image


def curved(image):
    pixels = np.array(image)
    for column in range(image.width):
        pixels[:, column] = np.roll(pixels[:, column], round(16 * np.sin(column / 190)))
    return Image.fromarray(pixels)


def photographed(image):
    rng = np.random.default_rng(0)
    desk = Image.fromarray(rng.integers(50, 110, (90, 12), np.uint8)).resize((1500, 1200), Image.Resampling.BICUBIC)
    sheet = image.convert("LA").rotate(4, Image.Resampling.BICUBIC, expand=True)
    desk.paste(sheet, (160, 150), sheet)
    shadow = 1 - 0.5 / (1 + np.exp(-(np.arange(1500) - 800) / 40))
    return Image.fromarray(
        (np.array(desk) * shadow * 0.9 + rng.normal(0, 3, (1200, 1500))).clip(0, 255).astype(np.uint8)
    )


def zoomed(factor):
    return lambda image: image.resize(
        (round(image.width * factor), round(image.height * factor)), Image.Resampling.LANCZOS
    )


def skewed(degrees):
    return lambda image: image.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


def in_a_corner(image):
    sheet = Image.new("L", (3000, 4200), "white")
    sheet.paste(image)
    return sheet


CHANGES = {
    "clean": lambda image: image,
    "ruled": lambda image: ruled(image, squared=False),
    "squared": lambda image: ruled(image, squared=True),
    "curved": curved,
    "skewed": skewed(-5),
    "steeply skewed": skewed(13),
    "small": zoomed(0.55),
    "600 dpi": zoomed(4.4),
    "small writing on a large sheet": in_a_corner,
    "1-bit": lambda image: zoomed(2)(image).point(lambda level: 255 * (level > 140)),
    "phone photo": photographed,
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_text_survives(engine, change):
    assert_reads(engine, CHANGES[change](drawn(TEXT, height=800)[0]), TEXT)


@pytest.mark.parametrize("ink", ["#b4b4b4", "#2a4fd0", "#e03030"])
def test_pencil_blue_and_red_ink(engine, ink):
    assert_reads(engine, drawn(TEXT, mode="RGB", ink=ink)[0], TEXT)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_page_that_is_not_upright_is_turned(engine, turns):
    page = read(engine, drawn(TEXT, height=800)[0].rotate(90 * turns, expand=True))
    assert page.turns == turns
    assert error_rate([line.text for line in page.lines], TEXT) < 0.05


def test_baselines_and_outlines_lie_on_the_writing(engine):
    image, lines = drawn(TEXT)
    for found, true in zip(read(engine, image).lines, lines, strict=True):
        assert np.allclose([found.baseline[0], found.baseline[-1]], true.baseline, atol=(14, 5))
        rows = [y - true.baseline[0][1] for _, y in found.outline]
        assert -45 < min(rows) < -15 and 3 < max(rows) < 25


@pytest.mark.parametrize("paper", ["white", "grainy", "ruled", "squared", "one pixel", "black"])
def test_a_blank_page_has_no_lines(engine, paper):
    image = Image.new("L", (1, 1) if paper == "one pixel" else (1100, 1500), 0 if paper == "black" else 255)
    if paper == "grainy":
        image = Image.fromarray(np.random.default_rng(0).normal(225, 6, (1500, 1100)).clip(0, 255).astype(np.uint8))
    assert read(engine, ruled(image, paper == "squared") if paper in ("ruled", "squared") else image).lines == ()


@pytest.mark.parametrize("square", [16, 38])
def test_a_scan_of_blank_squared_paper_has_no_lines(engine, square):
    paper = np.random.default_rng(0).normal(235, 3, (1500, 1100))
    paper[19::square] = paper[:, 19::square] = 160
    assert read(engine, Image.fromarray(paper.astype(np.uint8))).lines == ()


def test_show_through_is_not_writing_but_pencil_beside_ink_is(engine):
    image = ImageOps.mirror(drawn(STORY[6:12], height=900, top=420, ink="#dcdcdc")[0])
    write(image, TEXT[:3])
    write(image, TEXT[3:4], top=296, ink="#b4b4b4")
    assert_reads(engine, image, TEXT[:4])


@pytest.mark.parametrize(
    "baseline", [((5, 5), (5, 5)), ((-900, -900), (-800, -900)), ((0, 0), (9e5, 9e5)), ((500, 90), (90, 90), (500, 91))]
)
def test_a_given_line_of_any_shape_is_read_and_exported(engine, baseline):
    page = transcribe_page(engine, as_page(drawn()[0], [Line("odd", baseline, baseline * 2)]), ReadingOptions())
    assert page.lines[0].reading is not None
    assert all(render([page], name, ExportOptions(flow=name == "docx")) for name in FORMATS.keys() - {"html"})


def test_a_double_page_is_read_left_then_right(engine):
    image = Image.new("L", (2150, 700), "white")
    write(image, STORY[:5])
    write(image, STORY[5:10], left=1150)
    ImageDraw.Draw(image).line((1075, 0, 1075, 700), 120, 5)
    assert_reads(engine, image, STORY[:10])


def test_columns_come_after_their_heading(engine):
    halves = [" ".join(text.split()[:4]) for text in STORY[:10]]
    image = Image.new("L", (1200, 700), "white")
    write(image, STORY[13:14], left=150)
    write(image, halves[:5], top=200)
    write(image, halves[5:], top=200, left=680)
    assert_reads(engine, image, [STORY[13], *halves])


def test_two_lines_that_were_traced_as_one_do_not_cut_their_columns():
    spans = [(0, 30, row) for row in range(0, 30, 3)] + [(33, 63, row) for row in range(0, 30, 3) if row != 15]
    spans[5] = 0, 63, 15
    ends = np.array([((start, row), (stop, row)) for start, stop, row in spans], float)
    assert blocks_in_order(list(range(19)), ends) == [list(range(10)), list(range(10, 19))]


def test_close_set_columns_between_full_lines_are_read_one_after_the_other():
    columns = [(start, start + 40, row) for start in (0, 41.5) for row in range(12, 24, 3)]
    spans = [*((0, 81, row) for row in range(0, 12, 3)), *columns, *((0, 81, row) for row in range(24, 36, 3))]
    ends = np.array([((start, row), (stop, row)) for start, stop, row in spans], float)
    assert [line for block in blocks_in_order(list(range(16)), ends) for line in block] == list(range(16))


def test_a_margin_note_comes_whole_after_the_text(engine):
    image = Image.new("L", (1400, 700), "white")
    write(image, TEXT, left=380)
    write(image, ["very good", "work here"], top=234, left=40)
    assert_reads(engine, image, [*TEXT, "very good", "work here"])
