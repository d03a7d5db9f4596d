"""Lines laid end to end in one long image, so that a batch of unequal lines needs no padding."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from htrdesk.document.page import Grey
from htrdesk.imaging.line_image import LineGeometry

GAP_FRAMES = 6
"""Wider than any one layer can see across, so a line reads the same whatever lies beside it."""


@dataclass(frozen=True)
class Strip:
    image: Tensor
    """(1, 1, rows, columns), ink from 0 to 1."""
    inside: Tensor
    """(frames, 1): 1 within a line, 0 between lines."""
    spans: list[slice]
    """Each line's frames."""

    def to(self, device: torch.device) -> "Strip":
        return Strip(self.image.to(device), self.inside.to(device), self.spans)


def room_for(image: Grey, geometry: LineGeometry) -> int:
    return geometry.frames(image) + GAP_FRAMES


def lay_out(images: Sequence[Grey], geometry: LineGeometry, multiple: int = 64) -> Strip:
    """Lengths are rounded up to `multiple` frames, because the CPU kernels are built anew for each shape."""
    frames = -(-(GAP_FRAMES + sum(room_for(image, geometry) for image in images)) // multiple) * multiple
    pixels = np.zeros((geometry.height, frames * geometry.frame_width), np.float32)
    inside = torch.zeros(frames, 1)
    spans, start = [], GAP_FRAMES
    for image in images:
        pixels[:, start * geometry.frame_width :][:, : image.shape[1]] = image
        spans.append(slice(start, start + geometry.frames(image)))
        inside[spans[-1]] = 1
        start += room_for(image, geometry)
    return Strip(torch.from_numpy(pixels / 255)[None, None], inside, spans)
