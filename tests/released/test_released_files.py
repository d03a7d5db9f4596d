"""What released versions stored opens whole. `format-1.htrdesk` was written by commit 4ff6961, from a drawn page."""

import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from drawing import STORY, as_page, drawn, error_rate, untyped

from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.project.project import Project
from htrdesk.project.writers.examples import example_images
from htrdesk.project.writers.writer_files import import_writer

RELEASE = "1123636"


def opened(source, tmp_path):
    return closing(Project(shutil.copyfile(source, tmp_path / source.name)))


def assert_is_the_diarys_first_page(page, lines):
    assert (page.label, page.writer) == ("f. 1r", "The diarist")
    assert (page.document.title, page.document.reference, page.document.date) == ("Harbour diary", "MS 12/3", "1908")
    assert [line.accepted for line in lines[:6]] == [True] * 5 + [False] and lines[0].text.endswith("harbur")
    assert (lines[4].text, lines[5].transcript) == ("a woman Œuvre ſo <b> & Łódź", "a draft not accepted")
    marked = [(lines[4].text[mark.start : mark.end], mark.kind) for mark in lines[4].spans]
    assert marked == [("woman", "struck_out"), ("Łódź", "unclear")]


def assert_examples_are_legible(project, engine, count):
    (writer,) = project.writers()
    entries, images = zip(*example_images(project, project.examples(writer.id), LineGeometry()), strict=True)
    read = ["".join(guess.text for guess in line.guesses) for line in engine.recogniser.encode(images)]
    # The diary's fifth line was typed with other words than it has.
    assert len(read) == count and error_rate(read[:4], [each.text for each in entries[:4]]) < 0.08


def test_a_project_of_format_1(tmp_path):
    with opened(Path(__file__).with_name("format-1.htrdesk"), tmp_path) as project:
        page, (first, second) = project.page(1), project.lines(1)
        assert (page.label, page.writer, page.document.reference) == ("f. 2", "Ann", "MS 1")
        assert (first.text, first.accepted, first.reading.text) == ("Last Fryday", True, STORY[0])
        assert (first.spans[0].kind, second.text, second.reading.characters[1].doubtful) == ("unclear", STORY[1], True)
        examples = example_images(project, project.examples(2), LineGeometry())
        assert [each.text for each, _ in examples] == ["a sample", "Last Fryday"]


def test_a_project_of_format_2(shared, tmp_path, engine):
    with opened(shared("released/diary.htrdesk"), tmp_path) as project:
        assert_is_the_diarys_first_page(project.original(1), project.lines(1))
        assert all(line.transcript is None and line.text for line in project.lines(2)) and project.lines(2)
        assert project.writers()[0].tuned_on and project.original(2).picture().min() < 100
        assert_examples_are_legible(project, engine, 5)


def test_a_writer_file_of_format_1(shared, project, engine):
    import_writer(project, shared("released/diarist.htrwriter"))
    assert project.writers()[0].name == "The diarist"
    assert_examples_are_legible(project, engine, 4)


@pytest.mark.parametrize("kind", ["page", "alto"])
def test_our_notes_in_page_and_alto(shared, kind):
    first, second = (layout_loaders(shared(f"released/{kind}/{name}.xml"))[0]() for name in ("f. 1r", "2"))
    assert_is_the_diarys_first_page(first, first.lines)
    assert all(line.is_to_be_read and line.reading.model_version for line in second.lines) and second.lines


def test_a_model_folder(tmp_path):
    for name in ("standard", "context", "segmenter", "calibration", "language-it"):
        command = "git", "show", f"{RELEASE}:resources/models/{name}.safetensors"
        shown = subprocess.run(command, cwd=Path(__file__).parent, capture_output=True, check=False)
        if shown.returncode:
            pytest.skip("this copy has no history")
        (tmp_path / f"{name}.safetensors").write_bytes(shown.stdout)
    (image, lines), engine = drawn(STORY[:4]), Engine(tmp_path)
    for given in (None, untyped(lines, 2)):
        page = transcribe_page(engine, as_page(image, given), ReadingOptions())
        assert error_rate([line.text for line in page.lines], STORY[:4]) < 0.02
