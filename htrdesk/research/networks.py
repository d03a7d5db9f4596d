"""The shared encoder with the published parts on it: a head along the line, a decoder, and the decoder's twin."""

from pathlib import Path
from typing import Any

from torch import Tensor

from htrdesk.document.errors import FileError
from htrdesk.models.manifest import CONTEXT_FILE
from htrdesk.models.networks.context_net import ContextNet
from htrdesk.models.networks.reading_nets import ContextModel, ReadingNets, load_standard
from htrdesk.models.networks.standard_net import Encoding, StandardNet
from htrdesk.models.weights import load_net, save_net
from htrdesk.research.decoder_net import DecoderNet
from htrdesk.research.heads import LineHead

_DECODER_FILE, _TWIN_FILE = "decoder.safetensors", "twin.safetensors"


class HeadedNet(StandardNet):
    def __init__(self, head: str | None = None, **settings: Any) -> None:
        super().__init__(**settings)
        self.settings["head"] = head
        self.line_head = LineHead(head, self.width) if head else None

    def letter_scores(self, frames: Tensor, inside: Tensor) -> Tensor:
        return super().letter_scores(self.line_head(frames, inside) if self.line_head else frames, inside)


class PublishedNets(ReadingNets):
    def __init__(
        self,
        standard: StandardNet,
        matcher: ContextNet | None = None,
        decoder: DecoderNet | None = None,
        twin: DecoderNet | None = None,
    ) -> None:
        super().__init__(standard, matcher)
        self.decoder, self.twin = decoder, twin

    @classmethod
    def load(cls, folder: Path) -> "PublishedNets":
        def optional(kind: Any, name: str) -> Any:
            return load_net(kind, folder / name) if (folder / name).exists() else None

        parts = (
            optional(ContextNet, CONTEXT_FILE),
            optional(DecoderNet, _DECODER_FILE),
            optional(DecoderNet, _TWIN_FILE),
        )
        nets = cls(load_standard(HeadedNet, folder), *parts)
        if not nets.context_models:
            raise FileError(folder / CONTEXT_FILE, "this model file is missing")
        return nets.eval()

    @property
    def context_models(self) -> dict[str, ContextModel]:
        return super().context_models | ({"decoder": self.decoder} if self.decoder else {})

    def outputs(self, encoding: Encoding, inside: Tensor) -> list[Tensor]:
        return [*super().outputs(encoding, inside), *([self.twin(encoding, inside)] if self.twin else [])]

    def around(self, standard: StandardNet) -> "PublishedNets":
        return PublishedNets(standard, twin=self.twin)

    def save(self, folder: Path) -> None:
        super().save(folder)
        for file, net in ((_DECODER_FILE, self.decoder), (_TWIN_FILE, self.twin)):
            if net:
                save_net(net, folder / file)
