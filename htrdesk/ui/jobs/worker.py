"""A background thread that runs jobs one after another."""

import queue
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QThread, Signal, Slot

from htrdesk.document.errors import Cancelled

_LONGEST_YIELD, _SECONDS_BETWEEN_YIELDS = 0.1, 0.015


class Job:
    """What running work uses to talk to the window."""

    def __init__(self, work: Callable[["Job"], None], send: Callable[[Callable[[], None]], None]) -> None:
        self.work = work
        self.cancelled = threading.Event()
        self._send, self._ask_at = send, 0.0

    def check_cancelled(self) -> None:
        """Waits while the window is busy, or it would have to win the interpreter's lock back after each call."""
        if time.monotonic() > self._ask_at and not self.cancelled.is_set():
            answered = threading.Event()
            self.send(answered.set)
            answered.wait(_LONGEST_YIELD)
            self._ask_at = time.monotonic() + _SECONDS_BETWEEN_YIELDS
        if self.cancelled.is_set():
            raise Cancelled

    def send(self, receiver: Callable[..., Any], *values: Any) -> None:
        """Call `receiver` in the window's thread."""
        self._send(partial(receiver, *values))


class _Thread(QThread):
    sent = Signal(object)

    def __init__(self, loop: Callable[[], None]) -> None:
        super().__init__()
        self._loop = loop

    def run(self) -> None:
        self._loop()


class Worker(QObject):
    busy_changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._open_jobs: list[Job] = []
        self._stopped = False
        self._thread = _Thread(self._run_jobs)
        self._thread.sent.connect(self._receive)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._open_jobs)

    def is_due(self, job: Job | None) -> bool:
        return any(each is job and not each.cancelled.is_set() for each in self._open_jobs)

    def submit(self, work: Callable[[Job], None]) -> Job:
        job = Job(work, self._thread.sent.emit)
        self._open_jobs.append(job)
        self._queue.put(job)
        self.busy_changed.emit()
        return job

    def cancel(self) -> None:
        for job in self._open_jobs:
            job.cancelled.set()

    def stop(self) -> None:
        """Waits for the step in hand. Nothing is delivered afterwards."""
        self._stopped = True
        self.cancel()
        self._queue.put(None)
        self._thread.wait()
        self._open_jobs.clear()

    def _run_jobs(self) -> None:
        while job := self._queue.get():
            try:
                job.check_cancelled()
                job.work(job)
            except Cancelled:
                pass
            except Exception as error:
                job.send(self.failed.emit, error)
            job.send(self._finish, job)

    @Slot(object)
    def _receive(self, call: Callable[[], None]) -> None:
        if not self._stopped:
            call()

    def _finish(self, job: Job) -> None:
        self._open_jobs.remove(job)
        self.busy_changed.emit()
