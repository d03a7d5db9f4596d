"""Train the standard model and the matcher on a GPU: in large batches, and for long enough to need restraint."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from htrdesk.nets.context_net import ContextNet
from htrdesk.nets.precision import fastest_precision
from htrdesk.nets.standard_net import Encoding
from htrdesk.training import large_losses
from htrdesk.training.episodes import BATCH_FRAMES
from htrdesk.training.large_batch import LargeBatch, combine
from htrdesk.training.reader_task import EARLY_WEIGHT, FREEZE_BATCH_NORM_AT, ReaderTask
from htrdesk.training.second_view import second_view

GENTLE_SHARE = 0.4
REUSED_SHARE = 0.7
_DROPOUT = 0.1
_AGREEMENT_WEIGHT = 0.2


class LargeTask:
    """Each line is seen twice, with other distortions and other units dropped, and the two readings must agree."""

    name = "large"

    def __init__(self, task: ReaderTask, matcher: ContextNet, batches: int) -> None:
        self._task, self._standard, self._matcher, self._batches = task, task.nets.standard, matcher, batches
        self.net = task.net
        for block in self._standard.blocks:
            block.get_submodule("reduce").register_forward_hook(_drop_out)

    def batch(self, chance: np.random.Generator, progress: float) -> LargeBatch:
        batches = [self._task.batch(chance, progress) for _ in range(self._batches)]
        return combine(batches, self._standard.alphabet, BATCH_FRAMES)

    def losses(self, batch: LargeBatch, device: torch.device, progress: float) -> dict[str, Tensor]:
        self._standard.stem.train(progress < FREEZE_BATCH_NORM_AT)
        characters, frames = int(batch.lines.label_counts.sum()), len(batch.inside)
        lines, images, inside = batch.lines.to(device), batch.images.to(device) / 255, batch.inside.to(device)
        struck, contexts, typos = batch.struck.to(device), batch.contexts.to(device), batch.typo_rates.to(device)
        queries = batch.lines.chosen(batch.queries).to(device)
        views = torch.cat([images, second_view(images)])
        with fastest_precision(device):
            encoding = self._standard(views.permute(1, 2, 0, 3).flatten(2)[None], inside.repeat(2, 1))
            codes = self._matcher(Encoding(*(each[:frames] for each in encoding)), inside)
        first, second = encoding.scores.log_softmax(dim=1).chunk(2)
        early = self._standard.early_scores(encoding)[:frames].log_softmax(dim=1)
        sums = {
            "standard": large_losses.ctc(lines.of(first), lines) / 2,
            "second view": large_losses.ctc(lines.of(second), lines) / 2,
            "early": EARLY_WEIGHT * large_losses.ctc(lines.of(early), lines),
            "disagreement": _AGREEMENT_WEIGHT * large_losses.disagreement(first, second, inside),
        }
        if len(batch.queries):
            sums["matcher"] = large_losses.matching(
                self._matcher, queries.of(codes), queries.of(first), queries, contexts, typos
            )
        strikes = functional.binary_cross_entropy_with_logits(encoding.struck[:frames], struck, inside[:, 0])
        return {name: each / characters for name, each in sums.items()} | {"struck": strikes}

    def validate(self, device: torch.device) -> dict[str, float]:
        return self._task.validate(device)

    def save(self, folder: Path) -> None:
        self._task.save(folder)


def _drop_out(layer: nn.Module, _: object, output: Tensor) -> Tensor:
    return functional.dropout(output, _DROPOUT, layer.training)
