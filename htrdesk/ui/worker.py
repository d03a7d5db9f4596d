"""A background thread that runs jobs one after another."""

import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractEventDispatcher, QObject, QThread, Signal, Slot

from htrdesk.domain.errors import Cancelled

_LONGEST_YIELD = 0.03
_window_idle = threading.Event()
_window_idle.set()


def put_the_window_first() -> None:
    """Workers pause at their checkpoints while the window is busy.

    Otherwise it has to win the interpreter's lock back from them after every call into Qt or SQLite.
    """
    dispatcher = QAbstractEventDispatcher.instance()
    dispatcher.awake.connect(_window_idle.clear)
    dispatcher.aboutToBlock.connect(_window_idle.set)


class Job:
    """What running work uses to talk to the window."""

    def __init__(self, work: Callable[["Job"], None], send: Callable[[Callable[[], None]], None]) -> None:
        self.work = work
        self.cancelled = threading.Event()
        self._send = send

    def checkpoint(self) -> None:
        _window_idle.wait(_LONGEST_YIELD)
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

    def submit(self, work: Callable[[Job], None]) -> None:
        job = Job(work, self._thread.sent.emit)
        self._open_jobs.append(job)
        self._queue.put(job)
        self.busy_changed.emit()

    def cancel(self) -> None:
        for job in self._open_jobs:
            job.cancelled.set()

    def stop(self) -> None:
        """Waits for the step in hand. Nothing is delivered afterwards."""
        self._stopped = True
        self.cancel()
        self._queue.put(None)
        self._thread.wait()

    def _run_jobs(self) -> None:
        while job := self._queue.get():
            try:
                job.checkpoint()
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
