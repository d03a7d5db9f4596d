"""The standard and the context-driven model, reading encoded lines."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from htrdesk.document.page import Grey
from htrdesk.document.reading import Posteriors
from htrdesk.document.text import OUT_OF_CONTEXT, model_spelling
from htrdesk.models.context_tokenizer import OOC, ContextTokenizer
from htrdesk.models.ctc import Frames, frames_needed
from htrdesk.models.networks.reading_nets import ContextModel, ReadingNets
from htrdesk.recognition.adaptation.fine_tuning import TypedLine, tune, with_tuned_weights
from htrdesk.recognition.decoding.placing import on_frames, place_text
from htrdesk.recognition.encoder import EncodedLine, Encoder
from htrdesk.research.decoder_net import DecoderNet

_FOLDS = 9


@dataclass(frozen=True, eq=False)
class Shapes:
    """A line's text, and the embedding of each of its characters: all that context needs."""

    text: str
    keys: Frames

    def only(self, used: NDArray[np.bool_]) -> "Shapes":
        return Shapes("".join(compress(self.text, used.tolist())), self.keys[used])


@dataclass(frozen=True, eq=False)
class Example(Shapes):
    """A typed line, and what the standard model made of each of its characters."""

    standard: NDArray[np.float32]
    """The standard model's probability for the typed character: NaN outside its alphabet."""
    seen: list[str]
    seen_confidence: NDArray[np.float32]
    """What that model read there: "" for nothing."""


@dataclass(frozen=True, eq=False)
class Context:
    tokenizer: ContextTokenizer
    memories: list[Any]
    """One for each context model."""


class FineTuned:
    """One writer's copy of the standard model. What it has read is kept for as long as the line is."""

    def __init__(self, nets: ReadingNets, name: str) -> None:
        self.name = name
        self._encoder = Encoder(nets)
        self._read: WeakKeyDictionary[EncodedLine, EncodedLine] = WeakKeyDictionary()

    def read(self, line: EncodedLine) -> EncodedLine:
        if line not in self._read:
            self._read[line] = replace(line, standard=next(self._encoder.encode([line.image])).standard)
        return self._read[line]


class Recogniser:
    def __init__(self, folder: Path) -> None:
        self._nets = ReadingNets.load(folder)
        self.standard, self._encoder = self._nets.standard, Encoder(self._nets)
        self._context_models = list(self._nets.context_models.values())

    def encode(self, images: Sequence[Grey]) -> Iterator[EncodedLine]:
        return self._encoder.encode(images)

    def example(self, line: EncodedLine, transcript: str) -> Example | None:
        """None where the text cannot be what the line says: it is empty, or far too long for the ink."""
        text = model_spelling(transcript)
        probabilities = line.standard.probabilities
        if not text or frames_needed(text) > len(probabilities):
            return None
        known, frames = self.standard.alphabet.classes, place_text(line.standard, text)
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
        characters = OUT_OF_CONTEXT + context.tokenizer.characters
        readings = []
        for (net, embeddings), memory in zip(self._with_embeddings(line.embeddings), context.memories, strict=True):
            if isinstance(net, DecoderNet):
                written = net.write(
                    embeddings, memory, context.tokenizer.encode("".join(each.text for each in line.guesses))
                )
                readings.append(on_frames(line.standard, characters, written.exp().numpy()))
            else:
                readings.append(net.match(embeddings, memory).exp().numpy())
        return Posteriors(characters, np.mean(readings, axis=0) if len(readings) > 1 else readings[0])

    @torch.inference_mode()
    def read_each_from_the_others(self, examples: Sequence[Example]) -> NDArray[np.float32]:
        """The context model's probability for each typed character, or NaN where the other lines lack it."""
        rows = _rows(examples)
        found = np.full(len(rows), np.nan, np.float32)
        for fold in range(min(len(examples), _FOLDS) if len(examples) > 1 else 0):
            context = self.context(examples, rows % _FOLDS != fold)
            for row in range(fold, len(examples), _FOLDS):
                tokens = torch.tensor(context.tokenizer.encode(examples[row].text))
                pairs = zip(self._with_embeddings(examples[row].keys), context.memories, strict=True)
                scores = torch.stack([net.at_characters(keys, memory, tokens) for (net, keys), memory in pairs])
                own = scores[:, torch.arange(len(tokens)), tokens].exp().mean(dim=0)
                found[rows == row] = own.masked_fill(tokens == OOC, np.nan).numpy()
        return found

    def tune(self, lines: Sequence[TypedLine], check_cancelled: Callable[[], None] = lambda: None) -> bytes | None:
        """`check_cancelled` is called between steps, and may raise Cancelled."""
        return tune(self.standard, lines, check_cancelled)

    def tuned(self, weights: bytes, name: str) -> FineTuned:
        return FineTuned(ReadingNets(with_tuned_weights(self.standard, weights), twin=self._nets.twin), name)

    def _with_embeddings(self, embeddings: Frames) -> Iterator[tuple[ContextModel, Tensor]]:
        own = torch.from_numpy(embeddings).split([net.embedding_width for net in self._context_models], dim=1)
        return zip(self._context_models, own, strict=True)


def _rows(examples: Sequence[Shapes]) -> NDArray[np.int64]:
    return np.repeat(np.arange(len(examples)), [len(example.text) for example in examples])
