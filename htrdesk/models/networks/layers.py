"""Building blocks that the networks share."""

from typing import cast

from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval


class Convolution(nn.Sequential):
    def __init__(self, inputs: int, outputs: int, stride: int | tuple[int, int] = 1, kernel: int = 3) -> None:
        super().__init__(
            nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
            nn.BatchNorm2d(outputs, momentum=0.03),
            nn.ReLU(inplace=True),
        )

    def folded(self) -> nn.Conv2d:
        """The convolution with its batch norm folded in, without the ReLU."""
        return fuse_conv_bn_eval(cast(nn.Conv2d, self[0]), cast(nn.BatchNorm2d, self[1]))


class ShapeBlock(nn.Module):
    """A residual block over (1, channels, rows, frames). Like FrameBlock, it starts as the identity."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.look = Convolution(channels, channels)
        self.mix = nn.Conv2d(channels, channels, 1, bias=False)
        nn.init.zeros_(self.mix.weight)

    def forward(self, maps: Tensor) -> Tensor:
        update: Tensor = self.mix(self.look(maps))
        return update.to(maps.dtype).add_(maps)


class Along(nn.Conv2d):
    """Adds to each of the (frames, width) a mix of the same channel along the line."""

    def __init__(self, width: int) -> None:
        super().__init__(width, width, (9, 1), padding=(4, 0), groups=width)  # It trains thrice as fast as (1, 9).

    def forward(self, frames: Tensor) -> Tensor:
        mixed = super().forward(frames[None, :, None].permute(0, 3, 1, 2)).permute(0, 2, 3, 1)[0, :, 0]
        return mixed.to(frames.dtype).add_(frames)


class FrameBlock(nn.Module):
    """A residual block over (frames, width): mix each channel along the line, then mix the channels."""

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.along = Along(width)
        self.norm = nn.LayerNorm(width)
        self.expand = nn.Linear(width, hidden)
        self.reduce = nn.Linear(hidden, width)
        nn.init.zeros_(self.reduce.weight)
        nn.init.zeros_(self.reduce.bias)

    def forward(self, frames: Tensor, inside: Tensor) -> Tensor:
        mixed = self.norm(self.along(frames * inside.to(frames.dtype)))
        update: Tensor = self.reduce(self.expand(mixed).relu_())
        return update.to(frames.dtype).add_(frames)
