"""What the benchmarks share: a window to drive, large projects, and clocks."""

import random
import time
from contextlib import closing, contextmanager

import numpy as np
from drawing import STORY, drawn
from PIL import Image


def scan(seed=0):
    """25 lines on A4, in colour at 300 dpi, with the grain of a real scan."""
    image = drawn(random.Random(seed).choices(STORY, k=25), height=1556, mode="RGB", step=56, ink="#203070")[0]
    pixels = np.asarray(image.resize((2480, 3508), Image.Resampling.BICUBIC)) * np.float32(0.93)
    return Image.fromarray(
        (pixels + np.random.default_rng(seed).normal(0, 3, (3508, 2480, 1))).clip(0, 255).astype(np.uint8)
    )


def report(name, value, unit):
    print(f"{name}: {value:.{2 if unit == 's' else 0}f} {unit}", flush=True)


@contextmanager
def timed(name):
    start = time.perf_counter()
    yield
    report(name, time.perf_counter() - start, "s")


class Waiter:
    """The part of pytest-qt that the driver needs."""

    def waitUntil(self, condition, timeout=None):
        from PySide6.QtCore import QEventLoop, QTimer

        loop, timer = QEventLoop(), QTimer(interval=2)
        timer.timeout.connect(lambda: condition() and loop.quit())
        timer.start()
        loop.exec()


def open_window(path):
    from driver import Driver
    from PySide6.QtWidgets import QApplication

    from htrdesk.pipeline.process import take_over_process
    from htrdesk.ui.app import prepare

    take_over_process()
    prepare(QApplication.instance() or QApplication())
    return Driver(Waiter(), path)


@contextmanager
def longest_stall(name):
    from PySide6.QtCore import QTimer

    beats, timer = [time.perf_counter()], QTimer(interval=2)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    yield
    report(f"Longest stall while {name}", 1000 * np.diff(beats).max(), "ms")


def copy_rows(database, table, where, **changes):
    columns = [row["name"] for row in database.query(f"PRAGMA table_info({table})") if row["name"] != "id"]
    values = ", ".join(str(changes.get(name, name)) for name in columns)
    return [
        row[0]
        for row in database.query(
            f"INSERT INTO {table} ({', '.join(columns)}) SELECT {values} FROM {table} WHERE {where} RETURNING rowid"
        )
    ]


def grown_project(folder, pages):
    """One page read, and copied: items of ten pages, a name tagged in each, and the first 20 pages accepted."""
    from htrdesk.project.project import Project

    app = open_window(path := folder / f"{pages}.htrdesk")
    app.drop(folder / "scan.jpg")
    app.settle()
    app.window.close()
    with closing(Project(path)) as project, project.database.transaction():
        database, document = project.database, 1
        for number in range(2, pages + 1):
            document = copy_rows(database, "documents", "id = 1")[0] if number % 10 == 1 else document
            copy_rows(database, "pages", "id = 1", position=number, document_id=document, uid=number, label=number)
            first = min(copy_rows(database, "lines", "page_id = 1", page_id=number, uid="hex(randomblob(16))"))
            for table in ("readings", "posteriors"):
                copy_rows(database, table, "line_id <= 25", line_id=f"line_id + {first - 1}")
        text = "(SELECT text FROM readings WHERE line_id = id)"
        database.query(f"UPDATE lines SET accepted = 1, transcript = {text} WHERE page_id BETWEEN 2 AND 21")
        spans = '[{"start": 0, "end": 3, "kind": "person", "attributes": {}}]'
        database.query(f"UPDATE lines SET transcript = {text}, spans = ? WHERE id % 250 = 2", spans)
        database.query("UPDATE writers SET tunes = 0")
    return path
