"""The published context-driven model: a Transformer decoder that writes a line's tokens one at a time.

The query is row 0 of a stack whose other rows are the context's lines. Columns count characters, not pixels, which
a small model can follow. Each layer attends to the tokens so far, to the query's frames, and to the context's
characters with their tokens.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

import torch
from rapidfuzz.distance import Levenshtein
from torch import Tensor, nn
from torch.nn import functional

from htrdesk.models.context_tokenizer import FIRST_TOKEN
from htrdesk.models.networks.layers import FrameBlock
from htrdesk.models.networks.standard_net import Encoding
from htrdesk.research.attention import Attended, Attention, position_code

END = 0
"""Starts and ends a line. It has the place of CTC's blank."""
_EMBEDDINGS = 256
_TOKEN_NOISE, _GROUP_NOISE = 0.08, 0.05
_GUIDANCE = 0.3
_HEAT = 12.0


class Stack(NamedTuple):
    """A context, in the form that the decoder attends to."""

    layers: list[Attended]
    shapes: Tensor
    """(width, characters)"""
    membership: Tensor
    """(characters, tokens)"""


class _Layer(nn.Module):
    def __init__(self, width: int, with_context: bool) -> None:
        super().__init__()
        self.written, self.ink = Attention(width), Attention(width)
        self.context = Attention(width) if with_context else None
        self.think = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 256), nn.ReLU(), nn.Linear(256, width))


class DecoderNet(nn.Module):
    """Given an alphabet's `classes`, it is the no-context twin, which writes those in place of tokens."""

    loss_weight = 0.5  # Its loss is larger than CTC's, and would pull the encoder its way.

    def __init__(self, features: int = 512, width: int = 128, layers: int = 3, classes: int = 0) -> None:
        super().__init__()
        self.settings = {"features": features, "width": width, "layers": layers, "classes": classes}
        self.width, self.embedding_width = width, width + 1
        self.project = nn.Linear(features, width)
        self.block = FrameBlock(width, 2 * width)
        self.code_norm, self.norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.head_tokens = nn.Embedding(classes or _EMBEDDINGS, width)
        self.layers = [_Layer(width, not classes) for _ in range(layers)]
        self.all_layers = nn.ModuleList(self.layers)
        self.head = nn.Linear(width, classes or FIRST_TOKEN)
        if not classes:
            self.sought, self.shape = nn.Linear(width, width), nn.Linear(width, width)

    def forward(self, encoding: Encoding, inside: Tensor) -> Tensor:
        """Each frame's embedding, and lastly how far a new character begins there."""
        letters = encoding.scores.detach().softmax(dim=1)[:, 1:] * inside
        begins = (letters - letters.roll(1, 0)).relu().sum(dim=1, keepdim=True)
        return torch.cat([self.code_norm(self.block(self.project(encoding.features), inside)).float(), begins], dim=1)

    def remember(self, keys: Tensor, key_tokens: Tensor, rows: Tensor) -> Stack:
        """`keys` are the embeddings at the context's characters, with their tokens and their lines' rising numbers."""
        shapes = keys[:, :-1]
        columns = torch.arange(len(rows), device=rows.device) - torch.searchsorted(rows, rows)
        places = shapes + self._embed(key_tokens) + position_code(rows + 1, columns + 1, self.width)
        membership = functional.one_hot(key_tokens - FIRST_TOKEN).to(keys.dtype)
        return Stack(
            [cast(Attention, layer.context).prepare(places) for layer in self.layers],
            functional.normalize(self.shape(shapes), dim=1).T,
            membership / membership.sum(dim=0).sqrt(),
        )

    def loss(self, embeddings: Tensor, stack: Stack | None, tokens: list[int], frames: Tensor) -> Tensor:
        """Teacher forcing. `frames` are where CTC puts the tokens, and the first layer is drawn to look there."""
        true = torch.tensor(tokens, device=embeddings.device)
        scores, looks = self._follow(self._ink(embeddings), stack, with_noise(true))
        wrong = functional.nll_loss(scores, functional.pad(true, (0, 1), value=END), reduction="sum")
        found = looks[:2, torch.arange(len(frames)), frames]  # The other heads are left free.
        return wrong - _GUIDANCE * (found.mean(dim=0) + 1e-4).log().sum()

    def errors(self, embeddings: Tensor, stack: Stack | None, tokens: list[int]) -> int:
        return Levenshtein.distance(self.write(embeddings, stack, tokens).argmax(dim=1).tolist(), tokens)

    def at_characters(self, keys: Tensor, stack: Stack, tokens: Tensor) -> Tensor:
        """Log-probabilities at each character of one typed line."""
        return self._follow(self._ink(functional.pad(keys[:, :-1], (0, 1), value=1)), stack, tokens)[0][:-1]

    def write(self, embeddings: Tensor, stack: Stack | None, draft: Sequence[int] = ()) -> Tensor:
        """Log-probabilities (characters, tokens) of the greedy reading. A good `draft` only makes it quicker."""
        ink, tokens, settled = self._ink(embeddings), list(draft), 0
        while True:
            scores, _ = self._follow(ink, stack, torch.tensor(tokens, dtype=torch.long, device=embeddings.device))
            best = scores.argmax(dim=1).tolist()
            while settled < len(tokens) and best[settled] == tokens[settled]:
                settled += 1
            if best[settled] == END or settled >= len(embeddings) // 2:
                return scores[: min(settled, len(embeddings) // 2)]  # Any more could not be placed on the frames.
            tokens[settled : settled + 1] = [best[settled]]

    def _embed(self, tokens: Tensor) -> Tensor:
        embedded: Tensor = self.head_tokens(tokens % self.head_tokens.num_embeddings)
        return embedded

    def _ink(self, embeddings: Tensor) -> list[Attended]:
        columns = embeddings[:, -1].cumsum(dim=0)
        places = embeddings[:, :-1] + position_code(torch.zeros_like(columns), columns, self.width)
        return [layer.ink.prepare(places) for layer in self.layers]

    def _follow(self, ink: list[Attended], stack: Stack | None, tokens: Tensor) -> tuple[Tensor, Tensor]:
        """What may come before, between and after `tokens`, and where in the ink the first layer looked."""
        columns = torch.arange(1, len(tokens) + 2, device=tokens.device)
        states = 0.5 * self._embed(functional.pad(tokens, (1, 0), value=END))
        states = states + position_code(torch.zeros_like(columns), columns, self.width)
        looks = []
        for number, layer in enumerate(self.layers):
            states, look = layer.ink(layer.written(states)[0], ink[number])
            if stack and layer.context:
                states, _ = layer.context(states, stack.layers[number])
            states = states + layer.think(states)
            looks.append(look)
        states = self.norm(states)
        scores = self.head(states)
        if stack:  # A token scores by its characters in the context, so that a rare one is no harder to write.
            likeness = functional.normalize(self.sought(states), dim=1) @ stack.shapes
            scores = torch.cat([scores, ((_HEAT * (likeness - 0.3)).exp() @ stack.membership).log()], dim=1)
        return scores.log_softmax(dim=1), looks[0]


def with_noise(tokens: Tensor) -> Tensor:
    """Some tokens are replaced alone, and some in every place where they occur."""
    count = int(tokens.max()) + 1

    def replaced(values: Tensor, share: float) -> Tensor:
        chosen = torch.rand(values.shape, device=values.device) < share
        return torch.where(chosen, torch.randint_like(values, 1, count), values)

    return replaced(replaced(torch.arange(count, device=tokens.device), _GROUP_NOISE)[tokens], _TOKEN_NOISE)
