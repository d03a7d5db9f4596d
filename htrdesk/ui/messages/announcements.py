"""Put into words what has happened to the user's work, and offer the way back."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox, QWidget

from htrdesk.document.errors import FileError, PassedOver
from htrdesk.project.edits import pages as edit_pages
from htrdesk.project.import_queue import Addition
from htrdesk.project.importing import KeptOut
from htrdesk.project.writers.handovers import Handover
from htrdesk.system.output_files import OutputFiles
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.messages.errors import explain
from htrdesk.ui.messages.notices import Notices
from htrdesk.ui.qt.text import message_box
from htrdesk.ui.session import Session

_MOST_LISTED, _MOST_NAMED = 8, 3


class Announcements(QObject):
    def __init__(self, parent: QWidget, session: Session, jobs: FileJobs, notices: Notices) -> None:
        super().__init__(parent)
        self._parent, self._session, self._jobs, self._notices = parent, session, jobs, notices
        session.handed_over.connect(self._tell_handover)
        session.examples_kept.connect(self._tell_examples_kept)
        session.forgot.connect(self._on_forgot)
        jobs.added.connect(self._tell_added)
        jobs.exported.connect(self._tell_exported)

    def _tell_handover(self, moved: Handover, undone: bool) -> None:
        what = self.tr("Pages moved: {}, from {} to {}.") if moved.pages else self.tr("Lines moved: {}, from {} to {}.")
        text = what.format(moved.pages or moved.lines, self._names(moved.givers), self._names(moved.takers))
        way_back = self.tr("What they teach goes with them. Undo takes this back.")
        self._notices.tell("handover", text if undone else f"{text} {way_back}")

    def _names(self, names: list[str]) -> str:
        listed = ", ".join(names[:_MOST_NAMED])
        return self.tr("{} and {} more").format(listed, more) if (more := len(names[_MOST_NAMED:])) else listed

    def _tell_examples_kept(self, lines: list[int]) -> None:
        text = self.tr(
            "Accepted lines kept from the removed pages: {}. Their ink and text stay with the writer, to teach."
        )
        erase = partial(self._session.edit, edit_pages.erase_kept_examples, lines)
        self._notices.tell("examples", text.format(len(lines)), (self.tr("Erase them too"), erase))

    def _on_forgot(self, remarks: list[FileError]) -> None:
        for subject in ("handover", "examples", "added", "typed", "forgotten", "passed over", "exported"):
            self._notices.dismiss(subject)
        if remarks:
            self._list(QMessageBox.Icon.Information, self.tr("The writer is forgotten."), remarks)

    def _tell_added(self, addition: Addition) -> None:
        kept_out = [each for each in addition.problems if isinstance(each, KeptOut)]
        passed: list[FileError] = [each for each in addition.problems if isinstance(each, PassedOver)]
        if failed := [each for each in addition.problems if not isinstance(each, KeptOut | PassedOver)]:
            self._list(QMessageBox.Icon.Warning, self.tr("Could not be added: {}").format(len(failed)), failed)
        if passed:
            heading = self.tr("Files passed over: {}").format(len(passed))
            names = self._names([each.path.name for each in passed])
            why = partial(self._list, QMessageBox.Icon.Information, heading, passed)
            self._notices.tell("passed over", f"{heading} ({names}).", (self.tr("Show why"), why))
        if kept_out:
            text = self.tr("Pages left out, since they were erased with a writer who is forgotten: {}.")
            anyway = partial(self._jobs.add, addition.paths, forgotten_too=True)
            self._notices.tell("forgotten", text.format(len(kept_out)), (self.tr("Add them anyway"), anyway))
        if addition.new and (addition.known or addition.returned):
            self._notices.tell("added", self._counts(addition))
        if addition.typed_elsewhere:
            text = self.tr(
                "Lines that came with their text: {}. They count as typed by a person, so they teach the hand "
                "and are exported as checked."
            )
            otherwise = partial(self._session.edit, edit_pages.count_as_read, addition.new)
            self._notices.tell(
                "typed", text.format(addition.typed_elsewhere), (self.tr("A machine read them"), otherwise)
            )

    def _counts(self, addition: Addition) -> str:
        text = self.tr("Pages added: {}. Already in the project: {}.").format(len(addition.new), addition.known)
        pages, writers = self._session.pages, self._session.writers
        if names := dict.fromkeys(writers[pages[each].writer_id].name for each in addition.new if each in pages):
            text += " " + self.tr("The new ones went to {}.").format(self._names(list(names)))
        return text

    def _tell_exported(self, files: OutputFiles) -> None:
        said = (
            self.tr("Files written to {}: {}").format(files.written[0].parent, len(files.written))
            if files.written
            else ""
        )
        self._jobs.reported.emit(said)
        if files.remarks:
            more = self.tr("So it is with {} more files.")
            lines = (
                f"{explain(first)} {more.format(others) * bool(others)}" for first, others in files.remarks_in_short()
            )
            self._notices.tell("exported", "\n".join(lines))
        if files.renamed:
            kept = self.tr("Files that were already there have been kept. These were written beside them:")
            names = "\n".join(used.name for _, used in files.renamed[:_MOST_LISTED])
            message_box(self._parent, QMessageBox.Icon.Information, said, f"{kept}\n{names}").open()

    def _list(self, icon: QMessageBox.Icon, heading: str, errors: list[FileError]) -> None:
        box = message_box(self._parent, icon, heading, "\n\n".join(map(explain, errors[:_MOST_LISTED])))
        if len(errors) > _MOST_LISTED:
            box.setDetailedText("\n".join(map(explain, errors)))
        box.open()
