"""Attention and position codes, for the Transformer networks."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

_HEADS = 4


class Attended(NamedTuple):
    """What can be attended to: both are (heads, places, width / heads)."""

    keys: Tensor
    values: Tensor


class Attention(nn.Module):
    """A residual block over (steps, width) that starts as the identity. It gives its weights too."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.query = nn.Linear(width, width)
        self.key_and_value = nn.Linear(width, 2 * width)
        self.mix = nn.Linear(width, width)
        nn.init.zeros_(self.mix.weight)

    def prepare(self, places: Tensor) -> Attended:
        return Attended(*map(_by_head, self.key_and_value(places).chunk(2, dim=1)))

    def forward(self, states: Tensor, attended: Attended | None = None) -> tuple[Tensor, Tensor]:
        """With nothing to attend to, each step attends to the steps up to itself."""
        normal = self.norm(states)
        keys, values = attended or self.prepare(normal)
        scores = _by_head(self.query(normal) * keys.shape[2] ** -0.5) @ keys.mT
        if attended is None:
            scores = scores + torch.full_like(scores[0], -torch.inf).triu(1)
        weights = scores.softmax(dim=2)
        return states + self.mix((weights @ values).transpose(0, 1).flatten(1)), weights


def sinusoid(positions: Tensor, width: int) -> Tensor:
    angles = positions[:, None] * torch.logspace(0.2, -2, width // 2, device=positions.device)
    return torch.cat([angles.sin(), angles.cos()], dim=1)


def position_code(rows: Tensor, columns: Tensor, width: int) -> Tensor:
    return torch.cat([sinusoid(rows, width // 2), sinusoid(columns, width // 2)], dim=1)


def _by_head(states: Tensor) -> Tensor:
    return states.view(len(states), _HEADS, -1).transpose(0, 1)
