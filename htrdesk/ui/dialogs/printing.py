"""Preview and print pages' text."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QPagedPaintDevice, QTextBlockFormat, QTextCursor, QTextDocument, QTextFormat
from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog
from PySide6.QtWidgets import QWidget

from htrdesk.project.exporting import page_texts
from htrdesk.project.project import Project

_POINTS, _LINE_HEIGHT_PERCENT = 12, 150


def preview(parent: QWidget, paint: Callable[[QPagedPaintDevice], None]) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    dialog = QPrintPreviewDialog(printer, parent)
    dialog.paintRequested.connect(paint)
    dialog.resize(parent.size() * 0.85)
    dialog.exec()


def print_pages(device: QPagedPaintDevice, project: Project, pages: Sequence[int]) -> None:
    """As a plain text export would have them, each on a sheet of its own."""
    document = QTextDocument()
    font = document.defaultFont()
    font.setPointSize(_POINTS)
    document.setDefaultFont(font)
    cursor, spaced = QTextCursor(document), QTextBlockFormat()
    spaced.setLineHeight(_LINE_HEIGHT_PERCENT, 1)
    cursor.setBlockFormat(spaced)
    spaced.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
    for number, text in enumerate(page_texts(project, pages)):
        if number:
            cursor.insertBlock(spaced)
        cursor.insertText(text.rstrip("\n").replace("\n", "\u2028"))
    document.print_(device)
