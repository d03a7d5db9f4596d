"""Users' text in Qt: its offsets count UTF-16 units, and its labels take anything that looks like HTML for HTML."""

import html

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QWidget


def to_units(text: str, offset: int) -> int:
    return len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2


def from_units(text: str, units: int) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "surrogatepass"))


def plain_label(text: str = "", wrap: bool = False) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def plain_tip(text: str) -> str:
    return f"<p style='white-space: pre'>{html.escape(text)}</p>"


def menu_text(text: str) -> str:
    return text.replace("&", "&&")


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str, more: str = "") -> QMessageBox:
    box = QMessageBox(icon, "htrdesk", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{text}\n\n{more}".strip())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def is_text(data: QMimeData) -> bool:
    """Copied files come with their paths as text."""
    return data.hasText() and not any(url.isLocalFile() for url in data.urls())


def text_font(usual: QFont) -> QFont:
    """For the text of a page."""
    font = QFont(usual)
    font.setPointSizeF(max(usual.pointSizeF() * 1.35, 12.5))
    return font


def is_typing_elsewhere() -> bool:
    """Lines that arrive while the user is in the search box or the page list must not take the keyboard."""
    focused = QApplication.focusWidget()
    return focused is not None and bool(focused.property("keepsFocus"))
