"""Commands that bring pages in and take text out."""

from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from htrdesk.document.errors import FileError
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.pipeline.options import MODEL_STATE
from htrdesk.project.importing import INPUT_SUFFIXES, add_picture
from htrdesk.project.project import Change
from htrdesk.system.file_order import in_natural_order
from htrdesk.system.paths import resource
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.export_dialog import ExportDialog
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.dialogs.kind_choice import KindChoice
from htrdesk.ui.own_models.library_dialog import LibraryDialog
from htrdesk.ui.own_models.training_dialog import TrainingDialog
from htrdesk.ui.qt.image import from_image
from htrdesk.ui.settings import Settings


def dropped_paths(data: QMimeData) -> list[Path]:
    return in_natural_order(Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())


class FileCommands(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        desk.jobs.model_imported.connect(self._offer_model)
        desk.welcome.add_button.clicked.connect(self.add_scans)
        desk.welcome.sample_button.clicked.connect(self.add_sample)

    def add_scans(self) -> None:
        patterns = " ".join(f"*{case}" for suffix in INPUT_SUFFIXES for case in (suffix, suffix.upper()))
        kinds = self.tr("Scans, PDF, Word, PAGE, ALTO and zips ({});;All files (*)").format(patterns)
        self._add_chosen(
            QFileDialog.getOpenFileNames(self._desk, self.tr("Add scans"), Settings().text("scans"), kinds)[0]
        )

    def choose_models(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._desk, self.tr("Folder of models"), Settings().text("models")):
            self.use_models(name)

    def choose_kind(self) -> None:
        dialog = FormDialog(self._desk, self.tr("Kind of project"), self.tr("OK"))
        dialog.form.addRow(kind := KindChoice(self._desk.session.kind))
        dialog.ask(lambda: self._desk.session.set_kind(kind.value))

    def train_model(self) -> None:
        self._desk.session.insist_on_saving()
        (
            self._desk.findChild(TrainingDialog) or TrainingDialog(self._desk, self._desk.session, self.use_own_model)
        ).show()

    def show_models(self) -> None:
        LibraryDialog(self._desk, self._desk.session, self._desk.jobs, self.use_own_model).open()

    def use_own_model(self, name: str) -> None:
        """For this project alone. With no name, the shipped ones."""
        self._desk.notices.dismiss("model")
        self.use_models(Settings().text("models") if name else "", name)

    def choose_transcript(self) -> None:
        kinds = self.tr("Text and Word files (*.txt *.docx);;All files (*)")
        title = self.tr("Transcript of this document")
        if names := QFileDialog.getOpenFileNames(self._desk, title, Settings().text("scans"), kinds)[0]:
            self._desk.jobs.place_transcripts(in_natural_order(map(Path, names)))

    def use_models(self, folder: str, own: str = "") -> None:
        session = self._desk.session
        try:
            ModelFiles(Path(folder) if folder else None)
        except FileError as error:  # A wrong folder must not be remembered.
            session.failed.emit(error)
            return
        Settings().set_model_folder(folder)
        session.project.remember(MODEL_STATE, own)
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

    def print(self) -> None:
        from htrdesk.ui.dialogs.printing import preview, print_pages  # Qt's printing takes a while to load.

        self._desk.session.insist_on_saving()
        preview(self._desk, partial(print_pages, project=self._desk.session.project, pages=self._desk.pages.selected()))

    def _offer_model(self, name: str) -> None:
        offer = self.tr("Read this project with it"), partial(self.use_own_model, name)
        self._desk.notices.tell("model", self.tr("The model “{}” has been imported.").format(name), offer)

    def _add_chosen(self, names: list[str]) -> None:
        if paths := [Path(name) for name in names if name]:
            Settings().setValue("scans", str(paths[0].parent))
            self._desk.jobs.add(in_natural_order(paths))
