"""An archive's work: the catalogue, tags, volunteers and originals."""

from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from htrdesk.document import tags
from htrdesk.document.page import PageStatus
from htrdesk.pipeline.options import GUIDELINES_STATE
from htrdesk.project.catalogue import arranging, scans
from htrdesk.project.edits.pages import set_status
from htrdesk.project.project import Change
from htrdesk.ui.archive.catalogue_dialog import CatalogueDialog
from htrdesk.ui.archive.changes_dialog import ChangesDialog
from htrdesk.ui.archive.index_dialog import IndexDialog
from htrdesk.ui.archive.tagging import Tagging
from htrdesk.ui.archive.volunteers import Volunteering, VolunteersDialog
from htrdesk.ui.commands.command import Command, Section
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.dialogs.work_dialog import WorkDialog
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.settings import Settings


class CollectionCommands(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session, self._project = desk, desk.session, desk.session.project
        self.volunteering, self._tagging = Volunteering(desk), Tagging(desk)

    def _page(self) -> object:
        return self._session.summary

    def _line(self) -> object:
        return self._session.line

    def collection(self) -> Section:
        desk, page, session, volunteering = self._desk, self._page, self._session, self.volunteering
        return [
            Command("catalogue", self.tr("&Catalogue…"), "Ctrl+Shift+C", partial(self._show, CatalogueDialog), page),
            Command("new_item", self.tr("A new &item starts here"), "Ctrl+Shift+S", self._start_item, page),
            Command("folios", self.tr("Number the &folios…"), "", self._number_folios, page),
            Command("filter", self.tr("Fi&lter the pages…"), "Ctrl+Shift+F", desk.filter_bar.ask, page),
            None,
            Command("reviewed", self.tr("&Reviewed"), "Ctrl+Shift+D", self._toggle_reviewed, page, self._is_reviewed),
            Command(
                "withhold",
                self.tr("&Withheld from publishing"),
                "",
                self._toggle_withheld,
                page,
                lambda: session.summary and session.summary.withheld,
            ),
            None,
            Command("hand_out", self.tr("&Hand pages out…"), "", volunteering.hand_out, page),
            Command("merge", self.tr("&Merge returned files…"), "", volunteering.choose_returned, page),
            Command(
                "volunteers", self.tr("&Volunteers…"), "", lambda: VolunteersDialog(desk, volunteering).show(), page
            ),
            Command("changes", self.tr("Changes and c&onflicts…"), "", partial(self._show, ChangesDialog), page),
            Command("history", self.tr("This line's histor&y…"), "Ctrl+Shift+H", self._show_history, self._line),
            Command(
                "guidelines",
                self.tr("&Guidelines"),
                "",
                volunteering.show_guidelines,
                lambda: self._project.recall(GUIDELINES_STATE),
            ),
            None,
            Command("relink", self.tr("Find originals that have move&d…"), "", self._relink, page),
            Command("replace_scan", self.tr("Replace this &scan…"), "", self._replace_scan, page),
        ]

    def tags(self) -> Section:
        tagging, line = self._tagging, self._line
        return [
            Command("tag_person", self.tr("&Person"), "Ctrl+5", partial(tagging.toggle, tags.PERSON), line),
            Command("tag_place", self.tr("P&lace"), "Ctrl+6", partial(tagging.toggle, tags.PLACE), line),
            Command(
                "tag_organisation", self.tr("&Organisation"), "Ctrl+7", partial(tagging.toggle, tags.ORGANISATION), line
            ),
            Command("tag_date", self.tr("&Date…"), "Ctrl+8", partial(tagging.ask, tags.DATE), line),
            Command(
                "tag_abbreviation", self.tr("&Abbreviation…"), "Ctrl+9", partial(tagging.ask, tags.ABBREVIATION), line
            ),
            Command("tag", self.tr("Any &kind, or change this tag…"), "Ctrl+Shift+T", tagging.ask, line),
            Command("untag", self.tr("&Remove the tags here"), "Ctrl+Shift+Backspace", tagging.remove, line),
            Command("tag_others", self.tr("Tag the other places &too…"), "Shift+F7", tagging.take_offer, line),
            None,
            Command("line_note", self.tr("&Note on this line…"), "Ctrl+Shift+J", tagging.note_on_line, line),
            Command("page_note", self.tr("Note on this pa&ge…"), "", tagging.note_on_page, self._page),
            None,
            Command("index", self.tr("&Index…"), "Ctrl+Shift+I", partial(self._show, IndexDialog), self._page),
        ]

    def _show(self, kind: type[CatalogueDialog | IndexDialog | ChangesDialog]) -> None:
        self._session.insist_on_saving()
        dialog: WorkDialog = next((each for each in self._desk.findChildren(kind) if each.isVisible()), None) or kind(
            self._desk
        )
        dialog.show()
        dialog.activateWindow()

    def _show_history(self) -> None:
        self._session.insist_on_saving()
        ChangesDialog(self._desk, int(self._session.line_id)).show()

    def _start_item(self) -> None:
        self._session.edit(arranging.toggle_start_of_item, self._session.page_id or 0)

    def _number_folios(self) -> None:
        session, pages = self._session, self._desk.pages.selected()
        dialog, order = (
            FormDialog(self._desk, self.tr("Number the folios"), self.tr("Number them")),
            list(session.pages.values()),
        )
        rest = order[order.index(first := session.pages[pages[0]]) :]
        root = session.documents[first.document_id].lineage[:1]
        scopes = [
            *[(self.tr("The selected pages"), pages)] * (len(pages) > 1),
            (
                self.tr("From here to the end of the item"),
                [each.id for each in rest if each.document_id == first.document_id],
            ),
            (
                self.tr("From here to the end of the collection"),
                [each.id for each in rest if session.documents[each.document_id].lineage[:1] == root],
            ),
        ]
        start, scope = dialog.add_text(self.tr("&Start with"), "1r"), dialog.add_choice(self.tr("&Pages"), scopes)
        dialog.form.addRow("", example := plain_label())

        def describe() -> None:
            labels = list(islice(arranging.folio_labels(start.text()), len(scope.value)))
            example.setText(", ".join([*labels[:3], "…", labels[-1]] if len(labels) > 4 else labels))
            dialog.confirm.setEnabled(bool(labels))

        for signal in (start.textChanged, scope.currentIndexChanged):
            signal.connect(describe)
        describe()
        dialog.ask(lambda: session.edit(arranging.number_folios, scope.value, start.text()))

    def _is_reviewed(self) -> bool:
        return bool(self._session.summary and self._session.summary.status == PageStatus.REVIEWED)

    def _toggle_reviewed(self) -> None:
        pages, status = (
            self._desk.pages.selected(),
            PageStatus.TRANSCRIBED if self._is_reviewed() else PageStatus.REVIEWED,
        )
        if any(self._session.pages[page].waiting for page in pages):
            self._desk.reported.emit(self.tr("A page cannot be marked as done before it has been read."))
        else:
            self._session.edit(set_status, pages, status, list(self._session.lines.values()))

    def _toggle_withheld(self) -> None:
        withheld = bool(self._session.summary and self._session.summary.withheld)
        self._session.edit(arranging.set_withheld, self._desk.pages.selected(), not withheld)

    def _relink(self) -> None:
        def tell(result: tuple[Change, int]) -> None:
            self._session.record(result[0])
            said = self.tr("Pages that have their original again: {}. Still without: {}.")
            self._desk.notices.tell("relinked", said.format(len(result[0].pages), result[1]))

        if name := QFileDialog.getExistingDirectory(
            self._desk, self.tr("Where the scans are now"), Settings().text("scans")
        ):
            work = partial(scans.relink, self._project, Path(name))
            self._desk.jobs.go_through(
                self.tr("Looking for the originals"), lambda prepare: work(partial(prepare, 0)), tell, self
            )

    def _replace_scan(self) -> None:
        self._session.insist_on_saving()
        page, title = self._session.page_id or 0, self.tr("A better scan of this page")
        if name := QFileDialog.getOpenFileName(self._desk, title, Settings().text("scans"))[0]:
            self._desk.jobs.go_through(
                title, lambda _: scans.replace_scan(self._project, page, Path(name)), self._session.record, self
            )
