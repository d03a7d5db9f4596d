"""Train the reading networks together, since they share an encoder."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from htrdesk.imaging.augment import without_spare_rows
from htrdesk.models.context_tokenizer import ContextTokenizer
from htrdesk.models.ctc import force_align
from htrdesk.models.line_loss import by_line, ctc_loss, errors
from htrdesk.models.networks.reading_nets import ContextModel, ReadingNets
from htrdesk.models.networks.standard_net import Encoding
from htrdesk.models.precision import fastest_precision
from htrdesk.models.strip import Strip, lay_out
from htrdesk.training.data.corpus import Sample
from htrdesk.training.data.episodes import BATCH_FRAMES, Episodes, LineBatch

_FREEZE_BATCH_NORM_AT = 0.75  # From here on the networks train on the statistics that they will read with.
SETTLED_LAYERS = 3
_SETTLED_LEARN_SHARE = 0.2  # They cost a third of a step, and have little left to learn.
_VALIDATION_FRAMES, _VALIDATION_LINES = 512, 24

Query = tuple[Tensor, Any, list[int], Tensor]
"""A line's embeddings, its context as the model remembers it, the tokens it should give, and their frames."""


class ReaderTask:
    name = "readers"

    def __init__(
        self, nets: ReadingNets, episodes: Episodes, held_back: Mapping[str, list[Sample]], settled: bool = False
    ) -> None:
        """`settled` says that the lowest layers have been trained before."""
        self.nets, self._standard, self._episodes, self._held_back = nets, nets.standard, episodes, held_back
        self.net: nn.Module = nets
        self._settled = self._standard.stem[: SETTLED_LAYERS * settled]

    def with_nets(self, nets: ReadingNets) -> "ReaderTask":
        return type(self)(nets, self._episodes, self._held_back)

    def batch(self, rng: np.random.Generator, progress: float) -> LineBatch:
        return self._episodes.batch(rng, progress)

    def losses(self, batch: LineBatch, device: torch.device, progress: float) -> dict[str, Tensor]:
        whole = _learns(self._standard.stem)
        self._standard.stem.train(whole and progress < _FREEZE_BATCH_NORM_AT)
        self._settled.eval()
        strip = lay_out(batch.images, self._standard.manifest.geometry, BATCH_FRAMES).to(device)
        resting = device.type == "cpu" and torch.rand(()) > _SETTLED_LEARN_SHARE
        with fastest_precision(device), _frozen(self._settled if resting else nn.Sequential()):
            encoding = self._standard(strip.image, strip.inside)
        targets = [self._standard.alphabet.encode(text) for text in batch.texts]
        characters = sum(map(len, targets))
        losses = {"standard": ctc_loss(_line_scores(encoding.scores, strip), targets) / characters}
        if whole:
            early = _line_scores(self._standard.early_scores(encoding), strip)
            losses["early"] = 0.3 * ctc_loss(early, targets) / characters
            losses["struck"] = _strike_loss(encoding, strip, batch, targets)
        for name, net in self.nets.context_models.items():
            if batch.contexts and _learns(net):
                lines = [net.loss(*query) for query in self._queries(net, batch, strip, encoding)]
                losses[name] = net.loss_weight * torch.stack(lines).sum() / characters
        return losses | {name: loss / characters for name, loss in self.more_losses(encoding, strip, targets).items()}

    def more_losses(self, encoding: Encoding, strip: Strip, targets: list[list[int]]) -> dict[str, Tensor]:
        """Those of any other networks, summed over the lines."""
        return {}

    def more_errors(self, encoding: Encoding, strip: Strip, targets: list[list[int]]) -> Counter[str]:
        return Counter()

    def validate(self, device: torch.device) -> dict[str, float]:
        """Error rates in percent, on some lines of each writer, each read with the others as context.

        Where the writers' folders lie in collections, each of those has a CER of its own too.
        """
        wrong: Counter[str] = Counter()
        characters: Counter[str] = Counter()
        for path, folder in self._held_back.items():
            samples = [each for each in folder if not each.struck][-_VALIDATION_LINES:]
            lines = range(len(samples))
            if len(samples) < 2:
                continue
            images, texts = [without_spare_rows(each.image) for each in samples], [each.text for each in samples]
            contexts = [[other for other in lines if other != line] for line in lines]
            batch = LineBatch(images, texts, contexts, texts, {})
            strip = lay_out(images, self._standard.manifest.geometry, _VALIDATION_FRAMES).to(device)
            with fastest_precision(device):
                encoding = self._standard(strip.image, strip.inside)
            targets = [self._standard.alphabet.encode(text) for text in texts]
            own = Counter({"CER": sum(map(errors, _line_scores(encoding.scores, strip), targets))})
            for name, net in self.nets.context_models.items():
                for embeddings, memory, tokens, _ in self._queries(net, batch, strip, encoding):
                    own[f"{name}'s token error rate"] += net.errors(embeddings, memory, tokens)
            own.update(self.more_errors(encoding, strip, targets))
            if "/" in path:
                own[f"CER of {path.partition('/')[0]}"] = own["CER"]
            wrong.update(own)
            characters.update(dict.fromkeys(own, sum(map(len, targets))))
        return {name: 100 * count / characters[name] for name, count in wrong.items()}

    def save(self, folder: Path) -> None:
        self.nets.save(folder)

    def _queries(self, net: ContextModel, batch: LineBatch, strip: Strip, encoding: Encoding) -> Iterator[Query]:
        spans = strip.spans[: len(batch.contexts)]
        embeddings = line_embeddings(net, encoding, strip, spans)
        places = aligned_frames(
            encoding, spans, [self._standard.alphabet.encode(text) for text in batch.texts[: len(spans)]]
        )
        keys = [line[frames] for line, frames in zip(embeddings, places, strict=True)]
        for query, context in enumerate(batch.contexts):
            typed = "".join(batch.typed[line] for line in context)
            tokenizer = ContextTokenizer(typed)
            tokens = torch.tensor(tokenizer.encode(typed), device=strip.image.device)
            rows = torch.cat([torch.full_like(places[line], row) for row, line in enumerate(context)])
            memory = net.remember(torch.cat([keys[line] for line in context]), tokens, rows)
            yield embeddings[query], memory, tokenizer.encode(batch.texts[query]), places[query]


