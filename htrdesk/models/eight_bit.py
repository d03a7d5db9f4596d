"""Copies of networks that compute in 8-bit integers: twice as fast as bfloat16, and ordinary laptops can do it."""

import copy
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import pairwise
from typing import NamedTuple, TypeVar, cast

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from htrdesk.models.networks.layers import Along, Convolution, FrameBlock, ShapeBlock
from htrdesk.models.networks.segmenter_net import SegmenterNet

Net = TypeVar("Net", bound=nn.Module)
_LONE_LAYERS = "project", "head", "coarse_head", "fine_head"
_RUN = 100_000  # Values that are rounded at a time.
_SPARSE_HEADROOM = 1.7  # Many of a block's hidden units are too choosy for the probe to bring out their peaks.


class _Grid(NamedTuple):
    """How a layer's input is rounded."""

    steps: Tensor
    """For each channel."""
    zero: int
    mean: Tensor
    rounded_mean: Tensor
    """Of each channel on the probe, in steps."""


def has_eight_bit() -> bool:
    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


@torch.no_grad()
def in_eight_bit(net: Net, probe: Callable[[Net], object]) -> Net:
    """`probe` runs the network on typical input, which fixes each layer's range. The copy cannot be trained."""
    net = copy.deepcopy(net)
    places, feeds, grids = list(_heavy_layers(net)), dict(_chained(net)), dict[nn.Module, _Grid]()

    def observe(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        headroom = _SPARSE_HEADROOM if isinstance(layer, nn.Linear) and layer in feeds.values() else 1
        grids[layer] = _grid(inputs[0].movedim(1, 0).flatten(1), _plain(layer).weight, headroom)

    with ExitStack() as hooks:  # Left in place, they would tie the old layers in a cycle that holds megabytes.
        for _, _, layer in places:
            hooks.enter_context(layer.register_forward_pre_hook(observe))
        probe(net)
    for parent, name, layer in (each for each in places if each[2] in grids):
        setattr(parent, name, _Layer(layer, grids[layer], grids[feeds[layer]] if layer in feeds else None))
    for block in (each for each in net.modules() if isinstance(each, FrameBlock)):
        block.add_module("along", _FoldedAlong(block.along))
        if isinstance(expand := cast(nn.Module, block.expand), _Layer):
            expand.leave_shift_to(block.norm)
    return net


def _heavy_layers(net: nn.Module) -> Iterator[tuple[nn.Module, str, nn.Module]]:
    for parent in net.modules():
        for name, layer in parent.named_children():
            in_block = isinstance(parent, FrameBlock | ShapeBlock) and name in ("expand", "reduce", "mix")
            alone = name in _LONE_LAYERS and isinstance(layer, nn.Linear | nn.Conv2d)
            if isinstance(layer, Convolution) or in_block or alone:
                yield parent, name, layer


def _chained(net: nn.Module) -> Iterator[tuple[nn.Module, nn.Module]]:
    """Layers whose output goes through a ReLU to one other alone, and so can stay in integers."""
    for block in net.modules():
        if isinstance(block, FrameBlock):
            yield block.expand, block.reduce
        elif isinstance(block, ShapeBlock):
            yield block.look, block.mix
        elif isinstance(block, SegmenterNet):
            yield block.up[0], block.head
        elif isinstance(block, nn.Sequential):
            yield from (pair for pair in pairwise(block) if all(isinstance(each, Convolution) for each in pair))


def _plain(layer: nn.Module) -> nn.Conv2d | nn.Linear:
    return layer.folded() if isinstance(layer, Convolution) else cast(nn.Conv2d | nn.Linear, layer)


def _grid(channels: Tensor, weight: Tensor, headroom: float) -> _Grid:
    """A weak channel with strong weights gets finer steps, which shares the rounding error between the two."""
    ends = torch.stack([channels.amin(dim=1), channels.amax(dim=1)])
    peaks, pulls = ends.abs().amax(dim=0), weight.movedim(1, 0).flatten(1).abs().amax(dim=1)
    sizes = (peaks.clamp(min=float(peaks.mean()) + 1e-6) / (pulls + 1e-6)).sqrt()
    low, high = (headroom * float(each) for each in (ends / sizes).aminmax())
    step = max(high - min(low, 0), 1e-6) / 255
    scaled = channels / (sizes * step)[:, None]
    return _Grid(sizes * step, round(-min(low, 0) / step), scaled.mean(dim=1), scaled.round_().mean(dim=1))


class _FoldedAlong(nn.Module):
    """The sum goes into the kernel's middle, and the kernel lies level: with no gradients, that is twice as quick."""

    def __init__(self, along: Along) -> None:
        super().__init__()
        self._kernel, self._bias = along.weight.transpose(2, 3).contiguous().clone(), along.bias
        self._padding = 0, self._kernel.shape[3] // 2
        self._kernel[:, 0, 0, self._padding[1]] += 1

    def forward(self, frames: Tensor) -> Tensor:
        level = frames[None, None].permute(0, 3, 1, 2)
        return torch.conv2d(level, self._kernel, self._bias, 1, self._padding, 1, len(self._kernel))[0, :, 0].T


class _Layer(nn.Module):
    def __init__(self, layer: nn.Module, takes: _Grid, gives: _Grid | None) -> None:
        super().__init__()
        self._then = "relu" if gives or isinstance(layer, Convolution) else "none"
        layer = _plain(layer)
        weight = layer.weight.reshape(*layer.weight.shape[:2], -1) * takes.steps[:, None]
        steps = weight.abs().amax(dim=(1, 2)).clamp(min=1e-12) / 127
        whole = (weight / steps[:, None, None]).round()
        # Rounding shifts each output's mean, which the bias can take back.
        bias = weight.sum(dim=2) @ takes.mean - steps * (whole.sum(dim=2) @ takes.rounded_mean)
        bias += 0 if layer.bias is None else layer.bias
        self._steps, self._bias = (steps / gives.steps, bias / gives.steps) if gives else (steps, bias)
        self._zero, self._zeros = takes.zero, torch.zeros(len(weight), dtype=torch.long)
        self._gives = None if gives else torch.float32
        self._scales = np.tile((1 / takes.steps).numpy(), (1, _RUN // len(takes.steps)))
        self._shift = takes.zero
        whole = whole.to(torch.int8).view(layer.weight.shape)
        if isinstance(layer, nn.Conv2d):
            self._shape = [layer.stride, layer.padding, layer.dilation, 1]
            usual = [1, layer.in_channels, 40, 1024]
            self._weight = torch.ops.onednn.qconv_prepack(whole, self._steps, 1.0, takes.zero, *self._shape, usual)
        else:
            self._shape = []
            self._weight = torch.ops.onednn.qlinear_prepack(whole, [1024, layer.in_features])

    def leave_shift_to(self, before: nn.LayerNorm) -> None:
        """Nothing else may use its output. That saves a pass over the values."""
        before.bias.add_(self._shift / torch.from_numpy(self._scales[0, : len(before.bias)]))
        self._shift = 0

    def forward(self, values: Tensor) -> Tensor:
        if values.is_floating_point():
            values = self._rounded(values)
        given = values, 1.0, self._zero, self._weight, self._steps, self._zeros, self._bias, *self._shape
        compute = torch.ops.onednn.qconv_pointwise if self._shape else torch.ops.onednn.qlinear_pointwise
        result: Tensor = compute.default(*given, 1.0, 0, self._gives, self._then, [], "")
        return result

    def _rounded(self, values: Tensor) -> Tensor:
        """In long runs that stay in the cache. OpenCV is several times as quick as torch at making bytes."""
        last = np.ascontiguousarray(values.numpy().transpose(0, 2, 3, 1) if self._shape else values.numpy())
        whole = np.empty(last.shape, np.uint8)
        given, made, run = last.reshape(1, -1), whole.reshape(1, -1), self._scales.size
        for start in range(0, last.size, run):
            part, into = given[:, start : start + run], made[:, start : start + run]
            if self._shift:
                cv2.add(part * self._scales[:, : part.size], self._shift, into, dtype=cv2.CV_8U)
            else:
                cv2.multiply(part, self._scales[:, : part.size], into, dtype=cv2.CV_8U)
        return torch.from_numpy(whole.transpose(0, 3, 1, 2) if self._shape else whole)
