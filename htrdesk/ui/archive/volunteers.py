"""Hand pages out, see who has which, and take their work in."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSize
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QTreeWidgetItem

from htrdesk.pipeline.options import GUIDELINES_STATE, HANDOUT_STATE
from htrdesk.project.project import SUFFIX
from htrdesk.project.volunteers import handouts, merging, review
from htrdesk.ui.archive.changes_dialog import ChangesDialog
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import FormDialog, table
from htrdesk.ui.dialogs.work_dialog import WorkDialog
from htrdesk.ui.qt.wording import Wording
from htrdesk.ui.settings import Settings


class Volunteering(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session, self._project = desk, desk.session, desk.session.project
        if own := self._project.recall(HANDOUT_STATE):
            said = self.tr(
                "These pages are for {}. When you have finished, close htrdesk and send this same file back."
            )
            offers = [(self.tr("Guidelines"), self.show_guidelines)] * bool(self._project.recall(GUIDELINES_STATE))
            desk.notices.tell("handout", said.format(own["name"]), *offers)

    def show_guidelines(self) -> None:
        dialog = WorkDialog(self._desk, QSize(560, 480))
        dialog.setWindowTitle(self.tr("Guidelines"))
        dialog.column.addWidget(text := QPlainTextEdit(self._project.recall(GUIDELINES_STATE, ""), readOnly=True))
        text.setAccessibleName(dialog.windowTitle())
        dialog.add_buttons()
        dialog.show()

    def hand_out(self) -> None:
        self._session.insist_on_saving()
        selected, project = self._desk.pages.selected(), self._project
        document = self._session.pages[selected[0]].document_id
        item = [each.id for each in self._session.pages.values() if each.document_id == document]
        about = self.tr("The file has these pages and nothing of any other. Hidden parts stay behind.")
        dialog = FormDialog(self._desk, self.tr("Hand pages out"), self.tr("Make the file"), about)
        name = dialog.add_text(self.tr("&Volunteer"), required=True)
        scopes = [
            (self.tr("The selected pages: {}").format(len(selected)), selected),
            (self.tr("This item's pages: {}").format(len(item)), item),
        ]
        pages = dialog.add_choice(self.tr("&Pages"), scopes if len(selected) > 1 else scopes[::-1])
        dialog.add(
            self.tr("&Guidelines"),
            guidelines := QPlainTextEdit(project.recall(GUIDELINES_STATE, ""), tabChangesFocus=True),
        )
        folder = dialog.add_folder(self.tr("Folder"), Settings().text("export/folder", str(Settings().work_folder())))

        def make() -> None:
            project.remember(GUIDELINES_STATE, guidelines.toPlainText())
            Settings().setValue("export/folder", folder.text())
            work = partial(
                handouts.hand_out, project, pages.value, name.text(), Path(folder.text().strip()).expanduser()
            )
            self._desk.jobs.go_through(self.tr("Making the file"), work, self._tell_made, self)

        dialog.ask(make)

    def choose_returned(self) -> None:
        kinds = self.tr("Files that volunteers have sent back (*{});;All files (*)").format(SUFFIX)
        self.merge(list(map(Path, QFileDialog.getOpenFileNames(self._desk, self.tr("Merge"), "", kinds)[0])))

    def merge(self, paths: Sequence[Path]) -> None:
        def work(path: Path, _: Callable[[int], None]) -> tuple[merging.Merged, int]:
            return merging.merge(self._project, path), len(review.conflicts(self._project))

        self._session.insist_on_saving()
        for path in paths:
            self._desk.jobs.go_through(self.tr("Merging"), partial(work, path), self._tell_merged, self)

    def undo_merge(self) -> None:
        self._session.insist_on_saving()
        task = self.tr("Undoing the merge")
        self._desk.jobs.go_through(task, lambda _: merging.undo_merge(self._project), self._session.record, self)

    def _tell_made(self, path: Path) -> None:
        self._session.refresh()
        self._desk.notices.tell("handout", self.tr("Send this file to the volunteer: {}").format(path))

    def _tell_merged(self, result: tuple[merging.Merged, int]) -> None:
        merged, unsettled = result
        self._session.record(merged.change)
        said, offers = [self.tr("Lines taken from {}: {}.").format(merged.name, merged.lines)], []
        if merged.pages_left_out:
            said.append(self.tr("Pages that no longer match, and were left out: {}.").format(merged.pages_left_out))
        if unsettled:
            said.append(self.tr("Lines that two people have changed: {}.").format(unsettled))
            offers.append((self.tr("Choose between them…"), lambda: ChangesDialog(self._desk).show()))
        offers.append((self.tr("Go through the changes…"), lambda: ChangesDialog(self._desk, merged.name).show()))
        self._desk.notices.dismiss("handout")
        self._desk.notices.tell("merged", " ".join(said), *offers)


class VolunteersDialog(WorkDialog):
    def __init__(self, desk: Desk, volunteering: Volunteering) -> None:
        super().__init__(desk, QSize(860, 400))
        self.setWindowTitle(self.tr("Volunteers"))
        self.list = table(
            self.windowTitle(), [self.tr("Volunteer"), self.tr("Pages"), self.tr("Handed out"), self.tr("Merged")]
        )
        for column, width in enumerate((170, 330, 150)):
            self.list.setColumnWidth(column, width)
        self.column.addWidget(self.list)
        self.add_buttons(
            ("merge", self.tr("&Merge files…"), volunteering.choose_returned),
            (
                "changes",
                self.tr("Their &changes…"),
                self._show_changes,
            ),
            (
                "back",
                self.tr("Stop &waiting"),
                lambda: [self.session.edit(handouts.call_back, each.id) for each in self._chosen()],
            ),
            ("undo", self.tr("&Undo the last merge"), volunteering.undo_merge),
        )
        self.reload()

    def reload(self) -> None:
        self.list.clear()
        self._handouts, pages, wording = handouts.handouts(self.project), self.session.pages, Wording()
        for each in self._handouts:
            names = [page.name for page in pages.values() if page.id in each.pages]
            span = " – ".join(dict.fromkeys(names[:1] + names[-1:]))
            merged = self.tr("not yet") if each.merged_at is None else wording.moment(each.merged_at)
            QTreeWidgetItem(self.list, [each.name, f"{len(names)}: {span}", wording.moment(each.made_at), merged])
        self.list.setCurrentIndex(self.list.model().index(len(self._handouts) - 1, 0))
        self.buttons["undo"].setEnabled(bool(merging.last_merge(self.project)))

    def _show_changes(self) -> None:
        for each in self._chosen():
            ChangesDialog(self.desk, each.name).show()

    def _chosen(self) -> list[handouts.Handout]:
        return [self._handouts[index.row()] for index in self.list.selectionModel().selectedRows()]
