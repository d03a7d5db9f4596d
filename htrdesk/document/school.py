"""Pupils, assignments, and the boxes of a worksheet."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from htrdesk.document.geometry import Box
from htrdesk.document.kinds import FIGURES, NAMES

BOX_PREFIX = "answer"
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([.,]\d{3})+")


@dataclass(frozen=True)
class Pupil:
    id: int
    writer: int
    name: str
    """A namesake's ends in a number in brackets."""
    number: str = ""
    has_left: bool = False


@dataclass(frozen=True)
class AnswerBox:
    region: str
    """The id that it has on each sheet."""
    page: int
    box: Box
    """The sheet that it was drawn on, and where."""
    label: str
    kind: str = ""
    """Any text; NAMES for the pupil's name; FIGURES; TICK; or LETTERS and the letters."""
    key: str = ""
    """Right answers, parted by semicolons. Reading never sees it."""
    marked: tuple[tuple[str, bool], ...] = ()
    """The answers that the teacher has called right or wrong."""

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "AnswerBox":
        return replace(cls(**stored), box=tuple(stored["box"]), marked=tuple(map(tuple, stored["marked"])))

    @property
    def is_for_the_name(self) -> bool:
        return self.kind == NAMES

    def plain(self, answer: str) -> str:
        """The same for answers that are alike. Spelling and accents count; case and a full stop do not."""
        text = " ".join(answer.casefold().replace("’", "'").split()).rstrip(".")
        figures = text.replace(" ", "")
        if self.kind == FIGURES and re.fullmatch(r"-?\d{0,12}[.,]?\d{1,12}", figures):
            return figures if _THOUSANDS.fullmatch(figures) else f"{Decimal(figures.replace(',', '.')).normalize():f}"
        return text

    def verdict(self, answer: str) -> bool | None:
        keys = [each for each in self.key.split(";") if each.strip()]
        by_key = any(self._meanings(answer) & self._meanings(each) for each in keys) if keys else None
        return dict(self.marked).get(self.plain(answer), by_key)

    def _meanings(self, answer: str) -> set[str]:
        """By the country, 1,000 is a thousand or one."""
        if self.kind == FIGURES and _THOUSANDS.fullmatch(plain := self.plain(answer)):
            return {self.plain(f"{plain}0"), re.sub("[.,]", "", plain)}
        return {self.plain(answer)}


@dataclass(frozen=True)
class Assignment:
    """A pile, whose document has its name and date."""

    id: int
    document: int
    of_class: int | None
    name: str
    date: str
    blank_sheet: int | None
    confirmed: bool
    """The teacher has said who wrote each sheet."""
    boxes: tuple[AnswerBox, ...] = ()


def spoken_name(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def is_a_box(region: str) -> bool:
    return region.startswith(BOX_PREFIX)
