"""What is known of a writer's hand. The window, the command, the evaluation and the API all build it here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol, TypeVar

from htrdesk.document.teaching import choose_context
from htrdesk.document.text import model_spelling
from htrdesk.pipeline.options import MOST_TUNING_LINES
from htrdesk.recognition.recogniser import EncodedLine, Example, FineTuned, Recogniser


class _HasText(Protocol):
    @property
    def text(self) -> str: ...


Typed = TypeVar("Typed", bound=_HasText)


class TypedLine(NamedTuple):
    encoded: EncodedLine
    text: str


@dataclass(frozen=True)
class Hand:
    examples: Sequence[Example] = ()
    typed: Sequence[str] = ()
    """Every typed line's text, where `examples` are a choice among them."""
    fine_tuned: FineTuned | None = None
    spellings: str = ""
    """The odd words that learning their volume came upon."""

    def taught(self, lines: Sequence[Typed], prepare: Callable[[list[Typed]], Iterable[Example]]) -> "Hand":
        """With the most useful of some more typed lines. Only those are given to `prepare`, which may be slow.

        A page's own lines are taught apart from the others, so that accepting one never has another page decoded.
        """
        chosen = [lines[index] for index in choose_context([line.text for line in lines])]
        typed = [*self.typed, *(model_spelling(line.text) for line in lines)]
        return replace(self, examples=[*self.examples, *prepare(chosen)], typed=typed)

    def taught_by(self, recogniser: Recogniser, lines: Sequence[TypedLine], fine_tune: bool = False) -> "Hand":
        """The same, with lines that are encoded already. Weights that it has are kept."""
        hand = self.taught(lines, lambda chosen: filter(None, (recogniser.example(*line) for line in chosen)))
        images = [(line.image, text) for line, text in lines[-MOST_TUNING_LINES:]]
        weights = recogniser.fine_tune(images) if fine_tune and not self.fine_tuned else None
        return replace(hand, fine_tuned=recogniser.fine_tuned(weights, "page")) if weights else hand
