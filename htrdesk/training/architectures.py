"""Put together the reading networks that a run trains: new ones, or those of a model folder with new parts."""

from dataclasses import dataclass
from pathlib import Path

from htrdesk.domain.errors import HtrdeskError
from htrdesk.nets.context_net import ContextNet
from htrdesk.nets.decoder_net import DecoderNet
from htrdesk.nets.reading_nets import ReadingNets
from htrdesk.nets.standard_net import StandardNet

_DECODERS = {"small": {"width": 128, "layers": 3}, "published": {"width": 256, "layers": 8}}


@dataclass(frozen=True)
class Architecture:
    context: tuple[str, ...] = ("matcher",)
    twin: bool = False
    head: str | None = None
    size: str = "small"
    frozen_encoder: bool = False

    def build(self, init: Path | None) -> ReadingNets:
        if self.frozen_encoder and not init:
            raise HtrdeskError("A frozen encoder must be a trained one: add --init.")
        old = ReadingNets.load(init) if init else ReadingNets(self._new_encoder())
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
