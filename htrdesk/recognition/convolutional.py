"""The shipped kind of recogniser: one convolutional encoder, under a CTC head and a matcher."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from htrdesk.document.page import Grey
from htrdesk.document.reading import Posteriors
from htrdesk.document.text import OUT_OF_CONTEXT, model_spelling
from htrdesk.models.context_tokenizer import OOC, ContextTokenizer
from htrdesk.models.ctc import Frames, frames_needed
from htrdesk.models.inference import Quick, probe_lines, quickened
from htrdesk.models.networks.reading_nets import ContextModel, ReadingNets
from htrdesk.models.strip import lay_out, room_for
from htrdesk.recognition.adaptation.fine_tuning import are_whole, fine_tune, with_tuned_weights
from htrdesk.recognition.adaptation.refitting import refitted
from htrdesk.recognition.adaptation.struck_ink import STRUCK, without_struck_ink
from htrdesk.recognition.adaptation.student import practise
from htrdesk.recognition.decoding.placing import place_text
from htrdesk.recognition.recogniser import Context, EncodedLine, Example, FineTuned, Shapes, TypedImage

_STRIP_FRAMES = 1300  # Each strip costs as much as 150 more frames would, and longer ones outgrow the cache.
_FOLDS = 9


class ConvolutionalRecogniser:
    networks = ReadingNets

    def __init__(self, folder: Path) -> None:
        self.nets = self.networks.load(folder)
        self.manifest = self.nets.standard.manifest
        self._context_models = list(self.nets.context_models.values())
        self._run = self._quickened(self.nets)

    def encode(self, images: Sequence[Grey]) -> Iterator[EncodedLine]:
        return self._encode(self._run, images)

    def example(self, line: EncodedLine, transcript: str) -> Example | None:
        if STRUCK.search(transcript):
            image, transcript = without_struck_ink(line, transcript, self.manifest.geometry)
            line = next(self.encode([image]))
        text = model_spelling(transcript)
        probabilities = line.standard.probabilities
        if not text or frames_needed(text) > len(probabilities):
            return None
        known, frames = self.nets.standard.alphabet.classes, place_text(line.standard, text)
        there = probabilities[frames]
        own = [row[known[each]] if each in known else np.nan for row, each in zip(there, text, strict=True)]
        seen = [line.standard.characters[label - 1 : label] for label in there.argmax(axis=1).tolist()]
        return Example(text, line.embeddings[frames], np.array(own, np.float32), seen, there.max(axis=1))

    @torch.inference_mode()
    def context(self, examples: Sequence[Shapes], used: NDArray[np.bool_] | None = None) -> Context:
        """`used` picks among the characters of all the examples, end to end."""
        text, rows = "".join(each.text for each in examples), _rows(examples)
        keys = np.concatenate([each.keys for each in examples])
        if used is not None:
            text, keys, rows = "".join(compress(text, used.tolist())), keys[used], rows[used]
        tokenizer = ContextTokenizer(text)
        labels = torch.from_numpy(np.array(tokenizer.encode(text), np.int64)), torch.from_numpy(rows)
        return Context(tokenizer, [net.remember(own, *labels) for net, own in self._with_embeddings(keys)])

    @torch.inference_mode()
    def read_in_context(self, line: EncodedLine, context: Context) -> Posteriors:
        pairs = zip(self._with_embeddings(line.embeddings), context.memory, strict=True)
        readings = [self.match(net, own, memory, line, context.tokenizer) for (net, own), memory in pairs]
        mean = np.mean(readings, axis=0) if len(readings) > 1 else readings[0]
        return Posteriors(OUT_OF_CONTEXT + context.tokenizer.characters, mean, line.standard.margin)

    @torch.inference_mode()
    def read_each_from_the_others(self, examples: Sequence[Example]) -> NDArray[np.float32]:
        rows = _rows(examples)
        found = np.full(len(rows), np.nan, np.float32)
        for fold in range(min(len(examples), _FOLDS) if len(examples) > 1 else 0):
            context = self.context(examples, rows % _FOLDS != fold)
            for row in range(fold, len(examples), _FOLDS):
                tokens = torch.tensor(context.tokenizer.encode(examples[row].text))
                pairs = zip(self._with_embeddings(examples[row].keys), context.memory, strict=True)
                scores = torch.stack([net.at_characters(keys, memory, tokens) for (net, keys), memory in pairs])
                own = scores[:, torch.arange(len(tokens)), tokens].exp().mean(dim=0)
                found[rows == row] = own.masked_fill(tokens == OOC, np.nan).numpy()
        return found

    def fine_tune(
        self, lines: Sequence[TypedImage], check_cancelled: Callable[[], None] = lambda: None, start: bytes = b""
    ) -> bytes | None:
        return fine_tune(self.nets.standard, list(map(self.plain, lines)), check_cancelled, start)

    def practise(
        self,
        weights: bytes,
        lines: Iterator[TypedImage],
        rates: Iterator[float],
        kept_share: float,
        rng: np.random.Generator,
        check_cancelled: Callable[[], None],
    ) -> bytes:
        return practise(self.nets.standard, weights, lines, rates, kept_share, rng, check_cancelled)

    def save_with(
        self, weights: bytes, images: Sequence[Grey], folder: Path, check_cancelled: Callable[[], None]
    ) -> None:
        refitted(self.nets, weights, images, self.encode, check_cancelled).save(folder)

    def plain(self, line: TypedImage) -> TypedImage:
        image, text = line
        return (
            without_struck_ink(next(self.encode([image])), text, self.manifest.geometry)
            if STRUCK.search(text)
            else line
        )

    def fine_tuned(self, weights: bytes, name: str) -> FineTuned:
        nets = self.nets.around(with_tuned_weights(self.nets.standard, weights))
        return FineTuned(partial(self._encode, self._quickened(nets)), name, are_whole(self.nets.standard, weights))

    def match(
        self, net: Any, embeddings: Tensor, memory: Any, line: EncodedLine, tokenizer: ContextTokenizer
    ) -> Frames:
        """One context model's probabilities for each frame of a line."""
        return np.asarray(net.match(embeddings, memory).exp().numpy())

    def line_from(self, image: Grey, outputs: Sequence[Frames]) -> EncodedLine:
        """From its frames of the networks' outputs."""
        probabilities, struck, embeddings, *_ = outputs
        characters, margin = self.nets.standard.alphabet.characters, self.manifest.geometry.margin_frames
        return EncodedLine(image, Posteriors(characters, probabilities.copy(), margin), embeddings.copy(), struck)

    def _quickened(self, nets: ReadingNets) -> Quick:
        probe = lay_out(probe_lines(self.manifest.geometry), self.manifest.geometry, 1)
        return quickened(nets, lambda own, *strip: own(*strip), probe.image, probe.inside)

    def _encode(self, run: Quick, images: Sequence[Grey]) -> Iterator[EncodedLine]:
        rooms = [room_for(image, self.manifest.geometry) for image in images]
        start, frames, left = 0, 0, sum(rooms)
        for end, room in enumerate(rooms, 1):
            frames, left = frames + room, left - room
            if not left or (frames >= _STRIP_FRAMES and left > _STRIP_FRAMES / 3):
                strip = lay_out(images[start:end], self.manifest.geometry)
                outputs = [each.numpy() for each in run(strip.image, strip.inside)]
                for own, span in zip(images[start:end], strip.spans, strict=True):
                    yield self.line_from(own, [each[span] for each in outputs])
                start, frames = end, 0

    def _with_embeddings(self, embeddings: Frames) -> Iterator[tuple[ContextModel, Tensor]]:
        own = torch.from_numpy(embeddings).split([net.embedding_width for net in self._context_models], dim=1)
        return zip(self._context_models, own, strict=True)


def _rows(examples: Sequence[Shapes]) -> NDArray[np.int64]:
    return np.repeat(np.arange(len(examples)), [len(example.text) for example in examples])
