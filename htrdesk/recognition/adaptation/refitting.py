"""Make a volume's weights a model's own. What shares the encoder learns to say again what it said before."""

import copy
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn

from htrdesk.document.page import Grey
from htrdesk.models.networks.reading_nets import ReadingNets
from htrdesk.models.networks.standard_net import Encoding
from htrdesk.models.optimiser import descend
from htrdesk.models.precision import fastest_precision
from htrdesk.models.strip import lay_out
from htrdesk.recognition.adaptation.fine_tuning import batches, with_tuned_weights
from htrdesk.recognition.adaptation.optimisers import tuning_optimisers
from htrdesk.recognition.recogniser import EncodedLine, shuffled

_SHARE_OF_A_ROUND = 1.5


def refitted(
    shipped: ReadingNets,
    weights: bytes,
    images: Sequence[Grey],
    encode: Callable[[Sequence[Grey]], Iterator[EncodedLine]],
    check_cancelled: Callable[[], None],
) -> ReadingNets:
    """`encode` is the shipped networks'."""
    nets, rng, fitted = copy.deepcopy(shipped), np.random.default_rng(0), shipped.standard.manifest
    nets.standard = with_tuned_weights(shipped.standard, weights)
    part = nn.ModuleList([nets.standard.strike_head, *filter(None, [nets.matcher])])
    nets.requires_grad_(False)
    optimisers, steps = tuning_optimisers(part.requires_grad_(True)), _SHARE_OF_A_ROUND * fitted.learning.steps_a_round
    lines = shuffled([(image, "") for image in images], rng)
    for step, batch in zip(
        range(round(steps)), batches(lines, fitted.learning.frames_a_step, fitted.geometry, rng), strict=False
    ):
        check_cancelled()
        loss = partial(_unlikeness, nets, list(encode([image for image, _ in batch])))
        descend(part, optimisers, loss, fitted.learning.learning_rate * (1 - step / steps))
    return nets


def _unlikeness(nets: ReadingNets, before: list[EncodedLine]) -> Tensor:
    strip = lay_out([line.image for line in before], nets.standard.manifest.geometry, 128)
    with fastest_precision(strip.image.device):
        encoding: Encoding = nets.standard(strip.image, strip.inside)
        embeddings = nets.outputs(encoding, strip.inside)[2]
    inside = strip.inside[:, 0] > 0
    shapes, struck = (
        torch.from_numpy(np.concatenate(each)) for each in zip(*((b.embeddings, b.struck) for b in before), strict=True)
    )
    strikes = nn.functional.binary_cross_entropy_with_logits(encoding.struck[inside], struck)
    return (embeddings[inside].float() - shapes).square().mean() / shapes.square().mean() + strikes
