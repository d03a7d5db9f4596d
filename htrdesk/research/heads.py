"""Heads that look along the whole line, between the shared encoder and the letters. Each starts by changing nothing."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.utils import rnn

from htrdesk.research.attention import sinusoid

_MASKED_SHARE, _LONGEST_SPAN = 0.4, 8


class TemporalConvolutions(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Conv1d(width, width, 3, padding=2**n, dilation=2**n) for n in range(5))

    def forward(self, lines: Tensor, inside: Tensor) -> Tensor:
        lines = lines.mT
        for layer in self.layers:
            lines = lines + layer(lines * inside[:, None]).relu()
        return lines.mT


class Recurrent(nn.Module):
    def __init__(self, kind: type[nn.LSTM | nn.GRU], width: int) -> None:
        super().__init__()
        self.layers = kind(width, width // 2, num_layers=2, batch_first=True, bidirectional=True)

    def forward(self, lines: Tensor, inside: Tensor) -> Tensor:
        packed = rnn.pack_padded_sequence(lines, inside.sum(dim=1).cpu(), batch_first=True, enforce_sorted=False)
        with torch.autocast(lines.device.type, enabled=False):
            return rnn.pad_packed_sequence(self.layers(packed.float())[0], batch_first=True)[0]


class SpanTransformer(nn.Module):
    """HTR-VT: spans of frames are hidden in training, so that it learns to read from their surroundings."""

    def __init__(self, width: int) -> None:
        super().__init__()
        layer = nn.TransformerEncoderLayer(width, 4, 2 * width, 0, "gelu", batch_first=True, norm_first=True)
        self.layers = nn.TransformerEncoder(layer, 2, enable_nested_tensor=False)

    def forward(self, lines: Tensor, inside: Tensor) -> Tensor:
        places = sinusoid(torch.arange(lines.shape[1], device=lines.device), lines.shape[2])
        with torch.autocast(lines.device.type, enabled=False):
            seen: Tensor = self.layers(lines.float() + places, src_key_padding_mask=~inside)
        return seen


HEADS: dict[str, Callable[[int], nn.Module]] = {
    "tcn": TemporalConvolutions,
    "bilstm": partial(Recurrent, nn.LSTM),
    "bigru": partial(Recurrent, nn.GRU),
    "transformer": SpanTransformer,
}


class LineHead(nn.Module):
    """A residual block over a strip's (frames, width), in which no line sees another."""

    def __init__(self, kind: str, width: int) -> None:
        super().__init__()
        self.look = HEADS[kind](width)
        self.norm = nn.LayerNorm(width)
        self.mix = nn.Linear(width, width)
        nn.init.zeros_(self.mix.weight)
        nn.init.zeros_(self.mix.bias)

    def forward(self, frames: Tensor, inside: Tensor) -> Tensor:
        if self.training and isinstance(self.look, SpanTransformer):
            frames = frames * ~masked_spans(len(frames)).to(frames.device)[:, None]
        within = inside[:, 0] > 0
        starts, ends = (within != within.roll(1)).nonzero()[:, 0].view(-1, 2).T  # A strip has gaps at both ends.
        lengths = ends - starts
        lines = rnn.pad_sequence(list(frames[within].split(lengths.tolist())), batch_first=True)
        filled = torch.arange(lines.shape[1], device=frames.device) < lengths[:, None]
        update = self.mix(self.norm(self.look(lines, filled)[filled])).to(frames.dtype)
        return frames.index_add(0, within.nonzero()[:, 0], update)


def masked_spans(frames: int) -> Tensor:
    lengths = torch.randint(1, _LONGEST_SPAN + 1, (frames,))
    return (torch.rand(frames) < _MASKED_SHARE).repeat_interleave(lengths)[:frames]
