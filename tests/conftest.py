import copy
import os
import socket
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from htrdesk.pipeline.process import load_engine, take_over_process

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ["LANGUAGE"] = "en"


def pytest_runtest_setup():
    take_over_process()


@pytest.fixture(autouse=True)
def own_folders_and_no_network(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for kind in ("data", "config", "cache", "log"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(home / kind))
        monkeypatch.setattr(f"appdirs.user_{kind}_dir", lambda *_, kind=kind, **__: str(home / kind / "htrdesk"))
    monkeypatch.delenv("HTRDESK_HOME", raising=False)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("the network was used"))
    before = set(threading.enumerate())
    yield home
    assert not [thread for thread in set(threading.enumerate()) - before if not thread.daemon]


@pytest.fixture(scope="session")
def engine():
    return load_engine()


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


@pytest.fixture
def fine_tuning_with(monkeypatch):
    """Overrides what the model's manifest says of fine-tuning."""
    from htrdesk.recognition import convolutional
    from htrdesk.recognition.adaptation.fine_tuning import fine_tune

    def override(**changes):
        def changed(net, *arguments):
            net, manifest = copy.copy(net), net.manifest
            net.manifest = replace(manifest, fine_tuning=replace(manifest.fine_tuning, **changes))
            return fine_tune(net, *arguments)

        monkeypatch.setattr(convolutional, "fine_tune", changed)

    return override


@pytest.fixture
def learning_with(engine, monkeypatch):
    """Overrides what the model's manifest says of learning a volume."""

    def override(**changes):
        manifest = engine.recogniser.manifest
        for holder in (engine.recogniser, engine.recogniser.nets.standard):
            monkeypatch.setattr(holder, "manifest", replace(manifest, learning=replace(manifest.learning, **changes)))

    return override


@pytest.fixture
def scripted_learning(monkeypatch):
    """A few lines are a volume, and each of its three rounds changes no weight and is judged better.

    Gives the weights that each round started from.
    """
    import safetensors.torch

    from htrdesk.pipeline.learning import judge, lessons, progress
    from htrdesk.project.writers import learner
    from htrdesk.recognition.convolutional import ConvolutionalRecogniser

    starts = []

    def practise(_, weights, *rest):
        starts.append(weights)
        return safetensors.torch.save({}, {"round": str(len(starts))})

    for module in (lessons, learner):
        monkeypatch.setattr(module, "FEWEST_UNTYPED", 6)
    monkeypatch.setattr(ConvolutionalRecogniser, "practise", practise)
    monkeypatch.setattr(ConvolutionalRecogniser, "fine_tune", lambda *_, **__: None)
    monkeypatch.setattr(judge.Judge, "marks", lambda *_: progress.Marks(90 - len(starts), 900))
    return starts
