"""Say what learning has gained, where a hand changes, and what came of a transcript."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from htrdesk.pipeline.learning.progress import Progress
from htrdesk.pipeline.options import MODEL_STATE
from htrdesk.project.edits.transcripts import Placing
from htrdesk.project.edits.writers import start_pupil
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.messages.notices import Notices
from htrdesk.ui.session import Session
from htrdesk.ui.writers.enrol_bar import EnrolBar

_TOLD = "changes of hand told"


class LearningNotices(QObject):
    def __init__(
        self, session: Session, jobs: FileJobs, notices: Notices, enrolment: EnrolBar, show_drafts: Callable[[], None]
    ) -> None:
        super().__init__(notices)
        self._session, self._notices, self._enrolment, self._show_drafts = session, notices, enrolment, show_drafts
        session.reading.learnt.connect(self._tell_gain)
        session.reading.hands_changed.connect(self._propose_split)
        session.forgetting.connect(partial(notices.dismiss, "learnt"))
        session.forgetting.connect(partial(notices.dismiss, "hand"))
        jobs.placed.connect(self._tell_placed)
        if (name := session.project.recall(MODEL_STATE)) and not session.project.own_models():
            lacking = self.tr("This project's model, “{}”, is not on this computer, so the shipped one is reading.")
            notices.tell("model", lacking.format(name))

    def _tell_gain(self, writer: int, progress: Progress) -> None:
        if not progress.kept or writer not in self._session.writers:
            return
        counted, before, now = progress.gain
        gain = (
            self.tr("In typed lines that it was not shown, errors fell from {:.1f} to {:.1f} in 100 characters.")
            if counted
            else self.tr("In lines that it was not shown, unsteady characters fell from {:.0f} to {:.0f} in 100.")
        )
        learnt = self.tr("htrdesk has learnt more of the hand of {}, and is reading the unchecked lines again.")
        name = self._session.writers[writer].name
        self._notices.tell("learnt", learnt.format(name) + f" {gain.format(before, now)}" * (now < before))

    def _propose_split(self, pages: list[int]) -> None:
        session = self._session
        told = session.project.recall(_TOLD, [])
        page = next((each for each in pages if each not in told and each in session.pages), None)
        if page is None or "hand" in self._notices.shown:
            return
        session.project.remember(_TOLD, [*told, page])
        self._notices.tell(
            "hand",
            self.tr("The hand or the script seems to change at page {}.").format(session.pages[page].name),
            (self.tr("A new writer starts there"), partial(self._enrol_at, page, True)),
            (self.tr("Same writer: type lines there"), partial(self._enrol_at, page, False)),
        )

    def _enrol_at(self, page: int, new_writer: bool) -> None:
        if page in self._session.pages:
            self._session.open_page(page)
            if new_writer:
                self._session.edit(start_pupil, page)
            self._enrolment.start(self._session.pages[page].writer_id, None if new_writer else page)

    def _tell_placed(self, placing: Placing) -> None:
        if not placing.change:
            self._notices.tell("transcript", self.tr("The transcript fits no line that is still to be checked."))
            return
        said = self.tr("Lines that took the transcript's text: {}. Lines that have it as a draft, to look at: {}.")
        names = [self._session.pages[each].name for each in placing.pages_without if each in self._session.pages]
        nothing = self.tr("Pages that got nothing: {}.").format("; ".join(names[:5]) + "…" * (len(names) > 5))
        offers = [(self.tr("List the drafts"), self._show_drafts)] * bool(placing.drafts)
        text = said.format(placing.sure, placing.drafts) + f" {nothing}" * bool(placing.pages_without)
        self._notices.tell("transcript", text, *offers)
