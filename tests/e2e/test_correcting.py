import threading
import time
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from drawing import STORY, drawn
from fakes import add_read_page, reading_of
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from htrdesk.document.reading import Guess, Reading
from htrdesk.document.spans import Mark, Span
from htrdesk.project import project as projects
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.project import Project
from htrdesk.project.reader import ProjectReader
from htrdesk.project.store.lines import save_reading
from htrdesk.ui.jobs import history_steps
from htrdesk.ui.qt.image import from_image, to_pixmap


@pytest.fixture
def app(launch, tmp_path, monkeypatch):
    """Two pages whose lines each have a doubt in their second character, and models that stay silent."""
    monkeypatch.setattr(ProjectReader, "read_page", lambda *_: ())
    monkeypatch.setattr(ProjectReader, "backlog", lambda _: [])
    with closing(Project(tmp_path / "test.htrdesk")) as project:
        add_read_page(project, "a", STORY[:2])
        add_read_page(project, "b", STORY[2:4])
    driver = launch()
    driver.settle()
    return driver


def deliver(app, line, reading):
    save_reading(app.session.project.database, line, reading, 15, "late")
    with app.qtbot.waitSignal(app.session.lines_changed):
        app.session.reading.page_read.emit(app.session.page_id)


def test_tab_walks_the_doubts_across_lines_and_pages(app):
    stops = []
    for key in ["Tab"] * 6 + ["Shift+Tab"] * 2:
        app.press(key)
        app.settle()
        stops.append((STORY.index(app.editor.toPlainText()), app.editor.span[0]))
    assert stops == [(0, 1), (1, 1), (1, 1), (2, 1), (3, 1), (3, 1), (2, 1), (1, 1)]


def test_a_late_reading_neither_touches_typing_nor_moves_the_cursor(app):
    first, second = app.session.lines.values()
    app.editor.select(4, 4)
    deliver(app, first, reading_of("Fast" + STORY[0][4:]))
    assert (app.texts()[0][:4], app.editor.span) == ("Fast", (4, 4))
    app.press("End")
    app.type(" x ")
    for line in (first, second):
        deliver(app, line, reading_of("late"))
    app.type("y")
    assert app.texts() == [f"Fast{STORY[0][4:]} x y", "late"] and app.editor.line.id == first.id


def test_highlights_follow_a_new_reading_of_the_same_text(app):
    for doubts, marked in (([1], [0]), ([1], [0]), ([2, 4], [2, 3, 4]), ([], [])):
        deliver(app, app.session.line, reading_of("a cat", doubts))
        assert [each.start for each in app.editor.document().firstBlock().layout().formats()] == marked


def test_one_key_takes_the_other_reading_and_undo_gives_it_back(app):
    first, *rest = reading_of("𝔄 cat", [3]).characters
    rest[2] = rest[2]._replace(standard=Guess("a", 0.6, 0), context=Guess("u", 0.55, 0))
    deliver(app, app.session.line, Reading((first, *rest)))
    app.press("Tab")
    assert app.editor.span == (3, 3)
    assert [each.start for each in app.editor.document().firstBlock().layout().formats()] == [3, 4, 5]
    assert (
        app.editor.describe(3)
        == "Standard model: “a” (60%)\nFrom the typed lines: “u” (55%)\nChance that it is right: 40%"
    )
    app.press("F2")
    assert app.texts()[0] == "𝔄 cut"
    app.press("Ctrl+Z")
    assert (app.texts()[0], app.session.line.transcript) == ("𝔄 cat", None)
    app.press("Ctrl+Y")
    assert app.texts()[0] == "𝔄 cut"


def test_the_ink_at_the_cursor_is_marked(app):
    row = app.desk.texts.lines.rows[app.session.line_id]
    row.grab()
    app.settle()
    start = row.ink.marked_ink()
    app.press("End")
    assert start.right() < 60 and row.ink.marked_ink().left() > 0.5 * row.ink.width()


def test_marks_follow_typing_and_the_palette_types_letters(app):
    app.editor.select(6, 6)
    app.press("Ctrl+1", "Home", "Ctrl+K")
    app.dialog().buttons["ſ"].click()
    app.activate(app.window)
    app.paste("a\nb\u00a0")
    app.press("Return")
    line = app.session.project.lines(app.session.page_id)[0]
    assert (line.text, line.spans) == ("ſa b\u00a0" + STORY[0], (Span(10, 16, Mark.UNCLEAR),))


