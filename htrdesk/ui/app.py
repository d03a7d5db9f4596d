"""Start the window."""

import logging
import logging.handlers
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QLocale,
    QObject,
    Qt,
    QTimer,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from htrdesk.document.errors import FileError
from htrdesk.pipeline.process import take_over_process
from htrdesk.project.edits.writers import UNNAMED
from htrdesk.project.project import SUFFIX, Project, describe_backups, is_damage, restore_backup
from htrdesk.system.paths import log_file, private_folder, resource
from htrdesk.ui.dialogs.backup_dialog import BackupDialog
from htrdesk.ui.dialogs.first_start import project_to_start_with
from htrdesk.ui.main_window import MainWindow
from htrdesk.ui.messages.errors import explain
from htrdesk.ui.qt.garbage import collect_in_this_thread
from htrdesk.ui.qt.text import message_box
from htrdesk.ui.qt.theme import THEMES, apply_theme
from htrdesk.ui.settings import Settings


class FileOpener(QObject):
    """macOS tells a running program of the files that are opened with it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.take_files([Path(event.file())])
        return False


def run_window(project_path: Path | None, scans: list[Path], models: Path | None) -> int:
    _log_to_file()
    take_over_process()
    Settings.models_of_this_launch = models
    app = _application()
    prepare(app)
    if project_path is None and len(scans) == 1 and scans[0].suffix == SUFFIX:
        project_path, scans = scans[0], []
    project = _open_some_project(project_path)
    if project is None:
        return 1
    window = MainWindow(project)
    sys.excepthook = window.errors.hook
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, app.quit))
    window.show()
    if sys.platform == "darwin":
        app.installEventFilter(FileOpener(window))
    if scans:
        QTimer.singleShot(0, lambda: window.take_files(scans))
    code = app.exec()
    window.close()
    return code


def _application() -> QApplication:
    """Qt aborts where it finds no display. Its reasons are kept for the log, and the user gets a sentence."""
    reasons: list[str] = []

    def on_message(kind: QtMsgType, context: object, text: str) -> None:
        reasons.append(text)
        if kind == QtMsgType.QtFatalMsg:
            logging.getLogger("htrdesk").error("The window could not open:\n%s", "\n".join(reasons))
            advice = f"htrdesk --help lists what works without one, and the details are in {log_file()}"
            print(f"There is no display to open the window on; {advice}.", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(on_message)
    app = QApplication(sys.argv[:1])
    qInstallMessageHandler(None)
    return app


def prepare(app: QApplication) -> None:
    # The window waits this long for a busy worker each time it calls into Python; the default is 5 ms.
    sys.setswitchinterval(0.001 if os.name == "nt" else 0.0002)  # Windows rounds anything less to no wait at all.
    collect_in_this_thread(app)
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "400")  # Kernels for 1,024 shapes of page take 60 MB more.
    app.setApplicationName("htrdesk")
    app.setDesktopFileName("htrdesk")
    app.setWindowIcon(QIcon(str(resource("icons/htrdesk.png"))))
    app.setStyle("Fusion")
    apply_theme(Settings().text("theme", THEMES[0]))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("htrdesk", str(resource("translations")))):
        translator = QTranslator(app)
        if translator.load(QLocale(), name, "_", folder):
            app.installTranslator(translator)
    UNNAMED[False], UNNAMED[True] = (
        QApplication.translate("app", "Writer {}"),
        QApplication.translate("app", "Unsorted {}"),
    )


def _open_some_project(path: Path | None) -> Project | None:
    """A project that will not open must not lock the user out of all the others."""
    while True:
        try:
            return Project(path) if (path := path or project_to_start_with()) else None
        except FileError as error:
            print(error, file=sys.stderr)
            if not (path := _ask_for_another(error)):
                return None


def _ask_for_another(error: FileError) -> Path | None:
    box = message_box(None, QMessageBox.Icon.Warning, explain(error))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    title = QApplication.translate("app", "Open or create another project…")
    another = box.addButton(title, QMessageBox.ButtonRole.AcceptRole)
    backups = describe_backups(error.path) if is_damage(error) else []
    restore = backups and box.addButton(
        QApplication.translate("app", "Restore a backup…"), QMessageBox.ButtonRole.ActionRole
    )
    box.addButton(QMessageBox.StandardButton.Close)
    box.exec()
    if box.clickedButton() == restore:
        (dialog := BackupDialog(None, backups)).wait_for_answer()
        try:
            if dialog.chosen:
                restore_backup(error.path, dialog.chosen.path)
        except FileError as failure:
            return _ask_for_another(failure)
        return error.path
    if box.clickedButton() != another:
        return None
    name = QFileDialog.getSaveFileName(
        None, title, str(Settings().work_folder()), f"*{SUFFIX}", options=QFileDialog.Option.DontConfirmOverwrite
    )[0]
    return Path(name if name.endswith(SUFFIX) else name + SUFFIX) if name else None


def _log_to_file() -> None:
    with suppress(OSError):
        private_folder(log_file().parent)
        handler = logging.handlers.RotatingFileHandler(
            log_file(), maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True
        )
        logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s %(levelname)s %(message)s")
