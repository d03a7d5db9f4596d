"""More processes for one run. They all change the same weights, without waiting for each other (Hogwild).

A gradient is then a step or so out of date, which momentum makes it anyway. Threads would wait at every layer.
"""

import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import cv2
import torch
import torch.multiprocessing
from torch import nn

from htrdesk.document.errors import HtrdeskError

Steps = Callable[[int], Iterator[object]]
"""Takes the steps of the process with this number."""


class Tally:
    """The steps of a run, and their processor seconds. Each process has a row of its own, so none needs a lock."""

    def __init__(self, processes: int, steps: int, seconds: float) -> None:
        self.processes, self.first = processes, steps
        self._rows = torch.zeros(processes, 2, dtype=torch.float64).share_memory_()
        self._rows[0, 0], self._rows[0, 1] = steps, seconds

    @property
    def total(self) -> tuple[int, float]:
        steps, seconds = self._rows.sum(dim=0).tolist()
        return int(steps), seconds

    def add_step(self, process: int, seconds: float) -> None:
        self._rows[process] += torch.tensor([1, seconds])


@contextmanager
def helping(net: nn.Module, tally: Tally, steps: Steps) -> Iterator[Callable[[], None]]:
    """Runs every process but the first. Gives a function that waits for their last steps."""
    helpers = [
        torch.multiprocessing.Process(target=_help, args=(steps, process), daemon=True)
        for process in range(1, tally.processes)
    ]

    def wait() -> None:
        for helper in helpers:
            helper.join()
        if any(helper.exitcode for helper in helpers):
            raise HtrdeskError("One of the training processes failed. Run the same command again to resume.")

    if helpers:
        net.share_memory()
    for helper in helpers:
        helper.start()
    try:
        yield wait
    finally:
        for helper in helpers:
            helper.terminate()


def _help(steps: Steps, process: int) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    first = multiprocessing.parent_process()
    for _ in steps(process):
        if first and not first.is_alive():
            return
