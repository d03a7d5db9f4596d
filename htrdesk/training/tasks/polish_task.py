"""Train readers that are already good a little further."""

import copy
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from htrdesk.models.networks.reading_nets import ReadingNets
from htrdesk.training.data.episodes import LineBatch
from htrdesk.training.tasks.reader_task import SETTLED_LAYERS, ReaderTask

GENTLE_SHARE = 0.6
_KEPT_SHARE = 0.75


class PolishTask:
    """Trains as at the very end of a run, and keeps only most of the change, since part of it is noise."""

    name = "polish"

    def __init__(self, task: ReaderTask) -> None:
        task.nets.standard.stem[:SETTLED_LAYERS].requires_grad_(False)
        self._task, self._start, self.net = task, copy.deepcopy(task.nets), task.net

    def batch(self, rng: np.random.Generator, progress: float) -> LineBatch:
        return self._task.batch(rng, 1)

    def losses(self, batch: LineBatch, device: torch.device, progress: float) -> dict[str, Tensor]:
        return self._task.losses(batch, device, 1)

    def validate(self, device: torch.device) -> dict[str, float]:
        return self._task.with_nets(self._kept().to(device)).validate(device)

    def save(self, folder: Path) -> None:
        self._kept().save(folder)

    @torch.no_grad()
    def _kept(self) -> ReadingNets:
        nets = copy.deepcopy(self._start)
        for old, new in zip(nets.parameters(), self.net.parameters(), strict=True):
            old.lerp_(new.cpu(), _KEPT_SHARE)
        return nets.eval()
