import os
import shutil
import stat
from contextlib import closing
from dataclasses import replace

import pytest
from fakes import add_read_page

from htrdesk.project.edits.lines import save_text
from htrdesk.project.project import Project, restore_backup
from htrdesk.project.store import backups
from htrdesk.project.store.connections import revision_of

on_posix = pytest.mark.skipif(os.name == "nt", reason="Windows has neither these permissions nor such moves")


def accept(project, number, text):
    save_text(project, replace(project.lines(1)[number], transcript=text, accepted=True))


def typed(project):
    return [line.text for line in project.lines(1) if line.accepted]


def typed_in(path):
    with closing(Project(path, writable=False)) as project:
        return typed(project)


@pytest.fixture
def working(tmp_path):
    """An open project, and a copy of it from before its last line."""
    (tmp_path / "work").mkdir()
    with closing(Project(tmp_path / "work/class.htrdesk")) as project:
        project.keep_backup()
        add_read_page(project)
        accept(project, 0, "first")
        shutil.copy2(project.path, tmp_path / "older")
        accept(project, 1, "second")
        yield project


HARMS = {
    "overwritten": ("another copy", lambda path, top: shutil.copy2(top / "older", path)),
    "replaced": ("another copy", lambda path, top: (top / "older").replace(path)),
    "emptied": ("another copy", lambda path, top: path.write_bytes(b"")),
    "moved": ("moved or deleted", lambda path, top: path.rename(top / "elsewhere")),
    "deleted": ("moved or deleted", lambda path, top: path.unlink()),
    "deleted with its folder": ("moved or deleted", lambda path, top: shutil.rmtree(path.parent)),
}


@on_posix
@pytest.mark.parametrize("harm", HARMS)
def test_an_open_project_outlives_its_file(working, tmp_path, harm):
    message, act = HARMS[harm]
    act(working.path, tmp_path)
    left = working.path.exists() and working.path.read_bytes()
    accept(working, 2, "third")
    assert message in str(working.loss()) and working.database.is_on_disk == (harm != "deleted with its folder")
    working.database.save_as(tmp_path / "rescued.htrdesk")
    assert typed(working) == typed_in(tmp_path / "rescued.htrdesk") == ["first", "second", "third"]
    assert left == (working.path.exists() and working.path.read_bytes())
    assert working.page(1).picture().shape[1] == 1100


@on_posix
def test_a_file_that_is_put_back_unchanged_is_no_loss(working, tmp_path):
    os.utime(working.path)
    assert not working.loss()
    shutil.copy(working.path, tmp_path / "same").replace(working.path)
    accept(working, 2, "third")
    assert not working.loss() and typed_in(working.path) == ["first", "second", "third"]


def test_an_older_copy_put_back_overnight_is_noticed_and_restoring_can_be_taken_back(working, tmp_path):
    working.close = lambda: None
    Project.close(working)
    shutil.copy(tmp_path / "older", working.path)
    with closing(Project(working.path)) as project:
        later = project.later_backup
        project.keep_backup()
        accept(project, 3, "meanwhile")
    restore_backup(working.path, later)
    with closing(Project(working.path)) as project:
        assert typed(project) == ["first", "second"] and not project.later_backup
        assert [typed_in(each.path) for each in project.backups()] == [["first", "meanwhile"], ["first", "second"]]


def test_each_day_has_a_backup_and_only_the_latest_few_stay(tmp_path):
    path = tmp_path / "class.htrdesk"
    for day in range(1, 9):
        for _ in range(2):
            with closing(Project(path)) as project:
                project.keep_backup()
                project.summaries() or add_read_page(project)
                accept(project, 0, f"day {day}")
        today = backups.dated_backups(path)[0]
        assert revision_of(today) == revision_of(path)
        today.rename(today.with_stem(f"2020-01-0{day} 001"))
    assert [typed_in(each) for each in backups.dated_backups(path)] == [[f"day {day}"] for day in (8, 7, 6, 5, 4)]


def test_typing_while_the_backup_is_made_is_in_it(project, monkeypatch):
    add_read_page(project)
    monkeypatch.setattr(backups, "_PAGES_A_STEP", 8)
    texts = iter(range(1000))
    project.keep_backup(lambda: accept(project, 0, str(next(texts))))
    assert next(texts) > 2 and typed_in(project.backups()[0].path) == typed(project)


def test_backups_follow_a_project_that_was_moved(tmp_path):
    with closing(Project(tmp_path / "old.htrdesk")) as project:
        project.keep_backup()
    with closing(Project(project.path.rename(tmp_path / "new.htrdesk"))) as project:
        project.keep_backup()
    assert [each.name for each in tmp_path.glob("*.backups")] == ["new.htrdesk.backups"]


@on_posix
def test_a_project_and_its_backups_are_private(working):
    files = [working.path, *backups.dated_backups(working.path), backups.backup_folder(working.path)]
    assert [stat.S_IMODE(each.stat().st_mode) for each in files] == [0o600, 0o600, 0o700]
