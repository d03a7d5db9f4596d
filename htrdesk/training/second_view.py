"""Distort strips once more, on the device that trains, leaving each letter at about the frame where it was."""

import torch
from torch import Tensor
from torch.nn import functional

from htrdesk.imaging.line_image import BASELINE_ROW

_MIDDLE_ROW = BASELINE_ROW - 5


def second_view(images: Tensor) -> Tensor:
    """Takes and gives (strips, 1, rows, columns), with ink from 0 to 1."""
    count, _, height, width = images.shape

    def field(rows: int, spacing: int) -> Tensor:
        coarse = torch.randn(count, 1, rows, width // spacing + 2, device=images.device)
        return functional.interpolate(coarse, (height, width), mode="bilinear")

    rows = torch.arange(height, device=images.device)[:, None] - _MIDDLE_ROW
    xs = torch.arange(width, device=images.device) + rows * 0.17 * field(1, 300) + 0.7 * field(4, 9)
    ys = _MIDDLE_ROW + rows * (0.1 * field(1, 200)).exp() + 0.7 * field(4, 9) + field(1, 120)
    grid = torch.stack([xs[:, 0] / (width - 1), ys[:, 0] / (height - 1)], dim=3) * 2 - 1
    ink = functional.grid_sample(images, grid, "bicubic", align_corners=True).clamp(0, 1)
    padded, weight = functional.pad(ink, (1, 0, 1, 0)), (0.4 * field(1, 200)).clamp(-0.6, 0.8)
    bolder, thinner = functional.max_pool2d(padded, 2, 1), -functional.max_pool2d(-padded, 2, 1)
    ink = ink.lerp(torch.where(weight > 0, bolder, thinner), weight.abs()) ** (0.2 * field(1, 200)).exp()
    # Patches smaller than a letter: hiding whole ones would teach the model to guess, and so to mend spelling.
    return ink * (field(7, 6) < 1.15) * (field(1, 3) < 1.5)
