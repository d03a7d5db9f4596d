"""The parts of benchmark.py that time whole jobs, at their usual size and at ten times that."""

import os
import random
import shutil
import subprocess
import sys
from contextlib import closing
from itertools import cycle
from pathlib import Path
from subprocess import PIPE, Popen

import numpy as np
from drawing import REGISTER, STORY, drawn, register
from timing import grown_project, longest_stall, open_window, timed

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
    import htrdesk
    from htrdesk.project.project import Project
    from htrdesk.ui.settings import Settings

    for pages in (20, 200):
        path, out = grown_project(folder, pages), folder / f"out-{pages}"
        print(f"{pages} pages:")
        app = open_window(path)
        app.session.reading.set_paused(True)
        app.session.set_kind(ProjectKind.COLLECTION)
        app.settle()
        exports(app, out, "html", "tei", "docx")
        app.press("Ctrl+F")
        app.paste("Lefebvre")
        with longest_stall("searching"), timed("  Searching, in the window"):
            app.press("Return")
            wait_for(app, app.desk.search.worker)
        Settings().setValue("export/folder", str(out))
        app.desk.pages.selectAll()
        app.choose("hand_out")
        app.dialog()
        app.type("A volunteer")
        with longest_stall("handing out"), timed("  Handing all out, in the window"):
            app.confirm()
        (file,) = out.glob("*.htrdesk")
        with closing(Project(file)) as theirs:
            theirs.database.query(
                "UPDATE lines SET transcript = 'corrected ' || id, accepted = 1, pinned = 1, spans = '[]'"
            )
        with longest_stall("merging"), timed("  Merging a change to every line, in the window"):
            app.drop(file)
            app.settle()
        with longest_stall("undoing"), timed("  Undoing that, in the window"):
            app.choose("undo")
            app.settle()
        app.window.close()
        command("Merging", "merge", path, file)
        command("Undoing that", "merge", path, "--undo")
        command("Handing all out", "hand-out", path, "--to", "Another", "--pages", f"1-{pages}", "--output", out)
        command("Searching", "search", path, "Lefebvre")
        with timed("  Searching, by the API"), htrdesk.open_project(path, read_only=True) as project:
            project.search("Lefebvre")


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
    """On pages that have been read, with no line breaks in the transcript."""
    story = " ".join(STORY).split()
    for count in (20, 200):
        print(f"{count} pages:")
        rng = random.Random(count)
        texts = [[" ".join(rng.sample(story, 8)) for _ in range(25)] for _ in range(count)]
        pages = (drawn(each, height=1556, step=56)[0] for each in texts)
        next(pages).save(scans := folder / f"volume-{count}.tif", save_all=True, append_images=list(pages))
        (text := folder / f"transcript-{count}.txt").write_text(" ".join(map(" ".join, texts)))
        path = folder / f"transcribed-{count}.htrdesk"
        command("Adding and reading", "add", path, scans, "--no-self-learning")
        app = open_window(Path(shutil.copy(path, path.with_stem(f"dropped-on-{count}"))))
        app.session.reading.set_paused(True)
        app.settle()
        with longest_stall("that"), timed("  Placing a transcript, in the window"):
            app.drop(text)
            app.qtbot.waitUntil(lambda: app.notice("transcript"))  # noqa: B023
        app.settle()
        app.window.close()
        words = [sys.executable, "-m", "htrdesk", "add", path, scans, "--transcript", text]
        with timed("  Placing a transcript, by the command"), Popen(words, stderr=PIPE, text=True) as running:
            assert any("sure lines" in said for said in running.stderr)
            running.kill()  # It would go on to learn them.


def hard_pages(folder, count):
    """VOLUME names a folder of 30 scans or more in one hard hand. For more pages they come again, in other files."""
    scans = sorted(each for each in Path(os.environ["VOLUME"]).rglob("*") if each.suffix in SUFFIXES)
    (pages := folder / f"hard-{count}").mkdir()
    for number, scan in zip(range(count), cycle(scans)):
        (pages / f"{number:03}{scan.suffix}").write_bytes(scan.read_bytes() + bytes(number))
    return pages


def volume(folder):
    """Learning pages that have been read, and reading them again."""
    import htrdesk

    for count in (10, 100):
        print(f"{count} pages:")
        pages, path = hard_pages(folder, count), folder / f"volume-{count}.htrdesk"
        command("Reading", "add", path, pages, "--one-writer", "--learning-minutes", "0")
        copies = {way: Path(shutil.copy(path, path.with_stem(f"{way}-{count}"))) for way in ("window", "api")}
        command("Learning", "add", path, pages, "--one-writer")
        with timed("  Learning, by the API"), htrdesk.open_project(copies["api"]) as project:
            project.read()
        app = open_window(copies["window"])
        with longest_stall("that"), timed("  Learning, in the window"):
            app.settle()
        assert app.notice("learnt")
        app.window.close()


def own_model(folder):
    """VOLUME's scans must have their PAGE or ALTO files beside them. A whole run lasts as long as the user allows."""
    layouts = sorted(Path(os.environ["VOLUME"]).rglob("*.xml"))
    for count in (3, 30):
        app = open_window(folder / f"checked-{count}.htrdesk")
        app.session.reading.set_paused(True)
        app.session.set_kind(ProjectKind.COLLECTION)
        app.drop(*layouts[:count])
        app.settle()
        app.choose("train")
        dialog = app.dialog()
        with longest_stall("training"):
            with timed(f"A collection's model on {count} pages, until a round has made it better"):
                dialog.button.click()
                app.qtbot.waitUntil(lambda: "shipped model" in dialog.state.text())  # noqa: B023
            with timed("  Stopping and keeping it"):
                dialog.button.click()
                wait_for(app, dialog.worker)
        print(f"  {dialog.state.text()}")
        dialog.reject()
        app.window.close()
