"""How each kind of character looks. Each differs by more than its colour."""

from collections.abc import Iterable
from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat

from htrdesk.domain.marks import MarkKind
from htrdesk.domain.reading import Character, Source
from htrdesk.ui.theme import colours, tint


class Highlight(Enum):
    DOUBTFUL = auto()
    FUSED = auto()
    OUT_OF_CONTEXT = auto()
    LANGUAGE = auto()
    LOOKS_STRUCK = auto()


_BY_SOURCE = {
    Source.CONTEXT: Highlight.FUSED,
    Source.STANDARD: Highlight.FUSED,
    Source.OUT_OF_CONTEXT: Highlight.OUT_OF_CONTEXT,
    Source.LANGUAGE_MODEL: Highlight.LANGUAGE,
}


def highlights_of(character: Character | None) -> tuple[Highlight, ...]:
    if character is None:
        return ()
    by_source = (_BY_SOURCE[character.source],) if character.source in _BY_SOURCE else ()
    return by_source + (Highlight.DOUBTFUL,) * character.doubtful + (Highlight.LOOKS_STRUCK,) * character.looks_struck


def underline_colour(highlight: Highlight) -> str:
    theme = colours()
    return {Highlight.FUSED: theme.fused, Highlight.OUT_OF_CONTEXT: theme.fallback}.get(highlight, theme.quiet)


def text_format(highlights: Iterable[Highlight], marks: Iterable[MarkKind] = ()) -> QTextCharFormat:
    """All but the underlines, which `paint_underline` draws more boldly than Qt would."""
    style = QTextCharFormat()
    for highlight in highlights:
        if highlight == Highlight.DOUBTFUL:
            style.setBackground(QColor(colours().doubt))
            style.setFontWeight(QFont.Weight.Bold)
        elif highlight in (Highlight.FUSED, Highlight.OUT_OF_CONTEXT):
            style.setBackground(tint(underline_colour(highlight), 36))
    for mark in marks:
        if mark == MarkKind.STRUCK_OUT:
            style.setFontStrikeOut(True)
        elif mark == MarkKind.INSERTED:
            style.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignSuperScript)
        elif mark == MarkKind.UNCLEAR:
            style.setFontItalic(True)
        else:
            style.setFontOverline(True)
            style.setBackground(tint(colours().quiet, 90))
    return style


def paint_underline(painter: QPainter, highlight: Highlight, left: float, right: float, y: float) -> None:
    """A bar for a fused character, dots for one out of context, and two thin lines for the language model's.

    One that looks struck out has dashes through it, which only a person's mark makes a solid line.
    """
    colour = QColor(underline_colour(highlight))
    if highlight == Highlight.FUSED:
        painter.fillRect(QRectF(left, y, right - left, 3), colour)
    elif highlight == Highlight.OUT_OF_CONTEXT:
        for x in range(round(left), round(right) - 1, 5):
            painter.fillRect(QRectF(x, y, 3, 3), colour)
    elif highlight == Highlight.LOOKS_STRUCK:
        for x in range(-(-round(left) // 6) * 6, round(right), 6):
            painter.fillRect(QRectF(x, y - 0.36 * painter.fontMetrics().height(), 4, 2), QColor(colours().fallback))
    elif highlight == Highlight.LANGUAGE:
        for row in (y, y + 2):
            painter.fillRect(QRectF(left, row, right - left, 1), colour)
