"""The networks that read a line, which belong together because they share one encoder."""

from pathlib import Path

from torch import nn

from htrdesk.document.errors import FileError
from htrdesk.models.networks.context_net import ContextNet
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.models.weights import CONTEXT_FILE, DECODER_FILE, STANDARD_FILE, TWIN_FILE, load_net, save_net
from htrdesk.research.decoder_net import DecoderNet

ContextModel = ContextNet | DecoderNet


class ReadingNets(nn.Module):
    def __init__(
        self,
        standard: StandardNet,
        matcher: ContextNet | None = None,
        decoder: DecoderNet | None = None,
        twin: DecoderNet | None = None,
    ) -> None:
        super().__init__()
        self.standard, self.matcher, self.decoder, self.twin = standard, matcher, decoder, twin

    @classmethod
    def load(cls, folder: Path) -> "ReadingNets":
        nets = cls(
            load_net(StandardNet, folder / STANDARD_FILE),
            load_net(ContextNet, folder / CONTEXT_FILE) if (folder / CONTEXT_FILE).exists() else None,
            load_net(DecoderNet, folder / DECODER_FILE) if (folder / DECODER_FILE).exists() else None,
            load_net(DecoderNet, folder / TWIN_FILE) if (folder / TWIN_FILE).exists() else None,
        )
        if not nets.context_models:
            raise FileError(folder / CONTEXT_FILE, "this model file is missing")
        return nets.eval()

    @property
    def context_models(self) -> dict[str, ContextModel]:
        return {name: net for name, net in (("matcher", self.matcher), ("decoder", self.decoder)) if net}

    def save(self, folder: Path) -> None:
        files = (STANDARD_FILE, CONTEXT_FILE, DECODER_FILE, TWIN_FILE)
        for file, net in zip(files, (self.standard, self.matcher, self.decoder, self.twin), strict=True):
            if net:
                save_net(net, folder / file)
