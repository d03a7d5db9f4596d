"""Lucide's icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from htrdesk.system.paths import resource
from htrdesk.ui.qt.theme import colours

_SIDES = 16, 20, 32, 40, 64, 96  # For the usual sizes, on plain and on dense screens.


def icon(name: str) -> QIcon:
    return _drawn(name, colours().text)


@cache
def _drawn(name: str, colour: str) -> QIcon:
    svg = resource(f"icons/lucide/{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    drawing, made = QSvgRenderer(QByteArray(svg)), QIcon()
    for side in _SIDES:
        (pixmap := QPixmap(side, side)).fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            drawing.render(painter)
        made.addPixmap(pixmap)
    return made
