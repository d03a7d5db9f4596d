"""Commands that bring pages in and take text out."""

from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox

from htrdesk.domain.errors import FileError
from htrdesk.system.file_order import in_natural_order
from htrdesk.system.output_files import OutputFiles
from htrdesk.system.paths import resource
from htrdesk.ui.desk import Desk
from htrdesk.ui.errors import explain
from htrdesk.ui.export_dialog import ExportDialog
from htrdesk.ui.qt_image import from_image
from htrdesk.ui.qt_text import message_box
from htrdesk.ui.settings import Settings
from htrdesk.workflow.add_pages import INPUT_SUFFIXES, add_picture
from htrdesk.workflow.project import Change

_MOST_LISTED = 8


def dropped_paths(data: QMimeData) -> list[Path]:
    return in_natural_order(Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())


class FileCommands(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        desk.welcome.add_button.clicked.connect(self.add_scans)
        desk.welcome.sample_button.clicked.connect(self.add_sample)
        desk.jobs.refused.connect(self._show_refused)
        desk.jobs.exported.connect(self._show_exported)

    def add_scans(self) -> None:
        patterns = " ".join(f"*{case}" for suffix in INPUT_SUFFIXES for case in (suffix, suffix.upper()))
        kinds = self.tr("Scans, PDF, PAGE and ALTO ({});;All files (*)").format(patterns)
        self._add_chosen(
            QFileDialog.getOpenFileNames(self._desk, self.tr("Add scans"), Settings().text("scans"), kinds)[0]
        )

    def choose_models(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._desk, self.tr("Folder of models"), Settings().text("models")):
            self.use_models(name)

    def use_models(self, folder: str) -> None:
        Settings().set_model_folder(folder)
        session = self._desk.session
        session.reading.change_models()
        session.reading.read(session.page_id, session.line_id)

    def add_folder(self) -> None:
        self._add_chosen(
            [QFileDialog.getExistingDirectory(self._desk, self.tr("Add a folder"), Settings().text("scans"))]
        )

    def add_sample(self) -> None:
        self._desk.jobs.add([resource("sample/Sample page.jpg")])

    def paste(self) -> None:
        clipboard = QGuiApplication.clipboard()
        if (data := clipboard.mimeData()) and (paths := dropped_paths(data)):
            self._desk.jobs.add(paths)
        elif not (image := clipboard.image()).isNull():
            name = self.tr("Pasted {}").format(f"{datetime.now():%Y-%m-%d %H-%M-%S}")
            added = add_picture(self._desk.session.project, from_image(image), name)
            self._desk.session.add(added.change, Change())
            self._desk.session.open_page(added.page)
        else:
            self._desk.reported.emit(self.tr("There is no picture or file on the clipboard."))

    def export(self) -> None:
        ExportDialog(self._desk, self._desk.session, self._desk.jobs, self._desk.pages.selected()).open()

    def _add_chosen(self, names: list[str]) -> None:
        if paths := [Path(name) for name in names if name]:
            Settings().setValue("scans", str(paths[0].parent))
            self._desk.jobs.add(in_natural_order(paths))

    def _show_refused(self, errors: list[FileError]) -> None:
        listed = "\n\n".join(map(explain, errors[:_MOST_LISTED]))
        box = message_box(
            self._desk, QMessageBox.Icon.Warning, self.tr("Could not be added: {}").format(len(errors)), listed
        )
        if len(errors) > _MOST_LISTED:
            box.setDetailedText("\n".join(map(explain, errors)))
        box.open()

    def _show_exported(self, files: OutputFiles) -> None:
        said = (
            self.tr("Files written to {}: {}").format(files.written[0].parent, len(files.written))
            if files.written
            else ""
        )
        self._desk.reported.emit(said)
        if files.renamed:
            kept = self.tr("Files that were already there have been kept. These were written beside them:")
            names = "\n".join(used.name for _, used in files.renamed[:_MOST_LISTED])
            message_box(self._desk, QMessageBox.Icon.Information, said, f"{kept}\n{names}").open()
