"""Light and dark colours."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

THEMES = ("system", "light", "dark")


@dataclass(frozen=True)
class Colours:
    window: str
    base: str
    text: str
    quiet: str
    edge: str
    accent: str
    doubt: str
    fused: str
    fallback: str
    accepted: str
    notice: str


_LIGHT = Colours(
    "#f2f3f5",
    "#ffffff",
    "#1b1f24",
    "#626a75",
    "#d3d7dd",
    "#1f63c4",
    "#ffd666",
    "#0a6fd6",
    "#b0249b",
    "#1d7a3e",
    "#fff4d1",
)
_DARK = Colours(
    "#24272c",
    "#191b1f",
    "#e9ebee",
    "#9ba3ae",
    "#40454d",
    "#4c94f5",
    "#7d5c00",
    "#6db6ff",
    "#f591e6",
    "#62cd88",
    "#453b18",
)


def colours() -> Colours:
    return _DARK if QGuiApplication.palette().window().color().lightness() < 128 else _LIGHT


def tint(colour: str, alpha: int) -> QColor:
    tinted = QColor(colour)
    tinted.setAlpha(alpha)
    return tinted


def apply_theme(name: str) -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = _DARK if name == "dark" or (name == "system" and system_is_dark) else _LIGHT
    palette = QPalette(QColor(chosen.window), QColor(chosen.window))
    role = QPalette.ColorRole
    texts = (role.Text, role.WindowText, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        ((role.Base, role.ToolTipBase), chosen.base),
        (texts, chosen.text),
        ((role.Highlight, role.Link, role.Accent), chosen.accent),
        ((role.PlaceholderText,), chosen.quiet),
        ((role.HighlightedText,), "#ffffff"),
        ((role.Mid,), chosen.edge),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, tint(chosen.quiet, 170))
    QApplication.setPalette(palette)
    if chosen == _DARK:  # Fusion outlines an empty box in a darker shade of the window, where it would vanish.
        palette.setColor(role.Window, QColor(chosen.quiet))
    for kind in ("QCheckBox", "QRadioButton"):
        QApplication.setPalette(palette, kind)  # type: ignore[arg-type]
