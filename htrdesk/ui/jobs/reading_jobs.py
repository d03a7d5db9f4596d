"""Keep a project read: the page on screen first, and the others whenever that leaves time."""

import os
import threading
import time
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from htrdesk.document.errors import Cancelled
from htrdesk.pipeline.process import load_engine
from htrdesk.project.project import Project
from htrdesk.project.scheduler import Scheduler
from htrdesk.system.native_libraries import preload_torch
from htrdesk.ui.jobs.worker import Job, Worker
from htrdesk.ui.settings import Settings

if TYPE_CHECKING:
    from htrdesk.pipeline.engine import Engine
    from htrdesk.project.reader import ProjectReader

_LOADING = threading.Lock()
_SECONDS_AFTER_A_KEY = 1.5


@lru_cache(1)
def _engine(folder: Path | None) -> "Engine":
    """Loaded on a worker, since importing torch takes seconds."""
    return load_engine(folder, threads=max((os.cpu_count() or 2) - 1, 1))


class ReadingJobs(QObject):
    page_read = Signal(int)
    tuned = Signal()
    learnt = Signal(int, object)
    hands_changed = Signal(list)
    changed = Signal()
    failed = Signal(object)

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self.paused = False
        self.pages_left = 0
        self.tuning = False
        self.round = 0
        """Of the volume that is being learnt, if one is."""
        self.writer_on_screen: int | None = None
        self._project = project
        self._folder = Settings().model_folder(project.own_models())
        self._reader: tuple[Path | None, ProjectReader] | None = None
        self._scheduler = Scheduler()
        self._look_again = False
        self._typed_at = 0.0
        self._workers = self._front, self._back, self._learner = Worker(self), Worker(self), Worker(self)
        self._front_idle = threading.Event()
        self._front_idle.set()
        for worker in self._workers:
            worker.failed.connect(self.failed)
            worker.busy_changed.connect(self._on_busy_changed)

    @property
    def busy(self) -> bool:
        return any(worker.busy for worker in self._workers)

    @property
    def reading_the_screen(self) -> bool:
        return self._front.busy

    def reader(self) -> "ProjectReader":
        """Only for workers: the first call is slow."""
        with _LOADING:
            folder = self._folder
            if self._reader is None or self._reader[0] != folder:
                preload_torch()
                from htrdesk.project.reader import ProjectReader

                self._reader = folder, ProjectReader(self._project, _engine(folder))
            return self._reader[1]

    def change_models(self) -> None:
        self.interrupt()
        self._folder = Settings().model_folder(self._project.own_models())
        self._scheduler = Scheduler()

    def read(self, page: int | None, first_line: str = "") -> None:
        """Drop what was being done for the screen, read this page, and then see to the rest."""
        self._front.cancel()
        if page is not None:
            self._front.submit(partial(self._read_on_screen, page, first_line))
        self.catch_up()

    def catch_up(self) -> None:
        self._look_again = self._back.busy
        if not self.paused and not self._back.busy:
            self._back.submit(self._read_the_rest)

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        if paused:
            self.interrupt()
        self.catch_up()
        self.changed.emit()

    def note_typing(self) -> None:
        self._typed_at = time.monotonic()

    def give_way(self, job: Job) -> None:
        """For learning, on its worker. It waits while anything is being read, and while somebody types."""
        job.check_cancelled()
        while self._front.busy or self._back.busy or time.monotonic() < self._typed_at + _SECONDS_AFTER_A_KEY:
            job.cancelled.wait(0.05)
            job.check_cancelled()

    def stop_learning(self) -> None:
        """It goes on from its last round, if it is still due."""
        self._learner.cancel()

    def interrupt(self) -> None:
        for worker in self._workers:
            worker.cancel()

    def stop(self) -> None:
        self.interrupt()
        for worker in self._workers:
            worker.stop()

    def _on_busy_changed(self) -> None:
        self.tuning &= self._back.busy
        self.round *= self._learner.busy
        (self._front_idle.clear if self._front.busy else self._front_idle.set)()
        if self._look_again and not self._back.busy:
            self.catch_up()
        self.changed.emit()

    def _read_on_screen(self, page: int, first_line: str, job: Job) -> None:
        self._scheduler.unreadable.discard(page)
        self._read_page(page, first_line, job, job.check_cancelled)

    def _read_page(self, page: int, first_line: str | None, job: Job, check_cancelled: Callable[[], None]) -> None:
        try:
            for _ in self.reader().read_page(page, check_cancelled, first_line):
                job.send(self.page_read.emit, page)
        except Exception as error:
            job.check_cancelled()
            self._scheduler.unreadable.add(page)
            job.send(self.failed.emit, error)

    def _read_the_rest(self, job: Job) -> None:
        def give_way() -> None:
            job.check_cancelled()
            while not self._front_idle.wait(0.02):
                job.check_cancelled()

        reader = self.reader()
        while True:
            give_way()
            step = self._scheduler.next_step(reader, self.writer_on_screen)
            job.send(self._set_pages_left, step.pages_left if step else 0)
            if step and step.writer:
                self._tune(step.writer, job, give_way)
            elif step and step.page:
                self._read_page(step.page, None, job, give_way)
            else:
                self._after_reading(reader, job)
                return

    def _after_reading(self, reader: "ProjectReader", job: Job) -> None:
        job.send(self.hands_changed.emit, reader.learner.changes_of_hand())
        if writer := self._scheduler.next_to_learn(reader):
            job.send(self._start_learning, writer)

    def _start_learning(self, writer: int) -> None:
        if not self.paused and not self._learner.busy:
            self._learner.submit(partial(self._learn, writer))

    def _learn(self, writer: int, job: Job) -> None:
        reader = self.reader()
        try:
            job.send(self._set_round, 1)
            for progress in reader.learner.learn(writer, None, partial(self.give_way, job)):
                job.send(self._set_round, progress.rounds + 1)
                if progress.finished:
                    job.send(self.learnt.emit, writer, progress)
        except Cancelled:
            pass
        except Exception as error:
            self._scheduler.untunable.add(writer)
            job.send(self.failed.emit, error)
        job.send(self.tuned.emit)

    def _tune(self, writer: int, job: Job, check_cancelled: Callable[[], None]) -> None:
        job.send(self._set_tuning, True)
        try:
            reader = self.reader()
            reader.tuner.tune(writer, check_cancelled, reader.lines_on_screen(writer))
            job.send(self.tuned.emit)
        except Exception as error:
            job.check_cancelled()
            self._scheduler.untunable.add(writer)
            job.send(self.failed.emit, error)
        job.send(self._set_tuning, False)

    def _set_tuning(self, tuning: bool) -> None:
        self.tuning = tuning
        self.changed.emit()

    def _set_round(self, number: int) -> None:
        self.round = number
        self.changed.emit()

    def _set_pages_left(self, count: int) -> None:
        self.pages_left = count
        self.changed.emit()
