import os
import socket
import threading
from pathlib import Path

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def own_folders_and_no_network(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for kind in ("data", "config", "cache", "log"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(home / kind))
        monkeypatch.setattr(f"appdirs.user_{kind}_dir", lambda *_, kind=kind, **__: str(home / kind / "htrdesk"))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was used"))
    before = set(threading.enumerate())
    yield home
    assert not [thread for thread in set(threading.enumerate()) - before if not thread.daemon]


@pytest.fixture(scope="session")
def engine():
    from htrdesk.pipeline.engine import Engine

    return Engine()


@pytest.fixture
def project(tmp_path):
    from htrdesk.project.project import Project

    opened = Project(tmp_path / "test.htrdesk")
    yield opened
    opened.close()


@pytest.fixture(scope="session")
def shared():
    """Gives a path in the folder of real handwriting and released files beside the repository."""

    def find(name):
        path = Path(__file__).parents[2] / "shared" / name
        return path if path.exists() else pytest.skip(f"../shared/{name} is not here")

    return find
