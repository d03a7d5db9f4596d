"""Sharpness-aware minimisation."""

from collections.abc import Callable

import torch
from torch import Tensor, nn


def take_gradient_uphill(net: nn.Module, loss: Callable[[], Tensor], radius: float) -> None:
    """Replace the gradient by that at the worst weights within `radius` of these."""
    slopes = {weight: weight.grad for weight in net.parameters() if weight.grad is not None}
    scale = radius / (nn.utils.get_total_norm(list(slopes.values())) + 1e-12)
    before = {weight: weight.detach().clone() for weight in slopes}
    with torch.no_grad():
        for weight, slope in slopes.items():
            weight.add_(slope * scale)
    net.zero_grad()
    torch.autograd.backward(loss())
    with torch.no_grad():
        for weight, value in before.items():
            weight.copy_(value)
