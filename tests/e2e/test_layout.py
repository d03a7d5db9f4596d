"""Tables, regions, unread writing and cross-outs in the window."""

import openpyxl
from drawing import REGISTER, STORY, drawn, error_rate, font, register
from PIL import ImageDraw

from htrdesk.document.geometry import outline_around
from htrdesk.document.page import Line
from htrdesk.project.store.regions import pack_unread


def opened(launch, image, tmp_path):
    image.save(tmp_path / "scan.png")
    app = launch()
    app.drop(tmp_path / "scan.png")
    app.settle()
    return app


def test_a_register_is_corrected_cell_by_cell_and_exported(launch, tmp_path):
    app = opened(launch, register(), tmp_path)
    app.press("F7", "Down", "Right")
    app.type("P")
    app.type("ierre")
    app.press("Return")
    app.type("A")
    app.type("nne")
    app.press("Tab", "Return")
    app.settle()
    assert (app.desk.grid.currentIndex().row(), app.desk.grid.currentIndex().column()) == (3, 2)
    assert [line.text for line in app.session.lines.values() if line.accepted][:2] == ["Pierre", "Anne"]
    assert app.session.line.region == "table1r4c3"
    app.choose("remove_border")
    app.drag((812, 300), (812, 300))
    assert app.desk.grid.cells.table.shape == (6, 3)
    app.press("Ctrl+Z")
    app.drag((440, 300), (400, 300))
    app.qtbot.waitUntil(lambda: abs(app.desk.grid.cells.table.corners[3, 2, 0] - 400) < 8)
    app.export(tmp_path / "out", "xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "out/scan.xlsx").active.values)
    assert [row[5] for row in rows[2:4]] == ["Pierre", "Anne"] and len(rows[2]) == 8


def test_a_cell_that_is_being_typed_in_stays_on_its_page_when_that_is_turned(launch, tmp_path):
    register(REGISTER[::-1]).save(tmp_path / "next.png")
    app = opened(launch, register(), tmp_path)
    app.drop(tmp_path / "next.png")
    app.settle()
    app.press("Ctrl+PgUp", "F7")
    app.type("9")
    app.press("Ctrl+PgDown")
    app.settle()
    typed = [[line.text for line in app.session.project.lines(page) if line.transcript] for page in app.session.pages]
    assert typed == [["9"], []]


def test_a_region_is_drawn_reshaped_and_read_first(launch, tmp_path):
    app = opened(launch, drawn(STORY[:5])[0], tmp_path)
    before = app.texts()
    app.choose("draw_region")
    app.drag((40, 318), (1050, 390))
    app.drag((40, 318), (40, 255))
    app.qtbot.waitUntil(lambda: len({line.region for line in list(app.session.lines.values())[3:]}) == 1)
    app.session.focus_wanted.emit(list(app.session.lines)[3], 0, 0)
    app.press("Alt+Shift+Up")
    assert app.texts() == [*before[3:], *before[:3]]


def test_unread_writing_is_counted_and_one_click_or_key_reads_it(launch, tmp_path):
    image, lines = drawn(STORY[:4])
    app = opened(launch, image, tmp_path)
    project, page = app.session.project, app.session.page_id
    project.database.query("UPDATE lines SET removed = 1 WHERE position >= 2")
    project.database.update(
        "pages",
        page,
        unread=pack_unread(Line("", each.baseline, outline_around(each.baseline, 30, 12)) for each in lines[2:]),
    )
    app.session.refresh()
    assert "2 unread" in app.desk.pages.pages.index(0).data()
    app.drag((300, 285), (300, 285))
    app.qtbot.waitUntil(lambda: app.session.summary.unread == 1)
    app.press("Ctrl+M")
    app.settle()
    assert len(app.texts()) == 4 and error_rate(app.texts(), STORY[:4]) < 0.05
    app.press("Ctrl+Z")
    assert (app.session.summary.unread, len(app.session.lines)) == (1, 3)


def test_a_struck_word_is_left_out_until_one_key_keeps_it(launch, tmp_path):
    image, _ = drawn(["we walked along the harbour wall", *STORY[1:3]])
    left, right = (70 + font("Caveat", 44).getlength(text) for text in ("we walked ", "we walked along"))
    ImageDraw.Draw(image).line([(left - 2, 103), (right + 6, 99)], "black", 3)
    app = opened(launch, image, tmp_path)
    app.export(tmp_path / "one")
    assert (tmp_path / "one/scan.txt").read_text().startswith("we walked the harbour")
    assert "struck out" in app.notice("exported")
    app.editor.setFocus()
    app.editor.select(12, 12)
    app.press("Ctrl+3")
    app.export(tmp_path / "two")
    assert len((tmp_path / "two/scan.txt").read_text().splitlines()[0].split()) == 6
