"""The layout model's second half: from a page's lines to what each is for, and which share a region."""

from pathlib import Path

import torch
from torch import Tensor, nn

from htrdesk.models.manifest import STRUCTURE_FILE
from htrdesk.models.weights import load_net, save_net


class StructureNet(nn.Module):
    """A graph network. Each line hears from its nearest neighbours, and from the page as a whole."""

    def __init__(self, line_features: int, pair_features: int, roles: int, width: int = 48, rounds: int = 3) -> None:
        super().__init__()
        sizes = {"line_features": line_features, "pair_features": pair_features, "roles": roles}
        self.settings = sizes | {"width": width, "rounds": rounds}
        self.line, self.pair = _two_layers(line_features, width), _two_layers(pair_features, width)
        self.speak = nn.ModuleList(nn.Linear(width, 2 * width) for _ in range(rounds))
        self.pass_on = nn.ModuleList(nn.Linear(width, width) for _ in range(rounds))
        self.hear = nn.ModuleList(_two_layers(4 * width, width) for _ in range(rounds))
        self.norm = nn.LayerNorm(width)
        self.role, self.link = nn.Linear(width, roles), nn.Linear(width, 1)

    @classmethod
    def load(cls, folder: Path) -> "StructureNet":
        return load_net(cls, folder / STRUCTURE_FILE)

    def save(self, folder: Path) -> None:
        save_net(self, folder / STRUCTURE_FILE)

    def forward(self, lines: Tensor, neighbours: Tensor, pairs: Tensor, pages: Tensor) -> tuple[Tensor, Tensor]:
        """Logits of (lines, roles), and of (lines, neighbours) for being in one region. `pages` says whose each is."""
        state, between = self.line(lines), self.pair(pairs)
        members = nn.functional.normalize(nn.functional.one_hot(pages).T.float(), p=1)
        for speak, pass_on, hear in zip(self.speak, self.pass_on, self.hear, strict=True):
            own, other = speak(now := self.norm(state)).chunk(2, dim=1)
            between = between + pass_on((between + own[:, None] + other[neighbours]).relu())
            heard = [now, between.mean(dim=1), between.amax(dim=1), (members @ now)[pages]]
            state = state + hear(torch.cat(heard, dim=1))
        return self.role(self.norm(state)), self.link(between)[..., 0]


def _two_layers(inputs: int, width: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, width))
