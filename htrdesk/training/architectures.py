"""Put together the reading networks that a run trains: new ones, or those of a model folder, perhaps grown."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import torch
from torch import nn

from htrdesk.document.errors import HtrdeskError
from htrdesk.models.alphabet import LATIN
from htrdesk.models.networks.context_net import ContextNet
from htrdesk.models.networks.layers import FrameBlock, ShapeBlock
from htrdesk.models.networks.reading_nets import ReadingNets
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.training.tasks.reader_task import ReaderTask


@dataclass(frozen=True)
class Architecture:
    grow: tuple[int, int] | None = None
    """The shape blocks and frame blocks that the encoder is to have."""
    task: ClassVar[type[ReaderTask]] = ReaderTask

    def build(self, init: Path | None) -> ReadingNets:
        nets = ReadingNets.load(init) if init else ReadingNets(StandardNet(), ContextNet())
        if self.grow:
            nets.standard = grown(nets.standard, *self.grow)
        return nets


@torch.no_grad()
def grown(old: StandardNet, shape_blocks: int, blocks: int) -> StandardNet:
    """A deeper network, with any characters that the old one lacks, which reads as that did until it is trained."""
    had = sum(isinstance(layer, ShapeBlock) for layer in old.stem)
    if shape_blocks < had or blocks < len(old.blocks):
        raise HtrdeskError(f"The encoder already has {had} shape blocks and {len(old.blocks)} others.")
    known = old.alphabet.characters
    alphabet = known + "".join(each for each in LATIN if each not in known)
    net = StandardNet(alphabet, old.width, blocks, shape_blocks, old.manifest)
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
    for name in ("project", "early_norm", "norm", "strike_head"):
        setattr(net, name, getattr(old, name))
    return net.eval()
