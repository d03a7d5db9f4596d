"""The one training loop: seeded, resumable, and logged to TensorBoard."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from htrdesk.nets.optimiser import descend, make_optimisers
from htrdesk.training.checkpoint import restore_checkpoint, save_checkpoint

Batch = TypeVar("Batch")
_SECONDS_BETWEEN_CHECKPOINTS = 60
_STEPS_BETWEEN_VALIDATIONS = 1000
_WARM_UP_STEPS = 100
_DECAYING_SHARE = 0.8


class Task(Protocol[Batch]):
    name: str
    net: nn.Module

    def batch(self, chance: np.random.Generator, progress: float) -> Batch:
        """Depends on its arguments alone, so that a resumed run sees the batches it would have seen."""

    def losses(self, batch: Batch, device: torch.device, progress: float) -> dict[str, Tensor]:
        """They are added up. `progress` runs from 0 to 1."""

    def validate(self, device: torch.device) -> dict[str, float]: ...

    def save(self, folder: Path) -> None: ...


@dataclass(frozen=True)
class Schedule:
    steps: int
    learning_rate: float
    seed: int = 0
    workers: int = 0

    def rate_at(self, step: int) -> float:
        warm = (step + 1) / min(_WARM_UP_STEPS, self.steps / 10)
        return self.learning_rate * min(1, warm, (1 - step / self.steps) / _DECAYING_SHARE)


class _Batches(Dataset[Batch], Generic[Batch]):
    def __init__(self, make: Callable[[np.random.Generator, float], Batch], schedule: Schedule) -> None:
        self._make, self._schedule = make, schedule

    def __getitem__(self, step: int) -> Batch:
        return self._make(np.random.default_rng([self._schedule.seed, step]), step / self._schedule.steps)


def _unchanged(batch: Batch) -> Batch:
    return batch


def train(task: Task[Batch], schedule: Schedule, output: Path) -> dict[str, float]:
    """Train until `schedule.steps`, from the checkpoint in `output` if there is one. Returns validation figures."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    task.net.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimisers = make_optimisers(task.net)
    checkpoint = output / f"{task.name}.checkpoint"
    done = restore_checkpoint(checkpoint, task.net, optimisers) if checkpoint.exists() else 0
    if done:
        tqdm.write(f"Resuming from step {done}.")
    steps = range(done, schedule.steps)
    batches = DataLoader(
        _Batches(task.batch, schedule), None, sampler=steps, num_workers=schedule.workers, collate_fn=_unchanged
    )
    saved_at = time.monotonic()
    with (
        SummaryWriter(str(output / "logs" / task.name), purge_step=done + 1) as log,
        tqdm(desc=task.name, total=schedule.steps, initial=done, unit="step", mininterval=2) as bar,
    ):
        for step, batch in zip(steps, batches, strict=True):
            task.net.train()
            losses = task.losses(batch, device, step / schedule.steps)
            descend(task.net, optimisers, torch.stack(list(losses.values())).sum(), schedule.rate_at(step))
            figures = {f"loss/{name}": loss.item() for name, loss in losses.items()}
            bar.set_postfix(figures, refresh=False)
            bar.update()
            done = step + 1
            if done % _STEPS_BETWEEN_VALIDATIONS == 0 and done < schedule.steps:
                figures |= _validate(task, device, done)
            for name, value in figures.items():
                log.add_scalar(name, value, done)
            if done == schedule.steps or time.monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS:
                save_checkpoint(checkpoint, done, task.net, optimisers)
                task.save(output)
                saved_at = time.monotonic()
        final = _validate(task, device, done)
        for name, value in final.items():
            log.add_scalar(name, value, done)
    return final


def _validate(task: Task[Batch], device: torch.device, step: int) -> dict[str, float]:
    task.net.eval()
    with torch.no_grad():
        figures = task.validate(device)
    if figures:
        tqdm.write(f"Step {step}, held-back writers: " + ", ".join(f"{k} {v:.2f}" for k, v in figures.items()))
    return {f"held_back/{name}": value for name, value in figures.items()}
