import io
import json
import os
import subprocess
import sys

import pytest
from drawing import STORY, drawn, error_rate, save_with_layout, untyped
from fakes import add_read_page

import htrdesk
from htrdesk.cli import evaluate
from htrdesk.cli.main import run_command, window_arguments, with_wildcards_expanded
from htrdesk.project.edits.lines import set_line_writer
from htrdesk.project.edits.pages import IgnoreOn, ignore_region
from htrdesk.project.edits.writers import assign_pupils
from htrdesk.project.importing import add_files
from htrdesk.project.reader import ProjectReader


def run(*words):
    return run_command(list(map(str, words)))


@pytest.fixture
def scan(tmp_path):
    drawn(STORY[:3])[0].save(tmp_path / "scan.png")
    return tmp_path / "scan.png"


def test_text_goes_to_standard_output_and_a_bad_input_fails_alone(scan, tmp_path, capsys):
    assert run("transcribe", tmp_path / "missing.png", scan) == 1
    out, err = capsys.readouterr()
    assert error_rate(out.splitlines(), STORY[:3]) < 0.04
    assert err == f"{tmp_path / 'missing.png'}: no such file or directory.\n"


@pytest.mark.parametrize("kind", ["page", "alto"])
def test_typed_lines_stay_and_serve_as_context(tmp_path, kind):
    image, lines = drawn(STORY[:4])
    layout = save_with_layout(tmp_path, image, untyped(lines, 2), kind)
    sources = {}
    for model in ("fused", "standard"):
        assert (
            run(
                "transcribe",
                layout,
                "--format",
                "json",
                "--output",
                tmp_path,
                "--model",
                model,
                "--language",
                "none",
                "--no-personalise",
            )
            == 0
        )
        found = json.loads((tmp_path / "scan.json").read_bytes())["lines"]
        assert [(line["id"], line["typed"]) for line in found] == [
            ("n0", True),
            ("n1", True),
            ("n2", False),
            ("n3", False),
        ]
        assert [line["text"] for line in found[:2]] == STORY[:2]
        sources[model] = {each["source"] for line in found[2:] for each in line["characters"]}
    assert sources["standard"] == {"standard_only"} and {"agreed", "out_of_context"} <= sources["fused"]
    original = layout.read_bytes()
    assert run("transcribe", layout, "--format", kind, "--output", tmp_path) == 0
    assert layout.read_bytes() == original and (tmp_path / "scan (2).xml").exists()


def test_the_context_model_needs_a_typed_line(scan, capsys):
    assert run("transcribe", scan, "--model", "context") == 1
    assert "needs a typed line" in capsys.readouterr().err


@pytest.mark.parametrize("options", [["--language", "xx"], ["--format", "docx"], ["--format", "rtf"]])
def test_wrong_usage_exits_with_2(scan, options):
    with pytest.raises(SystemExit, match="2"):
        run("transcribe", scan, *options)


def test_pages_are_numbered_and_scans_of_one_name_do_not_collide(scan, tmp_path):
    other = drawn(STORY[3:5])[0]
    other.save(tmp_path / "scan.jpg")
    other.save(tmp_path / "class.v2.pdf", save_all=True, append_images=[other])
    assert run("transcribe", scan, tmp_path / "scan.jpg", tmp_path / "class.v2.pdf", "--output", tmp_path / "out") == 0
    counts = {file.name: len(file.read_bytes().splitlines()) for file in (tmp_path / "out").iterdir()}
    assert counts == {"scan.txt": 3, "scan (2).txt": 2, "class.v2-0001.txt": 2, "class.v2-0002.txt": 2}


def test_export_writes_a_file_a_writer_and_reads_what_is_still_waiting(project, scan, tmp_path):
    pages = [add_read_page(project, "first"), next(add_files(project, [scan])).page]
    assign_pupils(project, [pages[:1], pages[1:]], ["Ann/Lee", "Bo"])
    assert run("export", project.path, "--format", "txt", "--per", "writer", "--output", tmp_path / "out") == 0
    assert (tmp_path / "out/Ann_Lee.txt").read_text("utf-8").splitlines() == STORY[:4]
    assert error_rate((tmp_path / "out/Bo.txt").read_text("utf-8").splitlines(), STORY[:3]) < 0.04


def test_export_finishes_a_page_as_the_window_would_and_leaves_the_project_alone(project, engine, scan, tmp_path):
    page = next(add_files(project, [scan])).page
    list(ProjectReader(project, engine).read_page(page))
    for name in ("Teacher", "Pupil"):
        assign_pupils(project, [[page]], [name])
    teacher = next(writer.id for writer in project.writers() if writer.name == "Teacher")
    set_line_writer(project, project.lines(page)[2], teacher)
    ignore_region(project, page, (0, 0, 1100, 128), IgnoreOn.THIS_PAGE)
    before = project.path.read_bytes()
    assert run("export", project.path, "--per", "writer", "--output", tmp_path / "out") == 0
    for name, truth in (("Pupil", STORY[1:2]), ("Teacher", STORY[2:3])):
        assert error_rate((tmp_path / f"out/{name}.txt").read_text("utf-8").splitlines(), truth) < 0.1
    assert project.path.read_bytes() == before


def test_a_name_that_the_output_cannot_encode_does_not_fail_a_command(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))  # A pipe on Windows.
    monkeypatch.setattr(evaluate, "run", lambda arguments: print(arguments.output) or 0)
    assert run("evaluate", "truth", "--output", "Łódź") == 0


def test_export_does_not_create_a_missing_project(tmp_path, capsys):
    assert run("export", tmp_path / "typo.htrdesk", "--output", tmp_path) == 1
    assert "no such project" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_help_and_the_window_start_without_torch():
    code = "import sys, htrdesk.__main__, htrdesk.ui.app; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_add_fills_a_project_once_and_a_bad_input_fails_alone(scan, tmp_path, capsys):
    assert run("add", tmp_path / "night", tmp_path / "missing.png", scan) == 1
    assert run("add", tmp_path / "night.htrdesk", scan) == 0
    assert "pages added: 0. Already there: 1." in capsys.readouterr().err
    with htrdesk.open_project(tmp_path / "night.htrdesk", read_only=True) as project:
        (page,) = project.pages
    assert error_rate(page.text.splitlines(), STORY[:3]) < 0.04


def test_a_mistyped_verb_gets_a_sentence(capsys):
    with pytest.raises(SystemExit, match="2"):
        window_arguments(["transcibe", "scan.png"])
    assert capsys.readouterr().err.endswith("Did you mean transcribe?\n")


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a display")
def test_no_display_gets_a_sentence():
    bare = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "QPA_PLATFORM"))}
    done = subprocess.run([sys.executable, "-m", "htrdesk"], env=bare, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and done.stderr.startswith("There is no display") and done.stderr.count("\n") == 1


def test_wildcards_are_expanded_as_a_shell_would(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("[a] 10.jpg", "[a] 2.jpg", "b.png"):
        (tmp_path / name).touch()
    assert with_wildcards_expanded(["add", "[a]*.jpg", "*.tif"]) == ["add", "[a] 2.jpg", "[a] 10.jpg", "*.tif"]
    assert with_wildcards_expanded(["search", "*"]) == ["search", "*"]
