"""The tree of collections, series and items, with each one's description and progress."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import (
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QScrollArea,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from htrdesk.document.collection import COLLECTION, ESSENTIAL_FIELDS, ITEM, SERIES, USUAL_FIELDS, Document
from htrdesk.document.page import PageStatus
from htrdesk.document.text import clean
from htrdesk.project.catalogue import sheet
from htrdesk.project.catalogue.arranging import PageFilter, lineage, progress, tree_of
from htrdesk.project.edits import documents as edits
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.export_dialog import list_separator
from htrdesk.ui.dialogs.form import Choice, FormDialog
from htrdesk.ui.dialogs.work_dialog import WorkDialog
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.wording import Wording

_NUMBER = Qt.ItemDataRole.UserRole


def _number(item: QTreeWidgetItem | None) -> int | None:
    return item.data(0, _NUMBER) if item else None


class _Tree(QTreeWidget):
    dropped_on = Signal(object)

    def dropEvent(self, event: QDropEvent) -> None:
        target = self.itemAt(event.position().toPoint())
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.setState(self.State.NoState)
        self.dropped_on.emit(_number(target))


class CatalogueDialog(WorkDialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, QSize(1060, 620))
        self.setWindowTitle(self.tr("Catalogue"))
        self.items: dict[int, QTreeWidgetItem] = {}
        self.fields: dict[str, QLineEdit] = {}
        self._shown = self.session.summary.document_id if self.session.summary else None
        self.tree, self._wording = _Tree(), Wording(self)
        self.tree.setAccessibleName(self.windowTitle())
        self.tree.setHeaderLabels([self.tr("Title"), self.tr("Reference code"), self.tr("Pages"), self.tr("Done")])
        self.tree.setUniformRowHeights(True)
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.tree.setDragDropMode(QTreeWidget.DragDropMode.InternalMove)
        for column, width in enumerate((250, 130, 55, 55)):
            self.tree.setColumnWidth(column, width)
        self.level, self.state = (
            Choice([(text, level) for level, text in self._wording.levels().items()]),
            plain_label(wrap=True),
        )
        side, middle = QScrollArea(widgetResizable=True), QHBoxLayout()
        side.setFrameShape(QScrollArea.Shape.NoFrame)
        side.setWidget(holder := QWidget())
        self._form = QFormLayout(holder)
        self._form.addRow(self.state)
        self._form.addRow(self.tr("&Level"), self.level)
        names = self.tr("Title"), self.tr("Reference code"), self.tr("Date"), self.tr("Creator"), self.tr("Extent")
        names += self.tr("Description"), self.tr("Repository"), self.tr("Rights")  # type: ignore[assignment]
        for name, label in zip((*ESSENTIAL_FIELDS, *USUAL_FIELDS), names, strict=True):
            self._add_field(name, label)
        middle.addWidget(self.tree, 3)
        middle.addWidget(side, 2)
        self.column.addLayout(middle)
        self.add_buttons(
            ("group", self.tr("&Put into…"), self._ask_for_a_parent),
            (
                "remove",
                self.tr("&Remove this level"),
                lambda: self.session.edit(edits.remove_collection, self._shown or 0),
            ),
            ("field", self.tr("New &field…"), self._ask_for_a_field),
            ("only", self.tr("&Show only these pages"), lambda: self.session.set_filter(PageFilter(self._shown))),
            last=False,
        )
        self.add_buttons(("import", self.tr("&Import…"), self._import), ("export", self.tr("&Export…"), self._export))
        self.tree.currentItemChanged.connect(self._choose)
        self.tree.itemActivated.connect(self._open)
        self.tree.dropped_on.connect(self._move)
        self.level.activated.connect(self._save)
        self.finished.connect(self._save)
        self.reload()

    def reload(self) -> None:
        tree, documents = tree_of(self.project), self.session.documents
        self._counts = progress(tree, self.session.pages.values())
        order = sheet.in_order(tree, self.session.pages.values())
        order = [each for each in order if self._counts[each] or documents[each].level != ITEM]
        if [(each, tree[each]) for each in order] != [
            (number, _number(item.parent())) for number, item in self.items.items()
        ]:
            self._build(order, tree)
        for number, item in self.items.items():
            entry, counts = documents[number], self._counts[number]
            done = sum(count for status, count in counts.items() if status.is_finished)
            for column, text in enumerate(
                (entry.title, entry.reference, str(counts.total()), f"{100 * done // max(counts.total(), 1)}%")
            ):
                item.setText(column, text)
        for name in dict.fromkeys(name for each in documents.values() for name, _ in each.fields):
            self._add_field(name, name)
        self._fill()

    def _build(self, order: list[int], tree: dict[int, int | None]) -> None:
        self.tree.blockSignals(True)
        self.tree.clear()
        self.items = {}
        for number in order:
            self.items[number] = item = QTreeWidgetItem(self.items.get(tree[number] or 0) or self.tree)
            item.setData(0, _NUMBER, number)
        self.tree.expandAll()
        self._shown = self._shown if self._shown in self.items else next(iter(self.items), None)
        if self._shown:
            self.tree.setCurrentItem(self.items[self._shown])
        self.tree.blockSignals(False)

    def _add_field(self, name: str, label: str) -> None:
        if name not in self.fields:
            self.fields[name] = field = QLineEdit()
            field.setAccessibleName(label)
            field.editingFinished.connect(self._save)
            self._form.addRow(plain_label(label), field)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        self._save()
        self._shown = _number(item)
        self._fill()

    def _fill(self) -> None:
        entry, counts = (
            self.session.documents.get(self._shown or 0, Document()),
            self._counts.get(self._shown or 0, Counter[PageStatus]()),
        )
        values = dict(entry.fields) | {name: getattr(entry, name) for name in ESSENTIAL_FIELDS}
        for name, field in self.fields.items():
            if not field.isModified() and field.text() != values.get(name, ""):
                field.setText(values.get(name, ""))
                field.setCursorPosition(0)
        self.level.choose(entry.level)
        self.state.setText(" · ".join(f"{text}: {counts[status]}" for status, text in self._wording.statuses().items()))
        self.buttons["remove"].setEnabled(entry.level != ITEM)

    def _save(self) -> None:
        typed = {name: field.text() for name, field in self.fields.items() if field.isModified()}
        for name in typed:
            self.fields[name].setModified(False)
        if (entry := self.session.documents.get(self._shown or 0)) and (typed or self.level.hasFocus()):
            essential: dict[str, Any] = {name: typed.pop(name) for name in ESSENTIAL_FIELDS if name in typed}
            fields = tuple(each for each in (dict(entry.fields) | typed).items() if each[1].strip())
            level = self.level.value if self.level.hasFocus() else entry.level
            self.session.edit(
                edits.describe_document, self._shown or 0, replace(entry, fields=fields, level=level, **essential)
            )

    def _open(self) -> None:
        tree = tree_of(self.project)
        own = (page.id for page in self.session.pages.values() if (self._shown or 0) in lineage(tree, page.document_id))
        if page := next(own, None):
            self.session.open_page(page)

    def _selected(self) -> list[int]:
        return [item.data(0, _NUMBER) for item in self.tree.selectedItems()]

    def _move(self, parent: int | None) -> None:
        if parent and self.session.documents[parent].level == ITEM:
            parent = tree_of(self.project)[parent]
        self.session.edit(edits.put_into, self._selected(), parent)

    def _ask_for_a_parent(self) -> None:
        dialog, documents = (
            FormDialog(self, self.tr("Put the chosen entries into"), self.tr("OK")),
            self.session.documents,
        )
        known = [(documents[number].title, number) for number in self.items if documents[number].level != ITEM]
        new = [(self.tr("A new series"), SERIES), (self.tr("A new collection"), COLLECTION)]
        where = dialog.add_choice(
            self.tr("&Into"), [*(new if known else new[::-1]), *known, (self.tr("The top level"), None)]
        )
        title = dialog.add_text(self.tr("&Title"))
        where.currentIndexChanged.connect(lambda: title.setEnabled(isinstance(where.value, str)))

        def move() -> None:
            if isinstance(where.value, str):
                name = title.text().strip() or self._wording.levels()[where.value]
                self.session.edit(edits.put_into, self._selected(), Document(name, level=where.value))
            else:
                self._move(where.value)

        dialog.ask(move)

    def _ask_for_a_field(self) -> None:
        dialog = FormDialog(self, self.tr("New field"), self.tr("OK"))
        name = dialog.add_text(self.tr("&Name"), required=True)
        dialog.ask(lambda: self._add_field(clean(name.text()), clean(name.text())))

    def _import(self) -> None:
        self._save()
        if name := QFileDialog.getOpenFileName(self, self.windowTitle(), "", "Excel, CSV (*.xlsx *.csv *.txt)")[0]:
            self.desk.jobs.go_through(
                self.tr("Importing"),
                lambda _: sheet.import_catalogue(self.project, Path(name)),
                partial(_tell, self.desk),
                self.desk,
            )

    def _export(self) -> None:
        self._save()
        if target := self.ask_for_a_table(self.windowTitle()):
            self.desk.jobs.write_after_reading(
                None, partial(sheet.export_catalogue, self.project, target, list_separator())
            )


def _tell(desk: Desk, imported: sheet.Imported) -> None:
    desk.session.record(imported.change)
    said = QCoreApplication.translate("CatalogueDialog", "Rows taken into the catalogue: {}.").format(imported.matched)
    if rest := imported.unmatched:
        said += " " + QCoreApplication.translate("CatalogueDialog", "Rows that match nothing here: {} ({}).").format(
            len(rest), ", ".join(rest[:8])
        )
    desk.notices.tell("catalogue", said)
