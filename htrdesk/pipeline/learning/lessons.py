"""The lines that a volume is learnt from, and those that are held back to judge the learning."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from htrdesk.document.page import Grey

Item = TypeVar("Item")
TypedLines = Sequence[tuple[Grey, str]]
FEWEST_UNTYPED = 100
"""Lines, below which the models' own readings are too few to learn from and to judge by."""
MANY_TYPED = 60
"""Lines, from which the whole model gains by learning them, and not just its lower layers."""
MOST_TYPED, MOST_UNTYPED, MOST_UNTYPED_PAGES = 8000, 1100, 60
_MOST_HELD_BACK = 100
_SMALL_VOLUME = range(FEWEST_UNTYPED * 3 // 4, 400)  # Untyped lines to learn from.
_SHORTEST = 2.5  # Times a line image's height. A shorter one is mostly a figure or a scrap.


@dataclass(frozen=True, eq=False)
class Lessons:
    typed: TypedLines
    held_typed: TypedLines
    untyped: Sequence[Sequence[Grey]] = ()
    """By page."""
    held_untyped: Sequence[Grey] = ()

    @classmethod
    def of(cls, typed: TypedLines, untyped: Sequence[Sequence[Grey]]) -> "Lessons":
        """The typed lines are parted by their text, so that learning can go on after more have been typed."""
        ranked = sorted(spread(typed, MOST_TYPED), key=_lot)
        share = min(len(ranked) / 4.5, 4 + len(ranked) / 12, _MOST_HELD_BACK) / max(len(ranked), 1)
        held = min(sum(_lot(line) < share for line in ranked), len(ranked) // 3)
        lines = [(page, image) for page, own in enumerate(untyped) for image in own if _is_long(image)]
        lines = spread(lines, MOST_UNTYPED) if len(lines) >= FEWEST_UNTYPED else []
        judging = set(spread(range(len(lines)), min(len(lines) // 4, _MOST_HELD_BACK)))
        pages: dict[int, list[Grey]] = {}
        for page, image in (line for at, line in enumerate(lines) if at not in judging):
            pages.setdefault(page, []).append(image)
        return cls(ranked[held:], ranked[:held], list(pages.values()), [lines[at][1] for at in sorted(judging)])

    @property
    def are_few(self) -> bool:
        """Then much of what a round changes is chance."""
        return len(self.typed) + len(self.held_typed) < MANY_TYPED and sum(map(len, self.untyped)) in _SMALL_VOLUME

    @property
    def are_enough(self) -> bool:
        return bool(self.untyped) or len(self.typed) + len(self.held_typed) >= MANY_TYPED


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """From all through them."""
    count = min(len(items), most)
    return [items[int(at)] for at in (np.arange(count) + 0.5) * len(items) / max(count, 1)]


def _lot(line: tuple[Grey, str]) -> float:
    return zlib.crc32(line[1].encode()) / 2**32


def _is_long(image: Grey) -> bool:
    return bool(image.shape[1] > _SHORTEST * image.shape[0])
