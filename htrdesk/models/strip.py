"""Lines laid end to end in one long image, so that a batch of unequal lines needs no padding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from htrdesk.document.page import Grey
from htrdesk.imaging.line_image import HEIGHT

FRAME_WIDTH = 4
GAP_FRAMES = 6
"""Wider than any one layer can see across, so a line reads the same whatever lies beside it."""


@dataclass(frozen=True)
class Strip:
    image: Tensor
    """(1, 1, HEIGHT, frames * FRAME_WIDTH), ink from 0 to 1."""
    inside: Tensor
    """(frames, 1): 1 within a line, 0 between lines."""
    spans: list[slice]
    """Each line's frames."""

    def to(self, device: torch.device) -> "Strip":
        return Strip(self.image.to(device), self.inside.to(device), self.spans)


def frame_count(image: Grey) -> int:
    return -(-int(image.shape[1]) // FRAME_WIDTH)


def room_for(image: Grey) -> int:
    return frame_count(image) + GAP_FRAMES


def lay_out(images: Sequence[Grey], multiple: int = 64) -> Strip:
    """Lengths are rounded up to `multiple` frames, because the CPU kernels are built anew for each shape."""
    frames = -(-(GAP_FRAMES + sum(map(room_for, images))) // multiple) * multiple
    pixels = np.zeros((HEIGHT, frames * FRAME_WIDTH), np.float32)
    inside = torch.zeros(frames, 1)
    spans, start = [], GAP_FRAMES
    for image in images:
        pixels[:, start * FRAME_WIDTH : start * FRAME_WIDTH + image.shape[1]] = image
        spans.append(slice(start, start + frame_count(image)))
        inside[spans[-1]] = 1
        start += room_for(image)
    return Strip(torch.from_numpy(pixels / 255)[None, None], inside, spans)
