import os
import stat
import subprocess
import sys

import pytest

from htrdesk.system.atomic_write import PRIVATE, remove_abandoned_drafts, replacing, write_atomically
from htrdesk.system.cloud_folders import cloud_service
from htrdesk.system.paths import settings_file
from htrdesk.system.working_ahead import ahead

KILLED = """
import os, sys, pathlib
from htrdesk.system.atomic_write import write_atomically
os.fsync = lambda _: os._exit(9)
write_atomically(pathlib.Path(sys.argv[1]), b"a whole PDF")
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
@pytest.mark.parametrize(
    ("before", "mode", "after"), [(0o600, 0o666, 0o600), (0o640, 0o666, 0o640), (0o644, PRIVATE, 0o600)]
)
def test_replacing_a_file_never_widens_its_permissions(tmp_path, before, mode, after):
    (file := tmp_path / "text").touch()
    file.chmod(before)
    write_atomically(file, b"new", mode)
    assert stat.S_IMODE(file.stat().st_mode) == after


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can another process be given its own cache folder")
def test_a_killed_export_is_cleared_away_wherever_it_was_but_a_running_one_is_not(tmp_path):
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path / "a.pdf"], check=False).returncode == 9
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"a whole PDF"]
    with replacing(tmp_path / "b.pdf") as running:
        remove_abandoned_drafts()
        assert list(tmp_path.iterdir()) == [running]
        remove_abandoned_drafts(tmp_path)
        assert running.exists()


@pytest.mark.parametrize(
    ("folder", "service"),
    [("OneDrive - Elm School/Documents", "OneDrive"), ("Dropbox/x", "Dropbox"), ("Documents/box of letters", None)],
)
def test_a_synced_folder_is_known(tmp_path, folder, service):
    assert cloud_service(tmp_path / folder) == service


def test_settings_that_did_not_roam_are_carried_over(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "appdirs.user_config_dir", lambda *_, roaming, **__: tmp_path / ("Roaming" if roaming else "Local")
    )
    (tmp_path / "Local").mkdir()
    (tmp_path / "Local/settings.ini").write_text("theme=dark")
    assert settings_file() == tmp_path / "Roaming/settings.ini" and settings_file().read_text() == "theme=dark"


def test_working_ahead_keeps_the_order_and_takes_few_items_early():
    taken = []
    results = ahead(lambda number: 12 // number, (taken.append(each) or each for each in (1, 2, 0, 3, 4, 6)), 2)
    assert next(results).result() == 12 and taken == [1, 2, 0]
    assert [each.exception() is not None or each.result() for each in results] == [6, True, 4, 3, 2]
