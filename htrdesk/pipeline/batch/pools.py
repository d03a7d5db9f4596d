"""Where orders are carried out: in this process, in others, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import psutil

from htrdesk.document.errors import FileError, HtrdeskError
from htrdesk.document.page import Page
from htrdesk.pipeline.batch.order import Order, carry_out

_BYTES_A_JOB = 700e6
_PAGES_WORTH_A_JOB = 4  # Starting one takes about as long as reading these.
_ORDERS_AHEAD = 4
_MOST_JOBS_ON_WINDOWS = 61
_SECONDS_WITHOUT_WORKERS = 30


@dataclass(frozen=True)
class Pool:
    start: Callable[[Order], Callable[[], list[Page | FileError]]]
    """Gives a function that waits for the order's pages."""
    size: Callable[[], int]
    threads: int | None
    """For each worker. None leaves it to torch."""

    def in_order(self, orders: Iterable[Order]) -> Iterator[list[Page | FileError]]:
        """Only a few are started ahead, so that memory does not grow with the batch."""
        started: deque[Callable[[], list[Page | FileError]]] = deque()
        for order in orders:
            started.append(self.start(order))
            if len(started) >= _ORDERS_AHEAD * max(self.size(), 1):
                yield started.popleft()()
        while started:
            yield started.popleft()()


def _usable_cores() -> int:
    process = psutil.Process()
    return len(process.cpu_affinity() or [0]) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1


def usual_jobs(pages: int) -> int:
    return max(
        min(_usable_cores(), pages // _PAGES_WORTH_A_JOB, int(psutil.virtual_memory().available / _BYTES_A_JOB)), 1
    )


@contextmanager
def local_pool(jobs: int, threads_if_alone: int | None) -> Iterator[Pool]:
    if jobs == 1:
        yield Pool(lambda order: partial(carry_out, order), lambda: 1, threads_if_alone)
        return
    jobs = min(jobs, _MOST_JOBS_ON_WINDOWS) if os.name == "nt" else jobs
    processes = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_the_parent)
    try:
        yield Pool(partial(_start, processes.submit, Future.result), lambda: jobs, 1)
    finally:
        children = multiprocessing.active_children()
        processes.shutdown(wait=False, cancel_futures=True)
        for child in children:  # They write nothing, so there is nothing to wait for.
            child.kill()


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client
    except ImportError as error:
        raise HtrdeskError("--scheduler needs htrdesk's 'cluster' extra to be installed with pip.") from error
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise HtrdeskError(f"No Dask scheduler answers at {address} ({error}).") from error

    def result(future: Any) -> Any:
        """Dask itself would wait for ever, whether the workers never came or have all gone."""
        seen = time.monotonic()
        while not future.done():
            with suppress(TimeoutError):
                return future.result(timeout=1)
            if client.nthreads():
                seen = time.monotonic()
            elif time.monotonic() - seen > _SECONDS_WITHOUT_WORKERS:
                raise HtrdeskError(f"The cluster at {address} has no worker. Start one, and run the command again.")
        return future.result()

    with client:
        yield Pool(
            partial(_start, partial(client.submit, pure=False), result), lambda: sum(client.nthreads().values()), 1
        )


def _start(
    submit: Callable[..., Any], result: Callable[[Any], Any], order: Order
) -> Callable[[], list[Page | FileError]]:
    @contextmanager
    def explained() -> Iterator[None]:
        try:
            yield
        except HtrdeskError:
            raise
        except Exception as error:
            raise HtrdeskError(
                f"The workers stopped, near {order.path} ({error!r}). Run the command again to carry on."
            ) from error

    with explained():
        wait: Callable[[], list[Page | FileError]] = partial(result, submit(carry_out, order))
    return explained()(wait)


def _follow_the_parent() -> None:
    """Ctrl+C is the parent's to answer, and a worker must not outlive it, even after `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
