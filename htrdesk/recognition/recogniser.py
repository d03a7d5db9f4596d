"""What the rest of htrdesk asks of a recogniser, and the records that pass between them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from pathlib import Path
from typing import Any, Protocol
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.page import Grey
from htrdesk.document.reading import Guess, Posteriors
from htrdesk.models.context_tokenizer import ContextTokenizer
from htrdesk.models.ctc import Frames
from htrdesk.models.manifest import RecogniserManifest
from htrdesk.recognition.decoding.decode import best_path

TypedImage = tuple[Grey, str]
FEWEST_TO_FINE_TUNE = 3


def shuffled(lines: Sequence[TypedImage], rng: np.random.Generator) -> Iterator[TypedImage]:
    """Over and over."""
    while lines:
        yield from (lines[index] for index in rng.permutation(len(lines)))


@dataclass(frozen=True, eq=False)
class EncodedLine:
    """A line is encoded once, so that a new context costs only the matching."""

    image: Grey
    standard: Posteriors
    embeddings: Frames
    """(frames, width): the shapes that context goes by."""
    struck: NDArray[np.float32]
    """(frames,): the chance that the ink there is struck out."""

    @cached_property
    def guesses(self) -> list[Guess]:
        """The standard model's reading."""
        return best_path(self.standard)

    @property
    def text(self) -> str:
        return "".join(guess.text for guess in self.guesses)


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
    memory: Any
    """The recogniser's own."""


class FineTuned:
    """One writer's copy of the standard model. What it has read is kept for as long as the line is."""

    def __init__(self, encode: Callable[[Sequence[Grey]], Iterator[EncodedLine]], name: str, whole: bool) -> None:
        """It is `whole` if all its layers have learnt a volume, and not just the lower ones a few lines."""
        self.name, self.encode, self.whole = name, encode, whole
        self._read: WeakKeyDictionary[EncodedLine, EncodedLine] = WeakKeyDictionary()

    def read(self, line: EncodedLine) -> EncodedLine:
        if line not in self._read:
            self._read[line] = replace(line, standard=next(self.encode([line.image])).standard)
        return self._read[line]


class Recogniser(Protocol):
    """It is built from a model folder, and takes line images that were cut to its manifest's geometry."""

    manifest: RecogniserManifest

    def encode(self, images: Sequence[Grey]) -> Iterator[EncodedLine]: ...

    def example(self, line: EncodedLine, transcript: str) -> Example | None:
        """None where the text cannot be what the line says: it is empty, or far too long for the ink."""

    def context(self, examples: Sequence[Shapes]) -> Context: ...

    def read_in_context(self, line: EncodedLine, context: Context) -> Posteriors:
        """Over `<ooc>` and the context's characters."""

    def read_each_from_the_others(self, examples: Sequence[Example]) -> NDArray[np.float32]:
        """The context model's probability for each typed character, or NaN where the other lines lack it."""

    def plain(self, line: TypedImage) -> TypedImage:
        """Without what is ⟦struck out⟧, in its ink and its text."""

    def fine_tune(
        self, lines: Sequence[TypedImage], check_cancelled: Callable[[], None] = ..., start: bytes = b""
    ) -> bytes | None:
        """Weights for `fine_tuned`, or None if they would not help. `check_cancelled` may raise Cancelled."""

    def practise(
        self,
        weights: bytes,
        lines: Iterator[TypedImage],
        rates: Iterator[float],
        kept_share: float,
        rng: np.random.Generator,
        check_cancelled: Callable[[], None],
    ) -> bytes:
        """The `weights`, or with none the shipped ones, after a step of learning at each of the `rates`, up to 1.

        They keep only a share of the change.
        """

    def save_with(
        self, weights: bytes, images: Sequence[Grey], folder: Path, check_cancelled: Callable[[], None]
    ) -> None:
        """Writes models that have these weights for their own. The `images` are lines of the kind that they learnt."""

    def fine_tuned(self, weights: bytes, name: str) -> FineTuned: ...
