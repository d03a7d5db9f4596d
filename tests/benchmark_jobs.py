"""The parts of benchmark.py that time whole jobs, at their usual size and at ten times that."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
from drawing import REGISTER, register
from timing import copy_rows, grown_project, longest_stall, open_window, timed

from htrdesk.formats.scans.raster import SUFFIXES
from htrdesk.pipeline.options import ProjectKind


def command(name, *words):
    with timed(f"  {name}, by the command"):
        subprocess.run([sys.executable, "-m", "htrdesk", *words], check=True, capture_output=True)


def wait_for(app, worker):
    app.qtbot.waitUntil(lambda: not worker.busy)


def exports(app, out, *names):
    import htrdesk

    path = app.session.project.path
    for name in names:
        app.press("Ctrl+E")
        app.dialog().format.choose(name)
        app.dialog().scope.setCurrentIndex(3)
        app.dialog().folder.setText(str(out / "window"))
        with longest_stall(f"exporting {name}"), timed(f"  {name}, in the window"):
            app.confirm()
        app.messages()
        app.activate(app.window)
        command(name, "export", path, "--format", name, "--output", out / "command")
        with timed(f"  {name}, by the API"), htrdesk.open_project(path, read_only=True) as project:
            project.export(out / "api", name)


def archive(folder):
    """Each job through the window, the command and the API, where they have it."""
    from htrdesk.project.project import Project
    from htrdesk.project.volunteers.handouts import hand_out

    for pages in (20, 200):
        path, out = grown_project(folder, pages), folder / f"out-{pages}"
        print(f"{pages} pages:")
        app = open_window(path)
        app.session.reading.set_paused(True)
        app.session.set_kind(ProjectKind.COLLECTION)
        app.settle()
        exports(app, out, "html", "tei", "docx")
        with timed("  Handing all out"):
            file = hand_out(app.session.project, list(app.session.pages), "A volunteer", out)
        with closing(Project(file)) as theirs:
            theirs.database.query(
                "UPDATE lines SET transcript = 'corrected ' || id, accepted = 1, pinned = 1, spans = '[]'"
            )
        with longest_stall("merging"), timed("  Merging a change to every line, in the window"):
            app.drop(file)
            app.settle()
        app.window.close()
        command("Undoing that", "merge", path, "--undo")
        command("Merging", "merge", path, file)
        command("Handing all out", "hand-out", path, "--to", "Another", "--pages", f"1-{pages}", "--output", out)
        command("Searching", "search", path, "Lefebvre")


def classes(folder):
    from classwork import ANSWERS, BOXES, HANDS, NAME_BOX, quiz, scanned

    from htrdesk.formats.class_lists import Entry
    from htrdesk.project.classes.rolls import save_class

    for count in (30, 300):
        sheets = (scanned(quiz(*list(ANSWERS.items())[number % 5]), number) for number in range(count))
        next(sheets).save(pile := folder / f"{count}.pdf", save_all=True, append_images=sheets, resolution=130)
        app = open_window(folder / f"class-{count}.htrdesk")
        app.session.set_kind(ProjectKind.CLASS)
        app.session.edit(save_class, None, "7B", list(map(Entry, HANDS)))
        with longest_stall("that"), timed(f"Adding and reading {count} quiz sheets"):
            app.drop(pile)
            app.settle()
        for name, boxes in (("The first box", [NAME_BOX]), ("Four more", BOXES)):
            with longest_stall("that"), timed(name):
                for box in boxes:
                    app.desk.jobs.add_box(app.session.page_id, tuple(app.session.page.size[0] / 1100 * np.array(box)))
                    wait_for(app, app.desk.jobs)
        app.settle()
        with timed("The board"):
            app.choose("board")
            app.settle()
        with longest_stall("that"), timed("Confirming it"):
            app.confirm()
        with longest_stall("that"), timed("One question's answers"):
            app.choose("answers")
            wait_for(app, app.dialog().worker)
        app.dialog().reject()
        app.activate(app.window)
        for way in ("docx", "pdf"):
            app.press("Ctrl+Shift+E")
            app.dialog().way.choose(way)
            app.dialog().folder.setText(str(folder / f"copies-{count}"))
            with longest_stall("that"), timed(f"Marking copies as {way}"):
                app.confirm()
            app.messages()
            app.activate(app.window)
        with timed("The class's words"):
            app.choose("words")
            wait_for(app, app.dialog().worker)
        app.window.close()


def tables(folder):
    """A register of six rows and four columns on each page."""
    import htrdesk

    for count in (5, 50):
        print(f"{count} pages of a register:")
        pages = [register(REGISTER[number % 6 :] + REGISTER[: number % 6]) for number in range(count)]
        pages[0].save(scans := folder / f"register-{count}.tif", save_all=True, append_images=pages[1:])
        app = open_window(folder / f"register-{count}.htrdesk")
        app.settle()
        with longest_stall("that"), timed("  Adding and reading, in the window"):
            app.drop(scans)
            app.settle()
        command("Adding and reading", "add", folder / f"command-{count}.htrdesk", scans)
        with (
            timed("  Adding and reading, by the API"),
            htrdesk.open_project(folder / f"api-{count}.htrdesk") as project,
        ):
            project.add(scans)
        exports(app, folder / f"tables-{count}", "xlsx")
        app.window.close()


def transcripts(folder):
    for count in (20, 200):
        app = open_window(grown_project(folder, count, typed=False))
        app.session.reading.set_paused(True)
        app.settle()
        lines = [line.text for line in app.session.lines.values()] * count
        (text := folder / f"transcript-{count}.txt").write_text(" ".join(lines))
        app.session.project.database.query("UPDATE pages SET document_id = 1")
        app.session.refresh()
        with longest_stall("that"), timed(f"Placing a transcript on {count} pages, in the window"):
            app.drop(text)
            app.qtbot.waitUntil(lambda: app.notice("transcript"))  # noqa: B023
        app.window.close()


def volume(folder):
    """VOLUME names a folder of about 30 scans in one hard hand. The large project has them over and over."""
    from htrdesk.pipeline.engine import Engine
    from htrdesk.project.project import Project
    from htrdesk.project.writers.learner import VolumeLearner

    small, large = folder / "volume.htrdesk", folder / "volumes.htrdesk"
    scans = sorted(each for each in Path(os.environ["VOLUME"]).rglob("*") if each.suffix in SUFFIXES)
    command("Reading", "add", small, *scans, "--one-writer", "--learning-minutes", "0")
    shutil.copy(small, large)
    app = open_window(small)
    with longest_stall("that"), timed(f"Learning {len(scans)} pages and reading them again, in the window"):
        app.settle()
    assert app.notice("learnt")
    app.window.close()
    with closing(Project(large)) as project:
        with project.database.transaction():
            for number in range(len(scans) + 1, 2001):
                like = number % len(scans) + 1
                copy_rows(project.database, "pages", f"id = {like}", position=number, uid=number, label=number)
                copy_rows(project.database, "lines", f"page_id = {like}", page_id=number, uid="hex(randomblob(16))")
                own = f"line_id IN (SELECT id FROM lines WHERE page_id = {like})"
                first = "SELECT min(id) FROM lines WHERE page_id = ?"
                shift = project.database.value(first, number) - project.database.value(first, like)
                copy_rows(project.database, "readings", own, line_id=f"line_id + {shift}")
        learner = VolumeLearner(project, Engine())
        with timed("Learning 2,000 pages"):
            assert [progress for writer in learner.due() for progress in learner.learn(writer)][-1].kept
