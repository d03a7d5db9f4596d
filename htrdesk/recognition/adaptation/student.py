"""A copy of the whole standard model that learns a volume, a round at a time."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import safetensors.torch
import torch

from htrdesk.imaging.augment import with_gaps
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.models.optimiser import descend
from htrdesk.models.precision import arrange_for_training
from htrdesk.recognition.adaptation.fine_tuning import batches, learning_part, line_loss, with_tuned_weights
from htrdesk.recognition.adaptation.optimisers import tuning_optimisers
from htrdesk.recognition.recogniser import TypedImage


def practise(
    shipped: StandardNet,
    weights: bytes,
    lines: Iterator[TypedImage],
    rates: Iterator[float],
    kept_share: float,
    rng: np.random.Generator,
    check_cancelled: Callable[[], None],
) -> bytes:
    """Goes on from `weights`, with a step for each of the `rates`, which are shares of the manifest's."""
    net, fitted = with_tuned_weights(shipped, weights).requires_grad_(False), shipped.manifest.learning
    arrange_for_training(net, torch.device("cpu"))
    part = learning_part(net).requires_grad_(True)
    optimisers, old = tuning_optimisers(part), {name: each.detach().clone() for name, each in part.named_parameters()}
    for rate, batch in zip(rates, batches(lines, fitted.frames_a_step, net.manifest.geometry, rng), strict=False):
        check_cancelled()
        masked = [(with_gaps(image, fitted.masked_share, net.manifest.geometry, rng), text) for image, text in batch]
        descend(part, optimisers, partial(line_loss, net, masked), fitted.learning_rate * rate)
    new = {name: old[name].lerp(each.detach(), kept_share) for name, each in part.named_parameters()}
    return safetensors.torch.save({name: each.half().contiguous() for name, each in new.items()})
