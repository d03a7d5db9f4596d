"""Copies of networks that compute in 8-bit integers: twice as fast as bfloat16, and ordinary laptops can do it."""

import copy
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeVar

import torch
from torch import Tensor, nn

from htrdesk.nets.layers import Convolution, FrameBlock, ShapeBlock

Net = TypeVar("Net", bound=nn.Module)
_LARGEST_WEIGHT = 63  # Without VNNI a processor adds two products in 16 bits, which larger weights would overflow.
_HEADROOM = 1.25  # Beyond the values that the probe brings out.


class _Grid(NamedTuple):
    step: float
    zero: int


def has_eight_bit() -> bool:
    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


@torch.no_grad()
def in_eight_bit(net: Net, probe: Callable[[Net], object]) -> Net:
    """`probe` runs the network on typical input, which fixes each layer's range. The copy cannot be trained."""
    net = copy.deepcopy(net)
    places, grids = list(_heavy_layers(net)), dict[nn.Module, _Grid]()

    def observe(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        low, high = (_HEADROOM * float(each) for each in inputs[0].aminmax())
        step = max(high - min(low, 0), 1e-6) / 255
        grids[layer] = _Grid(step, round(-min(low, 0) / step))

    for _, _, layer in places:
        layer.register_forward_pre_hook(observe)
    probe(net)
    feeds = dict(_chained(net))
    for parent, name, layer in places:
        setattr(parent, name, _Layer(layer, grids[layer], grids[feeds[layer]] if layer in feeds else None))
    return net


def _heavy_layers(net: nn.Module) -> Iterator[tuple[nn.Module, str, nn.Module]]:
    for parent in net.modules():
        for name, layer in parent.named_children():
            in_block = isinstance(parent, FrameBlock | ShapeBlock) and name in ("expand", "reduce", "mix")
            if isinstance(layer, Convolution) or in_block or name == "project":
                yield parent, name, layer


def _chained(net: nn.Module) -> Iterator[tuple[nn.Module, nn.Module]]:
    """Layers whose output goes through a ReLU to one other alone, and so can stay in integers."""
    for block in net.modules():
        if isinstance(block, FrameBlock):
            yield block.expand, block.reduce
        elif isinstance(block, ShapeBlock):
            yield block.look, block.mix
        elif isinstance(block, nn.Sequential):
            yield from (pair for pair in pairwise(block) if all(isinstance(each, Convolution) for each in pair))


class _Layer(nn.Module):
    def __init__(self, layer: nn.Module, takes: _Grid, gives: _Grid | None) -> None:
        super().__init__()
        self._takes, self._gives = takes, (*gives, None) if gives else (1.0, 0, torch.float32)
        self._then = "relu" if gives or isinstance(layer, Convolution) else "none"
        if isinstance(layer, Convolution):
            layer = layer.folded()
        assert isinstance(layer, nn.Conv2d | nn.Linear)
        weight = layer.weight.flatten(1)
        self._steps = weight.abs().amax(dim=1).clamp(min=1e-9) / _LARGEST_WEIGHT
        self._zeros, self._bias = torch.zeros(len(weight), dtype=torch.long), layer.bias
        whole = (weight / self._steps[:, None]).round().to(torch.int8).view(layer.weight.shape)
        self._shape = (layer.stride, layer.padding, layer.dilation, 1) if isinstance(layer, nn.Conv2d) else ()
        if self._shape:
            self._weight = torch.ops.onednn.qconv_prepack(
                whole, self._steps, *takes, *self._shape, [1, whole.shape[1], 40, 1024]
            )
        else:
            self._weight = torch.ops.onednn.qlinear_prepack(whole, [1024, whole.shape[1]])

    def forward(self, values: Tensor) -> Tensor:
        if values.is_floating_point():
            step, zero = self._takes
            values = values.mul(1 / step).add_(zero + 0.5).clamp_(0, 255).to(torch.uint8)
        given = values, *self._takes, self._weight, self._steps, self._zeros, self._bias, *self._shape, *self._gives
        compute = torch.ops.onednn.qconv_pointwise if self._shape else torch.ops.onednn.qlinear_pointwise
        result: Tensor = compute(*given, self._then, [], "")
        return result
