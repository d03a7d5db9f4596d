"""The two reading models. A line is encoded once, so that new context costs only the matching."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch

from htrdesk.domain.page import Grey
from htrdesk.domain.reading import Guess, Lattice
from htrdesk.domain.text import OUT_OF_CONTEXT, model_spelling
from htrdesk.nets.alphabet import BLANK
from htrdesk.nets.context_net import ContextNet, Memory
from htrdesk.nets.context_tokenizer import ContextTokenizer
from htrdesk.nets.ctc import Frames, force_align, frames_needed
from htrdesk.nets.precision import fastest_precision
from htrdesk.nets.standard_net import StandardNet
from htrdesk.nets.strip import lay_out, room_for
from htrdesk.nets.weights import CONTEXT_FILE, STANDARD_FILE, load_net
from htrdesk.recognise.decode import best_path

_STRIP_FRAMES = 1000
_ANY_LETTER = 0.01  # A typed character may sit wherever the standard model sees one, even if it reads another.


@dataclass(frozen=True, eq=False)
class EncodedLine:
    standard: Lattice
    codes: Frames
    """(frames, code width): the shapes that the context model matches."""

    @cached_property
    def guesses(self) -> list[Guess]:
        """The standard model's reading."""
        return best_path(self.standard)


@dataclass(frozen=True, eq=False)
class Example:
    """A typed line, ready to be context: a shape code for each of its characters."""

    text: str
    keys: Frames


@dataclass(frozen=True, eq=False)
class Context:
    tokenizer: ContextTokenizer
    memory: Memory


class Readers:
    def __init__(self, folder: Path) -> None:
        self._standard = load_net(StandardNet, folder / STANDARD_FILE)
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
        known = self._standard.alphabet.classes
        inked = 1 - probabilities[:, BLANK]
        columns = [
            probabilities[:, known[each]] + _ANY_LETTER * inked if each in known else inked / 2 for each in characters
        ]
        scores = np.log(np.stack([probabilities[:, BLANK], *columns], axis=1) + 1e-8)
        (frames,) = force_align([scores], [[characters.index(each) + 1 for each in text]])
        return Example(text, line.codes[frames])

    @torch.inference_mode()
    def context(self, examples: Sequence[Example]) -> Context:
        text = "".join(example.text for example in examples)
        tokenizer = ContextTokenizer(text)
        keys = torch.from_numpy(np.concatenate([example.keys for example in examples]))
        return Context(tokenizer, self._context.remember(keys, torch.tensor(tokenizer.encode(text))))

    @torch.inference_mode()
    def read_in_context(self, line: EncodedLine, context: Context) -> Lattice:
        scores = self._context.match(torch.from_numpy(line.codes), context.memory)
        return Lattice(OUT_OF_CONTEXT + context.tokenizer.characters, scores.exp().numpy())

    @torch.inference_mode()
    def _encode_strip(self, images: Sequence[Grey]) -> list[EncodedLine]:
        strip = lay_out(images, 128)
        with fastest_precision(strip.image.device):
            encoding = self._standard(strip.image, strip.inside)
            codes = self._context(encoding.features, strip.inside).numpy()
        probabilities = encoding.scores.softmax(dim=1).numpy()
        alphabet = self._standard.alphabet.characters
        return [EncodedLine(Lattice(alphabet, probabilities[span].copy()), codes[span].copy()) for span in strip.spans]
