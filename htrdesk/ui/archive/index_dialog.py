"""The index of tagged names, each with its spellings and its places."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QTreeWidget, QTreeWidgetItem

from htrdesk.document.name_index import IndexEntry
from htrdesk.project.catalogue import names
from htrdesk.project.search import Hit, hit_picture
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.export_dialog import list_separator
from htrdesk.ui.dialogs.form import FormDialog, table
from htrdesk.ui.dialogs.work_dialog import WorkDialog
from htrdesk.ui.qt.ink_list import Entry, InkList
from htrdesk.ui.qt.wording import Wording


class IndexDialog(WorkDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, QSize(980, 560))
        self.setWindowTitle(self.tr("Index"))
        self.entries: list[IndexEntry[int]] = []
        headings = [self.tr("Name"), self.tr("Kind"), self.tr("Times"), self.tr("Spellings"), self.tr("Authority id")]
        self.names, self.places, middle = table(self.windowTitle(), headings), InkList(self.tr("Places")), QHBoxLayout()
        self.names.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        for column, width in enumerate((160, 100, 60, 150)):
            self.names.setColumnWidth(column, width)
        middle.addWidget(self.names, 2)
        middle.addWidget(self.places, 1)
        self.column.addLayout(middle)
        self.add_buttons(
            ("describe", self.tr("&Name and authority id…"), self._describe),
            ("merge", self.tr("&Merge the chosen entries…"), self._describe),
            ("export", self.tr("&Export…"), self._export),
        )
        self.names.itemSelectionChanged.connect(self._list_places)
        self.names.itemActivated.connect(self._describe)
        self.places.itemActivated.connect(self._open)
        self.reload()

    def reload(self) -> None:
        row, self.entries, wording = (
            max(self.names.currentIndex().row(), 0),
            names.project_index(self.project),
            Wording(),
        )
        self.names.clear()
        for each in self.entries:
            cells = [
                each.name,
                wording.kind(each.kind),
                str(len(each.places)),
                ", ".join(each.spellings),
                each.authority,
            ]
            QTreeWidgetItem(self.names, cells)
        self.names.setCurrentIndex(self.names.model().index(min(row, len(self.entries) - 1), 0))
        self._list_places()

    def _chosen(self) -> list[IndexEntry[int]]:
        return [self.entries[index.row()] for index in self.names.selectionModel().selectedRows()]

    def _list_places(self) -> None:
        chosen, pages = self._chosen(), self.session.pages
        hits = (
            Hit(page, line.id, line.text, span.start, span.end) for each in chosen for page, line, span in each.places
        )
        self.places.set_entries(
            [
                Entry(hit, hit.text, pages[hit.page].name, partial(hit_picture, self.project, hit))
                for hit in hits
                if hit.page in pages
            ]
        )
        self.buttons["describe"].setEnabled(len(chosen) == 1)
        self.buttons["merge"].setEnabled(len(chosen) > 1 and len({each.kind for each in chosen}) == 1)

    def _open(self) -> None:
        for hit in self.places.selected_values():
            self.session.open_page(hit.page, hit.line, hit.start, hit.end)

    def _describe(self) -> None:
        if not (chosen := sorted(self._chosen(), key=lambda each: -len(each.places))):
            return
        dialog = FormDialog(
            self, self.tr("Entry in the index"), self.tr("OK"), self.tr("The text itself stays as it was written.")
        )
        name = dialog.add_text(self.tr("&Name"), chosen[0].name, required=True)
        authority = dialog.add_text(
            self.tr("&Authority id"), next(filter(None, (each.authority for each in chosen)), "")
        )
        dialog.ask(lambda: self.session.edit(names.describe_entries, chosen, name.text(), authority.text()))

    def _export(self) -> None:
        if target := self.ask_for_a_table(self.windowTitle()):
            self.desk.jobs.write_after_reading(
                None, partial(names.export_index, self.project, target, list_separator())
            )
