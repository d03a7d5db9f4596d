"""The user's own models: choose the project's, and rename, export, import or delete one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QListWidget, QPushButton, QWidget

from htrdesk.document.errors import FileError
from htrdesk.pipeline import model_library as library
from htrdesk.pipeline.options import MODEL_STATE
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.session import Session


class LibraryDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, jobs: FileJobs, use: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Models"))
        self.confirm.setText(self.tr("Read this project with it"))
        about = self.tr("A model's file has no scans and no text, though it has learnt from them.")
        self.form.addRow(plain_label(about, wrap=True))
        self._session, self._jobs, self._use = session, jobs, use
        self.models = QListWidget()
        self.models.setAccessibleName(self.tr("Models"))
        self.form.addRow(self.models)
        row, self._for_own = QHBoxLayout(), []
        for text, run in (
            (self.tr("&Import…"), self._import),
            (self.tr("&Export…"), self._export),
            (self.tr("&Rename…"), self._rename),
            (self.tr("&Delete…"), self._delete),
        ):
            row.addWidget(button := QPushButton(text, autoDefault=False))
            button.clicked.connect(run)
            self._for_own += [button] * (run != self._import)
        self.form.addRow(row)
        self.models.currentRowChanged.connect(self._enable)
        jobs.model_imported.connect(self._list)
        self.accepted.connect(lambda: use(self._chosen))
        self._list(self._in_use)

    @property
    def _chosen(self) -> str:
        return self._names[max(self.models.currentRow(), 0)]

    @property
    def _in_use(self) -> str:
        return str(self._session.project.recall(MODEL_STATE, ""))

    def _list(self, chosen: str) -> None:
        self._names = ["", *library.model_names()]
        self.models.clear()
        self.models.addItems([self.tr("The shipped model"), *self._names[1:]])
        self.models.setCurrentRow(self._names.index(chosen) if chosen in self._names else 0)

    def _enable(self, row: int) -> None:
        for button in self._for_own:
            button.setEnabled(row > 0)

    def _filter(self) -> str:
        return self.tr("htrdesk models (*{})").format(library.MODEL_SUFFIX)

    def _import(self) -> None:
        if name := QFileDialog.getOpenFileName(self, self.tr("Import a model"), "", self._filter())[0]:
            self._jobs.import_model(Path(name))

    def _export(self) -> None:
        proposed = self._chosen + library.MODEL_SUFFIX
        if name := QFileDialog.getSaveFileName(self, self.tr("Export the model"), proposed, self._filter())[0]:
            target = Path(name if name.endswith(library.MODEL_SUFFIX) else name + library.MODEL_SUFFIX)
            if target != Path(name) and target.exists():
                raise FileError(target, "a file of this name is already there")
            self._jobs.run(partial(library.export_model, self._chosen, target))

    def _rename(self) -> None:
        dialog, old = FormDialog(self, self.tr("Rename the model"), self.tr("Rename")), self._chosen
        name = dialog.add_text(self.tr("&Name"), old, required=True)
        dialog.ask(lambda: self._changed(old, library.rename_model(old, name.text())))

    def _delete(self) -> None:
        warning = self.tr("“{}” will be gone from this computer. Projects that use it go back to the shipped model.")
        dialog = FormDialog(self, self.tr("Delete the model"), self.tr("Delete"), warning.format(old := self._chosen))
        dialog.confirm_is_default = False

        def delete() -> None:
            library.remove_model(old)
            self._changed(old, "")

        dialog.ask(delete)

    def _changed(self, old: str, new: str) -> None:
        if old == self._in_use:
            self._use(new)
        self._list(new)
