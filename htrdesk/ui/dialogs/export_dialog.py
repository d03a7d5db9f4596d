"""Choose what to export, as what, and where."""

import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLocale, QSettings, QStandardPaths
from PySide6.QtWidgets import QCheckBox, QWidget

from htrdesk.document.errors import UsageError
from htrdesk.document.tags import Version
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.conventions import CONVENTIONS
from htrdesk.formats.exports.options import SEPARATORS, ExportOptions
from htrdesk.pipeline.exporting import shows_ink
from htrdesk.pipeline.options import FilePer, ProjectKind
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.session import Session
from htrdesk.ui.settings import Settings

_CONVENTION, _ADDRESS = "convention", "address of the edition"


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
            "html": self.tr("Web edition"),
            "xlsx": self.tr("Excel sheet of the tables"),
            "csv": self.tr("Spreadsheet of the lines (CSV)"),
            "page": "PAGE XML",
            "page2013": self.tr("PAGE XML for Transkribus"),
            "alto": "ALTO XML",
            "tei": "TEI XML",
            "json": "JSON",
        }
        self.format = self.add_choice(self.tr("&Format"), [(names[name], name) for name in names])
        in_class = session.kind == ProjectKind.CLASS
        self._last_format = f"export/format of a {session.kind}" if session.kind else "export/format"
        usual = "docx" if in_class else "pdf" if session.kind else ""
        self.format.choose(self._settings.text(self._last_format, usual))
        groupings = (
            self.tr("each document"),
            self.tr("each pupil") if in_class else self.tr("each writer"),
            self.tr("each page"),
            self.tr("everything"),
        )
        self.per = self.add_choice(self.tr("&One file for"), list(zip(groupings, FilePer, strict=True)))
        if session.kind != ProjectKind.COLLECTION and len({page.writer_id for page in siblings}) > 1:
            self.per.choose(FilePer.WRITER)
        versions = self.tr("As typed"), self.tr("Diplomatic"), self.tr("Reading text")
        self.version = self.add_choice(self.tr("&Text"), list(zip(versions, ("", *Version), strict=True)))
        presets = self.tr("In words"), self.tr("Library of Congress"), self.tr("Leiden"), self.tr("Our own")
        self.preset = self.add_choice(
            self.tr("Mar&ks are written"), list(zip(presets, (*CONVENTIONS, ""), strict=True))
        )
        self.rules = self.add_text("", session.project.recall(_CONVENTION, CONVENTIONS["words"]))
        self.rules.setCursorPosition(0)
        self.rules.setAccessibleName(self.tr("Rules for marks"))
        self.address = self.add_text(self.tr("Web address, for &IIIF"), session.project.recall(_ADDRESS, ""))
        self.address.setPlaceholderText("https://")
        self.preset.activated.connect(lambda: self.rules.setText(CONVENTIONS.get(self.preset.value, self.rules.text())))
        boxes = {
            "accepted_only": self.tr("Only the &accepted lines"),
            "flow": self.tr("&Join lines into paragraphs"),
            "show_marks": self.tr("Keep struck-out text, and show &marks"),
            "highlight": self.tr("&Highlight the words that need checking"),
            "with_scans": self.tr("Put the &scan beside the text"),
            "deleted_ink": self.tr("Keep the ink of &deleted lines"),
            "with_writers": self.tr("Give the &writers' names"),
        }
        self.boxes = {option: QCheckBox(text) for option, text in boxes.items()}
        for box in self.boxes.values():
            self.form.addRow("", box)
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        self.folder = self.add_folder(self.tr("Folder"), self._settings.text("export/folder", documents))
        self.boxes["with_scans"].toggled.connect(self._offer_what_applies)
        self.boxes["show_marks"].toggled.connect(self._offer_what_applies)
        self.version.currentIndexChanged.connect(self._offer_what_applies)
        for field in (self.rules, self.address):
            field.textChanged.connect(self._offer_what_applies)
        self.format.currentIndexChanged.connect(self._propose_names)
        self._propose_names()
        self.format.currentIndexChanged.connect(self._offer_what_applies)
        self.folder.textChanged.connect(self._offer_what_applies)
        self.accepted.connect(self._export)
        self._offer_what_applies()

    def _offer_what_applies(self) -> None:
        name = self.format.value
        self.form.setRowVisible(self.per, not (FORMATS[name].one_page or FORMATS[name].is_a_folder))
        archival = self._session.kind != ProjectKind.CLASS
        self.form.setRowVisible(self.version, archival and name in ("txt", "docx", "pdf", "html"))
        self.form.setRowVisible(self.address, name == "html")
        for field in (self.preset, self.rules):
            self.form.setRowVisible(field, archival and self._spells_marks_out)
        self.preset.choose(next((own for own, rules in CONVENTIONS.items() if rules == self.rules.text()), ""))
        applies = {
            "flow": name in ("txt", "docx"),
            "show_marks": name in ("txt", "csv", "xlsx", "pdf"),
            "highlight": name == "docx",
            "with_scans": name == "docx",
            "deleted_ink": shows_ink(name, ExportOptions(with_scans=self.boxes["with_scans"].isChecked())),
            "with_writers": name in ("csv", "page", "page2013", "alto", "tei"),
        }
        for option, applicable in applies.items():
            self.form.setRowVisible(self.boxes[option], applicable)
        try:
            self.confirm.setEnabled(bool(self._options() and self.folder.text().strip()))
        except UsageError:
            self.confirm.setEnabled(False)
        self._layout.activate()
        self.resize(self.width(), self.sizeHint().height())

    def _propose_names(self) -> None:
        """A spreadsheet shows them in a column. In PAGE and ALTO they would travel unseen."""
        self.boxes["with_writers"].setChecked(self.format.value == "csv")
        if self.format.value == "html":  # A part would take the place of the whole edition.
            self.scope.setCurrentIndex(self.scope.count() - 1)

    @property
    def _spells_marks_out(self) -> bool:
        shown = self.boxes["show_marks"].isChecked() or self.version.value == Version.DIPLOMATIC
        return shown and self.format.value in ("txt", "csv", "xlsx")

    def _options(self) -> ExportOptions:
        ticked: dict[str, Any] = {option: box.isChecked() for option, box in self.boxes.items()}
        return ExportOptions(
            **ticked,
            separator=list_separator(),
            locale=QLocale().name(),
            text=self.version.value * self.form.isRowVisible(self.version),
            convention=self.rules.text() * self._spells_marks_out,
            address=self.address.text().strip() * (self.format.value == "html"),
        )

    def _export(self) -> None:
        self._settings.setValue(self._last_format, self.format.value)
        self._settings.setValue("export/folder", self.folder.text())
        self._session.insist_on_saving()
        options = self._options()
        for name, value in ((_CONVENTION, options.convention), (_ADDRESS, options.address)):
            if value:
                self._session.project.remember(name, value)
        self._jobs.export(
            self.scope.value, Path(self.folder.text().strip()).expanduser(), self.format.value, self.per.value, options
        )


def list_separator() -> str:
    """The one that this computer's spreadsheets expect. Only Windows has a setting for it."""
    if sys.platform == "win32":
        own = QSettings(r"HKEY_CURRENT_USER\Control Panel\International", QSettings.Format.NativeFormat).value("sList")
        if own in list(SEPARATORS):
            return str(own)
    return ";" if QLocale().decimalPoint() == "," else ","
