"""The panes of one open project, put together."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QSplitter, QStackedLayout, QTabWidget, QVBoxLayout, QWidget

from htrdesk.document.page import Line
from htrdesk.pipeline.options import ProjectKind
from htrdesk.project.other_readings import same_misreadings
from htrdesk.project.search import Hit
from htrdesk.ui.collection.filter_bar import FilterBar
from htrdesk.ui.collection.page_list import PageList
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.messages.announcements import Announcements
from htrdesk.ui.messages.learning_notices import LearningNotices
from htrdesk.ui.messages.notices import Notices
from htrdesk.ui.scan.page_picture import PagePicture
from htrdesk.ui.scan.page_view import PageView
from htrdesk.ui.scan.scan_bar import ScanBar
from htrdesk.ui.search.search_panel import SearchPanel
from htrdesk.ui.session import Session
from htrdesk.ui.text.correcting import Correcting
from htrdesk.ui.text.legend import Legend
from htrdesk.ui.text.table_grid import TableGrid
from htrdesk.ui.text.text_views import TextViews
from htrdesk.ui.text.word_bar import WordBar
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
        self.texts = TextViews(session, self.picture)
        self.word_bar, self.legend = WordBar(session, self.picture, self.texts), Legend(session)
        self.legend.switched.connect(self.texts.restyle)
        self.grid = TableGrid(session)
        texts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        for stretch, text in ((3, self.grid), (2, self.texts)):
            texts.addWidget(text)
            texts.setStretchFactor(texts.count() - 1, stretch)
        texts.setSizes([400, 220])
        self.enrolment = EnrolBar(session)
        self.correcting = Correcting(session, self.texts, self.word_bar, self.pages.pages, self.enrolment)
        self.correcting.fixed.connect(self._look_for_the_same)
        self.texts.page.reported.connect(self.reported)
        self.correcting.reported.connect(self.reported)
        self.jobs.reported.connect(self.reported)
        self.scan_bar = ScanBar(self.picture)
        self.welcome = Welcome()
        self.filter_bar = FilterBar(session)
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
            _column(self.tabs, self.filter_bar),
            _column(self.page_view, self.scan_bar),
            _column(self.enrolment, texts, self.word_bar, self.legend),
        ):
            self.splitter.addWidget(pane)
        self._name_the_panels()
        session.kind_changed.connect(self._name_the_panels)
        self.splitter.setSizes([225, 435, 620])
        for index, stretch in enumerate((0, 2, 3)):
            self.splitter.setStretchFactor(index, stretch)
        self.notices = Notices()
        Announcements(self, session, self.jobs, self.notices)
        LearningNotices(session, self.jobs, self.notices, self.enrolment, self.show_drafts)
        session.forgetting.connect(partial(self.notices.dismiss, "same"))
        self._stack, layout = QStackedLayout(), QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(self._stack, 1)
        layout.addWidget(self.notices)
        self._stack.addWidget(self.welcome)
        self._stack.addWidget(self.splitter)

    def close_project(self) -> None:
        for dialog in self.window().findChildren(QDialog):  # Left on screen, they would draw from a closed project.
            dialog.hide()
        self.jobs.stop()
        self.picture.worker.stop()
        self.search.worker.stop()
        self.session.close()

    def show_search(self) -> None:
        self.tabs.setCurrentWidget(self.search)
        self.search.query.setFocus()
        self.search.query.selectAll()

    def show_drafts(self) -> None:
        self.tabs.setCurrentWidget(self.search)
        self.search.show_drafts()

    def toggle_grid(self) -> None:
        (self.texts.editor if self.grid.hasFocus() and self.texts.editor else self.grid).setFocus()

    def next_pane(self) -> None:
        side = self.tabs.currentWidget()
        if self.texts.isAncestorOf(self.focusWidget() or self):
            {self.writers: self.writers.writers, self.search: self.search.query}.get(side, side).setFocus()
        elif self.texts.editor:
            self.texts.editor.setFocus()

    def _show_page(self) -> None:
        self._stack.setCurrentWidget(self.splitter if self.session.page else self.welcome)

    def _name_the_panels(self) -> None:
        in_class = self.session.kind == ProjectKind.CLASS
        self.filter_bar.setHidden(in_class)
        self.tabs.setTabText(self.tabs.indexOf(self.writers), self.tr("Pupils") if in_class else self.tr("Writers"))

    def _look_for_the_same(self, line: Line, old: str, new: str) -> None:
        project = self.session.project
        self.picture.worker.submit(
            lambda job: job.send(self._offer_the_same, *same_misreadings(project, line, old, new))
        )

    def _offer_the_same(self, word: str, hits: list[Hit]) -> None:
        def show() -> None:
            self.tabs.setCurrentWidget(self.search)
            self.search.show_list(word, hits, self.tr("Places that may say this: {}."))
            self.search.hits.setCurrentRow(0)

        if hits:
            said = self.tr("Other places that were read the same way, and may say “{}”: {}.").format(word, len(hits))
            self.notices.tell("same", said, (self.tr("&Show them"), show))


def _column(*widgets: QWidget) -> QWidget:
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for widget in widgets:
        layout.addWidget(widget)
    return column
