"""The panes of one open project, put together."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSlider, QSplitter, QStackedLayout, QTabWidget, QVBoxLayout, QWidget

from htrdesk.ui.collection.page_list import PageList
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.messages.announcements import Announcements
from htrdesk.ui.messages.learning_notices import LearningNotices
from htrdesk.ui.messages.notices import Notices
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.scan.page_view import PageView
from htrdesk.ui.search.search_panel import SearchPanel
from htrdesk.ui.session import Session
from htrdesk.ui.text.care_slider import CareSlider
from htrdesk.ui.text.correcting import Correcting
from htrdesk.ui.text.legend import Legend
from htrdesk.ui.text.line_list import LineList
from htrdesk.ui.text.table_grid import TableGrid
from htrdesk.ui.welcome import Welcome
from htrdesk.ui.writers.enrol_bar import EnrolBar
from htrdesk.ui.writers.writers_panel import WritersPanel


class Desk(QWidget):
    reported = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.setParent(self)
        self.jobs = FileJobs(session)
        self.picture = PagePicture(session)
        session.page_opened.connect(self._show_page)
        self.pages = PageList(session)
        self.writers = WritersPanel(session, self.jobs, self.picture.worker)
        self.search = SearchPanel(session)
        self.page_view = PageView(session, self.picture)
        self.lines = LineList(session, self.picture)
        self.grid = TableGrid(session)
        texts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for stretch, text in ((3, self.grid), (2, self.lines)):
            texts.addWidget(text)
            texts.setStretchFactor(texts.count() - 1, stretch)
        texts.setSizes([400, 220])
        self.enrolment = EnrolBar(session)
        self.correcting = Correcting(session, self.lines, self.pages.pages, self.enrolment)
        self.correcting.reported.connect(self.reported)
        self.jobs.reported.connect(self.reported)
        self.brightness, self.contrast = self._slider(self.tr("Brightness")), self._slider(self.tr("Contrast"))
        self.care = CareSlider(session)
        self.welcome = Welcome()
        self.tabs = QTabWidget(documentMode=True)
        for panel, name in (
            (self.pages, self.tr("Pages")),
            (self.writers, self.tr("Writers")),
            (self.search, self.tr("Search")),
        ):
            self.tabs.addTab(panel, name)
        self.tabs.tabBar().setAccessibleName(self.tr("Side panels"))
        self.splitter = QSplitter(childrenCollapsible=False)
        for pane in (
            self.tabs,
            _column(self.page_view, self._tone_bar()),
            _column(self.enrolment, texts, Legend(), self.care),
        ):
            self.splitter.addWidget(pane)
        self.splitter.setSizes([225, 435, 620])
        for index, stretch in enumerate((0, 2, 3)):
            self.splitter.setStretchFactor(index, stretch)
        self.notices = Notices()
        Announcements(self, session, self.jobs, self.notices)
        LearningNotices(session, self.jobs, self.notices, self.enrolment, self.show_drafts)
        self._stack, layout = QStackedLayout(), QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(self._stack, 1)
        layout.addWidget(self.notices)
        self._stack.addWidget(self.welcome)
        self._stack.addWidget(self.splitter)

    def close_project(self) -> None:
        self.jobs.stop()
        self.picture.worker.stop()
        self.session.close()

    def show_search(self) -> None:
        self.tabs.setCurrentWidget(self.search)
        self.search.query.setFocus()
        self.search.query.selectAll()

    def show_drafts(self) -> None:
        self.tabs.setCurrentWidget(self.search)
        self.search.show_drafts()

    def toggle_grid(self) -> None:
        (self.lines.editor if self.grid.hasFocus() and self.lines.editor else self.grid).setFocus()

    def next_pane(self) -> None:
        side = self.tabs.currentWidget()
        if self.lines.isAncestorOf(self.focusWidget() or self):
            {self.writers: self.writers.writers, self.search: self.search.query}.get(side, side).setFocus()
        elif self.lines.editor:
            self.lines.editor.setFocus()

    def _show_page(self) -> None:
        self._stack.setCurrentWidget(self.splitter if self.session.page else self.welcome)

    def _slider(self, name: str) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(-100, 100)
        slider.setSingleStep(5)
        slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        slider.setAccessibleName(name)
        slider.valueChanged.connect(lambda: self.picture.set_tone(self.brightness.value(), self.contrast.value()))
        return slider

    def _tone_bar(self) -> QWidget:
        bar = QWidget()
        row = QHBoxLayout(bar)
        row.setContentsMargins(8, 4, 8, 4)
        for slider in (self.brightness, self.contrast):
            row.addWidget(plain_label(slider.accessibleName()))
            row.addWidget(slider)
        return bar


def _column(*widgets: QWidget) -> QWidget:
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget)
    return column
