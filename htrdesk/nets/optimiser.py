"""Muon on the weight matrices, AdamW on the rest. torch's own Muon refuses convolutions."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from htrdesk.nets.precision import fastest_precision

_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.08


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is None:
                    continue
                state = self.state[weight]
                if not state:
                    state["momentum"] = torch.zeros_like(weight)
                state["momentum"].lerp_(weight.grad, 1 - _MOMENTUM)
                direction = _orthogonalise(weight.grad.lerp(state["momentum"], _MOMENTUM).flatten(1))
                # This size matches AdamW's, so that both take the same learning rate.
                size = 0.2 * max(direction.shape) ** 0.5
                weight.mul_(1 - group["lr"] * _WEIGHT_DECAY)
                weight.add_(direction.reshape(weight.shape), alpha=-group["lr"] * size)


def make_optimisers(net: nn.Module) -> list[torch.optim.Optimizer]:
    matrices: list[Tensor] = []
    rest: list[Tensor] = []
    for name, weight in net.named_parameters():
        hidden = weight.dim() > 1 and min(weight.shape[:2]) >= 16 and "head" not in name
        (matrices if hidden else rest).append(weight)
    return [Muon(matrices), torch.optim.AdamW(rest, betas=(0.9, 0.98), weight_decay=0.0, fused=True)]


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Newton-Schulz iteration towards the nearest matrix whose singular values are all 1."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide: Tensor = (matrix.T if tall else matrix) / (matrix.norm() + 1e-9)
    with fastest_precision(matrix.device):
        for _ in range(4):
            gram = wide @ wide.T
            wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.T if tall else wide


def descend(net: nn.Module, optimisers: list[torch.optim.Optimizer], loss: Tensor, rate: float) -> None:
    net.zero_grad()
    torch.autograd.backward(loss)
    if nn.utils.clip_grad_norm_(net.parameters(), 2.0).isfinite():
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
