"""The optimisers for tuning. torch's own import its compiler, which holds up reading for seconds and takes 75 MB."""

from typing import Any

import torch
from torch import nn

from htrdesk.models.optimiser import ADAM_BETAS, WEIGHT_DECAY, Muon, matrices_and_rest


class _Uncompiled(torch.optim.Optimizer):
    def add_param_group(self, param_group: dict[str, Any]) -> None:
        self.param_groups.append(self.defaults | param_group)


class _Muon(_Uncompiled, Muon):
    pass


class _Adam(_Uncompiled):
    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for weight in (each for each in group["params"] if each.grad is not None):
            state = self.state[weight]
            state["steps"] = state.get("steps", 0) + 1
            mean, square = (
                state.setdefault(power, torch.zeros_like(weight)).lerp_(weight.grad**power, 1 - beta)
                / (1 - beta ** state["steps"])
                for power, beta in enumerate(ADAM_BETAS, 1)
            )
            weight.addcdiv_(mean, square.sqrt() + 1e-8, value=-group["lr"])


def tuning_optimisers(part: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon on the weight matrices and Adam on the rest, as in training."""
    matrices, rest = matrices_and_rest(part)
    return [_Muon(matrices, WEIGHT_DECAY), _Adam(rest, {"lr": 0.0})]
