import pytest
from drawing import STORY, drawn
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from htrdesk.recognise import tuning


@pytest.fixture
def app(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "_STEPS_FOR_NINE_LINES", 3)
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
        assert not last_reading(app).tuned
        app.retype(text)
    assert last_reading(app).tuned
    panel = app.desk.writers
    app.desk.tabs.setCurrentWidget(panel)
    assert panel.tuning_state.text() == "Tuned on 3 lines."
    QTest.keyClick(panel.tunes, Qt.Key.Key_Space)
    assert not last_reading(app).tuned and panel.tuning_state.text() == "Read with the shipped model."


def test_the_slider_changes_how_much_needs_checking_and_is_remembered(app, launch):
    counts, slider = [], app.desk.care.slider
    for value in (0, slider.maximum()):
        with app.qtbot.waitSignal(app.session.reading.page_read):
            slider.setValue(value)
        app.settle()
        counts.append(app.session.summary.words_to_check)
    assert counts[0] < counts[1]
    app.window.close()
    assert launch().desk.care.slider.value() == slider.maximum()
