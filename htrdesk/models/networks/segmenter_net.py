"""The layout model: a small U-Net that marks level baselines, and describes writing of any size and direction."""

from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from htrdesk.models.manifest import SEGMENTER_FILE, LayoutManifest, manifest_of
from htrdesk.models.networks.layers import Convolution, ShapeBlock
from htrdesk.models.weights import load_net, save_net

STRIDE, COARSE_STRIDE = 2, 4
"""Input pixels for each pixel of the line maps, and of the description."""
SIZE_MULTIPLE = 32
BASELINE, ABOVE, BELOW, ENDS = range(4)
"""The line maps: two logits, and between them the logarithms of how far a line's ink reaches."""
DIRECTIONS = 8
SIZE, PRINTED, STAMPED, INSERTED, TYPED = range(DIRECTIONS, DIRECTIONS + 5)
"""The description: a logit for each direction of writing, clockwise from level, since letters may cross; the
logarithm of the pitch against the manifest's; and a logit for each kind. The last means nothing but in print."""
_FAR_WIDTH = 128
_USUAL_REACH = 1.7  # Characters' widths above the baseline.


class SegmenterNet(nn.Module):
    def __init__(
        self,
        widths: tuple[int, ...] = (16, 48, 64, 96),
        describes: bool = False,
        manifest: LayoutManifest | None = None,
    ) -> None:
        """The first models do not describe. They see the ink alone, and take all writing for a level hand."""
        super().__init__()
        self.settings = {"widths": widths, "describes": describes}
        self.manifest, self._widths, self._describes = manifest or LayoutManifest(), widths, describes
        self.down = nn.ModuleList([Convolution(1 + describes, widths[0], 2, kernel=5)])
        self.down.extend(
            nn.Sequential(Convolution(before, width, 2), Convolution(width, width))
            for before, width in zip(widths, widths[1:], strict=False)
        )
        self.bottom = nn.ModuleList(Convolution(widths[-1], widths[-1]) for _ in range(3))
        self.narrow = nn.ModuleList(nn.Conv2d(wide, slim, 1) for slim, wide in zip(widths, widths[1:], strict=False))
        self.up = nn.ModuleList(Convolution(width, width) for width in widths[:-1])
        self.head = nn.Conv2d(widths[0], ENDS + describes, 3, padding=1)
        if describes:
            self.shapes = nn.Sequential(ShapeBlock(widths[2]), ShapeBlock(widths[2]))
            self.far = nn.Sequential(
                Convolution(widths[-1], _FAR_WIDTH, 2), ShapeBlock(_FAR_WIDTH), ShapeBlock(_FAR_WIDTH)
            )
            self.from_far = nn.Conv2d(_FAR_WIDTH, widths[-1], 1, bias=False)
            nn.init.zeros_(self.from_far.weight)
            self.describe = Convolution(widths[2], widths[2])
            self.coarse_head, self.fine_head = (nn.Conv2d(width, TYPED + 1, 1) for width in (widths[2], widths[1]))

    @classmethod
    def load(cls, folder: Path) -> "SegmenterNet":
        path = folder / SEGMENTER_FILE
        return load_net(partial(cls, manifest=manifest_of(path, LayoutManifest())), path)

    def save(self, folder: Path) -> None:
        save_net(self, folder / SEGMENTER_FILE, self.manifest)

    @torch.no_grad()
    def describing(self) -> "SegmenterNet":
        """A copy that can learn to describe, and starts with the same baselines."""
        grown = SegmenterNet(self._widths, True, self.manifest)
        weights = grown.state_dict()
        for name, known in self.state_dict().items():
            weights[name].zero_()[tuple(map(slice, known.shape))] = known
        return grown

    def forward(self, page: Tensor) -> tuple[Tensor, Tensor]:
        """(batch, 2, H, W) ink and tone of the paper, to the line maps and the description."""
        maps = page[:, : 1 + self._describes].contiguous(memory_format=torch.channels_last)
        skips = []
        for level, layer in enumerate(self.down):
            maps = self.shapes(layer(maps)) if self._describes and level == 2 else layer(maps)
            skips.append(maps)
        if self._describes:
            maps = _with_coarse(maps, self.from_far(self.far(maps)))
        for layer in self.bottom:
            maps = maps + layer(maps)
        for level in reversed(range(len(self.up))):
            maps = skips[level] = self.up[level](_with_coarse(skips[level], self.narrow[level](maps)))
        lines = self.head(maps).float()
        if not self._describes:
            return self._from_baselines(lines)
        coarse = nn.functional.interpolate(self.coarse_head(self.describe(skips[2])).float(), None, 2, "bilinear")
        return lines, coarse + self.fine_head(skips[1])

    def _from_baselines(self, lines: Tensor) -> tuple[Tensor, Tensor]:
        never = torch.full_like(lines[:, :1], -9)
        description = nn.functional.max_pool2d(never, 2).repeat(1, TYPED + 1, 1, 1)
        strongest, places = nn.functional.max_pool2d(lines[:, :1], (10, 2), 2, (4, 0), return_indices=True)
        reach = lines[:, ABOVE].flatten(1).gather(1, places.flatten(1)).view_as(strongest)
        usual = torch.tensor(_USUAL_REACH * self.manifest.pitch / self.manifest.reach_unit).log()
        description[:, :1], description[:, SIZE : SIZE + 1] = strongest, reach - usual
        return torch.cat([lines, never], dim=1), description


def _with_coarse(maps: Tensor, coarse: Tensor) -> Tensor:
    """Adds maps of half the size, without a doubled copy of them. Outside training, `maps` is overwritten."""
    fours = maps.permute(0, 2, 3, 1).unflatten(2, (-1, 2)).unflatten(1, (-1, 2))
    add = Tensor.add if torch.is_grad_enabled() else Tensor.add_
    summed = add(fours, coarse.permute(0, 2, 3, 1)[:, :, None, :, None])
    return summed.flatten(3, 4).flatten(1, 2).permute(0, 3, 1, 2)
