import shutil

import pytest
from drawing import STORY, drawn
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from htrdesk.cli.main import window_arguments
from htrdesk.project.writers.accuracy import writer_accuracy
from htrdesk.recognition.adaptation import fine_tuning as tuning
from htrdesk.system.paths import resource
from htrdesk.ui.settings import Settings


@pytest.fixture
def app(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "_MOST_STEPS", 3)
    monkeypatch.setattr(tuning, "_reads_worse", lambda *_: False)
    drawn(STORY[:8], face="LaBelleAurore", size=26)[0].save(tmp_path / "scan.png")
    driver = launch()
    driver.drop(tmp_path / "scan.png")
    driver.settle()
    return driver


def last_reading(app):
    app.settle()
    return list(app.session.lines.values())[-1].reading


def test_three_lines_tune_the_model_and_one_click_goes_back(app):
    for text in STORY[:3]:
        assert not last_reading(app).fine_tuning
        app.retype(text)
    assert last_reading(app).fine_tuning
    panel = app.desk.writers
    app.desk.tabs.setCurrentWidget(panel)
    assert panel.tuning_state.text() == "Tuned on 3 lines."
    QTest.keyClick(panel.tunes, Qt.Key.Key_Space)
    assert not last_reading(app).fine_tuning and panel.tuning_state.text() == "Read with the shipped model."


def test_the_line_that_tuning_leaves_alone_on_screen_is_the_one_in_the_project(app):
    for text in STORY[:3]:
        app.retype(text)
    assert last_reading(app).fine_tuning and not app.session.line.reading.fine_tuning
    assert app.session.project.lines(app.session.page_id) == tuple(app.session.lines.values())


def test_fixing_a_typo_tunes_again_even_without_enter(app):
    for text in (*STORY[:2], "a tpyo"):
        app.retype(text)
    before = last_reading(app).version
    app.press("Up", "End", "Backspace")
    app.session.save()
    assert last_reading(app).fine_tuning and last_reading(app).version != before


def test_the_slider_changes_how_much_needs_checking_and_is_remembered(app, launch):
    counts, slider = [], app.desk.legend.care.slider
    for value in (0, slider.maximum()):
        with app.qtbot.waitSignal(app.session.reading.page_read):
            slider.setValue(value)
        app.settle()
        counts.append(app.session.summary.words_to_check)
    assert counts[0] < counts[1]
    app.window.close()
    assert launch().desk.legend.care.slider.value() == slider.maximum()


def test_accuracy_counts_the_readings_that_were_corrected_in_the_order_of_accepting(app):
    lines = list(app.session.lines.values())
    for number, line in enumerate(lines[::-1]):
        app.session.focus_wanted.emit(line.id, 0, 0)
        app.retype(app.editor.toPlainText() + "#" * (number < 5))
        app.settle()
    app.choose("accuracy")
    app.settle()
    dialog, texts = app.dialog(), [line.text for line in app.session.lines.values()]
    assert dialog.summary.text().startswith(f"You fixed {500 / len(''.join(texts)):.1f} characters in 100.")
    assert [dialog.confusions.topLevelItem(0).text(column) for column in range(3)] == ["#", "nothing", "5"]
    first, second = writer_accuracy(app.session.project, app.session.summary.writer_id).stages
    assert (first[1].character_errors, second[0], second[1].cer) == (5, range(6, 9), 0)


def test_models_named_on_the_command_line_last_for_that_launch_or_until_others_are_chosen(tmp_path, monkeypatch):
    monkeypatch.setattr(Settings, "models_of_this_launch", window_arguments(["--models", str(tmp_path)]).models)
    assert Settings().model_folder() == tmp_path and not Settings().text("models")
    Settings().set_model_folder("")
    assert Settings().model_folder() is None


def test_the_window_reads_with_a_chosen_model_folder_and_can_go_back(app, tmp_path, monkeypatch):
    shipped = last_reading(app).model_version
    (tmp_path / "mine").mkdir()
    shutil.copy(resource("models/language-it.safetensors"), tmp_path / "mine/language-xx.safetensors")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "mine"))
    app.choose("models")
    assert last_reading(app).model_version != shipped
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    app.choose("models")
    app.settle()
    assert app.messages() == [f"{tmp_path}: this folder holds no models of htrdesk's."]
    app.choose("shipped_models")
    assert last_reading(app).model_version == shipped
