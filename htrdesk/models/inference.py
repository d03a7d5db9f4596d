"""Run a trained network in the quickest way that this computer has."""

import copy
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

import torch
from torch import Tensor, nn

from htrdesk.document.page import Grey
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.imaging.pictures import decode
from htrdesk.models.eight_bit import has_eight_bit, in_eight_bit
from htrdesk.models.precision import fastest_precision
from htrdesk.system.paths import resource

Net = TypeVar("Net", bound=nn.Module)
Quick = Callable[..., Sequence[Tensor]]
"""Takes and gives tensors on the CPU."""
_PROBE_ROWS = 40


@cache
def probe_ink() -> Grey:
    """Line images one above the other, from the faintest strokes to the boldest."""
    return decode(resource("probe.png").read_bytes())


def probe_lines(geometry: LineGeometry) -> list[Grey]:
    lines = probe_ink().reshape(-1, _PROBE_ROWS, probe_ink().shape[1])
    return [rescaled(line, geometry.height / _PROBE_ROWS) for line in lines]


def quickened(net: Net, run: Callable[..., Sequence[Tensor]], *probe: Tensor) -> Quick:
    """`run` takes the network and its inputs, of which `probe` are typical. `net` itself is left as it is."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    if eight_bit := device.type == "cpu" and has_eight_bit():
        own = in_eight_bit(net, lambda copied: run(copied, *probe))
    else:
        own = copy.deepcopy(net).to(device)

    @torch.inference_mode()
    def quick(*inputs: Tensor) -> Sequence[Tensor]:
        if eight_bit:
            return run(own, *inputs)
        with fastest_precision(device):
            return [each.cpu() for each in run(own, *(each.to(device) for each in inputs))]

    return quick
