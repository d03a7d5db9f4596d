import json
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import replace

import psutil
import pytest
from drawing import STORY, drawn, error_rate

from htrdesk.cli.main import run_command
from htrdesk.formats.inputs import open_inputs
from htrdesk.pipeline.batch import worker
from htrdesk.project.edits.lines import save_text
from htrdesk.project.edits.writers import assign_pupils
from htrdesk.project.importing import add_files
from htrdesk.project.reader import ProjectReader
from htrdesk.system.paths import batch_notes


@pytest.fixture
def archive(tmp_path):
    for number in range(12):
        path = tmp_path / "archive" / f"box {number % 3}" / "letters" / f"{number}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        drawn(STORY[number : number + 3])[0].save(path)
    return tmp_path / "archive"


@pytest.fixture
def surveyed(monkeypatch):
    """The name and frame of each page that is read in this process."""
    seen, survey = [], worker.survey_page
    monkeypatch.setattr(
        worker, "survey_page", lambda m, page: seen.append((page.scan.name, page.frame)) or survey(m, page)
    )
    return seen


def transcribe(source, output, *options):
    return run_command(["transcribe", str(source), "--output", str(output), *map(str, options or ("--jobs", 1))])


def start(stack, *words):
    process = stack.enter_context(subprocess.Popen([sys.executable, "-m", *map(str, words)]))
    stack.callback(process.kill)
    return process


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_tree_is_mirrored_and_only_what_changed_is_done_again(archive, surveyed, capsys):
    output = archive / "text"
    (archive / "box 1/torn.jpg").write_bytes(b"not a scan")
    assert transcribe(archive, output) == 1
    summary = capsys.readouterr().err
    assert "Pages read: 12. Already done: 0. Failed: 1." in summary and summary.count("torn.jpg") == 2
    assert error_rate((output / "box 1/letters/4.txt").read_text("utf-8").splitlines(), STORY[4:7]) < 0.05
    (archive / "box 1/torn.jpg").unlink()
    drawn(STORY[:2])[0].save(archive / "box 1/letters/4.png")
    (output / "box 2/letters/5.txt").unlink()
    (output / "box 0/letters/6.txt").write_text("corrected by a person", "utf-8")
    surveyed.clear()
    assert transcribe(archive, output) == 0
    assert surveyed == [("4.png", None), ("5.png", None)] and "Already done: 10." in capsys.readouterr().err
    assert len(contents(output)["box 1/letters/4.txt"].splitlines()) == 2
    assert transcribe(archive, output, "--jobs", 1, "--language", "none") == 0
    assert len(surveyed) == 14 and contents(output)["box 0/letters/6.txt"] == b"corrected by a person"


