"""Light records for listing a project's pages, writers and examples."""

from dataclasses import dataclass
from enum import Enum, auto

from htrdesk.document.page import PageStatus

RISKY = 0.2
_UNFAMILIAR_DOUBT = 0.45
_FEWEST_TO_JUDGE = 60


class Progress(Enum):
    WAITING = auto()
    NOT_STARTED = auto()
    IN_PROGRESS = auto()
    DONE = auto()


@dataclass(frozen=True)
class PageSummary:
    id: int
    position: float
    document_id: int
    writer_id: int
    turns: int | None
    name: str
    """Its label, or else its scan's name."""
    waiting: bool
    marked_done: bool
    lines: int
    accepted: int
    typed: int
    words_to_check: int
    read_characters: int
    doubtful_characters: int
    """Those that are RISKY, wherever the slider is. Both are counted in the lines that nobody has typed in."""
    unread: int = 0
    """Places with writing that is in no line."""
    status: PageStatus = PageStatus.NEW
    withheld: bool = False

    @property
    def progress(self) -> Progress:
        if self.marked_done or (self.accepted == self.lines and not self.waiting and not self.unread):
            return Progress.DONE
        if self.typed:
            return Progress.IN_PROGRESS
        return Progress.WAITING if self.waiting else Progress.NOT_STARTED

    @property
    def left_to_check(self) -> int:
        return 0 if self.marked_done else self.words_to_check

    @property
    def doubt(self) -> float:
        return self.doubtful_characters / max(self.read_characters, 1)

    @property
    def unfamiliar(self) -> bool:
        """The page is mostly doubtful, so its reading is more guess than text."""
        judged = self.read_characters >= _FEWEST_TO_JUDGE and not self.marked_done
        return judged and self.doubt > _UNFAMILIAR_DOUBT


@dataclass(frozen=True)
class Writer:
    id: int
    name: str
    named: bool
    pages: int
    examples: int
    tunes: bool
    tuned_on: int
    """How many lines their tuned weights come from: 0 if they have none."""
    learns: bool = False
    """Their pages are known to be in one hand, and the untyped lines are learnt from."""
    learnt_from: int = 0
    """Pages, by those lines."""


@dataclass(frozen=True)
class ExampleEntry:
    """A typed line that teaches a writer's hand."""

    id: int
    page_id: int | None
    """None for a sample that came with an imported writer; otherwise `id` is a line's."""
    text: str
    baseline: str = ""
    """Only so that an entry changes when its line is moved."""
