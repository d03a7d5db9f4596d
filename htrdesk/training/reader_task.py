"""Train the standard and the context-driven model together, since they share an encoder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from htrdesk.imaging.augment import without_spare_rows
from htrdesk.nets.context_net import ContextNet
from htrdesk.nets.context_tokenizer import ContextTokenizer
from htrdesk.nets.ctc import force_align
from htrdesk.nets.line_loss import by_line, ctc_loss, errors
from htrdesk.nets.precision import fastest_precision
from htrdesk.nets.standard_net import Encoding, StandardNet
from htrdesk.nets.strip import FRAME_WIDTH, Strip, lay_out
from htrdesk.nets.weights import CONTEXT_FILE, STANDARD_FILE, save_net
from htrdesk.training.corpus import Sample
from htrdesk.training.episodes import BATCH_FRAMES, Episodes, LineBatch

_FREEZE_BATCH_NORM_AT = 0.75  # From here on the networks train on the statistics that they will read with.


class ReaderTask:
    name = "readers"

    def __init__(
        self, standard: StandardNet, context: ContextNet, episodes: Episodes, held_back: Sequence[list[Sample]]
    ) -> None:
        self._standard, self._context, self._episodes, self._held_back = standard, context, episodes, held_back
        self.net: nn.Module = nn.ModuleDict({"standard": standard, "context": context})

    def batch(self, chance: np.random.Generator, progress: float) -> LineBatch:
        return self._episodes.batch(chance, progress)

    def losses(self, batch: LineBatch, device: torch.device, progress: float) -> dict[str, Tensor]:
        self._standard.stem.train(progress < _FREEZE_BATCH_NORM_AT)
        strip = lay_out(batch.images, BATCH_FRAMES).to(device)
        with fastest_precision(device):
            encoding = self._standard(strip.image, strip.inside)
        targets = [self._standard.alphabet.encode(text) for text in batch.texts]
        characters = sum(map(len, targets))
        losses = {
            "standard": ctc_loss(_line_scores(encoding.scores, strip), targets) / characters,
            "early": 0.3 * ctc_loss(_line_scores(encoding.early_scores, strip), targets) / characters,
        }
        losses["struck"] = _strike_loss(encoding.struck, strip, batch.struck)
        if batch.contexts:
            scores, tokens = zip(*self._read_in_context(batch, strip, encoding), strict=True)
            losses["context"] = ctc_loss(scores, tokens) / characters
        return losses

    def validate(self, device: torch.device) -> dict[str, float]:
        """Error rates in percent, on twelve lines of each writer, each read with the others as context."""
        standard_errors = token_errors = characters = 0
        for folder in self._held_back:
            samples = folder[len(folder) // 3 :][:12]
            lines = range(len(samples))
            if len(samples) < 2:
                continue
            images, texts = [without_spare_rows(each.image) for each in samples], [each.text for each in samples]
            contexts = [[other for other in lines if other != line] for line in lines]
            batch = LineBatch(images, texts, contexts, texts, {})
            strip = lay_out(images, 512).to(device)
            with fastest_precision(device):
                encoding = self._standard(strip.image, strip.inside)
            for scores, text in zip(_line_scores(encoding.scores, strip), texts, strict=True):
                standard_errors += errors(scores, self._standard.alphabet.encode(text))
                characters += len(text)
            token_errors += sum(errors(*line) for line in self._read_in_context(batch, strip, encoding))
        if not characters:
            return {}
        return {"CER": 100 * standard_errors / characters, "token error rate": 100 * token_errors / characters}

    def save(self, folder: Path) -> None:
        save_net(self._standard, folder / STANDARD_FILE)
        save_net(self._context, folder / CONTEXT_FILE)

    def _read_in_context(
        self, batch: LineBatch, strip: Strip, encoding: Encoding
    ) -> Iterator[tuple[Tensor, list[int]]]:
        """The context model's log-probabilities for each line of the episode, and the tokens it should give."""
        spans = strip.spans[: len(batch.contexts)]
        end = -(-spans[-1].stop // 256) * 256
        with fastest_precision(strip.image.device):
            all_codes = self._context(encoding.features[:end], strip.inside[:end])
        codes = by_line(all_codes, spans)
        scores = encoding.scores.detach().log_softmax(dim=1).cpu().numpy()
        labels = [self._standard.alphabet.encode(text) for text in batch.texts[: len(spans)]]
        places = force_align([scores[span] for span in spans], labels)
        keys = [line[torch.from_numpy(frames)] for line, frames in zip(codes, places, strict=True)]
        for query, context in enumerate(batch.contexts):
            typed = "".join(batch.typed[line] for line in context)
            tokenizer = ContextTokenizer(typed)
            tokens = torch.tensor(tokenizer.encode(typed), device=all_codes.device)
            memory = self._context.remember(torch.cat([keys[line] for line in context]), tokens)
            yield self._context.match(codes[query], memory), tokenizer.encode(batch.texts[query])


def _line_scores(logits: Tensor, strip: Strip) -> list[Tensor]:
    return by_line(logits.log_softmax(dim=1), strip.spans)


def _strike_loss(logits: Tensor, strip: Strip, struck: dict[int, range]) -> Tensor:
    targets = torch.zeros_like(logits)
    for line, columns in struck.items():
        targets[strip.spans[line]][columns.start // FRAME_WIDTH : columns.stop // FRAME_WIDTH] = 1
    return nn.functional.binary_cross_entropy_with_logits(logits, targets, strip.inside[:, 0])
