"""The two reading models. A line is encoded once, so that new context costs only the matching."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
import torch
from numpy.typing import NDArray

from htrdesk.domain.page import Grey
from htrdesk.domain.reading import Guess, Lattice
from htrdesk.domain.text import OUT_OF_CONTEXT, model_spelling
from htrdesk.nets.alphabet import BLANK
from htrdesk.nets.context_net import ContextNet, Memory
from htrdesk.nets.context_tokenizer import OOC, ContextTokenizer
from htrdesk.nets.ctc import Frames, force_align, frames_needed
from htrdesk.nets.precision import fastest_precision
from htrdesk.nets.standard_net import StandardNet
from htrdesk.nets.strip import lay_out, room_for
from htrdesk.nets.weights import CONTEXT_FILE, STANDARD_FILE, load_net
from htrdesk.recognise.decode import best_path
from htrdesk.recognise.tuning import TypedLine, tune, with_tuned_weights

_STRIP_FRAMES = 1000
_ANY_LETTER = 0.01  # A typed character may sit wherever the standard model sees one, even if it reads another.
_FOLDS = 9


@dataclass(frozen=True, eq=False)
class EncodedLine:
    image: Grey
    standard: Lattice
    codes: Frames
    """(frames, code width): the shapes that the context model matches."""
    struck: NDArray[np.float32]
    """(frames,): the chance that the ink there is struck out."""

    @cached_property
    def guesses(self) -> list[Guess]:
        """The standard model's reading."""
        return best_path(self.standard)


@dataclass(frozen=True, eq=False)
class Example:
    """A typed line, ready to be context. All but the text have an entry for each of its characters."""

    text: str
    keys: Frames
    """Shape codes."""
    standard: NDArray[np.float32]
    """The standard model's probability for the typed character: NaN outside its alphabet."""
    seen: list[str]
    seen_confidence: NDArray[np.float32]
    """What that model read there: "" for nothing."""


@dataclass(frozen=True, eq=False)
class Context:
    tokenizer: ContextTokenizer
    memory: Memory


class Tuned:
    """One writer's copy of the standard model. What it has read is kept for as long as the line is."""

    def __init__(self, net: StandardNet, name: str) -> None:
        self.name = name
        self._net = net
        self._read: WeakKeyDictionary[EncodedLine, EncodedLine] = WeakKeyDictionary()

    @torch.inference_mode()
    def read(self, line: EncodedLine) -> EncodedLine:
        if line not in self._read:
            strip = lay_out([line.image], 32)
            with fastest_precision(strip.image.device):
                scores = self._net(strip.image, strip.inside).scores[strip.spans[0]]
            self._read[line] = replace(line, standard=Lattice(line.standard.characters, scores.softmax(dim=1).numpy()))
        return self._read[line]


class Readers:
    def __init__(self, folder: Path) -> None:
        self.standard = load_net(StandardNet, folder / STANDARD_FILE)
        self._context = load_net(ContextNet, folder / CONTEXT_FILE)

    def encode(self, images: Sequence[Grey]) -> Iterator[EncodedLine]:
        start = frames = 0
        for end, image in enumerate(images, 1):
            frames += room_for(image)
            if frames >= _STRIP_FRAMES or end == len(images):
                yield from self._encode_strip(images[start:end])
                start, frames = end, 0

    def example(self, line: EncodedLine, transcript: str) -> Example | None:
        """None where the text cannot be what the line says: it is empty, or far too long for the ink."""
        text = model_spelling(transcript)
        probabilities = line.standard.probabilities
        if not text or frames_needed(text) > len(probabilities):
            return None
        characters = list(dict.fromkeys(text))
        known = self.standard.alphabet.classes
        inked = 1 - probabilities[:, BLANK]
        columns = [
            probabilities[:, known[each]] + _ANY_LETTER * inked if each in known else inked / 2 for each in characters
        ]
        scores = np.log(np.stack([probabilities[:, BLANK], *columns], axis=1) + 1e-8)
        (frames,) = force_align([scores], [[characters.index(each) + 1 for each in text]])
        there = probabilities[frames]
        own = [row[known[each]] if each in known else np.nan for row, each in zip(there, text, strict=True)]
        seen = [line.standard.characters[label - 1 : label] for label in there.argmax(axis=1).tolist()]
        return Example(text, line.codes[frames], np.array(own, np.float32), seen, there.max(axis=1))

    @torch.inference_mode()
    def context(self, examples: Sequence[Example], used: NDArray[np.bool_]) -> Context:
        """`used` picks among the characters of all the examples, end to end."""
        text = "".join(compress("".join(example.text for example in examples), used))
        tokenizer = ContextTokenizer(text)
        keys = torch.from_numpy(np.concatenate([example.keys for example in examples])[used])
        return Context(tokenizer, self._context.remember(keys, torch.tensor(tokenizer.encode(text))))

    def read_in_context(self, line: EncodedLine, context: Context) -> Lattice:
        return Lattice(OUT_OF_CONTEXT + context.tokenizer.characters, self._match(line.codes, context))

    def read_each_from_the_others(self, examples: Sequence[Example]) -> NDArray[np.float32]:
        """The context model's probability for each typed character, or NaN where the other lines lack it."""
        text = "".join(example.text for example in examples)
        keys = np.concatenate([example.keys for example in examples])
        folds = np.repeat(np.arange(len(examples)) % _FOLDS, [len(example.text) for example in examples])
        found = np.full(len(text), np.nan, np.float32)
        for fold in range(min(len(examples), _FOLDS) if len(examples) > 1 else 0):
            context, own = self.context(examples, folds != fold), folds == fold
            tokens = np.array(context.tokenizer.encode("".join(compress(text, own))))
            found[own] = np.where(
                tokens == OOC, np.nan, self._match(keys[own], context)[np.arange(len(tokens)), tokens]
            )
        return found

    def tune(self, lines: Sequence[TypedLine], checkpoint: Callable[[], None] = lambda: None) -> bytes | None:
        """`checkpoint` is called between steps, and may raise Cancelled."""
        return tune(self.standard, lines, checkpoint)

    def tuned(self, weights: bytes, name: str) -> Tuned:
        return Tuned(with_tuned_weights(self.standard, weights), name)

    @torch.inference_mode()
    def _match(self, codes: Frames, context: Context) -> Frames:
        return self._context.match(torch.from_numpy(codes), context.memory).exp().numpy()

    @torch.inference_mode()
    def _encode_strip(self, images: Sequence[Grey]) -> list[EncodedLine]:
        strip = lay_out(images, 128)
        with fastest_precision(strip.image.device):
            encoding = self.standard(strip.image, strip.inside)
            codes = self._context(encoding.features, strip.inside).numpy()
        probabilities, struck = encoding.scores.softmax(dim=1).numpy(), encoding.struck.sigmoid().numpy()
        alphabet = self.standard.alphabet.characters
        return [
            EncodedLine(image, Lattice(alphabet, probabilities[span].copy()), codes[span].copy(), struck[span])
            for image, span in zip(images, strip.spans, strict=True)
        ]