def test_replacing_changes_only_the_ticked_lines(app):
    app.press("Ctrl+R")
    dialog = app.dialog()
    dialog.old.setText("the")
    dialog.new.setText(r"\1")
    app.qtbot.waitUntil(dialog.confirm.isEnabled)
    first = dialog.preview.topLevelItem(0)
    assert first.text(2).endswith(r"to \1 old harbour")
    first.setCheckState(0, first.checkState(1))
    app.confirm()
    assert app.texts() == [STORY[0], STORY[1].replace("the", r"\1")]


def test_lines_are_drawn_moved_resized_split_joined_and_deleted(app):
    def baselines():
        return [np.array(line.baseline)[[0, -1]] for line in app.session.lines.values()]

    app.press("Ctrl+L")
    app.drag((600, 250), (100, 250))
    assert np.allclose(baselines()[2], [[100, 250], [600, 250]], atol=5) and app.editor.hasFocus()
    app.drag((200, 240), (300, 260))
    assert np.allclose(baselines()[2], [[200, 270], [700, 270]], atol=8)
    app.drag(app.desk.page_view.line_items[app.session.line_id].handles[1], (900, 260))
    assert np.allclose(baselines()[2], [[200, 270], [900, 270]], atol=8)
    app.press("Ctrl+Shift+K")
    app.retype("one two")
    app.settle()
    app.press("Home", "Right", "Right", "Right", "Ctrl+Return")
    assert app.texts()[1:] == ["one", "two"]
    app.press("Ctrl+J", "Alt+Up")
    assert app.texts() == ["one two", STORY[0]]


def test_pages_are_pasted_reordered_ranked_and_removed(app):
    def names():
        return [app.session.pages[page].name[:6] for page in app.desk.pages.pages.ids]

    QGuiApplication.clipboard().setImage(to_pixmap(np.asarray(drawn()[0])).toImage())
    app.press("Ctrl+V", "Ctrl+Shift+PgUp")
    assert names() == ["a", "Pasted", "b"]
    app.choose("doubtful_first")
    assert names() == ["a", "b", "Pasted"]
    app.choose("remove_pages")
    assert names() == ["a", "b"]
    app.press("Ctrl+Z")
    assert app.session.summary.name.startswith("Pasted")


def test_undo_takes_back_typing_and_not_the_pages_that_arrived_meanwhile(app, tmp_path):
    def type_after_the_first_page():
        if len(app.session.pages) == 3 and not typed:
            typed.append(replace(app.session.line, transcript="a slip"))
            app.session.commit(typed[0])

    typed, image = [], drawn()[0]
    image.save(tmp_path / "long.tif", save_all=True, append_images=[image] * 2)
    app.session.history_changed.connect(type_after_the_first_page)
    app.drop(tmp_path / "long.tif")
    app.settle()
    app.choose("undo")
    assert (len(app.session.pages), app.session.project.lines(1)[0].text) == (5, STORY[0])
    app.choose("undo")
    assert len(app.session.pages) == 2


def test_what_is_typed_while_a_large_step_is_undone_in_the_background_stays(app, monkeypatch):
    def slowly(*values):
        threads.append(threading.current_thread())
        time.sleep(0.2)
        replay(*values)

    threads, replay, (first, second) = [], projects.replay, app.session.lines.values()
    for line in (first, second):
        app.session.commit(replace(line, transcript="to be undone"))
    monkeypatch.setattr(history_steps, "_MOST_CELLS_AT_ONCE", 0)
    monkeypatch.setattr(projects, "replay", slowly)
    app.choose("undo")
    app.choose("undo")
    app.session.commit(replace(first, transcript="typed meanwhile"))
    app.settle()
    assert app.texts() == ["typed meanwhile", STORY[1]]
    assert (len(threads), threading.main_thread() in threads) == (2, False)
    app.choose("undo")
    app.settle()
    assert (app.texts(), app.session.project.can_undo) == (list(STORY[:2]), False)


def test_copied_files_are_pasted_in_natural_order(app, tmp_path):
    data, paths = QMimeData(), [tmp_path / "10.png", tmp_path / "2.png"]
    for path in paths:
        drawn()[0].save(path)
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    QGuiApplication.clipboard().setMimeData(data)
    app.press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    app.settle()
    assert [page.name for page in app.session.pages.values()] == ["a", "b", "2", "10"]


def test_a_mostly_doubtful_page_says_so(app):
    assert not app.desk.enrolment.isVisible()
    for line in list(app.session.lines.values()):
        deliver(app, line, reading_of("x" * 40, range(30)))
    assert app.desk.enrolment.isVisible() and "unfamiliar" in app.desk.enrolment.message.text()


