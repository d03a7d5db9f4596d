"""How fast htrdesk is on this computer. It draws its own pages, so anyone can run it.

python tests/benchmark.py [page] [desk] [enter] [large] [huge] [pdf] [batch] [start]
                          [archive] [classes] [tables] [transcripts] [volume] [own_model]

Set SCANS to a folder of your own pages, and `enter` times each of them too.
"""

import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import benchmark_jobs
import cv2
import numpy as np
from drawing import STORY, drawn
from PIL import Image
from timing import grown_project, longest_stall, open_window, report, scan, timed


def scrawl():
    """25 lines too blotted to read clearly, which need a wide search and a second look."""
    image = drawn((STORY * 2)[:25], height=1556, step=56, face="LaBelleAurore", size=38)[0]
    return Image.fromarray(cv2.erode(cv2.GaussianBlur(np.asarray(image), (0, 0), 1.5), np.ones((3, 4), np.uint8)))


def make_files(folder):
    scans = [scan(seed) for seed in range(3)]
    scans[0].save(folder / "scan.jpg")
    scrawl().save(folder / "scrawl.png")
    scans[0].save(folder / "class.pdf", save_all=True, append_images=(scans * 10)[1:], resolution=300)
    os.sync()  # Otherwise the first save of a project waits for these files to reach the disk.


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def page(folder):
    from htrdesk.formats.scans.scan_file import read_scan
    from htrdesk.pipeline.engine import Engine
    from htrdesk.pipeline.options import ReadingOptions
    from htrdesk.pipeline.page import transcribe_page

    engine, seconds = Engine(), []
    for _ in range(6):
        start = time.perf_counter()
        assert len(transcribe_page(engine, read_scan(folder / "scan.jpg"), ReadingOptions()).lines) == 25
        seconds.append(time.perf_counter() - start)
    report("A page of 25 lines, from file to text", statistics.median(seconds), "s")


def pdf(folder):
    import pypdf

    from htrdesk.formats.inputs import open_inputs

    long = pypdf.PdfWriter()
    first = pypdf.PdfReader(folder / "class.pdf").pages[0]
    for _ in range(1000):
        long.add_page(first)
    long.write(folder / "long.pdf")
    for number, load in enumerate(next(open_inputs([folder / "long.pdf"])).pages, 1):
        load()
        if number == 20:
            report("Peak memory after loading 20 pages of 1,000", peak_megabytes(), "MB")


def batch(folder):
    """Short pages, each of another size, since a cache that grows would grow with the sizes."""
    for count in (200, 2000):
        (scans := folder / f"scans-{count}").mkdir()
        for number in range(count):
            image = drawn(random.Random(number).choices(STORY, k=2), height=260 + number % 200)[0]
            image.crop((0, 0, 900 + number % 193, image.height)).save(scans / f"{number}.jpg")
        command = [sys.executable, "-m", "htrdesk", "transcribe", scans, "--output", scans / "text", "--jobs", "1"]
        usage = os.wait4(subprocess.Popen(command, stderr=subprocess.DEVNULL).pid, 0)[2]
        times = sorted(file.stat().st_mtime for file in (scans / "text").iterdir())
        assert len(times) == count
        report(f"A page in a batch of {count}", 1000 * (times[-1] - times[0]) / (count - 1), "ms")
        report("Its peak memory", usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), "MB")


def start(folder):
    """Set HTRDESK to time an installed copy."""
    command = [os.environ["HTRDESK"]] if "HTRDESK" in os.environ else [sys.executable, "-m", "htrdesk"]
    sys.path.append(str(Path(__file__).parent.parent / "packaging"))
    from smoke_test import lines_read

    seconds = []
    for number in range(5):
        began, project = time.perf_counter(), folder / f"start-{number}.htrdesk"
        with subprocess.Popen([*command, "--project", project, folder / "scan.jpg"]) as window:
            while not lines_read(project):
                assert window.poll() is None
                time.sleep(0.05)
            seconds.append(time.perf_counter() - began)
            window.kill()
    report("From launch with a scan until its first line is read, median", statistics.median(seconds), "s")


