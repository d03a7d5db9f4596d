"""The networks that read a line, which belong together because they share one encoder."""

from functools import partial
from pathlib import Path
from typing import Any, Protocol

import torch
from torch import Tensor, nn

from htrdesk.models.manifest import CONTEXT_FILE, STANDARD_FILE, RecogniserManifest, manifest_of
from htrdesk.models.networks.context_net import ContextNet
from htrdesk.models.networks.standard_net import Encoding, StandardNet
from htrdesk.models.weights import load_net, save_net


class ContextModel(Protocol):
    """Reads a line in the tokens of a context."""

    embedding_width: int
    loss_weight: float

    def __call__(self, encoding: Encoding, inside: Tensor) -> Tensor:
        """Each frame's embedding."""

    def remember(self, keys: Tensor, key_tokens: Tensor, rows: Tensor) -> Any: ...

    def at_characters(self, keys: Tensor, memory: Any, tokens: Tensor, /) -> Tensor: ...

    def loss(self, embeddings: Tensor, memory: Any, tokens: list[int], frames: Tensor, /) -> Tensor: ...

    def errors(self, embeddings: Tensor, memory: Any, tokens: list[int], /) -> int: ...

    def parameters(self) -> Any: ...


class ReadingNets(nn.Module):
    def __init__(self, standard: StandardNet, matcher: ContextNet | None = None) -> None:
        super().__init__()
        self.standard, self.matcher = standard, matcher

    @classmethod
    def load(cls, folder: Path) -> "ReadingNets":
        return cls(load_standard(StandardNet, folder), load_net(ContextNet, folder / CONTEXT_FILE)).eval()

    @property
    def context_models(self) -> dict[str, ContextModel]:
        return {"matcher": self.matcher} if self.matcher else {}

    def forward(self, image: Tensor, inside: Tensor) -> list[Tensor]:
        """For each frame of a Strip: its posteriors, the chance that it is struck out, and its embeddings."""
        return self.outputs(self.standard(image, inside), inside)

    def outputs(self, encoding: Encoding, inside: Tensor) -> list[Tensor]:
        embeddings = torch.cat([inside[:, :0], *(net(encoding, inside) for net in self.context_models.values())], dim=1)
        return [encoding.scores.softmax(dim=1), encoding.struck.sigmoid(), embeddings]

    def around(self, standard: StandardNet) -> "ReadingNets":
        """What it takes to read with another standard model and no context."""
        return ReadingNets(standard)

    def save(self, folder: Path) -> None:
        save_net(self.standard, folder / STANDARD_FILE, self.standard.manifest)
        if self.matcher:
            save_net(self.matcher, folder / CONTEXT_FILE)


def load_standard(kind: type[StandardNet], folder: Path) -> StandardNet:
    path = folder / STANDARD_FILE
    return load_net(partial(kind, manifest=manifest_of(path, RecogniserManifest())), path)
