"""Ask the structure network for the role and the region of each line."""

from pathlib import Path

import numpy as np
import torch

from htrdesk.layout.page_plan import ROLES, PagePlan
from htrdesk.models.networks.structure_net import StructureNet

_SURE_ROLE = 0.7  # A line that is wrongly set apart does more harm than one that is left in the text.


class Structure:
    def __init__(self, folder: Path) -> None:
        self._net = StructureNet.load(folder)

    @torch.inference_mode()
    def of(self, plan: PagePlan) -> tuple[list[str], list[int]]:
        graph = plan.graph()
        roles, links = self._net(*map(torch.from_numpy, graph), torch.zeros(len(graph.lines), dtype=torch.long))
        chances, best = (each.numpy() for each in roles.softmax(dim=1).max(dim=1))
        best = best * (chances > _SURE_ROLE)
        ones, places = np.nonzero((links.numpy() > 0) & (best[graph.neighbours] == best[:, None]))
        others, regions = graph.neighbours[ones, places], np.arange(len(best))
        while (regions[ones] != regions[others]).any():
            np.minimum.at(regions, ones, regions[others])
            np.minimum.at(regions, others, regions[ones])
        return [ROLES[each] for each in best], regions.tolist()
