"""How far the learning of a volume has got, and how well it reads the lines that were held back."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple

ENOUGH_TO_COUNT = 800
"""Typed characters, from which their errors say more than the untyped lines can."""
_MOST_LOST = 0.03  # Of the characters. Reading less is an easy way to be steadier.


class Marks(NamedTuple):
    errors: int = 0
    characters: int = 0
    """In the typed lines."""
    wavering: float = 0.0
    """Of 100 characters in the untyped lines, how many read otherwise once the ink is distorted."""
    surprise: float = 0.0
    """The language's, at a character of those as the ink alone gives them."""
    length: int = 0

    @property
    def cer(self) -> float:
        return 100 * self.errors / max(self.characters, 1)

    def improve_on(self, before: "Marks") -> bool:
        """A few typed lines can only refuse, and only by more than chance."""
        not_worse = self.errors <= before.errors + before.errors**0.5
        steadier = self.length > (1 - _MOST_LOST) * before.length and (
            self.surprise < before.surprise and self.wavering < 1.1 * before.wavering
            if self.surprise
            else self.wavering < before.wavering
        )
        if self.characters < ENOUGH_TO_COUNT and self.length:
            return not_worse and steadier
        return self.errors < before.errors or (steadier and self.errors <= before.errors + 0.5 * before.errors**0.5)


@dataclass(frozen=True)
class Progress:
    """All that is needed to go on after a stop."""

    weights: bytes = field(default=b"", repr=False)
    """The best so far. Empty for the shipped ones."""
    rounds: int = 0
    kept: int = 0
    misses: int = 0
    """Rounds in a row that were taken back."""
    seconds: float = 0.0
    before: Marks = Marks()
    now: Marks = Marks()
    finished: bool = False
    recurring: str = field(default="", repr=False)
    """The odd words that the ink has given again and again. The readings that are learnt from keep them."""
    spellings: str = field(default="", repr=False)
    """Those, and the odd words that were read before any round. The final readings keep them."""

    @property
    def gain(self) -> tuple[bool, float, float]:
        """Whether these are errors or else wavering; and their figure before and now."""
        if self.now.characters >= ENOUGH_TO_COUNT or not self.now.length:
            return True, self.before.cer, self.now.cer
        return False, self.before.wavering, self.now.wavering

    def to_json(self) -> dict[str, Any]:
        """Without the weights."""
        return {name: value for name, value in asdict(self).items() if name != "weights"}

    @classmethod
    def from_json(cls, stored: dict[str, Any], weights: bytes) -> "Progress":
        return replace(cls(weights, **stored), before=Marks(*stored["before"]), now=Marks(*stored["now"]))
