"""Train the line segmenter."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from htrdesk.models.manifest import LayoutManifest
from htrdesk.models.networks.segmenter_net import SegmenterNet
from htrdesk.models.precision import fastest_precision
from htrdesk.training.data.page_crops import MarkedPage, random_crop, synthetic_page
from htrdesk.training.synthesis.material import Material

Crops = tuple[Tensor, Tensor]
_REAL_CROPS, _SYNTHETIC_CROPS = 6, 2
_VALIDATION_CROPS = 96


class SegmenterTask:
    name = "segmenter"

    def __init__(
        self, net: SegmenterNet, folders: list[list[MarkedPage]], held_back: list[list[MarkedPage]], material: Material
    ) -> None:
        self.net: nn.Module = net
        self._folders, self._held_back, self._material = folders, held_back, material
        self._segmenter = net

    def batch(self, rng: np.random.Generator, progress: float) -> Crops:
        pages = _draw_pages(self._folders, _REAL_CROPS, rng) + [synthetic_page(self._material, rng)] * _SYNTHETIC_CROPS
        return _crops(pages, self._segmenter.manifest, rng)

    def losses(self, batch: Crops, device: torch.device, progress: float) -> dict[str, Tensor]:
        output, targets = self._run(batch, device)
        baselines = targets[:, 0]
        entropy = nn.functional.binary_cross_entropy_with_logits(output[:, 0], baselines)
        height_errors = (output[:, 1:] - targets[:, 1:]).abs().sum(dim=1)
        return {
            "baseline": 4 * entropy + 1 - _overlap(output[:, 0].sigmoid(), baselines),
            "height": 0.2 * (height_errors * baselines).sum() / (baselines.sum() + 1),
        }

    def validate(self, device: torch.device) -> dict[str, float]:
        if not self._held_back:
            return {}
        rng = np.random.default_rng(0)
        output, targets = self._run(
            _crops(_draw_pages(self._held_back, _VALIDATION_CROPS, rng), self._segmenter.manifest, rng), device
        )
        return {"baseline overlap": 100 * float(_overlap(output[:, 0].sigmoid(), targets[:, 0]))}

    def save(self, folder: Path) -> None:
        self._segmenter.save(folder)

    def _run(self, batch: Crops, device: torch.device) -> Crops:
        with fastest_precision(device):
            return self.net(batch[0].to(device)), batch[1].to(device)


def _draw_pages(folders: list[list[MarkedPage]], count: int, rng: np.random.Generator) -> list[MarkedPage]:
    weights = np.sqrt([len(folder) for folder in folders])
    chosen = [folders[index] for index in rng.choice(len(folders), count, p=weights / weights.sum())]
    return [folder[rng.integers(len(folder))] for folder in chosen]


def _crops(pages: list[MarkedPage], manifest: LayoutManifest, rng: np.random.Generator) -> Crops:
    inks, targets = zip(*(random_crop(page, manifest, rng) for page in pages), strict=True)
    return torch.from_numpy(np.stack(inks)), torch.from_numpy(np.stack(targets))


def _overlap(found: Tensor, true: Tensor) -> Tensor:
    """Dice's coefficient."""
    return (2 * (found * true).sum() + 1) / (found.square().sum() + true.square().sum() + 1)
