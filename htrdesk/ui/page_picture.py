"""The open page's picture, decoded once and toned as the user likes, for all the widgets that show it."""

from PySide6.QtCore import QObject, Signal

from htrdesk.domain.page import Line, Page, Pixels
from htrdesk.imaging.pictures import line_picture
from htrdesk.ui.qt_image import toned


class PagePicture(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.page: Page | None = None
        self.pixels: Pixels | None = None
        self._tone = 0, 0

    def show(self, page: Page | None) -> None:
        self.page, self.pixels = page, None
        try:
            self.pixels = toned(page.picture(), *self._tone) if page else None
        finally:
            self.changed.emit()

    def set_tone(self, brightness: int, contrast: int) -> None:
        self._tone = brightness, contrast
        self.show(self.page)

    def of_line(self, line: Line) -> tuple[Pixels, float] | None:
        return None if self.pixels is None or self.page is None else line_picture(self.pixels, self.page.scale, line)
