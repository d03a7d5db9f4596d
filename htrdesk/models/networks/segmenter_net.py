"""The line segmenter: a small U-Net that marks baselines and says how far each line's ink reaches."""

from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from htrdesk.models.manifest import SEGMENTER_FILE, LayoutManifest, manifest_of
from htrdesk.models.networks.layers import Convolution
from htrdesk.models.weights import load_net, save_net

STRIDE = 2
"""Input pixels for each output pixel."""
SIZE_MULTIPLE = 16


class SegmenterNet(nn.Module):
    def __init__(self, widths: tuple[int, ...] = (16, 48, 64, 96), manifest: LayoutManifest | None = None) -> None:
        super().__init__()
        self.settings = {"widths": widths}
        self.manifest = manifest or LayoutManifest()
        inputs = (1, *widths[:-1])
        self.down = nn.ModuleList(
            nn.Sequential(Convolution(before, width, 2), Convolution(width, width))
            if before > 1
            else Convolution(before, width, 2, kernel=5)
            for before, width in zip(inputs, widths, strict=True)
        )
        self.bottom = nn.ModuleList(Convolution(widths[-1], widths[-1]) for _ in range(3))
        self.narrow = nn.ModuleList(nn.Conv2d(wide, slim, 1) for slim, wide in zip(widths, widths[1:], strict=False))
        self.up = nn.ModuleList(Convolution(width, width) for width in widths[:-1])
        self.head = nn.Conv2d(widths[0], 3, 3, padding=1)

    @classmethod
    def load(cls, folder: Path) -> "SegmenterNet":
        path = folder / SEGMENTER_FILE
        return load_net(partial(cls, manifest=manifest_of(path, LayoutManifest())), path)

    def save(self, folder: Path) -> None:
        save_net(self, folder / SEGMENTER_FILE, self.manifest)

    def forward(self, ink: Tensor) -> Tensor:
        """(batch, 1, H, W) ink to (batch, 3, H / 2, W / 2): baseline logit, height above it, depth below it."""
        maps = ink.contiguous(memory_format=torch.channels_last)
        skips = []
        for layer in self.down:
            maps = layer(maps)
            skips.append(maps)
        for layer in self.bottom:
            maps = maps + layer(maps)
        for level in reversed(range(len(self.up))):
            maps = self.up[level](
                nn.functional.interpolate(self.narrow[level](maps), scale_factor=2).add_(skips[level])
            )
        output: Tensor = self.head(maps)
        return output.float()