def enter_seconds(app, count=9):
    """For each Enter: until the untyped lines in view, from the cursor on, have their new readings."""
    from PySide6.QtCore import QEventLoop

    from htrdesk.project.reader import LINES_IN_VIEW

    def stamps():
        open_lines = [line.id for line in app.session.lines.values() if line.is_to_be_read][:LINES_IN_VIEW]
        return [
            app.session.project.database.value("SELECT read_with FROM readings WHERE line_id = ?", each)
            for each in open_lines
        ]

    seconds, loop, reading = [], QEventLoop(), app.session.reading
    for signal in (reading.changed, reading.page_read):  # Polling would take time from the reader.
        signal.connect(loop.quit)
    for _ in range(count):
        before, start = set(stamps()), time.perf_counter()
        app.press("Return")
        while reading.reading_the_screen and before.intersection(stamps()):
            loop.exec()
        seconds.append(time.perf_counter() - start)
        while reading.reading_the_screen:
            loop.exec()
    return seconds


def desk(folder):
    app = open_window(folder / "desk.htrdesk")
    with longest_stall("the models load"):
        app.settle()
    with longest_stall("adding and reading 30 pages"):
        app.drop(folder / "class.pdf")
        app.settle()
    for name in ("pdf", "docx", "page"):
        with longest_stall(f"exporting them as {name}"):
            app.export(folder / name, name)
    app.window.close()


def enter(folder):
    """Each page is a project, so the peak memory is that of one window that goes through them all."""
    from htrdesk.formats.scans.raster import SUFFIXES

    own = sorted(Path(os.environ["SCANS"]).rglob("*")) if "SCANS" in os.environ else []
    scans = [path for path in own if path.suffix.lower() in SUFFIXES] or [folder / "scan.jpg", folder / "scrawl.png"]
    app, pages = open_window(folder / "empty.htrdesk"), []
    for number, path in enumerate(scans):
        app.window.open_project(folder / f"enter-{number}.htrdesk")
        app.drop(path)
        app.settle()
        if (lines := len(app.session.lines)) > 5:
            pages.append(1000 * np.array(enter_seconds(app, min(9, lines - 3))))
    app.window.close()
    every = np.concatenate(pages)
    for share in (50, 95, 100):
        report(
            f"From Enter until the lines in view are read again, {share}% of {len(every)}",
            np.percentile(every, share),
            "ms",
        )
    report(f"Of {len(pages)} pages, those with every Enter within 150 ms", sum(each.max() <= 150 for each in pages), "")


def large(folder, pages=2000):
    path = grown_project(folder, pages)
    with timed(f"Opening {pages} pages"):
        app = open_window(path)
        app.qtbot.waitUntil(lambda: app.editor)
    app.qtbot.waitUntil(lambda: not (app.session.reading.reading_the_screen or app.session.backing_up.busy))
    app.session.reading.set_paused(True)
    for query in ("harbour", "Lefebvre"):
        app.press("Ctrl+F")
        app.desk.search.count.clear()
        app.paste(query)
        with longest_stall("searching"), timed("and its ink"):
            with timed(f"Searching the text for {query}"):
                app.press("Return")
                app.qtbot.waitUntil(app.desk.search.count.text)
            app.qtbot.waitUntil(lambda: not app.desk.search.worker.busy)
    for command in ("catalogue", "index"):
        with timed(f"Showing the {command}"):
            app.choose(command)
        app.dialog().reject()
    app.activate(app.window)
    app.editor.setFocus()
    app.session.reading.set_paused(False)
    report("From Enter, with 500 examples, median", 1000 * statistics.median(enter_seconds(app)), "ms")
    with longest_stall("they are read again"):
        until = time.perf_counter() + 5
        app.qtbot.waitUntil(lambda: time.perf_counter() > until)
    app.window.close()


def huge(folder):
    large(folder, 20_000)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--inside"]:
        (globals() | vars(benchmark_jobs))[sys.argv[2]](Path(sys.argv[3]))
        if sys.argv[2] not in ("make_files", "batch", "start"):
            report("Peak memory", peak_megabytes(), "MB")
        sys.exit()
    with tempfile.TemporaryDirectory() as scratch:
        environment = {
            "QT_QPA_PLATFORM": "offscreen",
            **os.environ,
            "HTRDESK_HOME": scratch,
        }
        for part in ["make_files", *dict.fromkeys(sys.argv[1:] or ["page", "desk", "enter", "large", "pdf", "batch"])]:
            # A process each, so that each has its own peak memory.
            subprocess.run([sys.executable, __file__, "--inside", part, scratch], env=environment, check=True)
