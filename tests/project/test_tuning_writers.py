import copy
from dataclasses import replace

import pytest
import safetensors.torch
from drawing import STORY
from fakes import add_read_page

from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.reader import ProjectReader
from htrdesk.project.writers.forgetting import forget_writer
from htrdesk.recognition.convolutional import ConvolutionalRecogniser

MARK = b"the weights of this writer"


@pytest.fixture
def reader(project, engine, monkeypatch):
    """Tuning changes no weight here, and takes no time."""
    weights = safetensors.torch.save({}, {"mark": MARK.decode()})
    monkeypatch.setattr(
        ConvolutionalRecogniser, "fine_tune", lambda _, lines, *rest: weights if len(lines) > 2 else None
    )
    add_read_page(project, texts=STORY[:10])
    return ProjectReader(project, engine)


def accept(project, count):
    for line in project.lines(1)[:count]:
        edit_lines.save_text(project, replace(line, transcript=line.text, accepted=True))


def last_line_is_tuned(project, reader):
    for page in reader.backlog():
        list(reader.read_page(page))
    return project.lines(1)[-1].reading.fine_tuning


def test_a_writer_is_tuned_as_their_lines_grow_and_not_after_each(project, reader):
    tuned_at = []
    for count in range(1, 10):
        accept(project, count)
        for writer in reader.tuner.due():
            reader.tuner.tune(writer)
            tuned_at.append(count)
    assert tuned_at == [3, 5, 8]
    assert project.writers()[0].tuned_on == 8 and last_line_is_tuned(project, reader)


def test_weights_go_with_a_line_that_no_longer_teaches(project, reader):
    accept(project, 3)
    reader.tuner.tune(1)
    edit_lines.set_teaching(project, project.lines(1)[0], False)
    assert reader.tuner.due() == [1]
    reader.tuner.tune(1)
    assert reader.tuner.due() == [] and not last_line_is_tuned(project, reader)


def test_weights_from_other_models_are_not_used_but_made_again(project, reader, engine):
    accept(project, 3)
    reader.tuner.tune(1)
    newer = copy.copy(engine)
    newer.version = "newer"
    reader = ProjectReader(project, newer)
    assert reader.tuner.due() == [1] and not last_line_is_tuned(project, reader)


def test_going_back_to_the_shipped_model_can_be_undone(project, reader):
    accept(project, 3)
    reader.tuner.tune(1)
    project.record(edit_writers.set_tuning(project, 1, False))
    accept(project, 6)
    assert reader.tuner.due() == [] and not last_line_is_tuned(project, reader)
    project.undo()
    assert last_line_is_tuned(project, reader)


def test_forgetting_a_writer_erases_their_weights_even_if_they_arrive_late(project, reader):
    accept(project, 3)
    reader.tuner.tune(1)
    assert MARK in project.path.read_bytes()
    seen = []

    def forget_meanwhile():
        if len(seen) == 2:
            forget_writer(project, 1, with_pages=False)
        seen.append(1)

    reader.tuner.tune(1, forget_meanwhile)
    assert MARK not in project.path.read_bytes() and reader.tuner.in_use() == {}


@pytest.mark.parametrize("reopened", [False, True])
def test_accepting_a_line_runs_no_encoder_even_just_after_tuning_or_opening(
    project, reader, engine, monkeypatch, reopened
):
    accept(project, 3)
    list(reader.read_page(1, cursor=""))
    reader.tuner.tune(1, on_screen=reader.lines_on_screen(1))
    if reopened:
        list(reader.read_page(1, cursor=""))
        reader, before = ProjectReader(project, engine), project.path.read_bytes()
        list(reader.read_page(1, cursor=""))
        assert project.path.read_bytes() == before
    encoded, encode = [], ConvolutionalRecogniser._encode
    monkeypatch.setattr(ConvolutionalRecogniser, "_encode", lambda *given: encoded.extend(given[-1]) or encode(*given))
    accept(project, 4)
    list(reader.read_page(1, cursor=""))
    assert not encoded and project.lines(1)[-1].reading.fine_tuning
