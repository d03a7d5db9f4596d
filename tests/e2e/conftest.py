import gc
import sys

import pytest
from driver import Driver

from htrdesk.pipeline.engine import Engine
from htrdesk.ui.app import prepare
from htrdesk.ui.jobs import reading_jobs


@pytest.fixture(scope="module")
def prepared(qapp):
    interval = sys.getswitchinterval()
    prepare(qapp)
    yield
    sys.setswitchinterval(interval)
    gc.enable()


@pytest.fixture
def launch(prepared, qtbot, engine, tmp_path, monkeypatch):
    """Opens the window on a project, with the shipped models."""
    monkeypatch.setattr(reading_jobs, "_engine", lambda folder: Engine(folder) if folder else engine)
    drivers = []

    def open_window(name="test"):
        drivers.append(Driver(qtbot, tmp_path / f"{name}.htrdesk"))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.window.close()
        assert driver.messages() == []
