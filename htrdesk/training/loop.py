"""The one training loop: seeded, resumable, and logged to TensorBoard."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from htrdesk.models.optimiser import descend, make_optimisers
from htrdesk.models.precision import arrange_for_training
from htrdesk.training.checkpoint import restore_checkpoint, save_checkpoint
from htrdesk.training.helpers import Tally, helping
from htrdesk.training.schedule import Schedule
from htrdesk.training.sharpness import take_gradient_uphill

Batch = TypeVar("Batch")
_SECONDS_BETWEEN_CHECKPOINTS = 60
_STEPS_BETWEEN_VALIDATIONS = 1000


class Task(Protocol[Batch]):
    name: str
    net: nn.Module

    def batch(self, rng: np.random.Generator, progress: float) -> Batch:
        """Depends on its arguments alone, so that a resumed run sees the batches it would have seen."""

    def losses(self, batch: Batch, device: torch.device, progress: float) -> dict[str, Tensor]:
        """They are added up. `progress` runs from 0 to 1."""

    def validate(self, device: torch.device) -> dict[str, float]: ...

    def save(self, folder: Path) -> None: ...


class _Batches(Dataset[Batch], Generic[Batch]):
    def __init__(self, make: Callable[[np.random.Generator, float], Batch], seed: int) -> None:
        self._make, self._seed = make, seed

    def __getitem__(self, place: tuple[int, float]) -> Batch:
        step, progress = place
        return self._make(np.random.default_rng([self._seed, step]), progress)


def _unchanged(batch: Batch) -> Batch:
    return batch


def train(task: Task[Batch], schedule: Schedule, output: Path) -> dict[str, float]:
    """Train to the schedule's end, from the checkpoint in `output` if there is one. Returns validation figures."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    arrange_for_training(task.net, device)
    optimisers = make_optimisers(task.net, schedule.optimiser, schedule.weight_decay)
    checkpoint = output / f"{task.name}.checkpoint"
    done, seconds = restore_checkpoint(checkpoint, task.net, optimisers) if checkpoint.exists() else (0, 0.0)
    if done:
        tqdm.write(f"Resuming from step {done}.")
    tally = Tally(schedule.processes if device.type == "cpu" else 1, done, seconds)
    saved_at = time.monotonic()
    total = None if schedule.minutes else schedule.steps

    def save() -> None:
        save_checkpoint(checkpoint, tally.total, task.net, optimisers)
        task.save(output)

    with (
        helping(task.net, tally, partial(_helping_steps, task, schedule, tally)) as wait_for_helpers,
        SummaryWriter(str(output / "logs" / task.name), purge_step=done + 1) as log,
        tqdm(desc=task.name, total=total, initial=done, unit="step", mininterval=2) as bar,
    ):
        for figures in _steps(task, schedule, tally, 0, device, optimisers):
            before, (done, seconds) = done, tally.total
            bar.set_postfix(figures, refresh=False)
            bar.update(done - before)
            if done % _STEPS_BETWEEN_VALIDATIONS < done - before and schedule.progress(done, seconds) < 1:
                _validate(task, device, done, log)
            for name, value in figures.items():
                log.add_scalar(name, value, done)
            if time.monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
                save()
                saved_at = time.monotonic()
        wait_for_helpers()
        save()
        return _validate(task, device, tally.total[0], log)


def _steps(
    task: Task[Batch],
    schedule: Schedule,
    tally: Tally,
    process: int,
    device: torch.device,
    optimisers: list[torch.optim.Optimizer],
) -> Iterator[dict[str, float]]:
    """This process's steps, until those of all the processes reach the schedule's end."""
    places = ((step, schedule.progress(step, tally.total[1])) for step in count(tally.first + process, tally.processes))
    source = _Batches(task.batch, schedule.seed)
    batches = iter(DataLoader(source, None, sampler=places, num_workers=schedule.workers, collate_fn=_unchanged))
    while (progress := schedule.progress(*tally.total)) < 1:
        batch, started = next(batches), time.process_time()
        figures = _step(task, batch, device, optimisers, schedule, tally.total[0], progress)
        tally.add_step(process, time.process_time() - started)
        yield figures


def _helping_steps(task: Task[Batch], schedule: Schedule, tally: Tally, process: int) -> Iterator[object]:
    optimisers = make_optimisers(task.net, schedule.optimiser, schedule.weight_decay)
    return _steps(task, replace(schedule, workers=0), tally, process, torch.device("cpu"), optimisers)


def _step(
    task: Task[Batch],
    batch: Batch,
    device: torch.device,
    optimisers: list[torch.optim.Optimizer],
    schedule: Schedule,
    step: int,
    progress: float,
) -> dict[str, float]:
    figures: dict[str, float] = {}

    def loss() -> Tensor:
        torch.manual_seed(schedule.seed << 32 | step)  # The same noise in a resumed run, and in a step's second pass.
        losses = task.losses(batch, device, progress)
        figures.update({f"loss/{name}": each.item() for name, each in losses.items()})
        return torch.stack(list(losses.values())).sum()

    task.net.train()
    uphill = partial(take_gradient_uphill, task.net, loss, schedule.sharpness) if schedule.sharpness else lambda: None
    descend(task.net, optimisers, loss, schedule.rate_at(step, progress), uphill)
    return figures


def _validate(task: Task[Batch], device: torch.device, step: int, log: SummaryWriter) -> dict[str, float]:
    task.net.eval()
    with torch.no_grad():
        figures = task.validate(device)
    if figures:
        tqdm.write(f"Step {step}, held-back writers: " + ", ".join(f"{k} {v:.2f}" for k, v in figures.items()))
    for name, value in figures.items():
        log.add_scalar(f"held_back/{name}", value, step)
    return figures
