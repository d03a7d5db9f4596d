"""Train the structure network, on real page plans and made-up ones."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from htrdesk.layout.page_plan import ROLES
from htrdesk.models.networks.structure_net import StructureNet
from htrdesk.training.data.marked_plans import UNKNOWN_REGION, MarkedPlan
from htrdesk.training.synthesis.page_plans import PlanDrawer

Folders = Mapping[str, list[MarkedPlan]]
HELD_BACK_ONE_IN = 4  # Folders. So few name their kinds of line that the usual share would have next to none.
_REAL_PLANS, _DRAWN_PLANS = 6, 10
_MOST_LINES = 120  # A page of more is a table, and would be most of a batch.


class StructureTask:
    name = "structure"

    def __init__(self, start: StructureNet | None, folders: Folders, held_back: Folders) -> None:
        graph = PlanDrawer(np.random.default_rng(0)).plan().plan.graph()
        self._structure = start or StructureNet(graph.lines.shape[1], graph.pairs.shape[2], len(ROLES))
        self.net: nn.Module = self._structure
        self._real, self._held_back = (
            [page for pages in each.values() for page in pages if len(page.roles) <= _MOST_LINES]
            for each in (folders, held_back)
        )

    def batch(self, rng: np.random.Generator, progress: float) -> list[Tensor]:
        chosen = rng.permutation(len(self._real))[:_REAL_PLANS]
        drawn = [PlanDrawer(rng).plan() for _ in range(_DRAWN_PLANS)]
        return _together([*(_shaken(self._real[each], rng) for each in chosen), *drawn])

    def losses(self, batch: list[Tensor], device: torch.device, progress: float) -> dict[str, Tensor]:
        *inputs, allowed, linked, known = (each.to(device) for each in batch)
        roles, links = self.net(*inputs)
        chances = roles.log_softmax(dim=1).masked_fill(~allowed, -1e4).logsumexp(dim=1)
        entropy = nn.functional.binary_cross_entropy_with_logits(links, linked.float(), known.float())
        return {"role": -chances.mean(), "region": entropy}

    def validate(self, device: torch.device) -> dict[str, float]:
        if not self._held_back:
            return {}
        *inputs, allowed, linked, known = (each.to(device) for each in _together(self._held_back))
        roles, links = self.net(*inputs)
        right = allowed.gather(1, roles.argmax(dim=1, keepdim=True))[~allowed.all(dim=1)]
        figures = {"roles right": right, "neighbours' regions right": ((links > 0) == linked)[known]}
        return {name: 100 * float(each.float().mean()) for name, each in figures.items()}

    def save(self, folder: Path) -> None:
        self._structure.save(folder)


def _shaken(page: MarkedPlan, rng: np.random.Generator) -> MarkedPlan:
    """As another hand or another scan of it might be, and as the lines are found and not as they were marked."""
    plan, stretch = page.plan, np.exp(rng.normal(0, 0.13, 2))
    ends = (plan.ends + rng.normal(0, 0.25, plan.ends.shape)) * stretch
    sheet = (plan.sheet + rng.uniform(-1, 6, (2, 2)) * [[-1], [1]]) * stretch
    sizes = plan.sizes * np.exp(rng.normal(0, 0.08, len(ends)))
    return page._replace(plan=plan._replace(ends=ends, sheet=sheet, sizes=sizes))


def _together(pages: Sequence[MarkedPlan]) -> list[Tensor]:
    """The network's inputs; the roles allowed; and for each neighbour whether it is linked, and if that is known."""
    parts, first = [], 0
    for number, (plan, roles, regions) in enumerate(pages):
        lines, neighbours, pairs = plan.graph()
        own, other = regions[:, None], regions[neighbours]
        known = (own != UNKNOWN_REGION) & (other != UNKNOWN_REGION)
        parts.append((lines, neighbours + first, pairs, np.full(len(lines), number), roles, own == other, known))
        first += len(lines)
    return [torch.from_numpy(np.concatenate(each)) for each in zip(*parts, strict=True)]
