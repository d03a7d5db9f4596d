"""A volume learns itself, and never keeps what reads it worse."""

import json
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
from drawing import STORY, drawn, error_rate, save_with_layout, untyped

from htrdesk.cli.main import run_command
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.imaging.augment import with_gaps
from htrdesk.pipeline.hands import Hand, TypedLine
from htrdesk.pipeline.learning.lessons import Lessons
from htrdesk.pipeline.learning.progress import Marks, Progress
from htrdesk.pipeline.learning.rounds import learn
from htrdesk.pipeline.line_reader import LineReader
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import survey_page
from htrdesk.recognition.convolutional import ConvolutionalRecogniser
from htrdesk.recognition.hand_prints import changes_of_hand, hand_print


@pytest.fixture(scope="module")
def kurrent(shared, engine):
    """By page: each line encoded, and its text."""
    files = sorted(shared("corpus/dev/de-protocol").rglob("*.xml"))[:6]
    pages = (survey_page(engine, layout_loaders(file)[0]()).lines for file in files)
    return [[(each.encoded, each.line.text) for each in lines] for lines in pages]


def test_with_nothing_typed_a_round_reads_another_page_better_even_in_context(engine, kurrent, learning_with):
    learning_with(steps_a_round=20, frames_a_step=640)
    lessons = Lessons.of([], [[line.image for line, _ in page] for page in kurrent[:4]])
    (progress,) = islice(learn(engine, lessons, engine.languages["de"], Progress()), 1)
    lines, texts = zip(*kurrent[4], *kurrent[5], strict=True)
    learnt = engine.recogniser.fine_tuned(progress.weights, "")
    after = map(learnt.read, lines)
    old, new = (error_rate(["".join(x.text for x in line.guesses) for line in each], texts) for each in (lines, after))
    assert progress.kept == 1 and new < 0.95 * old
    examples = Hand().taught_by(engine.recogniser, [TypedLine(*each) for each in kurrent[3][:9]]).examples
    reader = LineReader(engine, Hand(examples, (), learnt), None, ReadingOptions())
    assert learnt.whole and error_rate([reader.read(line).text for line in lines], texts) < 1.01 * new


def test_gaps_blank_about_their_share_of_a_copy(engine):
    ink = np.full((engine.geometry.height, 20_000), 255, np.uint8)
    blank = (with_gaps(ink, 0.3, engine.geometry, np.random.default_rng(0)) == 0).mean()
    assert 0.23 < blank < 0.3 and ink.all()


def test_rounds_that_do_harm_are_taken_back(engine, kurrent, learning_with):
    learning_with(steps_a_round=4, frames_a_step=256, learning_rate=0.2)
    lessons = Lessons.of([], [[line.image for line, _ in page] for page in kurrent[:4]])
    lessons = replace(lessons, untyped=lessons.untyped[:1], held_untyped=lessons.held_untyped[:8])
    *_, last = learn(engine, lessons, engine.languages["de"], Progress())
    assert (last.rounds, last.kept, last.weights, last.now) == (2, 0, b"", last.before)


def test_a_hand_that_is_read_well_already_is_left_alone(engine, shared):
    files = sorted(shared("corpus/dev/fr-celestine").rglob("*.xml"))
    pages = (survey_page(engine, layout_loaders(file)[0]()).lines for file in files)
    lessons = Lessons.of([], [[each.encoded.image for each in lines] for lines in pages])
    (progress,) = learn(engine, lessons, engine.languages["fr"], Progress())
    assert lessons.are_enough and progress.finished and (progress.rounds, progress.weights) == (0, b"")


def test_a_change_of_hand_is_found_and_one_hand_has_none(engine, kurrent, shared):
    files = sorted(shared("corpus/dev/de-minutes").rglob("*.xml"))[-3:]
    others = [[each.encoded for each in survey_page(engine, layout_loaders(file)[0]()).lines] for file in files]
    pages = [[line for line, _ in page] for page in kurrent] + others
    prints = [hand_print((line.standard, line.embeddings) for line in page) for page in pages]
    limit = engine.recogniser.manifest.learning.same_hand
    assert (changes_of_hand(prints, limit), changes_of_hand(prints[:6], limit)) == ([6], [])


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        (Marks(10, 100, 9, 2.1, 1000), True),
        (Marks(15, 100, 9, 2.1, 1000), False),
        (Marks(5, 100, 9, 2.3, 1000), False),
        (Marks(10, 100, 5, 2.0, 900), False),
    ],
)
def test_a_few_typed_lines_can_refuse_a_round_but_not_carry_one(now, kept):
    assert now.improve_on(Marks(10, 100, 10, 2.2, 1000)) == kept


def test_typed_lines_stay_held_back_as_more_are_typed():
    typed = [(None, f"line {number}") for number in range(400)]
    few, many = Lessons.of(typed[:100], []), Lessons.of(typed, [])
    assert set(few.held_typed) and not set(many.held_typed) & set(few.typed)


def transcribed(folder, *options):
    words = ["transcribe", folder, "--format", "json", "--output", folder.with_name("out"), *options]
    assert run_command(list(map(str, words))) == 0
    return [json.loads(path.read_bytes())["lines"] for path in sorted(folder.with_name("out").glob("*.json"))]


def test_with_one_writer_one_pages_typed_lines_teach_the_others(tmp_path):
    for name, texts, typed in (("a", STORY[:4], 2), ("b", STORY[4:7], 0)):
        image, lines = drawn(texts)
        save_with_layout(tmp_path / "volume", image, untyped(lines, typed), name=name)
    for options, taught in (([], False), (["--one-writer"], True)):
        first, second = transcribed(tmp_path / "volume", *options)
        assert [line["text"] for line in first if line["typed"]] == STORY[:2]
        assert any(each["context"] for line in second for each in line["characters"]) == taught


def test_a_stopped_batch_goes_on_from_its_last_round(tmp_path, scripted_learning, monkeypatch, capsys):
    image, lines = drawn(STORY[:9])
    save_with_layout(tmp_path / "volume", image, untyped(lines))
    practise = ConvolutionalRecogniser.practise

    def stop_in_the_second(*arguments):
        if len(scripted_learning) == 1:
            raise KeyboardInterrupt
        return practise(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(ConvolutionalRecogniser, "practise", stop_in_the_second)
        words = ["transcribe", tmp_path / "volume", "--one-writer", "--format", "json", "--output", tmp_path / "out"]
        assert run_command(list(map(str, words))) == 130
    ((first, *_),) = transcribed(tmp_path / "volume", "--one-writer")
    assert [bool(start) for start in scripted_learning] == [False, True, True] and "+" in first["model_version"]
    assert capsys.readouterr().err.count("round 1:") == 1
    ((first, *_),) = transcribed(tmp_path / "volume", "--one-writer", "--no-self-learning")
    assert len(scripted_learning) == 3 and "+" not in first["model_version"]


def test_a_transcript_on_the_command_line(tmp_path, capsys):
    (tmp_path / "scans").mkdir()
    drawn(STORY[:5])[0].save(tmp_path / "scans/page.png")
    typed = [STORY[0], STORY[1].replace("fishing", "little green fishing"), *STORY[3:9]]
    (tmp_path / "typed.txt").write_text(" ".join(typed), "utf-16")
    (lines,) = transcribed(tmp_path / "scans", "--transcript", tmp_path / "typed.txt")
    assert [line["origin"] for line in lines] == ["transcript", "transcript", "models", "transcript", "transcript"]
    assert [line["text"] for line in lines if line["accepted"]] == [STORY[0], *STORY[3:5]]
    assert "as a draft, and need a look: 2." in capsys.readouterr().err
