"""Fine-tune a copy of the standard model on one writer's lines.

Only the lower layers change. They learn the hand's shapes, and see too little at once to learn the typed words.
"""

import copy
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

import numpy as np
import safetensors.torch
import torch
from torch import Tensor, nn

from htrdesk.document.text import model_spelling
from htrdesk.imaging.augment import Manner, augment, with_spare_rows
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.models.alphabet import BLANK
from htrdesk.models.ctc import frames_needed
from htrdesk.models.line_loss import by_line, ctc_loss, errors
from htrdesk.models.manifest import FineTuning
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.models.optimiser import descend
from htrdesk.models.precision import arrange_for_training, fastest_precision
from htrdesk.models.strip import GAP_FRAMES, lay_out, room_for
from htrdesk.recognition.adaptation.optimisers import tuning_optimisers
from htrdesk.recognition.recogniser import FEWEST_TO_FINE_TUNE, TypedImage, shuffled

_MOST_STEPS, _STEP_FRAMES = 400, 512
_CHECKED_AT = 0.55
_MOST_HELD_BACK = 12
_ANY_LETTER = -3.0  # Low enough that the extra class never hides a real one.


def fine_tune(
    shipped: StandardNet, lines: Sequence[TypedImage], check_cancelled: Callable[[], None], start: bytes = b""
) -> bytes | None:
    """The tuned weights, or None where there are too few lines or those held back read worse than with `start`."""
    if start:
        tuned = fine_tune(with_tuned_weights(shipped, start), lines, check_cancelled)
        return tuned and safetensors.torch.save(safetensors.torch.load(start) | safetensors.torch.load(tuned))
    geometry, fitted = shipped.manifest.geometry, shipped.manifest.fine_tuning
    spelled = ((image, model_spelling(text)) for image, text in lines)
    usable = [(image, text) for image, text in spelled if 0 < frames_needed(text) <= geometry.frames(image)]
    if len(usable) < FEWEST_TO_FINE_TUNE:
        return None
    rng = np.random.default_rng(0)
    usable = [usable[index] for index in rng.permutation(len(usable))]
    held_count = min(round(len(usable) / 4.5), _MOST_HELD_BACK)
    net = copy.deepcopy(shipped).requires_grad_(False)
    arrange_for_training(net, torch.device("cpu"))
    part = _tuned_part(net).requires_grad_(True)
    optimisers = tuning_optimisers(part)
    steps, checked = batches(shuffled(usable[held_count:], rng), _STEP_FRAMES, geometry, rng), False
    for step, progress in enumerate(_schedule(len(usable), fitted), 1):
        check_cancelled()
        if progress >= _CHECKED_AT and not checked:
            if _reads_worse(_weights(net, shipped), shipped, usable[:held_count]):
                return None
            # From here on the held-back lines teach too.
            steps, checked = batches(shuffled(usable, rng), _STEP_FRAMES, geometry, rng), True
        loss = partial(line_loss, net, next(steps))
        descend(part, optimisers, loss, fitted.learning_rate * min(1, step / 3, 2 * (1 - progress)))
    if not checked and _reads_worse(_weights(net, shipped), shipped, usable[:held_count]):
        return None
    return _weights(net, shipped)


def with_tuned_weights(shipped: StandardNet, weights: bytes) -> StandardNet:
    net = copy.deepcopy(shipped)
    part = learning_part(net)
    part.load_state_dict(part.state_dict() | (safetensors.torch.load(weights) if weights else {}))
    return net


def are_whole(shipped: StandardNet, weights: bytes) -> bool:
    return safetensors.torch.load(weights).keys() >= dict(learning_part(shipped).named_parameters()).keys()


def learning_part(net: StandardNet) -> nn.ModuleList:
    """All that a writer's weights may replace, from the bottom up."""
    return nn.ModuleList([net.stem, net.project, *net.blocks, net.norm, net.head])


def _tuned_part(net: StandardNet) -> nn.Module:
    return learning_part(net)[: 2 + net.manifest.fine_tuning.blocks]


@torch.no_grad()
def _weights(tuned: StandardNet, shipped: StandardNet) -> bytes:
    pairs = zip(_tuned_part(shipped).named_parameters(), _tuned_part(tuned).parameters(), strict=True)
    kept = shipped.manifest.fine_tuning.kept_share
    return safetensors.torch.save({name: old.lerp(new, kept).half().contiguous() for (name, old), new in pairs})


def _schedule(lines: int, fitted: FineTuning) -> Iterator[float]:
    """Each step's progress, from 0 to 1."""
    steps, start = (
        min(fitted.steps_for_nine_lines * (lines / 9) ** (0.7 if lines > 9 else 0.3), _MOST_STEPS),
        time.thread_time(),
    )
    for step in count():
        progress = max(step, (time.thread_time() - start) / fitted.seconds_a_step) / steps
        if progress >= 1:
            return
        yield progress


def batches(
    lines: Iterator[TypedImage], frames: int, geometry: LineGeometry, rng: np.random.Generator
) -> Iterator[list[TypedImage]]:
    batch: list[TypedImage] = []
    for image, text in lines:
        image = augment(with_spare_rows(image), Manner.draw(rng), geometry, rng)
        if batch and GAP_FRAMES + sum(room_for(each, geometry) for each, _ in (*batch, (image, text))) > frames:
            yield batch
            batch = []
        batch.append((image, text))


def _read(net: StandardNet, lines: Sequence[TypedImage]) -> tuple[list[Tensor], list[list[int]]]:
    """Log-probabilities and labels. A character outside the alphabet gets an extra class, which any letter fits."""
    strip = lay_out([image for image, _ in lines], net.manifest.geometry, 128)
    with fastest_precision(strip.image.device):
        scores = net(strip.image, strip.inside).scores.log_softmax(dim=1)
    any_letter = len(net.alphabet)
    targets = [[net.alphabet.classes.get(each, any_letter) for each in text] for _, text in lines]
    if any(any_letter in labels for labels in targets):
        scores = torch.cat([scores, scores[:, BLANK + 1 :].logsumexp(dim=1, keepdim=True) + _ANY_LETTER], dim=1)
    return by_line(scores.log_softmax(dim=1), strip.spans), targets


def line_loss(net: StandardNet, lines: Sequence[TypedImage]) -> Tensor:
    scores, targets = _read(net, lines)
    return ctc_loss(scores, targets) / sum(map(len, targets))


@torch.no_grad()
def _reads_worse(weights: bytes, shipped: StandardNet, lines: Sequence[TypedImage]) -> bool:
    """On a line or two either measure alone is mostly chance, so both must be worse."""
    ours, theirs = _read(with_tuned_weights(shipped, weights), lines), _read(shipped, lines)
    return bool(ctc_loss(*ours) > ctc_loss(*theirs)) and sum(map(errors, *ours)) > sum(map(errors, *theirs))
