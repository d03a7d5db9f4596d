"""Train a model on chosen documents' checked lines, and watch its errors fall. Work can go on beside it."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QSpinBox,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from htrdesk.document.errors import Cancelled
from htrdesk.document.overview import ExampleEntry
from htrdesk.pipeline.learning.progress import Progress
from htrdesk.pipeline.process import load_engine
from htrdesk.project.collection_models import FEWEST_LINES, FEWEST_PAGES, CollectionTraining, are_enough, checked_lines
from htrdesk.ui.dialogs.form import table
from htrdesk.ui.jobs.worker import Job, Worker
from htrdesk.ui.own_models.error_chart import ErrorChart
from htrdesk.ui.qt.text import message_box, plain_label
from htrdesk.ui.session import Session

_USUAL_MINUTES = 15


class TrainingDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, use: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Train a model for this collection"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(540)
        self._session, self._use, self._lines = session, use, checked_lines(session.project)
        self._enough, self._saved = threading.Event(), ""
        self.worker = Worker(self)
        self.worker.failed.connect(self._fail)
        session.closing.connect(self.worker.stop)
        session.forgetting.connect(self._abandon)
        self.documents = table(self.tr("Documents to learn from"), [self.tr("Document"), self.tr("Checked lines")])
        self.documents.header().setStretchLastSection(False)
        self.documents.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for document, lines in self._lines.items():
            item = QTreeWidgetItem(self.documents, [session.documents[document].title, str(len(lines))])
            item.setCheckState(0, Qt.CheckState.Checked)
        self.name, self.minutes = QLineEdit(session.project.path.stem), QSpinBox(minimum=1, maximum=600)
        self.minutes.setValue(_USUAL_MINUTES)
        self.chart, self.state = ErrorChart(), plain_label(wrap=True)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.button = buttons.addButton(self.tr("Train"), QDialogButtonBox.ButtonRole.ActionRole)
        self.button.clicked.connect(self._go_on)
        buttons.rejected.connect(self.reject)
        form, layout = QFormLayout(), QVBoxLayout(self)
        form.addRow(self.tr("&Name of the model"), self.name)
        form.addRow(self.tr("&Minutes, at most"), self.minutes)
        about = self.tr("It learns the checked lines of these documents. Some pages are held back to test it.")
        layout.addWidget(plain_label(about, wrap=True))
        layout.addWidget(self.documents)
        layout.addLayout(form)
        for widget in (self.chart, self.state, buttons):
            layout.addWidget(widget)
        self.button.setDefault(True)  # It only holds once the button is in the dialog.
        self.chart.hide()
        self.documents.itemChanged.connect(self._count)
        self._count()

    def reject(self) -> None:
        if not self.worker.busy:
            self._abandon()
            return
        box = message_box(self, QMessageBox.Icon.Warning, self.tr("The model is still being trained."))
        box.setDefaultButton(box.addButton(self.tr("Go on"), QMessageBox.ButtonRole.RejectRole))
        box.addButton(self.tr("Throw it away"), QMessageBox.ButtonRole.AcceptRole)
        box.accepted.connect(self._abandon)
        box.open()

    def _abandon(self) -> None:
        self.worker.stop()
        super().reject()

    def _chosen(self) -> list[ExampleEntry]:
        items = map(self.documents.topLevelItem, range(len(self._lines)))
        ticked = (item and item.checkState(0) == Qt.CheckState.Checked for item in items)
        return [line for lines, wanted in zip(self._lines.values(), ticked, strict=True) if wanted for line in lines]

    def _count(self) -> None:
        self.button.setEnabled(enough := are_enough(chosen := self._chosen()))
        more = self.tr("A model needs at least {}, on {} pages or more.").format(FEWEST_LINES, FEWEST_PAGES)
        self.state.setText(self.tr("Checked lines: {}.").format(len(chosen)) + f" {more}" * (not enough))

    def _go_on(self) -> None:
        if self._saved:
            self._use(self._saved)
            self._abandon()
        elif self.worker.busy:
            self._enough.set()
            self.button.setEnabled(False)
        else:
            for widget in (self.documents, self.name, self.minutes):
                widget.setEnabled(False)
            self.chart.show()
            self.button.setText(self.tr("Stop and keep it"))
            self.state.setText(self.tr("Cutting out the lines…"))
            self.worker.submit(partial(self._train, self._chosen(), self.name.text(), self.minutes.value()))

    def _train(self, lines: list[ExampleEntry], name: str, minutes: int, job: Job) -> None:
        def check() -> None:
            self._session.reading.give_way(job)
            if self._enough.is_set():
                raise Cancelled

        self._session.reading.reader()  # Loading torch is for one thread at a time.
        best, training = Progress(), None
        try:
            training = CollectionTraining(self._session.project, load_engine(), lines, check)
            for best in training.rounds(minutes, check):
                job.send(self._show, best)
        except Cancelled:
            job.check_cancelled()
        job.send(self.state.setText, self.tr("Saving the model…"))
        saved = training.save(best, name, job.check_cancelled).name if training and best.kept else ""
        job.send(self._finish, best, saved)

    def _show(self, progress: Progress) -> None:
        self.chart.add(progress.now.cer)
        self.state.setText(
            " ".join([self.tr("Round {} is under way.").format(progress.rounds + 1), self._compared(progress)])
        )

    def _compared(self, progress: Progress) -> str:
        said = self.tr("Of 100 characters on the held-back pages, it gets {:.1f} wrong, and the shipped model {:.1f}.")
        return said.format(progress.now.cer, progress.before.cer) if progress.kept else ""

    def _finish(self, progress: Progress, saved: str) -> None:
        self._saved = saved
        self.button.setText(self.tr("Read this project with it"))
        self.button.setEnabled(bool(saved))
        kept = self.tr("It is kept as “{}”.").format(saved)
        none = self.tr("It did not come to read better than the shipped model, so it was not kept.")
        self.state.setText(f"{self._compared(progress)} {kept}" if saved else none)

    def _fail(self, error: Exception) -> None:
        self._session.failed.emit(error)
        self._abandon()
