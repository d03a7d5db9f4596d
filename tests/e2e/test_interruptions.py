import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import replace
from itertools import count

import pytest
from drawing import STORY, drawn
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox

from htrdesk.document.errors import Cancelled
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.pipeline.options import FilePer
from htrdesk.project import importing as add_pages
from htrdesk.project.edits.pages import IgnoreOn
from htrdesk.project.project import Project

# The real start-up, with a typist who acts once the cursor is in a line that has been read.
TYPIST = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from htrdesk.__main__ import main
from htrdesk.ui import app

def act():
    editor = QApplication.focusWidget()
    if not getattr(editor, "line", None) or not editor.line.reading:
        return QTimer.singleShot(50, act)
    QTest.keyClicks(editor, "accepted \\r")
    QTest.keyClicks(QApplication.focusWidget(), "typing ")
    QTimer.singleShot(2000, lambda: print("ready", flush=True))

prepare = app.prepare
app.prepare = lambda application: (prepare(application), QTimer.singleShot(0, act))
sys.exit(main())
"""


def long_pdf(path, pages=8):
    first, *rest = (drawn(STORY[start : start + 2])[0] for start in range(pages))
    first.save(path, save_all=True, append_images=rest)
    return path


def test_a_kill_loses_neither_an_accepted_line_nor_typing_two_seconds_old(tmp_path):
    command = [sys.executable, "-c", TYPIST, "--project", tmp_path / "new.htrdesk", long_pdf(tmp_path / "a.pdf", 2)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as window:
        try:
            assert window.stdout.readline().strip() == b"ready"
        finally:
            window.kill()
    with closing(Project(tmp_path / "new.htrdesk")) as project:
        first, second = project.lines(project.summaries()[0].id)
    assert first.accepted and first.text.startswith("accepted ")
    assert not second.accepted and second.text.startswith("typing ")


def test_closing_during_work_resumes_it_on_the_next_start(launch, tmp_path):
    app = launch()
    app.drop(long_pdf(tmp_path / "long.pdf"))
    with app.qtbot.waitSignal(app.session.pages_changed, timeout=60_000):
        pass
    app.window.close()
    app = launch()
    assert any(page.waiting for page in app.session.pages.values())
    app.settle()
    assert [page.lines for page in app.session.pages.values()] == [2] * 8
    assert len(app.session.documents) == len(app.session.writers) == 1


def test_a_page_removed_while_others_were_arriving_does_not_return(launch, tmp_path, monkeypatch):
    add, calls = add_pages._add, count()

    def add_two(*arguments):
        if next(calls) == 2:
            raise Cancelled
        return add(*arguments)

    monkeypatch.setattr(add_pages, "_add", add_two)
    app = launch()
    app.drop(long_pdf(tmp_path / "long.pdf"))
    app.qtbot.waitUntil(lambda: not app.desk.jobs.busy, timeout=60_000)
    app.choose("remove_pages")
    app.window.close()
    app = launch()
    app.qtbot.waitUntil(lambda: not app.desk.jobs.busy, timeout=60_000)
    assert [app.session.project.page(page).frame for page in app.session.pages] == [1, 2, 3, 4, 5, 6, 7]


@pytest.fixture
def arriving(launch, tmp_path, monkeypatch):
    """A window with two pages of four, and a function that lets the others come."""
    add, calls, allowed = add_pages._add, count(), threading.Event()

    def held_add(*arguments):
        if next(calls) == 2:
            allowed.wait(60)
        return add(*arguments)

    monkeypatch.setattr(add_pages, "_add", held_add)
    app = launch()
    app.drop(long_pdf(tmp_path / "long.pdf", 4))
    app.qtbot.waitUntil(lambda: len(app.session.pages) == 2, timeout=60_000)
    yield app, lambda: (allowed.set(), app.settle())
    allowed.set()


def test_a_new_writer_gets_the_pages_that_arrive_while_they_are_named(arriving):
    app, let_in = arriving
    app.press("Ctrl+N")
    app.dialog()
    app.type("The diarist")
    let_in()
    app.confirm()
    assert [app.session.writers[page.writer_id].name for page in app.session.pages.values()] == ["The diarist"] * 4


def test_a_class_is_split_only_once_all_its_pages_are_there(arriving):
    app, let_in = arriving
    app.press("Ctrl+U")
    dialog = app.dialog()
    dialog.size_box.setValue(3)
    assert not dialog.confirm.isEnabled() and "still being added" in dialog.warning.text()
    dialog.names.setPlainText("First\nSecond")
    let_in()
    app.confirm()
    names = [app.session.writers[page.writer_id].name for page in app.session.pages.values()]
    assert names == ["First", "First", "First", "Second"]


def test_an_export_includes_the_pages_that_were_still_arriving(arriving, tmp_path):
    app, let_in = arriving
    app.press("Ctrl+E")
    app.dialog().per.choose(FilePer.PAGE)
    app.dialog().folder.setText(str(tmp_path / "out"))
    app.dialog().confirm.click()
    let_in()
    assert len(list((tmp_path / "out").iterdir())) == 4


def test_closing_asks_before_it_cuts_short_what_would_not_resume(launch, tmp_path):
    app, held, asked = launch(), threading.Event(), []

    def stay():
        box = app.dialog()
        asked.append(box.text())
        box.defaultButton().click()

    app.drop(long_pdf(tmp_path / "a.pdf", 1))
    app.settle()
    app.desk.jobs.run(held.wait)
    app.desk.jobs.ignore(app.session.page_id, (0, 0, 50, 50), IgnoreOn.THIS_PAGE)
    app.desk.jobs.export(lambda _: False, tmp_path, "txt", FilePer.PAGE, ExportOptions())
    QTimer.singleShot(0, stay)
    try:
        assert not app.window.close() and asked[0].count("export has not finished") == 1
        assert "will not be ignored" in asked[0]
    finally:
        held.set()
    app.settle()
    assert app.window.close()


def test_reading_can_be_stopped_and_resumed(launch, tmp_path):
    app = launch()
    app.window.activity.toggle()
    app.drop(long_pdf(tmp_path / "long.pdf", 3))
    app.settle()
    assert [page.waiting for page in app.session.pages.values()] == [False, True, True]
    app.window.activity.button.click()
    app.settle()
    assert not any(page.waiting for page in app.session.pages.values())


def test_a_writer_is_forgotten_only_once_all_their_pages_are_there(arriving):
    app, let_in = arriving
    app.choose("forget_writer")
    app.dialog().findChild(QCheckBox).setChecked(True)
    app.dialog().confirm.click()
    let_in()
    app.confirm()
    assert not app.session.pages


def test_a_scan_that_had_to_wait_does_not_take_the_cursor(arriving, tmp_path):
    app, let_in = arriving
    app.drop(long_pdf(tmp_path / "second.pdf", 1))
    let_in()
    assert len(app.session.pages) == 5 and app.session.summary.name == "long, 1"


def test_undoing_an_addition_takes_back_the_pages_still_to_come(arriving):
    app, let_in = arriving
    app.choose("undo")
    let_in()
    assert not app.session.project.summaries() and not app.session.pages


def test_undoing_a_change_of_writer_covers_the_pages_that_came_to_them_since(arriving):
    app, let_in = arriving
    app.press("Ctrl+PgDown", "Ctrl+Shift+U")
    let_in()
    app.choose("undo")
    assert [writer.pages for writer in app.session.writers.values()] == [4]
    app.choose("redo")
    assert [writer.pages for writer in app.session.writers.values()] == [1, 3]


def test_the_window_does_not_wait_while_another_thread_changes_the_project(launch, tmp_path):
    drawn(STORY[:2])[0].save(tmp_path / "scan.png")
    (app := launch()).drop(tmp_path / "scan.png")
    app.settle()
    begun, done, given_up = threading.Event(), threading.Event(), []

    def change():
        with app.session.project.database.transaction():
            begun.set()
            given_up.append(not done.wait(20))

    (other := threading.Thread(target=change)).start()
    begun.wait()
    app.session.type(replace(app.session.line, transcript="typed meanwhile"))
    app.desk.pages.itemDelegate().thumbnails.clear()
    app.desk.pages.grab()
    for timer in (app.session._saver, app.session._watcher):
        timer.timeout.emit()
    done.set()
    other.join()
    app.qtbot.waitUntil(lambda: app.session.project.lines(1)[0].text == "typed meanwhile")
    assert given_up == [False]
