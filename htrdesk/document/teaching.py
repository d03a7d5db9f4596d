"""Which lines teach a writer's hand, and which would teach the most."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from htrdesk.document.kinds import PRINT, STAMP
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, Spans, obscure_the_ink, runs

_CONTEXT_CHARACTERS = 700
_MOST_CONTEXT_LINES = 25


def teaching_text(line: Line) -> str:
    """Nothing unless a person vouches for the text, and it accounts for all of the line's ink."""
    return (
        text_on_the_ink(line.text, line.spans)
        if line.accepted and line.teaches and not obscure_the_ink(line.spans)
        else ""
    )


def is_handwritten_text(line: Line) -> bool:
    """Whether a line that nobody has checked may be learnt from."""
    return line.teaches and line.production != PRINT and line.kind != STAMP


def text_on_the_ink(text: str, spans: Spans) -> str:
    """Without insertions, which stand above the line, and with what is struck out in ⟦these brackets⟧."""
    if not spans:
        return text
    pieces = ((text[start:end], kinds) for start, end, kinds in runs(len(text), spans) if Mark.INSERTED not in kinds)
    return " ".join("".join(f"⟦{own}⟧" if Mark.STRUCK_OUT in kinds else own for own, kinds in pieces).split())


def choose_context(texts: Sequence[str]) -> list[int]:
    """The most useful examples that fit a fixed budget, so that reading is no slower with hundreds.

    Each next example of a character is worth less, so rare characters get in.
    """
    if len(texts) <= _MOST_CONTEXT_LINES and sum(map(len, texts)) <= _CONTEXT_CHARACTERS:
        return list(range(len(texts)))
    characters, columns = np.unique(np.frombuffer("".join(texts).encode("utf-32-le"), "<u4"), return_inverse=True)
    counts = np.zeros((len(texts), len(characters)), np.float32)
    counts[np.repeat(np.arange(len(texts)), [len(text) for text in texts]), columns] = 1
    seen = np.zeros(len(characters), np.float32)
    chosen: list[int] = []
    while len(chosen) < _MOST_CONTEXT_LINES and sum(len(texts[index]) for index in chosen) < _CONTEXT_CHARACTERS:
        best = int((counts @ (1 + seen) ** -2).argmax())
        chosen.append(best)
        seen += counts[best]
        counts[best] = 0
    return sorted(chosen)


def most_instructive(candidates: Sequence[Line], taught: Iterable[str]) -> Line | None:
    """The line whose reading has the most characters not yet taught, and the most doubt."""
    seen = Counter("".join(taught))

    def worth(line: Line) -> float:
        characters = line.reading.characters if line.reading else ()
        novelty = sum((1.0 if each.isalnum() else 0.4) / (1 + seen[each]) ** 2 for each in set(line.text))
        doubt = sum(each.doubtful for each in characters)
        # A line that is mostly doubtful is usually a signature or a stamp.
        return (novelty + 0.3 * doubt) * (0.4 if doubt > 0.6 * len(characters) else 1)

    return max(
        (line for line in candidates if not line.accepted and line.teaches and line.text), key=worth, default=None
    )
