"""Muon on the weight matrices, AdamW on the rest. torch's own Muon refuses convolutions."""

from collections.abc import Callable, Iterable
from functools import partial

import torch
from torch import Tensor, nn

from htrdesk.models.precision import fastest_precision

_MOMENTUM = 0.95
ADAM_BETAS = 0.9, 0.98
WEIGHT_DECAY = 0.08
OPTIMISERS = ("muon", "adamw", "rmsprop")


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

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
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.add_(direction.reshape(weight.shape), alpha=-group["lr"] * size)


def matrices_and_rest(net: nn.Module) -> tuple[list[Tensor], list[Tensor]]:
    """Of the weights that learn."""
    matrices: list[Tensor] = []
    rest: list[Tensor] = []
    for name, weight in net.named_parameters():
        hidden = weight.dim() > 1 and min(weight.shape[:2]) >= 16 and not _is_output(name)
        if weight.requires_grad:
            (matrices if hidden else rest).append(weight)
    return matrices, rest


def make_optimisers(
    net: nn.Module, kind: str = "muon", weight_decay: float = WEIGHT_DECAY
) -> list[torch.optim.Optimizer]:
    """`kind` is the optimiser for the matrices."""
    matrices, rest = matrices_and_rest(net)
    adamw = partial(torch.optim.AdamW, betas=ADAM_BETAS, fused=True)
    rmsprop = partial(torch.optim.RMSprop, weight_decay=weight_decay / 1000)  # Its decay is not decoupled.
    kinds: dict[str, Callable[[list[Tensor]], torch.optim.Optimizer]] = {
        "muon": partial(Muon, weight_decay=weight_decay),
        "adamw": partial(adamw, weight_decay=weight_decay),
        "rmsprop": rmsprop,
    }
    return [kinds[kind](matrices), adamw(rest, weight_decay=0.0)]


def _is_output(name: str) -> bool:
    return "head" in name.split(".")[-2]


def _orthogonalise(matrix: Tensor) -> Tensor:
    """Newton-Schulz iteration towards the nearest matrix whose singular values are all 1."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide: Tensor = (matrix.T if tall else matrix) / (matrix.norm() + 1e-9)
    with fastest_precision(matrix.device):
        for _ in range(4):
            gram = wide @ wide.T
            wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.T if tall else wide


def descend(
    net: nn.Module,
    optimisers: list[torch.optim.Optimizer],
    loss: Callable[[], Tensor],
    rate: float,
    adjust_gradient: Callable[[], None] = lambda: None,
) -> None:
    net.zero_grad()
    if not (value := loss()).requires_grad:
        return  # The batch has nothing for the parts that learn.
    torch.autograd.backward(value)
    adjust_gradient()
    if nn.utils.clip_grad_norm_(net.parameters(), 2.0).isfinite():
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
