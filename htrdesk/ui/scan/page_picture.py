"""The open page's picture, decoded in the background and toned as the user likes, for all that show it."""

from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Signal

from htrdesk.document.geometry import length
from htrdesk.document.page import Line, Page, Pixels
from htrdesk.imaging.grey import rescaled, resized
from htrdesk.imaging.pictures import line_picture
from htrdesk.ui.jobs.worker import Job, Worker
from htrdesk.ui.qt.image import toned
from htrdesk.ui.session import Session

_HALVINGS = 3


class PagePicture(QObject):
    changed = Signal()
    line_cut = Signal(object, object, float)
    """The request, the line's ink, and the share of its width that is margin at each end."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.halvings: list[Pixels] = []
        """The picture at full size, half size and so on; empty until it has been decoded."""
        self.scale = 1.0
        """Of the first of those, against the scan."""
        self._from_original = False
        self.worker = Worker(self)
        self.worker.failed.connect(session.failed)
        self._session = session
        self._page_id: int | None = None
        self._tone = 0, 0
        session.page_opened.connect(self._on_page_opened)

    def set_tone(self, brightness: int, contrast: int) -> None:
        self._tone = brightness, contrast
        self._prepare()

    def sharpen(self) -> None:
        """The project's copy is quicker to show, so the original is only decoded once somebody zooms past that."""
        if not self._from_original:
            self._from_original = True
            self._prepare()

    def cut(self, line: Line, width: float, height: float, request: object) -> None:
        """Answers with `line_cut`, unless the picture changes first."""
        if not self.halvings:
            return
        # From the smallest picture that still has the detail.
        count = int(np.clip(np.log2(max(length(line.baseline), 1) * self.scale / width) + 0.2, 0, _HALVINGS))
        picture, scale = self.halvings[count], self.scale / 2**count

        def work(job: Job) -> None:
            band, margin = line_picture(picture, scale, line)
            job.send(self.line_cut.emit, request, resized(band, width, height), margin)

        self.worker.submit(work)

    def _on_page_opened(self) -> None:
        if self._page_id != self._session.page_id:
            self._page_id, self.halvings, self._from_original = self._session.page_id, [], False
            self._prepare()
        self.changed.emit()

    def _prepare(self) -> None:
        self.worker.cancel()
        if self._session.page:
            self.worker.submit(partial(self._decode, self._page_id, self._session.page))

    def _decode(self, page_id: int | None, page: Page, job: Job) -> None:
        page = self._session.project.original(page_id) if page_id and self._from_original else page
        halvings = [toned(page.picture(), *self._tone)]
        for _ in range(_HALVINGS):
            halvings.append(rescaled(halvings[-1], 0.5))
        job.send(self._take, page_id, halvings, page.scale)

    def _take(self, page_id: int | None, halvings: list[Pixels], scale: float) -> None:
        if page_id == self._page_id:
            self.halvings, self.scale = halvings, scale
            self.changed.emit()
