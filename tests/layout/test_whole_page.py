"""Every piece of writing is found, whatever its size and direction, and nothing else gives text."""

import json
from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest
from drawing import STORY, as_page, drawn, error_rate, font, write
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from htrdesk.document import kinds
from htrdesk.document.words import words
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.sheet import Sheet
from htrdesk.pipeline.exporting import render
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page

TEXT = STORY[:4]


def read(engine, image):
    return transcribe_page(engine, as_page(image), ReadingOptions())


def assert_reads(engine, image, texts):
    page = read(engine, image)
    found = [line.text for line in page.lines]
    assert len(found) == len(texts) and error_rate(found, texts) < 0.04, found
    assert not page.unread
    return page


def test_white_on_black(engine):
    assert_reads(engine, ImageOps.invert(drawn(TEXT)[0]).point(lambda level: 50 + level * 0.7), TEXT)


@pytest.mark.parametrize("degrees", [90, -90, 180, 45])
def test_a_note_in_another_direction_follows_the_text(engine, degrees):
    image, note = Image.new("L", (1700, 1000), "white"), Image.new("L", (540, 90), "white")
    write(image, STORY[:6], left=640)
    write(note, ["paid in full on the first of May"], left=20, top=60)
    image.paste(note.rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor="white"), (50, 400))
    page = assert_reads(engine, image, [*STORY[:6], "paid in full on the first of May"])
    assert page.turns == 0 and page.lines[-1].kind == kinds.MARGIN


def test_small_print_at_both_ends_is_looked_at_without_the_page_between(engine, monkeypatch):
    image, small = Image.new("L", (1700, 2400), "white"), ["Printed for the members", "sold by all booksellers"]
    write(image, small[:1], left=200, top=80, face="print", size=20)
    write(image, STORY[:8], left=120, top=600, step=150, size=70)
    write(image, small[1:], left=1200, top=2330, face="print", size=20)
    views, look = [], engine.analyser.look
    monkeypatch.setattr(engine.analyser, "look", lambda sheet, view: views.append(view) or look(sheet, view))
    assert_reads(engine, image, [small[0], *STORY[:8], small[1]])
    heights = [view.box[3] - view.box[1] for view in views if view.box]
    assert len(heights) >= 2 and max(heights) < 400


@pytest.mark.parametrize(
    ("text", "size", "degrees"),
    [("7", 22, 0), ("7", 30, 0), ("seen", 36, 270), ("Page 2", 36, 90), ("answered in May", 26, 90)],
)
def test_a_few_small_printed_characters_far_from_a_large_hand(engine, text, size, degrees):
    image, note = Image.new("L", (2480, 3508), "white"), Image.new("L", (300, 80), "white")
    write(image, STORY[:6], left=400, top=1200, step=112, size=70)
    write(note, [text], left=10, top=50, face="print", size=size)
    image.paste(note.rotate(degrees, expand=True), (2000, 3000))
    assert [line.text for line in read(engine, image).lines][6:] == [text]


def test_each_line_is_read_at_its_own_size(engine):
    image = Image.new("L", (1500, 1100), "white")
    texts = ["HARBOUR OFFICE", "Printed for the members of the society and sold by all booksellers", *TEXT]
    write(image, texts[:1], left=250, top=190, face="print", size=120)
    write(image, texts[1:2], left=450, top=270, face="print", size=17)
    write(image, TEXT, left=200, top=480, step=90, size=62)
    page = assert_reads(engine, image, texts)
    assert [line.production for line in page.lines] == [kinds.PRINT] * 2 + [""] * 4


@pytest.mark.parametrize(
    "answers",
    [
        ["C", "A", "B", "D", "B"],
        ["8", "25", "4", "360"],
        ["7", "5", "12", "0", "9"],
        ["8", "B", "3", "41"],
        ["6"],
        ["harbour"],
    ],
)
def test_a_sheet_of_short_answers(engine, answers):
    image = Image.new("L", (1240, 1754), "white")
    write(image, answers, left=260, top=300, step=130, size=60)
    page = read(engine, image)
    assert ([line.text for line in page.lines], page.turns) == (answers, 0)


@pytest.mark.parametrize("text", ["harbour", STORY[1]])
@pytest.mark.parametrize("size", [30, 110])
def test_a_bare_crop(engine, text, size):
    image = drawn([text], size=size, top=200, height=300)[0] if size < 50 else Image.new("L", (2600, 300), "white")
    write(image, [text] * (size > 50), top=200, size=size)
    assert_reads(engine, image.crop(ImageOps.invert(image).getbbox()), [text])


