"""The manual, offline."""

import re
from typing import Any

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTabWidget, QTextBrowser, QVBoxLayout, QWidget

from htrdesk.system.paths import guides_folder

_PICTURE_WIDTH = 680


class _Page(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        picture = QImage(str(guides_folder() / QUrl(name).path()))
        density = self.devicePixelRatioF()
        picture = picture.scaledToWidth(
            round(min(picture.width(), _PICTURE_WIDTH) * density), Qt.TransformationMode.SmoothTransformation
        )
        picture.setDevicePixelRatio(density)
        return picture

    def space_the_headings(self) -> None:
        block = self.document().begin()
        while (block := block.next()).isValid():
            if (shape := block.blockFormat()).headingLevel():
                shape.setTopMargin(20)
                QTextCursor(block).setBlockFormat(shape)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def go_to(self, anchor: str) -> None:
        block = self.document().begin()
        while block.isValid() and anchor != "-".join(re.findall(r"\w+", block.text().lower())) * bool(
            block.blockFormat().headingLevel()
        ):
            block = block.next()
        if block.isValid():
            self.moveCursor(QTextCursor.MoveOperation.End)  # So that the heading comes to the top.
            self.setTextCursor(QTextCursor(block))


class Guides(QDialog):
    def __init__(self, parent: QWidget, first: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Guides"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(820, 700).boundedTo(self.screen().availableSize() - QSize(20, 60)))
        self.tabs, self.pages = QTabWidget(documentMode=True), dict[str, _Page]()
        titles = self.tr("For teachers"), self.tr("For archivists"), self.tr("Reference")
        for name, title in zip(("teachers.md", "archivists.md", "reference.md"), titles, strict=True):
            self.pages[name] = page = _Page(openLinks=False)
            page.setAccessibleName(title)
            page.document().setDocumentMargin(24)
            page.document().setMarkdown(
                (guides_folder() / name).read_text("utf-8"), QTextDocument.MarkdownFeature.MarkdownDialectGitHub
            )
            page.space_the_headings()
            page.anchorClicked.connect(self.follow)
            self.tabs.addTab(page, title)
        self.tabs.setCurrentWidget(self.pages[first])
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addWidget(self.tabs)

    def follow(self, link: QUrl) -> None:
        if isinstance(page := self.pages.get(link.path()) if link.path() else self.tabs.currentWidget(), _Page):
            self.tabs.setCurrentWidget(page)
            page.go_to(link.fragment())
