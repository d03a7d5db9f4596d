"""Put together the reading networks that a run trains: new ones, or those of a model folder with new parts."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import nn

from htrdesk.document.errors import HtrdeskError
from htrdesk.models.alphabet import LATIN
from htrdesk.models.networks.context_net import ContextNet
from htrdesk.models.networks.layers import FrameBlock, ShapeBlock
from htrdesk.models.networks.reading_nets import ReadingNets
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.research.decoder_net import DecoderNet

_DECODERS = {"small": {"width": 128, "layers": 3}, "published": {"width": 256, "layers": 8}}


@dataclass(frozen=True)
class Architecture:
    context: tuple[str, ...] = ("matcher",)
    twin: bool = False
    head: str | None = None
    size: str = "small"
    frozen_encoder: bool = False
    grow: tuple[int, int] | None = None
    """The shape blocks and frame blocks that the encoder is to have."""

    def build(self, init: Path | None) -> ReadingNets:
        if self.frozen_encoder and not init:
            raise HtrdeskError("A frozen encoder must be a trained one: add --init.")
        old = ReadingNets.load(init) if init else ReadingNets(self._new_encoder())
        if self.grow:
            old.standard = grown(old.standard, *self.grow)
        old.requires_grad_(not self.frozen_encoder)
        standard = old.standard
        if self.head and self.head != standard.settings["head"]:
            standard.add_head(self.head)
        if self.head and standard.line_head:
            standard.line_head.requires_grad_()
        features, size = 2 * standard.width, _DECODERS[self.size]
        nets = ReadingNets(standard)
        if "matcher" in self.context:
            nets.matcher = old.matcher or ContextNet(features)
        if "decoder" in self.context:
            nets.decoder = (old.decoder or DecoderNet(features, **size)).requires_grad_()
        if self.twin:
            nets.twin = (old.twin or DecoderNet(features, **size, classes=len(standard.alphabet))).requires_grad_()
        if not any(weight.requires_grad for weight in nets.parameters()):
            raise HtrdeskError("With the encoder frozen there is nothing to train: add a head, a decoder or a twin.")
        return nets

    def _new_encoder(self) -> StandardNet:
        # As published: 18 plain layers, counting the projection, and 12 depthwise-separable ones.
        return StandardNet(width=128, blocks=12, shape_blocks=6) if self.size == "published" else StandardNet()


@torch.no_grad()
def grown(old: StandardNet, shape_blocks: int, blocks: int) -> StandardNet:
    """A deeper network, with any characters that the old one lacks, which reads as that did until it is trained."""
    had = sum(isinstance(layer, ShapeBlock) for layer in old.stem)
    if shape_blocks < had or blocks < len(old.blocks):
        raise HtrdeskError(f"The encoder already has {had} shape blocks and {len(old.blocks)} others.")
    known = old.alphabet.characters
    alphabet = known + "".join(each for each in LATIN if each not in known)
    net = StandardNet(alphabet, old.width, blocks, shape_blocks)
    for index, layer in enumerate(old.stem):
        net.stem[index] = layer
    # The context model takes features from half way up, so each half grows on its own.
    halves = list(old.blocks[: len(old.blocks) // 2]), list(old.blocks[len(old.blocks) // 2 :])
    for half, size in zip(halves, (blocks // 2, blocks - blocks // 2), strict=True):
        for added in range(size - len(half)):
            half.insert(2 * added + 2, FrameBlock(old.width, 2 * old.width))
    net.blocks = nn.ModuleList(halves[0] + halves[1])
    net.head.weight[: len(old.alphabet)], net.head.bias[: len(old.alphabet)] = old.head.weight, old.head.bias
    net.head.weight[len(old.alphabet) :], net.head.bias[len(old.alphabet) :] = (
        old.head.weight[-1],
        old.head.bias[-1] - 3,
    )
    for name in ("project", "early_norm", "norm", "strike_head", "line_head"):
        setattr(net, name, getattr(old, name))
    net.settings["head"] = old.settings["head"]
    return net.eval()
