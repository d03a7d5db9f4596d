"""The standard OCR model: a convolutional encoder, which the context model shares, under a CTC head."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from htrdesk.models.alphabet import LATIN, Alphabet
from htrdesk.models.manifest import RecogniserManifest
from htrdesk.models.networks.layers import Convolution, FrameBlock, ShapeBlock

_STRIDES_ALONG = {2: (1, 1), 4: (1, 2), 8: (2, 2)}  # By the width of a frame.


class Encoding(NamedTuple):
    scores: Tensor
    """(frames, classes) logits."""
    features: Tensor
    """(frames, 2 * width): shapes from half way up, then the last layer's view."""
    struck: Tensor
    """(frames,) logits that the ink there is struck out."""


class StandardNet(nn.Module):
    def __init__(
        self,
        alphabet: str = LATIN,
        width: int = 256,
        blocks: int = 8,
        shape_blocks: int = 1,
        manifest: RecogniserManifest | None = None,
    ) -> None:
        super().__init__()
        self.settings: dict[str, Any] = {
            "alphabet": alphabet,
            "width": width,
            "blocks": blocks,
            "shape_blocks": shape_blocks,
        }
        self.manifest = manifest or RecogniserManifest()
        strides = _STRIDES_ALONG[self.manifest.geometry.frame_width]
        self.alphabet = Alphabet(alphabet)
        self.width = width
        self.stem = nn.Sequential(
            Convolution(1, 32, 2, kernel=5),
            Convolution(32, 64, (2, strides[0])),
            Convolution(64, 64),
            Convolution(64, 128, (2, strides[1])),
            Convolution(128, 128),
            *(ShapeBlock(128) for _ in range(shape_blocks)),
        )
        self.project = nn.Linear(128 * -(-self.manifest.geometry.height // 8), width)
        self.blocks = nn.ModuleList(FrameBlock(width, 2 * width) for _ in range(blocks))
        self.early_norm = nn.LayerNorm(width)
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, len(self.alphabet))
        self.strike_head = nn.Linear(2 * width, 1)

    def forward(self, image: Tensor, inside: Tensor) -> Encoding:
        """Takes a Strip's `image` and `inside`."""
        maps = self.stem(image.contiguous(memory_format=torch.channels_last))
        frames = self.project(maps[0].permute(2, 1, 0).flatten(1))
        for number, block in enumerate(self.blocks):
            if number == len(self.blocks) // 2:
                early = self.early_norm(frames)
            frames = block(frames, inside)
        late = self.norm(frames)
        features = torch.cat([early, late], dim=1)
        struck = self.strike_head(features)[:, 0].float()
        return Encoding(self.letter_scores(late, inside).float(), features, struck)

    def letter_scores(self, frames: Tensor, inside: Tensor) -> Tensor:
        scores: Tensor = self.head(frames)
        return scores

    def early_scores(self, encoding: Encoding) -> Tensor:
        """Logits from half way up. A loss there makes the lower layers learn sooner."""
        scores: Tensor = self.head(encoding.features[:, : self.width].float())
        return scores
