"""What is going on in the background, and the button that stops it."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QToolButton, QWidget

from htrdesk.ui.jobs.file_jobs import FileJobs
from htrdesk.ui.jobs.reading_jobs import ReadingJobs
from htrdesk.ui.qt.text import plain_label


class Activity(QWidget):
    def __init__(self, reading: ReadingJobs, files: FileJobs) -> None:
        super().__init__()
        self._reading, self._files = reading, files
        self.label = plain_label()
        self.button = QToolButton()
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self.toggle)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedSize(120, 10)
        self._bar.setAccessibleName(self.tr("Progress"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.label, self._bar, self.button):
            row.addWidget(widget)
        self.setMinimumHeight(self.button.sizeHint().height())
        # A progress bar repaints the whole window at once, so it gets a turn of the event loop to itself.
        self._updater = QTimer(self, singleShot=True, interval=10)
        self._updater.timeout.connect(self._update)
        reading.changed.connect(self._update_soon)
        files.changed.connect(self._update_soon)
        self._update()

    def toggle(self) -> None:
        if self._files.busy:
            self._files.cancel()
        else:
            self._reading.set_paused(not self._reading.paused)

    def _update_soon(self) -> None:
        if not self._updater.isActive():
            self._updater.start()

    def _update(self) -> None:
        files, reading = self._files, self._reading
        paused = reading.paused and not files.busy
        if files.busy:
            text = f"{files.task} ({files.done}/{files.total})" if files.total else files.task
        elif paused:
            text = self.tr("Reading and learning are stopped")
        elif reading.tuning:
            text = self.tr("Learning the hand…")
        elif reading.pages_left > 1 and reading.busy:
            text = self.tr("Pages left to read: {}").format(reading.pages_left)
        elif reading.round:
            text = self.tr("Learning from the whole volume: round {}").format(reading.round)
        else:
            text = self.tr("Reading…") if reading.busy else ""
        self.label.setText(text)
        self._bar.setVisible(files.busy)
        self._bar.setRange(0, files.total)
        self._bar.setValue(files.done)
        self.button.setText(self.tr("Resume") if paused else self.tr("Stop"))
        self.button.setVisible(bool(text))
