"""The context-driven model: it reads a line by matching its shapes to the characters of typed lines.

It has no alphabet. All it can say is which of the context's tokens a shape resembles, or `<ooc>`.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from htrdesk.models.context_tokenizer import FIRST_TOKEN
from htrdesk.models.line_loss import ctc_loss, errors
from htrdesk.models.networks.layers import FrameBlock
from htrdesk.models.networks.standard_net import Encoding

_LARGEST_TEMPERATURE = 40.0  # exp(this) and exp(-this) are well within float32.


class Memory(NamedTuple):
    """A context, in the form that queries are matched against."""

    singles: Tensor
    """(characters, key width)"""
    means: Tensor
    """(key width, tokens)"""
    by_token: tuple[Tensor, Tensor]
    """The characters in the order of their tokens, and where each token's start."""
    counts: Tensor


class ContextNet(nn.Module):
    loss_weight = 1.0

    def __init__(self, features: int = 512, width: int = 192, key_width: int = 96) -> None:
        super().__init__()
        self.settings = {"features": features, "width": width, "key_width": key_width}
        self.key_width, self.embedding_width = key_width, 2 * key_width + FIRST_TOKEN
        self.project = nn.Linear(features, width)
        self.block = FrameBlock(width, 2 * width)
        self.norm = nn.LayerNorm(width)
        self.head = nn.Linear(width, self.embedding_width)
        self.log_temperatures = nn.Parameter(torch.tensor([10.0, 8.0]).log())

    def forward(self, encoding: Encoding, inside: Tensor) -> Tensor:
        """Each frame's embedding, from the shared encoder's features. It does not depend on the context."""
        embeddings: Tensor = self.head(self.norm(self.block(self.project(encoding.features), inside)))
        own, *keys = self._parts(embeddings.float())
        return torch.cat([own, *(functional.normalize(each, dim=1) for each in keys)], dim=1)

    def remember(self, keys: Tensor, key_tokens: Tensor, rows: Tensor) -> Memory:
        """`keys` are the embeddings at the context's characters, with their tokens. Their lines make no difference."""
        _, singles, for_means = self._parts(keys)
        counts = key_tokens.bincount()[FIRST_TOKEN:]
        by_token = key_tokens.argsort(stable=True), counts.cumsum(dim=0) - counts
        means = functional.normalize(_sums(for_means, *by_token), dim=1)
        return Memory(singles, means.T, by_token, counts)

    def match(self, embeddings: Tensor, memory: Memory) -> Tensor:
        """Log-probabilities (frames, tokens). A token scores by its closest examples and by the mean of them all."""
        blank_and_ooc, query_single, query_mean = self._parts(embeddings)
        single_heat, mean_heat = self.log_temperatures.exp().clamp(max=_LARGEST_TEMPERATURE)
        likeness = _sums((memory.singles @ (query_single * single_heat).T).exp_(), *memory.by_token)
        # Without the root a frequent letter would win by its number of examples alone.
        closest = (likeness.T * memory.counts.rsqrt()).log()
        tokens = closest - 0.5 * single_heat + (query_mean @ memory.means - 0.5) * mean_heat
        return torch.cat([3 * blank_and_ooc, tokens], dim=1).log_softmax(dim=1)

    def loss(self, embeddings: Tensor, memory: Memory, tokens: list[int], frames: Tensor) -> Tensor:
        return ctc_loss([self.match(embeddings, memory)], [tokens])

    def errors(self, embeddings: Tensor, memory: Memory, tokens: list[int]) -> int:
        return errors(self.match(embeddings, memory), tokens)

    def at_characters(self, keys: Tensor, memory: Memory, tokens: Tensor) -> Tensor:
        """Log-probabilities at each character of one typed line."""
        return self.match(keys, memory)

    def _parts(self, embeddings: Tensor) -> tuple[Tensor, ...]:
        return embeddings.split_with_sizes([FIRST_TOKEN, self.key_width, self.key_width], dim=1)


def _sums(rows: Tensor, order: Tensor, starts: Tensor) -> Tensor:
    """A row for each token. This is ten times as quick as a product with a one-hot matrix."""
    return functional.embedding_bag(order, rows, starts, mode="sum")