def test_forgetting_a_writer_asks_first(app):
    app.press("Return")
    app.choose("forget_writer")
    app.dialog()
    app.press("Return")  # The key that a typist's hand is on must not do what cannot be undone.
    app.activate(app.window)
    assert sum(each.examples for each in app.session.writers.values()) == 1
    app.choose("forget_writer")
    app.confirm()
    assert sum(each.examples for each in app.session.writers.values()) == 0 and app.session.summary.accepted == 1


def test_typing_survives_a_disk_that_refuses_it(app, monkeypatch):
    monkeypatch.setattr("htrdesk.ui.session._RETRY_AFTER_MS", 100)
    database = app.session.project.database
    database.query("PRAGMA query_only = ON")
    try:
        app.retype("not lost")
        assert "read-only" in app.messages()[0]
        app.activate(app.window)
        app.press("Ctrl+PgDown", "Ctrl+PgUp")
        assert app.texts()[0] == "not lost"
    finally:  # Or closing the window would wait for ever for an answer.
        database.query("PRAGMA query_only = OFF")
    app.qtbot.waitUntil(lambda: app.session.project.lines(app.session.page_id)[0].text == "not lost", timeout=20_000)


def test_bad_files_and_faults_give_a_plain_message(app, tmp_path, caplog):
    (tmp_path / "<b>.png").write_text("no")
    app.drop(tmp_path / "<b>.png")
    app.settle()
    app.desk.jobs.run(lambda: 1 / 0)
    app.settle()
    fault, refused = sorted(app.messages(), reverse=True)
    assert "<b>.png: this is not a scan" in refused and "htrdesk.log" in fault and "ZeroDivisionError" in caplog.text


def test_another_project_opens_in_the_same_window(app, tmp_path):
    app.type("kept ")
    app.window.open_project(tmp_path / "other.htrdesk")
    assert app.desk.welcome.isVisible()
    app.window.open_project(tmp_path / "test.htrdesk")
    app.settle()
    QApplication.processEvents()
    app.press("Ctrl+PgDown", "Ctrl+PgUp")
    assert app.texts()[0] == "kept " + STORY[0]


def test_pictures_of_an_odd_width_reach_qt_intact():
    picture = np.random.default_rng(0).integers(0, 255, (9, 20, 3), np.uint8)[1:, 3:10]
    assert np.array_equal(from_image(to_pixmap(picture).toImage()), picture)


def test_a_tuned_reading_does_not_change_the_line_under_the_cursor(app):
    for line in list(app.session.lines.values()):
        deliver(app, line, replace(reading_of("tuned"), fine_tuning="1"))
    assert app.texts() == [STORY[0], "tuned"]
    app.press("Return")
    assert app.session.project.lines(app.session.page_id)[0].text == STORY[0]


def test_page_commands_act_on_the_page_that_was_right_clicked(app):
    pages = app.desk.pages
    # The menu opens on the press, and takes the release.
    QTest.mousePress(pages.viewport(), Qt.MouseButton.RightButton, pos=pages.visualRect(pages.pages.index(1)).center())
    app.choose("turn_left")
    QTest.mouseRelease(pages.viewport(), Qt.MouseButton.RightButton)
    assert [page.turns == 3 for page in app.session.pages.values()] == [False, True]


def test_a_search_hit_selects_its_word_after_edits_and_nothing_once_that_is_gone(app):
    def open_hit():
        app.desk.search.hits.setCurrentRow(0)
        app.desk.search.hits.itemActivated.emit(app.desk.search.hits.item(0))
        return app.editor.textCursor().selectedText()

    app.press("Ctrl+F")
    app.type("harbour\r")
    app.settle()
    assert open_hit() == "harbour"
    app.press("Home")
    app.type("Later on, ")
    assert open_hit() == "harbour"
    app.press("Ctrl+Shift+K")
    assert open_hit() == ""
    app.settle()
    assert not app.desk.search.hits.count()


def test_a_writer_can_be_forgotten_after_the_last_page_is_gone(app):
    app.session.edit(edit_writers.rename_writer, app.session.summary.writer_id, "A pupil")
    while app.session.pages:
        app.choose("remove_pages")
    app.choose("forget_writer")
    assert app.dialog().findChild(QComboBox).currentText() == "A pupil"
    app.confirm()
    assert not app.session.writers and b"A pupil" not in app.session.project.path.read_bytes()
