"""An archivist's volume in the window: it learns itself, takes a transcript, and gets a model of its own."""

import zipfile

import pytest
from drawing import STORY, drawn
from PySide6.QtWidgets import QFileDialog

from htrdesk.pipeline import model_library
from htrdesk.project import collection_models


@pytest.fixture
def scans(tmp_path):
    images = [drawn(STORY[start : start + 3])[0] for start in (0, 3, 6)]
    images[0].save(tmp_path / "volume.tif", save_all=True, append_images=images[1:])
    return tmp_path / "volume.tif"


def opened(launch, *paths):
    app = launch()
    app.drop(*paths)
    app.settle()
    return app


def test_a_named_hand_is_learnt_in_the_background_until_that_is_switched_off(launch, scans, scripted_learning):
    app = opened(launch, scans)
    assert not scripted_learning
    app.choose("rename_writer")
    app.dialog()
    app.type("The clerk")
    app.confirm()
    assert "learnt more of the hand of The clerk" in app.notice("learnt") and "fell from" in app.notice("learnt")
    assert list(app.session.lines.values())[-1].reading.fine_tuning
    app.desk.tabs.setCurrentWidget(panel := app.desk.writers)
    assert panel.tuning_state.text() == "Pages learnt from: 3. Typed lines: 0."
    panel.learns.click()
    app.settle()
    assert not list(app.session.lines.values())[-1].reading.fine_tuning


def test_a_dropped_transcript_is_placed_its_drafts_listed_and_one_undo_takes_it_back(launch, scans, tmp_path):
    typed = [*STORY[:4], STORY[4].replace("blue", "very old blue"), *STORY[5:9]]
    (tmp_path / "typed.txt").write_text(" ".join(typed))
    app = opened(launch, tmp_path / "typed.txt", scans)
    assert app.texts() == STORY[:3] and "text: 8. Lines that have it as a draft, to look at: 1." in app.notice(
        "transcript"
    )
    app.take_offer("transcript")
    assert [entry.text for entry in app.desk.search.hits.entries] == [typed[4]]
    app.choose("undo")
    assert not any(page.typed for page in app.session.pages.values()) and len(app.session.pages) == 3


def test_a_model_is_trained_used_exported_and_imported(launch, scans, tmp_path, scripted_learning, monkeypatch, qtbot):
    monkeypatch.setattr(collection_models, "FEWEST_LINES", 8)
    monkeypatch.setattr("htrdesk.recognition.adaptation.refitting._SHARE_OF_A_ROUND", 0.03)
    (tmp_path / "typed.txt").write_text("\n".join(STORY[:8]))
    app = opened(launch, scans, tmp_path / "typed.txt")
    app.choose("train")
    dialog = app.dialog()
    dialog.name.setText("Harbour / diary")
    assert dialog.button.isDefault()
    dialog.button.click()
    qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=30_000)
    (name,) = model_library.model_names()
    assert dialog.chart.values[0] > dialog.chart.values[-1] and f"kept as “{name}”" in dialog.state.text()
    shipped = app.session.project.lines(3)[-1].reading.model_version
    dialog.button.click()
    app.settle()
    own = app.session.project.lines(3)[-1].reading
    assert own.model_version != shipped and own.text == STORY[8]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "sent"), ""))
    app.choose("own_models")
    app.dialog()._export()
    app.confirm()
    assert all(each.endswith(".safetensors") for each in zipfile.ZipFile(tmp_path / "sent.htrmodel").namelist())
    app.drop(tmp_path / "sent.htrmodel")
    app.settle()
    app.take_offer("model")
    assert app.session.project.own_models().name == "sent"
    (tmp_path / "cut.htrmodel").write_bytes((tmp_path / "sent.htrmodel").read_bytes()[:9999])
    app.drop(tmp_path / "cut.htrmodel")
    app.settle()
    assert "damaged" in app.messages()[0] and model_library.model_names() == [name, "sent"]
