"""The readers' losses over all the lines of a large batch at once. Each is a sum."""

import torch
from torch import Tensor
from torch.nn import functional

from htrdesk.nets.alphabet import BLANK
from htrdesk.nets.context_net import ContextNet
from htrdesk.nets.context_tokenizer import FIRST_TOKEN, OOC
from htrdesk.training.large_batch import Lines, rows_of

_TRACE = 1e-20  # Every class gets this much of an example, since one with none would have no gradient.


def ctc(scores: Tensor, lines: Lines) -> Tensor:
    """`scores` are (longest line, lines, classes) log-probabilities."""
    return functional.ctc_loss(scores, lines.labels, lines.frame_counts, lines.label_counts, BLANK, "sum", True)


def disagreement(first: Tensor, second: Tensor, inside: Tensor) -> Tensor:
    """Between two views' (frames, classes) log-probabilities. Each is drawn towards the other."""
    ours, theirs = first.detach(), second.detach()
    return ((ours.exp() * (ours - second) + theirs.exp() * (theirs - first)) * inside).sum() / 2


def aligned_characters(scores: Tensor, lines: Lines) -> tuple[Tensor, Tensor, Tensor]:
    """The line, the frame in that line and the class of each true character, where its ink shows it best."""
    scores = scores.detach().requires_grad_()
    # CTC's gradient is each class's probability, less its share of the paths that spell the true text.
    shares = scores.detach().exp() - torch.autograd.grad(ctc(scores, lines), scores)[0]
    classes = shares.argmax(dim=2)
    sureness = scores.detach().gather(2, classes[..., None])[..., 0]
    within = (torch.arange(len(scores))[:, None] < lines.frame_counts).to(scores.device)
    found = (within & (classes != BLANK)).T
    line, frame = found.nonzero().T
    starts = (classes != functional.pad(classes, (0, 0, 1, -1))).T[found]
    run, sureness = starts.cumsum(dim=0) - 1, sureness.T[found]
    peaks = sureness == torch.full_like(sureness, -torch.inf).scatter_reduce(0, run, sureness, "amax")[run]
    return line[peaks], frame[peaks], classes.T[found][peaks]


def matching(net: ContextNet, codes: Tensor, scores: Tensor, lines: Lines, contexts: Tensor, typos: Tensor) -> Tensor:
    """Each line read with its context. The matcher cannot tell tokens apart, so classes serve as well."""
    line, frame, classes = aligned_characters(scores, lines)
    keys = codes[frame, line]
    mistyped = torch.rand(len(line), device=line.device) < typos[line]
    classes = torch.where(mistyped, classes[torch.randperm(len(line), device=line.device)], classes)
    seen = contexts[:, line]
    filled, own = seen.float().topk(max(int(seen.sum(dim=1).max()), 1))
    membership = filled.new_zeros(*own.shape, scores.shape[2]).scatter(2, classes[own, None], filled[..., None])
    membership = membership[..., BLANK + 1 :]
    memory = net.remember_members(rows_of(keys, own), membership)
    memory = memory._replace(membership=memory.membership + _TRACE)
    known = functional.pad(membership.sum(dim=1) > 0, (1, 0)).gather(1, lines.labels)
    tokens = torch.where(known, lines.labels - 1 + FIRST_TOKEN, OOC)
    return ctc(net.match(codes.transpose(0, 1), memory).transpose(0, 1), lines._replace(labels=tokens))
