"""Undo and redo. A step of thousands of lines, such as a merge, is taken in the background."""

import threading

from PySide6.QtCore import QObject, Signal

from htrdesk.project.project import Project
from htrdesk.ui.jobs.worker import Job, Worker

_MOST_CELLS_AT_ONCE = 2000


class HistorySteps(QObject):
    taken = Signal(object, bool)
    """The change, and whether it was redone."""

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self._project, self.worker, self._idle = project, Worker(self), threading.Event()
        self._idle.set()

    def take(self, forwards: bool) -> None:
        self.wait()
        step = self._project.redo if forwards else self._project.undo
        if len(self._project.next_step(forwards).cells) <= _MOST_CELLS_AT_ONCE:
            self.taken.emit(step(), forwards)
            return

        def work(job: Job) -> None:
            try:
                job.send(self.taken.emit, step(), forwards)
            finally:
                self._idle.set()

        self._idle.clear()
        self.worker.submit(work)

    def wait(self) -> None:
        """Before any edit, so that a step never overwrites what was typed after it was asked for."""
        self._idle.wait()
