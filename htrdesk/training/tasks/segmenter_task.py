"""Train the layout model."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from htrdesk.models.networks import segmenter_net as maps
from htrdesk.models.networks.segmenter_net import SegmenterNet
from htrdesk.models.precision import fastest_precision
from htrdesk.training.data.marked_pages import MarkedPage
from htrdesk.training.data.page_crops import random_crop
from htrdesk.training.data.shares import Percentages, draw_probabilities
from htrdesk.training.synthesis.material import Material
from htrdesk.training.synthesis.pages import PageDrawer

Crops = list[Tensor]
"""The fields of a Crop, stacked."""
Folders = Mapping[str, list[MarkedPage]]
_REAL_CROPS, _DRAWN_CROPS = 5, 3
_VALIDATION_CROPS = 128
# A page takes as long to draw as a step to learn, so each is used for a stretch of the run.
_DRAWN_AT_ONCE, _DRAWN_IN_A_RUN = 200, 2500


class SegmenterTask:
    name = "segmenter"

    def __init__(
        self, net: SegmenterNet, folders: Folders, held_back: Folders, shares: Percentages, material: Material
    ) -> None:
        self.net: nn.Module = net
        self._segmenter, self._material = net, material
        self._real, self._held_back = _Pages(folders, shares), _Pages(held_back, shares) if held_back else None
        self._recent: dict[int, MarkedPage] = {}  # An lru_cache could not be sent to another process.

    def _drawn(self, number: int) -> MarkedPage:
        if number not in self._recent:
            self._recent = {each: page for each, page in self._recent.items() if each > number - _DRAWN_AT_ONCE}
            rng = np.random.default_rng(number)
            self._recent[number] = PageDrawer(self._material, partial(self._real.draw, rng), rng).page()
        return self._recent[number]

    def batch(self, rng: np.random.Generator, progress: float) -> Crops:
        numbers = int(progress * _DRAWN_IN_A_RUN) + rng.integers(_DRAWN_AT_ONCE, size=_DRAWN_CROPS)
        return self._crops([*(self._real.draw(rng) for _ in range(_REAL_CROPS)), *map(self._drawn, numbers)], rng)

    def losses(self, batch: Crops, device: torch.device, progress: float) -> dict[str, Tensor]:
        page, lines, description, counted, described = (each.to(device) for each in batch)
        found, said = self._run(page)
        entropy = partial(nn.functional.binary_cross_entropy_with_logits, reduction="none")
        baselines, reach = lines[:, maps.BASELINE], slice(maps.ABOVE, maps.BELOW + 1)
        directions, kinds = slice(maps.DIRECTIONS), slice(maps.PRINTED, None)
        pressing = 1 + 5 * lines[:, maps.ENDS]  # Or a lone figure would count for next to nothing.
        near = nn.functional.max_pool2d(baselines, (1, 5), 1, (0, 2))
        size_errors = (said[:, maps.SIZE] - description[:, maps.SIZE]).abs()
        return {
            "baseline": 4 * _mean(entropy(found[:, maps.BASELINE], baselines) * pressing, counted)
            + (1 - _overlap(found[:, maps.BASELINE].sigmoid() * counted, baselines)),
            "height": 0.15 * _mean((found[:, reach] - lines[:, reach]).abs().sum(dim=1), baselines),
            "ends": 0.7 * _mean(entropy(found[:, maps.ENDS], lines[:, maps.ENDS]), near),
            "direction": 7 * _mean(entropy(said[:, directions], description[:, directions]), described[:, directions]),
            "size": 0.8 * _mean(size_errors, described[:, maps.SIZE]),
            "kind": 0.6 * _mean(entropy(said[:, kinds], description[:, kinds]), described[:, kinds]),
        }

    def validate(self, device: torch.device) -> dict[str, float]:
        if not self._held_back:
            return {}
        rng = np.random.default_rng(0)
        crops = self._crops([self._held_back.draw(rng) for _ in range(_VALIDATION_CROPS)], rng)
        page, lines, description, counted, described = (each.to(device) for each in crops)
        found, said = self._run(page)
        written = described[:, maps.SIZE]
        ways = (each[:, : maps.DIRECTIONS].argmax(dim=1) for each in (said, description))
        figures = {
            "baseline overlap": _overlap(found[:, maps.BASELINE].sigmoid() * counted, lines[:, maps.BASELINE]),
            "direction right": _mean(torch.eq(*ways).float(), written),
            "size error": _mean((said[:, maps.SIZE] - description[:, maps.SIZE]).abs(), written),
        }
        return {name: 100 * float(figure) for name, figure in figures.items()}

    def save(self, folder: Path) -> None:
        self._segmenter.save(folder)

    def _run(self, page: Tensor) -> tuple[Tensor, Tensor]:
        with fastest_precision(page.device):
            found, said = self.net(page)
        return found, said

    def _crops(self, pages: list[MarkedPage], rng: np.random.Generator) -> Crops:
        crops = (random_crop(page, self._segmenter.manifest, rng) for page in pages)
        return [torch.from_numpy(np.stack(each)) for each in zip(*crops, strict=True)]


class _Pages:
    def __init__(self, folders: Folders, shares: Percentages) -> None:
        self._folders = list(folders.values())
        self._shares = draw_probabilities({name: len(pages) ** 0.5 for name, pages in folders.items()}, shares)

    def draw(self, rng: np.random.Generator) -> MarkedPage:
        folder = self._folders[rng.choice(len(self._folders), p=self._shares)]
        return folder[rng.integers(len(folder))]


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / (weights.sum() + 1)


def _overlap(found: Tensor, true: Tensor) -> Tensor:
    """Dice's coefficient."""
    return (2 * (found * true).sum() + 1) / (found.square().sum() + true.square().sum() + 1)