@contextmanager
def _frozen(layers: nn.Module) -> Iterator[None]:
    learning = [weight for weight in layers.parameters() if weight.requires_grad]
    layers.requires_grad_(False)
    yield
    for weight in learning:
        weight.requires_grad_(True)


def _learns(net: nn.Module | ContextModel) -> bool:
    return any(weight.requires_grad for weight in net.parameters())


def line_embeddings(net: ContextModel, encoding: Encoding, strip: Strip, spans: list[slice]) -> list[Tensor]:
    end = -(-spans[-1].stop // 256) * 256
    with fastest_precision(strip.image.device):
        return by_line(net(Encoding(*(each[:end] for each in encoding)), strip.inside[:end]), spans)


def aligned_frames(encoding: Encoding, spans: list[slice], labels: list[list[int]]) -> list[Tensor]:
    probabilities = encoding.scores.detach().softmax(dim=1).cpu().numpy()
    places = map(force_align, (probabilities[span] for span in spans), labels)
    return [torch.from_numpy(frames).to(encoding.scores.device) for frames in places]


def _line_scores(logits: Tensor, strip: Strip) -> list[Tensor]:
    return by_line(logits.log_softmax(dim=1), strip.spans)


def _strike_loss(encoding: Encoding, strip: Strip, batch: LineBatch, labels: list[list[int]]) -> Tensor:
    targets, frame_width = torch.zeros_like(encoding.struck), strip.image.shape[-1] // len(strip.inside)
    for line, columns in batch.struck.items():
        targets[strip.spans[line]][columns.start // frame_width : columns.stop // frame_width] = 1
    for line, spans in batch.struck_text.items():
        (frames,) = aligned_frames(encoding, [strip.spans[line]], [labels[line]])
        for span in spans:
            targets[strip.spans[line]][struck_frames(batch.texts[line], span, frames.tolist())] = 1
    # Struck ink is rare, and real strike-outs rarer, so it counts for more.
    weights = strip.inside[:, 0] * (1 + 2 * targets)
    return 5 * nn.functional.binary_cross_entropy_with_logits(encoding.struck, targets, weights)


def struck_frames(text: str, span: tuple[int, int], frames: list[int]) -> slice:
    """Struck letters align badly, so the strike-out is taken to fill the room between its neighbours."""
    before, after = len(text[: span[0]].rstrip()), len(text) - len(text[span[1] :].lstrip())
    return slice(frames[before - 1] + 2 if before else 0, max(frames[after] - 1, 0) if after < len(text) else None)
