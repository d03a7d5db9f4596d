"""Share a class's pages out among its pupils."""

from collections.abc import Callable
from itertools import zip_longest

from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QRadioButton, QSpinBox, QTreeWidgetItem, QWidget

from htrdesk.document.overview import PageSummary
from htrdesk.project.edits import writers as edit_writers
from htrdesk.ui.dialogs.form import FormDialog, table
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.session import Session


class PupilsDialog(FormDialog):
    def __init__(
        self, parent: QWidget, session: Session, jobs: FileJobs, pages: Callable[[], list[PageSummary]]
    ) -> None:
        """`pages` is asked again as more arrive."""
        super().__init__(parent)
        self.setWindowTitle(self.tr("Split into pupils"))
        self.confirm.setText(self.tr("Split"))
        self._session, self._jobs, self._pages = session, jobs, pages
        self.by_size = QRadioButton(self.tr("&Every pupil has this many pages:"))
        self.size_box = QSpinBox(minimum=1, maximum=9999)
        self.size_box.setAccessibleName(self.tr("Pages for each pupil"))
        self.by_marks = QRadioButton(self.tr("Use the places where I &marked “A new pupil starts here”"))
        marked = len(edit_writers.sheets_by_writer(pages())) > 1
        self.by_marks.setEnabled(marked)
        (self.by_marks if marked else self.by_size).setChecked(True)
        self.names = QPlainTextEdit(
            placeholderText=self.tr("Paste the class list here: one name a line, in the order of the pages.")
        )
        self.names.setAccessibleName(self.tr("Class list"))
        self.names.setTabChangesFocus(True)
        self.preview = table(self.tr("Preview"), [self.tr("Pages"), self.tr("Pupil"), ""])
        self.preview.setColumnWidth(0, 70)
        self.preview.setColumnWidth(1, 160)
        self.warning = plain_label(wrap=True)
        sizes, lists = QHBoxLayout(), QHBoxLayout()
        sizes.addWidget(self.by_size)
        sizes.addWidget(self.size_box)
        sizes.addStretch()
        lists.addWidget(self.names, 2)
        lists.addWidget(self.preview, 3)
        for part in (sizes, self.by_marks, lists, self.warning):
            self.form.addRow(part)
        self.resize(680, 480)
        self.size_box.valueChanged.connect(lambda: self.by_size.setChecked(True))
        for signal in (self.by_size.toggled, self.size_box.valueChanged, self.names.textChanged, jobs.changed):
            signal.connect(self._show_preview)
        self.accepted.connect(self._split)
        self._show_preview()

    def _plan(self) -> tuple[list[list[int]], list[str]]:
        names = edit_writers.parse_names(self.names.toPlainText())
        if self.by_marks.isChecked():
            return edit_writers.sheets_by_writer(self._pages()), names
        return edit_writers.sheets_of_size(self._pages(), self.size_box.value()), names

    def _show_preview(self) -> None:
        sheets, names = self._plan()
        numbers = {page.id: number for number, page in enumerate(self._pages(), 1)}
        self.preview.clear()
        planned = edit_writers.planned_writers(self._session.project, sheets, names)
        writers = self._session.writers
        named = {
            page.writer_id for page in self._pages() if page.writer_id in writers and writers[page.writer_id].named
        }
        for pages, name, known in zip_longest(sheets, names, planned):
            name, known = (name, known) if names else (writers[known].name, known) if known in named else ("", None)
            span = (
                "–".join(dict.fromkeys(str(numbers[page]) for page in (pages[0], pages[-1])))
                if pages
                else self.tr("none")
            )
            QTreeWidgetItem(
                self.preview, [span, name or self.tr("(no name)"), self.tr("already known") if known else ""]
            )
        mismatch = self.tr("Names: {}. Sets of pages: {}. They must be equal: take absent pupils out of the list.")
        if self._jobs.adding:  # Those that came after the split would all go to the last pupil.
            self.warning.setText(self.tr("Pages are still being added. You can split them once they are all here."))
        elif names and len(names) != len(sheets):  # One absence would give every later pupil someone else's work.
            self.warning.setText(mismatch.format(len(names), len(sheets)))
        elif not names and len(edit_writers.sheets_by_writer(self._pages())) > 1 and named - set(planned):
            self.warning.setText(
                self.tr("This would take pages away from pupils who have names. Paste the class list.")
            )
        else:
            self.warning.clear()
        self.confirm.setEnabled(not self.warning.text())

    def _split(self) -> None:
        self._session.edit(edit_writers.assign_pupils, *self._plan())
