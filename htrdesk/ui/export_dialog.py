"""Choose what to export, as what, and where."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QCheckBox, QFileDialog, QHBoxLayout, QLineEdit, QPushButton, QWidget

from htrdesk.export.formats import FORMATS
from htrdesk.export.options import ExportOptions
from htrdesk.ui.dialogs import FormDialog
from htrdesk.ui.file_jobs import FileJobs
from htrdesk.ui.session import Session
from htrdesk.ui.settings import Settings
from htrdesk.workflow.options import FilePer


class ExportDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, jobs: FileJobs, selected: list[int]) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Export"))
        self.confirm.setText(self.tr("Export"))
        self._session, self._jobs, self._settings = session, jobs, Settings()
        open_page, document = session.page_id, session.summary.document_id if session.summary else None
        siblings = [page for page in session.pages.values() if page.document_id == document]
        scopes = [
            (self.tr("This document"), lambda page: page.document_id == document),
            (self.tr("This page"), lambda page: page.id == open_page),
            (self.tr("The selected pages"), lambda page: page.id in selected),
            (self.tr("The whole project"), lambda _: True),
        ]
        self.scope = self.add_choice(self.tr("&Pages"), scopes)
        self.scope.setCurrentIndex(2 if len(selected) > 1 else 0)
        names = {
            "txt": self.tr("Plain text"),
            "docx": self.tr("Word document"),
            "pdf": self.tr("Searchable PDF"),
            "csv": self.tr("Spreadsheet (CSV)"),
            "page": "PAGE XML",
            "alto": "ALTO XML",
            "tei": "TEI XML",
            "json": "JSON",
        }
        self.format = self.add_choice(self.tr("&Format"), [(names[name], name) for name in names])
        self.format.choose(self._settings.text("export/format"))
        groupings = (
            self.tr("each document"),
            self.tr("each writer or pupil"),
            self.tr("each page"),
            self.tr("everything"),
        )
        self.per = self.add_choice(self.tr("&One file for"), list(zip(groupings, FilePer, strict=True)))
        if len({page.writer_id for page in siblings}) > 1:
            self.per.choose(FilePer.WRITER)
        self.accepted_only = QCheckBox(self.tr("Only the &accepted lines"))
        self.flow = QCheckBox(self.tr("&Join lines into paragraphs"))
        self.highlight = QCheckBox(self.tr("&Highlight the words that need checking"))
        self.with_scans = QCheckBox(self.tr("Put the &scan beside the text"))
        for box in (self.accepted_only, self.flow, self.highlight, self.with_scans):
            self.form.addRow("", box)
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self.folder = QLineEdit(self._settings.text("export/folder", documents))
        self.folder.setAccessibleName(self.tr("Folder"))
        browse = QPushButton(self.tr("&Choose…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        row = QHBoxLayout()
        row.addWidget(self.folder)
        row.addWidget(browse)
        self.form.addRow(self.tr("Folder"), row)
        self.format.currentIndexChanged.connect(self._offer_what_applies)
        self.folder.textChanged.connect(self._offer_what_applies)
        self.accepted.connect(self._export)
        self._offer_what_applies()

    def _offer_what_applies(self) -> None:
        name = self.format.value
        self.per.setEnabled(not FORMATS[name].one_page)
        self.flow.setEnabled(name in ("txt", "docx"))
        self.highlight.setEnabled(name == "docx")
        self.with_scans.setEnabled(name == "docx")
        self.confirm.setEnabled(bool(self.folder.text().strip()))

    def _browse(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Export to"), self.folder.text()):
            self.folder.setText(folder)

    def _export(self) -> None:
        self._settings.setValue("export/format", self.format.value)
        self._settings.setValue("export/folder", self.folder.text())
        self._session.insist_on_saving()
        options = ExportOptions(
            *(box.isChecked() for box in (self.accepted_only, self.flow, self.highlight, self.with_scans))
        )
        self._jobs.export(
            self.scope.value, Path(self.folder.text().strip()).expanduser(), self.format.value, self.per.value, options
        )
