import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import PureWindowsPath

import numpy as np
import pytest
from drawing import drawn
from fakes import add_read_page
from PIL import Image

from htrdesk.document.errors import ProjectError
from htrdesk.project.edits.lines import save_text
from htrdesk.project.importing import add_files
from htrdesk.project.project import Project
from htrdesk.project.store import schema
from htrdesk.project.store.connections import file_address


@pytest.fixture
def saved(tmp_path):
    with closing(Project(tmp_path / ("é #1%3F.htrdesk" if os.name == "nt" else "é #1?.htrdesk"))) as project:
        save_text(project, replace(project.lines(add_read_page(project))[0], transcript="kept", accepted=True))
    return project.path


def first_text(path, writable=True):
    with closing(Project(path, writable)) as project:
        return project.lines(project.summaries()[0].id)[0].text


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def scramble_the_lines(path):
    ((page,),) = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'lines'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 200)


HARMS = {
    "newer htrdesk": lambda path: run_sql(path, "PRAGMA user_version = 99"),
    "read-only": lambda path: path.chmod(0o444),
    "not an htrdesk project": lambda path: run_sql(path, "PRAGMA application_id = 1"),
    "not an htrdesk project, or": lambda path: path.write_bytes(b"a letter to someone" * 50),
    "is damaged": scramble_the_lines,
    "damaged": lambda path: path.write_bytes(path.read_bytes()[:30_000]),
}


@pytest.mark.parametrize("message", HARMS)
def test_a_project_that_cannot_be_opened_says_why_and_is_left_alone(saved, message):
    HARMS[message](saved)
    before = saved.read_bytes()
    for _ in range(2):  # A failed attempt must not leave it locked.
        with pytest.raises(ProjectError, match=message):
            Project(saved)
    assert saved.read_bytes() == before


def test_a_second_window_is_refused_but_an_export_is_not(saved):
    with closing(Project(saved)):
        with pytest.raises(ProjectError, match="already open"):
            Project(saved)
        assert first_text(saved, writable=False) == "kept"
    assert first_text(saved) == "kept"


def test_a_full_disk_loses_nothing_that_was_saved(saved):
    with closing(Project(saved)) as project:
        project.database.query("PRAGMA max_page_count = 1")
        with pytest.raises(ProjectError, match="disk is full"):
            add_read_page(project, "second")
        assert len(project.summaries()) == 1
    assert first_text(saved) == "kept"


def test_a_migration_keeps_everything_and_backs_up_first(saved, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("ALTER TABLE pages ADD COLUMN extra",)))
    version = len(schema.MIGRATIONS)
    assert first_text(saved, writable=False) == "kept"
    assert run_sql(saved, "PRAGMA user_version") == [(version - 1,)]
    assert first_text(saved) == "kept"
    assert run_sql(saved, "SELECT extra, user_version FROM pages, pragma_user_version") == [(None, version)]
    (backup,) = saved.parent.glob("*.backup")
    assert run_sql(backup, "SELECT transcript FROM lines WHERE accepted") == [("kept",)]


def test_a_failed_migration_changes_nothing(saved, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(
            schema,
            "MIGRATIONS",
            (*schema.MIGRATIONS, ("DROP TABLE readings", "UPDATE lines SET transcript = NULL", "nonsense")),
        )
        with pytest.raises(sqlite3.OperationalError):
            Project(saved)
    assert first_text(saved) == "kept"


def test_a_page_is_small_and_outlives_its_original(project, tmp_path):
    grain = np.random.default_rng(0).normal(0, 9, (3508, 2480, 3))
    picture = np.asarray(drawn(mode="RGB")[0].resize((2480, 3508))) * 0.9 + grain
    Image.fromarray(picture.clip(0, 255).astype(np.uint8)).save(scan := tmp_path / "scan.jpg")
    original, size = scan.read_bytes(), project.path.stat().st_size
    (added,) = add_files(project, [scan])
    assert [each.page for each in add_files(project, [scan])] == [added.page]
    assert scan.read_bytes() == original
    scan.unlink()
    page = project.page(added.page)
    assert project.path.stat().st_size - size < 560_000
    assert (page.scan.name, page.size, page.picture().shape[1]) == ("scan.jpg", (2480, 3508), round(2480 * page.scale))


def test_a_windows_network_folder_has_no_host_in_its_address():
    assert file_address(PureWindowsPath(r"\\school\staff\3 ä.htrdesk")) == "file:////school/staff/3%20%C3%A4.htrdesk"
    assert file_address(PureWindowsPath(r"C:\a.htrdesk")) == "file:///C:/a.htrdesk"