def test_the_most_doubtful_page_is_named_first(tmp_path, capsys):
    drawn(STORY[:3])[0].save(tmp_path / "clear.png")
    image = drawn(STORY[:3])[0]
    image.resize((image.width // 4, image.height // 4)).resize(image.size).save(tmp_path / "blurred.png")
    assert transcribe(tmp_path, tmp_path / "out") == 0
    assert capsys.readouterr().err.splitlines()[2].endswith("blurred.png")


@pytest.mark.parametrize("cut_short", [False, True])
def test_a_long_file_carries_on_from_the_pages_already_read(tmp_path, surveyed, monkeypatch, cut_short):
    monkeypatch.setattr("htrdesk.pipeline.batch.order._PAGES_AN_ORDER", 2)
    first, *others = (drawn(STORY[number : number + 2])[0] for number in range(4))
    first.save(tmp_path / "diary.tif", save_all=True, append_images=others)
    options, read = ("--format", "csv"), worker.read_pages
    assert transcribe(tmp_path / "diary.tif", tmp_path / "whole", *options) == 0
    surveyed.clear()
    with monkeypatch.context() as patch:
        patch.setattr(worker, "read_pages", lambda order: sys.exit() if surveyed else read(order))
        with pytest.raises(SystemExit):
            transcribe(tmp_path / "diary.tif", tmp_path / "out", *options)
    assert not contents(tmp_path / "out") and any(b'"reading"' in note for note in contents(batch_notes()).values())
    for note in batch_notes().iterdir() if cut_short else ():
        note.write_bytes(note.read_bytes()[:-20])
    assert transcribe(tmp_path / "diary.tif", tmp_path / "out", *options) == 0
    assert [frame for _, frame in surveyed] == [0, 1] * cut_short + [0, 1, 2, 3] and contents(
        tmp_path / "out"
    ) == contents(tmp_path / "whole")
    assert not any(b'"reading"' in note for note in contents(batch_notes()).values())


def test_a_killed_batch_leaves_no_worker_and_ends_with_the_same_files(archive, tmp_path, surveyed):
    output = tmp_path / "out"
    with ExitStack() as stack:
        command = start(stack, "htrdesk", "transcribe", archive, "--output", output, "--jobs", 2)
        wait_for(lambda: len(list(output.rglob("*.txt"))) >= 2)
        workers = psutil.Process(command.pid).children()
    wait_for(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in workers))
    (output / f".{'a' * 32}.part").write_bytes(b"half of a pa")
    assert len(workers) >= 2 and transcribe(archive, output) == 0 and len(surveyed) < 12
    assert transcribe(archive, tmp_path / "whole") == 0
    assert contents(output) == contents(tmp_path / "whole")


def test_a_cluster_without_a_worker_says_so_and_one_that_loses_a_worker_gives_the_same_files(archive, tmp_path):
    local = "--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", tmp_path / "scheduler.json"
    with ExitStack() as stack:
        start(stack, "distributed.cli.dask_scheduler", *local, "--port", 0, "--dashboard-address", "127.0.0.1:0")
        wait_for(lambda: (tmp_path / "scheduler.json").exists() and (tmp_path / "scheduler.json").stat().st_size)
        address = json.loads((tmp_path / "scheduler.json").read_bytes())["address"]
        impatient = (
            "import htrdesk.pipeline.batch.pools as p, htrdesk.__main__ as m; p._SECONDS_WITHOUT_WORKERS = 0; m.main()"
        )
        words = sys.executable, "-c", impatient, "transcribe", archive, "--scheduler", address
        assert b"has no worker" in subprocess.run(words, capture_output=True, check=False).stderr
        work = "distributed.cli.dask_worker", *local, "--no-nanny", "--nthreads", 1
        doomed = start(stack, *work)
        options = "--output", tmp_path / "out", "--format", "json", "--scheduler", address
        command = start(stack, "htrdesk", "transcribe", archive, *options)
        wait_for(lambda: list((tmp_path / "out").rglob("*.json")))
        doomed.kill()
        assert len(contents(tmp_path / "out")) < 12
        start(stack, *work)
        assert command.wait(120) == 0
    assert transcribe(archive, tmp_path / "whole", "--format", "json", "--jobs", 1) == 0
    assert contents(tmp_path / "out") == contents(tmp_path / "whole")


def test_a_writer_enrolled_in_a_project_is_used(project, engine, tmp_path, capsys):
    drawn(STORY[:6])[0].save(tmp_path / "known.png")
    drawn(STORY[6:9])[0].save(tmp_path / "new.png")
    page = next(add_files(project, [tmp_path / "known.png"])).page
    assign_pupils(project, [[page]], ["Ann Lee"])
    list(ProjectReader(project, engine).read_page(page))
    options = "--project", project.path, "--language", "none", "--writer"
    assert transcribe(tmp_path / "new.png", tmp_path / "out", *options, "Ann Lee") == 1
    assert "no line of Ann Lee has been accepted" in capsys.readouterr().err
    for line, text in zip(project.lines(page), STORY, strict=False):
        save_text(project, replace(line, transcript=text.replace("e", "ə"), accepted=True))
    assert transcribe(tmp_path / "new.png", tmp_path / "out", *options, "ann  lee") == 0
    read = (tmp_path / "out/new.txt").read_text("utf-8").splitlines()
    assert error_rate(read, [text.replace("e", "ə") for text in STORY[6:9]]) < 0.06  # Without her, it is 0.12.
    assert transcribe(tmp_path / "new.png", tmp_path / "out", *options, "Bo") == 1
    assert "its writers are: Ann Lee." in capsys.readouterr().err


def test_results_beside_the_scans_are_not_read_as_more_scans_until_a_person_changes_them(tmp_path, surveyed):
    (folder := tmp_path / "scans").mkdir()
    drawn(STORY[:2])[0].save(folder / "a.png")
    for format_name in ("pdf", "page") * 2:
        assert transcribe(folder, folder, "--format", format_name) == 0
    assert sorted(contents(folder)) == ["a.pdf", "a.png", "a.xml"] and len(surveyed) == 2
    (folder / "a.xml").write_bytes((folder / "a.xml").read_bytes().replace(b"harbour", b"harbor"))
    assert [each.path.name for each in open_inputs([folder], folder)] == ["a.xml"]
