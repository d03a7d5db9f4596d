"""How each kind of character looks. Each differs by more than its colour."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat

from htrdesk.document.page import Line
from htrdesk.document.reading import Character, Source
from htrdesk.document.spans import Mark
from htrdesk.document.words import unchecked_characters, words
from htrdesk.ui.qt.text import to_units
from htrdesk.ui.qt.theme import Colours, tint


class Highlight(Enum):
    DOUBTFUL = auto()
    FUSED = auto()
    OUT_OF_CONTEXT = auto()
    LANGUAGE = auto()
    LOOKS_STRUCK = auto()


SWITCHED_OFF: set[Highlight] = set()
"""The legend keeps this as the user has set it."""


class Look(NamedTuple):
    """Of one character that is not plain. Its ends count Qt's units."""

    start: int
    end: int
    highlights: tuple[Highlight, ...]
    marks: tuple[Mark, ...]
    guessed: bool
    tagged: bool = False


_BY_SOURCE = {
    Source.CONTEXT: Highlight.FUSED,
    Source.STANDARD: Highlight.FUSED,
    Source.OUT_OF_CONTEXT: Highlight.OUT_OF_CONTEXT,
    Source.LANGUAGE_MODEL: Highlight.LANGUAGE,
}


def highlights_of(character: Character | None, in_a_doubtful_word: bool) -> tuple[Highlight, ...]:
    if character is None:
        return ()
    by_source = (_BY_SOURCE[character.source],) if character.source in _BY_SOURCE else ()
    unsure = character.looks_struck and not character.struck
    own = by_source + (Highlight.DOUBTFUL,) * in_a_doubtful_word + (Highlight.LOOKS_STRUCK,) * unsure
    return tuple(each for each in own if each not in SWITCHED_OFF)


def looks_of(line: Line, unfamiliar: bool) -> list[Look]:
    """The reading of an unfamiliar hand is all grey, with no highlights."""
    looks, guessed = [], unfamiliar and line.transcript is None
    doubtful = {offset for word in words(line) if word.doubtful for offset in range(word.start, word.end)}
    for offset, character in enumerate(unchecked_characters(line)):
        highlights = () if guessed else highlights_of(character, offset in doubtful)
        marks = tuple(Mark(span.kind) for span in line.spans if span.is_mark and span.start <= offset < span.end)
        tagged = any(not span.is_mark and span.start <= offset < span.end for span in line.spans)
        if highlights or marks or guessed or tagged:
            ends = to_units(line.text, offset), to_units(line.text, offset + 1)
            looks.append(Look(*ends, highlights, marks, guessed, tagged))
    return looks


def underline_colour(theme: Colours, highlight: Highlight) -> str:
    return {Highlight.FUSED: theme.fused, Highlight.OUT_OF_CONTEXT: theme.fallback}.get(highlight, theme.quiet)


@cache
def text_format(
    theme: Colours,
    highlights: tuple[Highlight, ...],
    marks: tuple[Mark, ...] = (),
    guessed: bool = False,
    tagged: bool = False,
) -> QTextCharFormat:
    """All but the underlines, which `paint_underline` draws."""
    style = QTextCharFormat()
    if tagged:
        style.setBackground(tint(theme.accent, 55))
    for highlight in highlights:
        if highlight == Highlight.DOUBTFUL:
            style.setBackground(QColor(theme.doubt))
            style.setFontWeight(QFont.Weight.Bold)
    for mark in marks:
        if mark == Mark.STRUCK_OUT:
            style.setFontStrikeOut(True)
        elif mark == Mark.INSERTED:
            style.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
        elif mark == Mark.UNCLEAR:
            style.setFontItalic(True)
        else:
            style.setFontOverline(True)
            style.setBackground(tint(theme.quiet, 90))
    if guessed:
        style.setForeground(tint(theme.quiet, 170))
    return style


def paint_underline(
    painter: QPainter, theme: Colours, highlight: Highlight, left: float, right: float, y: float
) -> None:
    """A bar for a fused character, dots for one out of context, and two thin lines for the language model's.

    One that looks struck out has dashes through it, which only a person's mark makes a solid line.
    """
    colour = tint(underline_colour(theme, highlight), 150 if highlight == Highlight.LANGUAGE else 215)
    if highlight == Highlight.FUSED:
        painter.fillRect(QRectF(left, y, right - left, 1.5), colour)
    elif highlight == Highlight.OUT_OF_CONTEXT:
        for x in range(round(left), round(right) - 1, 4):
            painter.fillRect(QRectF(x, y, 2, 2), colour)
    elif highlight == Highlight.LOOKS_STRUCK:
        for x in range(-(-round(left) // 6) * 6, round(right), 6):
            painter.fillRect(QRectF(x, y - 0.36 * painter.fontMetrics().height(), 4, 2), QColor(theme.fallback))
    elif highlight == Highlight.LANGUAGE:
        for row in (y, y + 2):
            painter.fillRect(QRectF(left, row, right - left, 1), colour)
