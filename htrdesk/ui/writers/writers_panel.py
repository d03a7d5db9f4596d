"""The project's writers, and the examples that teach the chosen one's hand."""

from functools import partial
from pathlib import Path

from natsort import natsorted, ns
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QMenu,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from htrdesk.document.errors import FileError
from htrdesk.document.overview import ExampleEntry, Writer
from htrdesk.document.page import Pixels
from htrdesk.pipeline.options import ProjectKind
from htrdesk.project.edits import writers as edit_writers
from htrdesk.project.writers.accuracy import WriterAccuracy, writer_accuracy
from htrdesk.project.writers.examples import example_specimens
from htrdesk.project.writers.forgetting import lines_of_others
from htrdesk.project.writers.writer_files import WRITER_SUFFIX, export_writer, import_writer
from htrdesk.system.output_files import file_stem
from htrdesk.ui.dialogs.form import FormDialog, table
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.jobs.worker import Worker
from htrdesk.ui.qt.ink_list import Entry, InkList
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.session import Session
from htrdesk.ui.writers.accuracy_dialog import AccuracyDialog


class WritersPanel(QWidget):
    def __init__(self, session: Session, jobs: FileJobs, worker: Worker) -> None:
        """`jobs` writes files away from the window's thread, and `worker` does quick jobs there."""
        super().__init__()
        self._session, self._jobs, self._worker = session, jobs, worker
        self._listed: list[Writer] = []
        self.writers = table(self.tr("Writers"), [self.tr("Writer"), self.tr("Pages"), self.tr("Lines")])
        header = self.writers.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.examples = InkList(self.tr("Lines that teach this hand"))
        self.examples.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.remove_button = QPushButton(self.tr("Remove example"))
        self.remove_button.clicked.connect(self._remove_examples)
        self.tunes = QCheckBox(self.tr("Tune the model to this hand"))
        self.tunes.setToolTip(self.tr("Untick to read this writer with the model as it was shipped"))
        self.tunes.clicked.connect(self._set_tuning)
        self.learns = QCheckBox(self.tr("Learn from untyped lines too"))
        self.learns.setToolTip(self.tr("Only for pages that are all in this one hand"))
        self.learns.clicked.connect(self._set_learning)
        self.tuning_state = plain_label(wrap=True)
        self.menu = QMenu(self)
        self._more = more = QPushButton()
        more.setMenu(self.menu)
        buttons = QHBoxLayout()
        buttons.addWidget(more)
        buttons.addWidget(self.remove_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 0)
        layout.addWidget(self.writers, 2)
        layout.addLayout(buttons)
        layout.addWidget(self.tunes)
        layout.addWidget(self.learns)
        layout.addWidget(self.tuning_state)
        layout.addWidget(plain_label(self.tr("Lines that teach this hand:")))
        layout.addWidget(self.examples, 3)
        self.writers.currentItemChanged.connect(self._list_examples)
        self.writers.itemDoubleClicked.connect(self.rename)
        self.examples.itemSelectionChanged.connect(self._enable_removing)
        self.examples.itemActivated.connect(self._open_example)
        session.writers_changed.connect(self._list_writers)
        session.kind_changed.connect(self._choose_words)
        self._choose_words()

    @property
    def _in_class(self) -> bool:
        return self._session.kind == ProjectKind.CLASS

    def _choose_words(self) -> None:
        self._more.setText(word := self.tr("Pupil") if self._in_class else self.tr("Writer"))
        self.writers.headerItem().setText(0, word)

    @property
    def writer(self) -> Writer | None:
        """The one chosen here while the panel shows, and otherwise the open page's."""
        row = self.writers.currentIndex().row()
        if self.isVisible() and 0 <= row < len(self._listed):
            return self._listed[row]
        return self._session.writers.get(self._session.summary.writer_id) if self._session.summary else None

    def choices(self) -> list[tuple[str, int]]:
        """Each writer's name and id, in this panel's order."""
        return [(writer.name, writer.id) for writer in self._in_order()]

    def rename(self) -> None:
        if writer := self.writer:
            dialog = FormDialog(self, self.tr("Rename"), self.tr("Rename"))
            name = dialog.add_text(self.tr("&Name"), writer.name, required=True)
            dialog.ask(lambda: self._session.edit(edit_writers.rename_writer, writer.id, name.text()))

    def show_accuracy(self) -> None:
        if writer := self.writer:
            self._session.save()
            self._worker.submit(
                lambda job: job.send(
                    self._open_accuracy, writer.name, writer_accuracy(self._session.project, writer.id)
                )
            )

    def _open_accuracy(self, name: str, accuracy: WriterAccuracy) -> None:
        AccuracyDialog(self, name, accuracy).open()

    def export(self) -> None:
        if writer := self.writer:
            name = QFileDialog.getSaveFileName(
                self, self.tr("Export writer"), file_stem(writer.name) + WRITER_SUFFIX, self._filter()
            )[0]
            if name:
                target = Path(name if name.endswith(WRITER_SUFFIX) else name + WRITER_SUFFIX)
                if target != Path(name) and target.exists():
                    raise FileError(target, "a file of this name is already there")
                self._jobs.run(partial(export_writer, self._session.project, writer, target))

    def import_(self) -> None:
        if name := QFileDialog.getOpenFileName(self, self.tr("Import writer"), "", self._filter())[0]:
            before = {writer.id: writer.examples for writer in self._session.writers.values()}
            self._session.edit(import_writer, Path(name))
            gains = [(each.name, each.examples - before.get(each.id, 0)) for each in self._session.writers.values()]
            said = (self.tr("Examples added to {}: {}.").format(*gain) for gain in gains if gain[1])
            self._jobs.reported.emit(next(said, self.tr("That writer's examples were all here already.")))

    def forget(self) -> None:
        """The writer is chosen in the dialog, since one can outlast all the project's pages and this panel."""
        warning = self.tr(
            "Their examples are erased, and so is their name, in titles and file names too. "
            "The project's backups are deleted. This cannot be undone, and nor can anything that you did before it. "
            "Original scans, exports and your own copies of the project are not touched."
        )
        title = self.tr("Forget this pupil") if self._in_class else self.tr("Forget this writer")
        dialog = FormDialog(self, title, self.tr("Forget"), warning)
        dialog.confirm_is_default = False
        writer = dialog.add_choice(self._more.text(), self.choices())
        writer.choose(self.writer and self.writer.id)
        with_pages = QCheckBox(self.tr("Erase their &pages and text too"))
        dialog.form.addRow(with_pages)
        dialog.form.addRow(consequence := plain_label(wrap=True))

        def describe() -> None:
            if not with_pages.isChecked():
                consequence.setText(self.tr("Their pages stay as they are, with any name that is written on them."))
            elif others := lines_of_others(self._session.project, writer.value):
                staying = self.tr(
                    "Lines by other writers on those pages: {}. They stay, with the rest of the page blank."
                )
                consequence.setText(staying.format(others))
            else:
                consequence.clear()

        with_pages.toggled.connect(describe)
        writer.currentIndexChanged.connect(describe)
        describe()
        if self._jobs.busy:  # More of their pages may be on the way, and an export would miss those erased.
            dialog.form.addRow(wait := plain_label(self.tr("Waiting for the work on files to finish…")))
            dialog.confirm.setEnabled(False)
            self._jobs.finished.connect(wait.hide)
            self._jobs.finished.connect(dialog.allow)
        dialog.ask(lambda: self._session.forget(writer.value, with_pages.isChecked()))

    def showEvent(self, event: QShowEvent) -> None:
        self.writers.clear()
        self._list_writers()

    def _filter(self) -> str:
        return self.tr("htrdesk writers (*{})").format(WRITER_SUFFIX)

    def _in_order(self) -> list[Writer]:
        return natsorted(self._session.writers.values(), lambda writer: writer.name, alg=ns.IGNORECASE)

    def _list_writers(self) -> None:
        if not self.isVisible():
            return
        chosen = self.writer
        self.writers.clear()
        self._listed = self._in_order()
        for writer in self._listed:
            item = QTreeWidgetItem(self.writers, [writer.name, str(writer.pages), str(writer.examples)])
            if chosen and writer.id == chosen.id:
                self.writers.setCurrentItem(item)

    def _list_examples(self) -> None:
        writer, pages = self.writer if self.writers.currentItem() else None, self._session.pages
        self.examples.set_entries(
            [
                Entry(
                    each,
                    each.text,
                    pages[each.page_id].name if each.page_id in pages else self.tr("kept without its page"),
                    partial(self._ink, each),
                )
                for each in (self._session.project.examples(writer.id) if writer else ())
            ]
        )
        self._enable_removing()
        self._show_tuning(writer)

    def _show_tuning(self, writer: Writer | None) -> None:
        self.tunes.setEnabled(writer is not None)
        self.tunes.setChecked(bool(writer and writer.tunes))
        self.learns.setEnabled(bool(writer and writer.tunes))
        self.learns.setChecked(bool(writer and writer.tunes and writer.learns))
        if writer and writer.tunes and writer.learnt_from:
            said = self.tr("Pages learnt from: {}. Typed lines: {}.")
            self.tuning_state.setText(said.format(writer.learnt_from, writer.tuned_on))
        elif writer and writer.tunes and writer.tuned_on:
            self.tuning_state.setText(self.tr("Tuned on {} lines.").format(writer.tuned_on))
        else:
            self.tuning_state.setText(self.tr("Read with the shipped model.") if writer else "")

    def _set_tuning(self, tunes: bool) -> None:
        if writer := self.writer:
            self._session.reading.stop_learning()
            self._session.edit(edit_writers.set_tuning, writer.id, tunes)

    def _set_learning(self, learns: bool) -> None:
        if writer := self.writer:
            self._session.reading.stop_learning()
            self._session.edit(edit_writers.set_learning, writer.id, learns)

    def _ink(self, example: ExampleEntry) -> Pixels | None:
        return next((specimen.picture for _, specimen in example_specimens(self._session.project, [example])), None)

    def _enable_removing(self) -> None:
        self.remove_button.setEnabled(bool(self.examples.selectedIndexes()))

    def _remove_examples(self) -> None:
        self._session.edit(edit_writers.remove_examples, self.examples.selected_values())

    def _open_example(self) -> None:
        for example in self.examples.selected_values()[:1]:
            if example.page_id in self._session.pages:
                self._session.open_page(example.page_id, str(example.id))
