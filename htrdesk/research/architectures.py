"""Put together the published networks for a run, and train the twin beside the others."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from htrdesk.document.errors import HtrdeskError
from htrdesk.models.networks.context_net import ContextNet
from htrdesk.models.networks.standard_net import Encoding, StandardNet
from htrdesk.models.strip import Strip
from htrdesk.research.decoder_net import DecoderNet
from htrdesk.research.networks import HeadedNet, PublishedNets
from htrdesk.training.architectures import Architecture, grown
from htrdesk.training.tasks.reader_task import ReaderTask, aligned_frames, line_embeddings

_DECODERS = {"small": {"width": 128, "layers": 3}, "published": {"width": 256, "layers": 8}}
_ENCODERS = {
    "small": {},
    "published": {"width": 128, "blocks": 12, "shape_blocks": 6},
}  # 18 plain layers, and 12 others.


class PublishedTask(ReaderTask):
    nets: PublishedNets

    def more_losses(self, encoding: Encoding, strip: Strip, targets: list[list[int]]) -> dict[str, Tensor]:
        if (twin := self.nets.twin) is None:
            return {}
        embeddings = line_embeddings(twin, encoding, strip, strip.spans)
        lines = zip(embeddings, targets, aligned_frames(encoding, strip.spans, targets), strict=True)
        return {"twin": twin.loss_weight * torch.stack([twin.loss(own, None, *rest) for own, *rest in lines]).sum()}  # type: ignore[arg-type]

    def more_errors(self, encoding: Encoding, strip: Strip, targets: list[list[int]]) -> Counter[str]:
        if (twin := self.nets.twin) is None:
            return Counter()
        lines = zip(line_embeddings(twin, encoding, strip, strip.spans), targets, strict=True)
        return Counter({"twin's CER": sum(twin.errors(own, None, tokens) for own, tokens in lines)})


@dataclass(frozen=True)
class PublishedArchitecture(Architecture):
    context: tuple[str, ...] = ("matcher",)
    twin: bool = False
    head: str | None = None
    size: str = "small"
    frozen_encoder: bool = False
    task = PublishedTask

    def build(self, init: Path | None) -> PublishedNets:
        if self.frozen_encoder and not init:
            raise HtrdeskError("A frozen encoder must be a trained one: add --init.")
        old = PublishedNets.load(init) if init else PublishedNets(StandardNet(**_ENCODERS[self.size]))  # type: ignore[arg-type]
        old.requires_grad_(not self.frozen_encoder)
        standard = self._with_head(old.standard)
        features, size = 2 * standard.width, _DECODERS[self.size]
        nets = PublishedNets(standard)
        if "matcher" in self.context:
            nets.matcher = old.matcher or ContextNet(features)
        if "decoder" in self.context:
            nets.decoder = (old.decoder or DecoderNet(features, **size)).requires_grad_()
        if self.twin:
            nets.twin = (old.twin or DecoderNet(features, **size, classes=len(standard.alphabet))).requires_grad_()
        if not any(weight.requires_grad for weight in nets.parameters()):
            raise HtrdeskError("With the encoder frozen there is nothing to train: add a head, a decoder or a twin.")
        return nets

    def _with_head(self, old: StandardNet) -> HeadedNet:
        had = old.settings.get("head")
        kept = {f"line_head.{name}": value for name, value in old.line_head.state_dict().items()} if had else {}  # type: ignore[union-attr]
        encoder = grown(old, *self.grow) if self.grow else old
        settings: dict[str, Any] = encoder.settings | {
            "head": self.head or had,
            "manifest": replace(old.manifest, kind="published"),
        }
        net = HeadedNet(**settings)
        weights = {name: value for name, value in encoder.state_dict().items() if name not in kept}
        net.load_state_dict(weights | (kept if self.head in (None, had) else {}), strict=False)
        net.requires_grad_(not self.frozen_encoder)
        if self.head and net.line_head:
            net.line_head.requires_grad_()
        return net.eval()
