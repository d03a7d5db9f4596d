"""Many ordinary batches as a few tensors, so that a GPU can work on all their lines at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from htrdesk.nets.alphabet import Alphabet
from htrdesk.nets.strip import FRAME_WIDTH, lay_out
from htrdesk.training.episodes import LineBatch


class Lines(NamedTuple):
    frames: Tensor
    """(longest line, lines): where each line's frames are in the strip. A short line's run on past its end."""
    labels: Tensor
    """(lines, longest text), padded with blanks."""
    frame_counts: Tensor
    label_counts: Tensor

    def chosen(self, lines: Tensor) -> "Lines":
        return Lines(self.frames[:, lines], self.labels[lines], self.frame_counts[lines], self.label_counts[lines])

    def to(self, device: torch.device) -> "Lines":
        """The counts stay on the CPU, where CTC reads them."""
        return self._replace(frames=self.frames.to(device), labels=self.labels.to(device))

    def of(self, strip: Tensor) -> Tensor:
        """From (frames, width) to (longest line, lines, width)."""
        return rows_of(strip, self.frames)


class LargeBatch(NamedTuple):
    images: Tensor
    """(batches, 1, HEIGHT, columns), in bytes. End to end they are one strip."""
    inside: Tensor
    struck: Tensor
    """(frames,)"""
    lines: Lines
    queries: Tensor
    """The lines that have a context."""
    contexts: Tensor
    """(queries, queries): whether the column's line is in the row's context."""
    typo_rates: Tensor
    """(queries,)"""


def rows_of(table: Tensor, rows: Tensor) -> Tensor:
    """`table[rows]`, whose own gradient has to sort the rows."""
    return table.index_select(0, rows.flatten()).view(*rows.shape, -1)


def combine(batches: Sequence[LineBatch], alphabet: Alphabet, frames_each: int) -> LargeBatch:
    strips = [lay_out(batch.images, frames_each) for batch in batches]
    inside = torch.cat([strip.inside for strip in strips])
    struck = torch.zeros(len(inside))
    contexts = torch.zeros([sum(len(batch.contexts) for batch in batches)] * 2, dtype=torch.bool)
    starts: list[int] = []
    queries: list[int] = []
    typo_rates: list[float] = []
    for number, (batch, strip) in enumerate(zip(batches, strips, strict=True)):
        own_starts = [number * frames_each + span.start for span in strip.spans]
        for line, columns in batch.struck.items():
            struck[own_starts[line] :][columns.start // FRAME_WIDTH : columns.stop // FRAME_WIDTH] = 1
        for line, context in enumerate(batch.contexts):
            contexts[len(queries) + line, [len(queries) + other for other in context]] = True
            typo_rates.append(
                float(np.mean([a != b for a, b in zip(batch.typed[line], batch.texts[line], strict=True)]))
            )
        queries += range(len(starts), len(starts) + len(batch.contexts))
        starts += own_starts
    counts = torch.tensor([span.stop - span.start for strip in strips for span in strip.spans])
    labels = [torch.tensor(alphabet.encode(text)) for batch in batches for text in batch.texts]
    lines = Lines(
        (torch.tensor(starts) + torch.arange(int(counts.max()))[:, None]) % len(inside),
        torch.nn.utils.rnn.pad_sequence(labels, batch_first=True),
        counts,
        torch.tensor([len(each) for each in labels]),
    )
    images = (torch.cat([strip.image for strip in strips]) * 255).round().byte()
    return LargeBatch(images, inside, struck, lines, torch.tensor(queries).long(), contexts, torch.tensor(typo_rates))
