import shutil
from pathlib import Path

import pytest
from drawing import STORY, drawn, save_with_layout, untyped
from fakes import add_read_page
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QPdfWriter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from htrdesk.project.project import Project
from htrdesk.system.paths import first_project, settings_file
from htrdesk.ui.dialogs.first_start import WhereToKeepDialog, project_to_start_with
from htrdesk.ui.settings import Settings


@pytest.fixture
def app(launch, tmp_path):
    """Two pages of two lines."""
    for name, texts in (("a", STORY[:2]), ("b", STORY[2:4])):
        image, lines = drawn(texts)
        save_with_layout(tmp_path / "scans", image, untyped(lines), name=name)
    app = launch()
    app.drop(tmp_path / "scans")
    app.settle()
    return app


def done(app):
    return [page.marked_done for page in app.session.pages.values()]


@pytest.mark.parametrize("keys", [["Return", "Return"], ["Return", "Return", "Return"], ["Down", "End", "Tab"]])
def test_ctrl_d_marks_the_page_that_was_checked(app, keys):
    app.press(*keys, "Ctrl+D")
    assert done(app) == [True, False] and app.session.page_id == 2


def test_ctrl_with_the_keypads_enter_splits(app):
    app.editor.select(11, 11)
    modifiers = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.KeypadModifier
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_Enter, modifiers)
    assert [line.accepted for line in app.session.lines.values()] == [False] * 3


def test_ctrl_p_prints_and_moving_work_between_writers_is_told(app, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "htrdesk.ui.dialogs.printing.preview", lambda _, paint: paint(QPdfWriter(str(tmp_path / "out.pdf")))
    )
    app.press("Ctrl+PgDown", "Ctrl+P")
    assert len(app.session.writers) == 1
    assert app.texts()[0].split()[0] in PdfReader(tmp_path / "out.pdf").pages[0].extract_text()
    app.press("Ctrl+Shift+U")
    assert app.notice("handover").startswith("Pages moved: 1, from Writer 1 to Writer 2.")
    app.press("Ctrl+Z")
    assert app.notice("handover") == "Pages moved: 1, from Writer 2 to Writer 1."


def test_removing_pages_says_what_is_kept_and_offers_to_erase_it(app):
    app.press("Return")
    app.choose("remove_pages")
    assert "kept from the removed pages: 1" in app.notice("examples") and app.session.writers[1].examples == 1
    app.take_offer("examples")
    assert app.session.writers[1].examples == 0


def test_an_older_copy_is_noticed_and_everything_is_saved_elsewhere(app, tmp_path, monkeypatch):
    path = app.session.project.path
    shutil.copy(path, tmp_path / "older")
    app.retype("typed before")
    app.settle()
    shutil.copyfile(tmp_path / "older", path)
    app.retype("typed after")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given, **_: (given[2], ""))
    (message,) = app.messages()  # Its first button saves elsewhere.
    assert "another copy has taken the place" in message and "Nothing is lost" in message
    app.qtbot.waitUntil(lambda: app.session.project.path.name == "test (rescued).htrdesk")
    app.settle()
    assert app.texts() == ["typed before", "typed after"] and path.read_bytes() == (tmp_path / "older").read_bytes()


def test_a_backup_is_restored_from_the_window(app):
    app.retype("yesterday")
    app.window.close()
    (backup,) = app.session.project.backups()
    backup.path.rename(backup.path.with_stem("2020-01-01 001"))
    app.__init__(app.qtbot, app.session.project.path)
    app.settle()
    app.press("Up")
    app.retype("a mistake")
    app.choose("restore")
    app.dialog().rows.setCurrentItem(app.dialog().rows.topLevelItem(1))
    app.confirm()
    assert app.texts()[0] == "yesterday" and not app.desk.notices.shown


def test_imported_text_can_be_called_a_machines_and_be_read_again(launch, tmp_path):
    path = save_with_layout(tmp_path, *drawn(STORY[:1]))
    line = '<TextLine HPOS="70" VPOS="80" WIDTH="760" HEIGHT="42"><String CONTENT="not so"/></TextLine>'
    path.write_text(f"<alto><Page>{line}</Page></alto>", "utf-8")
    app = launch()
    app.drop(path)
    app.settle()
    assert "count as typed" in app.notice("typed") and app.session.writers[1].examples == 1
    app.take_offer("typed")
    assert app.texts() == ["not so"] and not app.session.line.accepted and app.session.writers[1].examples == 0
    app.choose("read_again")
    app.settle()
    assert STORY[0][5:30] in app.texts()[0]
    app.press("Ctrl+Z")
    assert app.texts() == ["not so"]


def test_a_hidden_part_stays_out_of_the_export_and_the_window_says_so(app, tmp_path):
    shown = app.texts()
    app.choose("hide")
    app.drag((20, 60), (1090, 125))
    app.confirm()
    app.export(tmp_path / "out")
    assert (tmp_path / "out/scans.txt").read_text("utf-8").splitlines()[:2] == ["[…]", shown[1]]
    assert app.texts() == shown
    assert "hidden parts are left out" in app.notice("exported")


def test_forgetting_clears_the_folders_that_the_window_remembers(app, tmp_path):
    app.press("Ctrl+N")
    app.dialog()
    app.type("Philippa")
    app.confirm()
    app.export(tmp_path / "Philippa")
    app.choose("forget_writer")
    app.confirm()
    assert b"Philippa" not in settings_file().read_bytes() and not settings_file().stat().st_mode & 0o077


@pytest.mark.parametrize("had_one", [False, True])
def test_the_first_start_asks_once_where_to_keep_the_work(prepared, tmp_path, monkeypatch, had_one):
    asked, folder = [], tmp_path / "OneDrive/Documents"

    def answer(dialog):
        dialog.folder.setText(str(folder))
        asked.append(dialog.warning.text())
        dialog.accept()

    monkeypatch.setattr(WhereToKeepDialog, "wait_for_answer", answer)
    monkeypatch.setattr(Settings, "work_folder", lambda self: Path(self.text("folder") or tmp_path / "Documents"))
    if had_one:
        add_read_page(old := Project(first_project()))
        old.close()
        Settings().add_recent_project(old.path)
    for _ in range(2):
        project = Project(project_to_start_with())
        assert project.path.parent == folder and len(project.summaries()) == had_one
        project.close()
    assert len(asked) == 1 and "synced with OneDrive" in asked[0] and not first_project().exists()