def dotted(image, step=36, radius=1.6):
    pen = ImageDraw.Draw(image)
    for x, y in np.ndindex(image.width // step, image.height // step):
        pen.circle((20 + step * x, 14 + step * y), radius, 120)
    return image


def test_dotted_paper_gives_no_full_stops(engine):
    assert_reads(engine, dotted(drawn(TEXT)[0]), TEXT)


@pytest.mark.parametrize("size, step, radius", [((1100, 700), 36, 1.6), ((600, 400), 36, 1.6), ((800, 500), 50, 2)])
def test_blank_dotted_paper_is_blank(engine, size, step, radius):
    assert read(engine, dotted(Image.new("L", size, "white"), step, radius)).lines == ()


@pytest.mark.parametrize("size", [14, 40])
def test_no_letter_or_figure_is_taken_for_a_dot(size):
    def is_dot(text):
        image = Image.new("L", (300, 200), "white")
        write(image, [text], left=100, top=100, face="print", size=size)
        return Sheet(as_page(image)).is_dot(((100, 100), (100 + size / 2, 100)), size / 2)

    assert [each for each in ".0148aceilos" if is_dot(each)] == ["."]


def test_the_back_of_a_written_page_is_blank(engine):
    page = read(engine, ImageOps.mirror(drawn(STORY[:8], ink="#d4d4d4")[0]).filter(ImageFilter.GaussianBlur(1.2)))
    assert (page.lines, page.unread) == ((), ())


@pytest.mark.parametrize("side", ["left", "right"])
def test_the_edge_of_the_facing_page_is_left_out(engine, side):
    image = Image.new("L", (1300, 560), "white")
    write(image, TEXT, left=260 if side == "left" else 70)
    for row, text in enumerate(STORY[6:11]):
        write(image, [text], 110 - font("Caveat", 44).getlength(text) if side == "left" else 1190, 140 + 62 * row)
    ImageDraw.Draw(image).line((fold := 180 if side == "left" else 1120, 0, fold, 560), 90, 6)
    assert_reads(engine, image, TEXT)


def test_numbers_at_the_very_edge_are_not_a_facing_page(engine):
    image = Image.new("L", (1100, 460), "white")
    write(image, TEXT, left=170)
    write(image, ["12", "13", "14", "15"], left=3)
    assert read(engine, image).text.split().count("14") == 1


def test_a_colour_chart_and_a_ruler_give_no_text(engine):
    image = drawn(TEXT, height=760, mode="RGB")[0]
    pen = ImageDraw.Draw(image)
    for number, colour in enumerate(["Blue", "Cyan", "Green", "Yellow", "Red", "Magenta", "Black"]):
        write(image, [colour], 105 + 125 * number, 620, face="print", size=18)
        pen.rectangle((100 + 125 * number, 632, 220 + 125 * number, 720), colour)
    for tick in range(120):
        pen.line((100 + 7 * tick, 480, 100 + 7 * tick, 494 + 12 * (tick % 10 == 0)), "black")
        write(image, [str(tick // 10)] * (tick % 10 == 0), 96 + 7 * tick, 530, face="print", size=18)
    assert_reads(engine, image, TEXT)


def test_blocks_of_a_letterhead_are_read_one_after_the_other(engine):
    image = Image.new("L", (1200, 700), "white")
    left, right = ["Mary Johnson", "Station Road"], ["Harbour Office", "Monday morning"]
    write(image, left)
    write(image, right, left=800)
    write(image, TEXT, top=330, size=52)
    assert_reads(engine, image, [*left, *right, *TEXT])


def test_a_page_number_and_print_stay_unless_they_are_switched_off(engine):
    image = Image.new("L", (1100, 900), "white")
    write(image, ["27"], left=980, top=70)
    write(image, ["Write about a day that you remember well."], top=160, face="print", size=28)
    write(image, STORY[:6], top=270)
    page = read(engine, image)
    assert page.text.startswith("27\nWrite about")
    switched = replace(page, document=replace(page.document, leaves_out_print=True))
    for content in (render([page], "txt", ExportOptions(no_print=True)), render([switched], "txt", ExportOptions())):
        assert error_rate(content.decode().splitlines(), STORY[:6]) < 0.03


def test_writing_above_a_line_goes_in_at_its_caret(engine):
    image = drawn(["we walked along the wall until it was dark", *STORY[1:3]], step=95, height=480)[0]
    x = 70 + font("Caveat", 44).getlength("we walked along the") + 6
    write(image, ["harbour"], left=x - 45, top=78, size=34)
    ImageDraw.Draw(image).line([(x - 7, 124), (x, 106), (x + 7, 124)], "black", 2)
    page = read(engine, image)
    first = json.loads(render([page], "json", ExportOptions()))["lines"][0]
    assert error_rate([first["text"]], ["we walked along the harbour wall until it was dark"]) < 0.05
    ((start, end, kind),) = first["marks"]
    assert (first["text"][start:end], kind) == ("harbour", "inserted")
    assert "".join(each["text"] for each in first["characters"]) == first["text"] == page.text.splitlines()[0]


def test_what_is_not_the_pages_way_up_and_cannot_be_read_is_reported(engine, monkeypatch):
    image, note = Image.new("L", (1400, 900), "white"), Image.new("L", (540, 90), "white")
    write(image, STORY[:6], left=340)
    write(note, ["paid in full on the first of May"], left=20, top=60)
    image.paste(note.rotate(90, expand=True), (80, 200))
    manifest = engine.recogniser.manifest
    never = replace(manifest.legibility, sideways=1, sideways_scrap=1)
    monkeypatch.setattr(engine.recogniser, "manifest", replace(manifest, legibility=never))
    page = read(engine, image)
    (missed,) = page.unread
    assert len(page.lines) == 6 and np.allclose(np.array(missed.baseline)[[0, -1]], [(140, 720), (140, 250)], atol=45)
    drawn_line = transcribe_page(engine, replace(page, lines=(replace(missed, id="new"),)), ReadingOptions())
    assert error_rate([drawn_line.text], ["paid in full on the first of May"]) < 0.15


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        *((name, None) for name in ("blackboard.jpg", "dotted.jpg", "facing-page.png", "chart.jpg")),
        *((name, []) for name in ("dotted-blank.jpg", "show-through-blank.jpg")),
        ("digits-a4.png", ["7", "3", "12", "5", "140", "9"]),
        ("letters-a4.png", list("BADCAB")),
        ("sums-a4.png", ["12 + 7 = 19", "45 - 18 = 27", "6 x 8 = 48", "3/4 = 0.75", "25% of 80 = 20"]),
    ],
)
def test_the_reported_pages(shared, engine, name, texts):
    found = [line.text for line in read(engine, Image.open(shared(f"cases/pages/{name}")).convert("RGB")).lines]
    assert found == texts if texts is not None else [text.split()[0] for text in found] == ["We", "and", "Nobody", "so"]


def test_a_bare_crop_of_a_real_word(shared, engine):
    """Its u is drawn like an n. A misreading must be marked."""
    (line,) = read(engine, Image.open(shared("cases/pages/one-word-real.webp")).convert("RGB")).lines
    assert line.text == "Häuerstraße" or (line.text == "Hänerstraße" and words(line)[0].doubtful)


def test_widely_spaced_words_are_one_line(engine):
    image = Image.new("L", (1700, 500), "white")
    texts = [" ".join(text.split()[:6]) for text in TEXT]
    write(image, [text.replace(" ", " " * 9) for text in texts])
    assert_reads(engine, image, texts)


def test_each_line_has_its_kind_and_region(engine):
    image = Image.new("L", (1500, 1300), "white")
    write(image, ["41"], left=1380, top=80)
    write(image, ["A day out"], left=680, top=210, size=70)
    write(image, STORY[:9], left=420, top=360)
    write(image, ["see the letter", "of last week"], left=60, top=545, step=50, size=38)
    lines = read(engine, image).lines
    assert [line.kind for line in lines] == [kinds.PAGE_NUMBER, kinds.HEADING, *[""] * 9, *[kinds.MARGIN] * 2]
    assert [len(list(own)) for _, own in groupby(line.region for line in lines)] == [1, 1, 9, 2]


def test_a_hand_that_goes_on_from_print_is_a_line_of_its_own(engine):
    image = drawn(TEXT, top=200, height=520)[0]
    write(image, ["Name of the harbour"], top=100, face="print", size=30)
    write(image, ["the old stone bridge"], left=85 + font("print", 30).getlength("Name of the harbour"), top=100)
    page = assert_reads(engine, image, ["Name of the harbour", "the old stone bridge", *TEXT])
    assert [line.production for line in page.lines[:2]] == [kinds.PRINT, ""]


def test_typescript_is_told_from_print(shared, engine):
    for name, kind in (("mss1288000006-314", kinds.TYPESCRIPT), ("2019713434-805", kinds.PRINT)):
        page = read(engine, Image.open(shared(f"corpus/dev/en-mixed/{name}/page.webp")))
        assert {line.production for line in page.lines} == {"", kind}


@pytest.mark.parametrize("name", ["lettre50", "i080"])
def test_a_typed_letter_stays_when_print_is_left_out(shared, engine, name):
    page = read(engine, Image.open(next(shared("corpus/dev/en-stanford").rglob(f"*{name}.webp"))))
    assert len(render([page], "txt", ExportOptions(no_print=True))) > 0.7 * len(page.text)


def test_no_part_of_a_newspapers_column_is_a_note_in_the_margin(shared, engine):
    page = read(engine, Image.open(shared("corpus/dev/en-mixed/mss1288000636-15/page.webp")))
    assert sum(line.kind == kinds.MARGIN and len(line.text) > 25 for line in page.lines) == 0


def test_the_mirrored_back_of_a_crossed_letter_is_left_out_and_no_line_comes_twice(shared, engine):
    text = read(engine, Image.open(shared("corpus/dev/en-mixed/mss184240051-17/page.webp"))).text
    assert [text.count(words) for words in ("law concerning", "her pocket", "ques")] == [1, 1, 0]
