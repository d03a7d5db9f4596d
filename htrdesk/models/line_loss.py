"""The CTC loss and the errors of the lines in a strip."""

from collections.abc import Sequence

import torch
from rapidfuzz.distance import Levenshtein
from torch import Tensor, nn

from htrdesk.models.ctc import greedy_decode


def by_line(frames: Tensor, spans: list[slice]) -> list[Tensor]:
    """One split, where a slice for each line would make a full-size gradient for each."""
    return list(frames.tensor_split([edge for span in spans for edge in (span.start, span.stop)])[1::2])


def ctc_loss(scores: Sequence[Tensor], targets: Sequence[list[int]]) -> Tensor:
    """Summed over the lines, from each one's log-probabilities."""
    # Runs of one label need blanks between them, which a narrow line may have no room for: hence zero_infinity.
    losses = [
        nn.functional.ctc_loss(
            line,
            torch.tensor(labels, device=line.device),
            torch.tensor(len(line)),
            torch.tensor(len(labels)),
            0,
            "sum",
            zero_infinity=True,
        )
        for line, labels in zip(scores, targets, strict=True)
    ]
    return torch.stack(losses).sum()


def errors(scores: Tensor, labels: list[int]) -> int:
    return Levenshtein.distance([spike.label for spike in greedy_decode(scores.exp().cpu().numpy())], labels)
