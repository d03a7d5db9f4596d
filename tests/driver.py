"""Works the window with the keyboard and the mouse."""

import os

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox

from htrdesk.project.project import Project
from htrdesk.ui.main_window import MainWindow


class Driver:
    def __init__(self, qtbot, path):
        self.qtbot = qtbot
        self.window = MainWindow(Project(path))
        self.window.showNormal()
        self.window.resize(1280, 800)  # Wider than the offscreen display, so that no line wraps.
        self.activate(self.window)

    @property
    def desk(self):
        return self.window.desk

    @property
    def session(self):
        return self.desk.session

    @property
    def editor(self):
        return self.desk.texts.editor

    def activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(window.isActiveWindow)

    def settle(self):
        def idle():
            return not (
                self.session.backing_up.busy
                or self.session.history.worker.busy
                or self.desk.jobs.busy
                or self.desk.search.worker.busy
                or self.desk.picture.worker.busy
                or self.session.reading.busy
            ) and (self.desk.texts.view != "lines" or len(self.desk.texts.lines.rows) == len(self.session.lines))

        for _ in range(2):  # What has just arrived may start a little more.
            self.qtbot.waitUntil(idle, timeout=120_000)
            QApplication.processEvents()

    def look(self, name):
        """With HTRDESK_SCREENSHOTS set to a folder, saves a picture of the window or dialog in front."""
        if folder := os.environ.get("HTRDESK_SCREENSHOTS"):
            QTest.qWait(400)
            (QApplication.activeWindow() or self.window).grab().save(f"{folder}/{name}.png")

    def texts(self):
        # Rows are built a few at a time.
        self.qtbot.waitUntil(lambda: self.session.lines.keys() <= self.desk.texts.lines.rows.keys())
        return [self.desk.texts.lines.rows[name].editor.toPlainText() for name in self.session.lines]

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(key))

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def paste(self, text):
        QGuiApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def retype(self, text):
        self.press("Ctrl+A")
        self.type(text)
        self.press("Return")

    def choose(self, command):
        self.window.commands.by_name[command].trigger()

    def dialog(self):
        (dialog,) = (each for each in self.window.findChildren(QDialog) if each.isVisible())
        self.activate(dialog)
        return dialog

    def confirm(self):
        QTest.mouseClick(self.dialog().confirm, Qt.MouseButton.LeftButton)
        self.activate(self.window)
        self.settle()

    def messages(self):
        """Reads and dismisses them."""
        boxes = [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        texts = [box.text() for box in boxes]
        for box in boxes:
            box.accept()
        return texts

    def notice(self, subject):
        shown = self.desk.notices.shown.get(subject)
        return shown and shown.label.text()

    def take_offer(self, subject):
        self.desk.notices.shown[subject].buttons[0].click()
        self.settle()

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))

    def drag(self, start, end):
        """Between two points of the scan."""
        view = self.desk.page_view
        start, end = (view.mapFromScene(*point) for point in (start, end))
        QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(view.viewport(), end)
        QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)

    def export(self, folder, format_name="txt"):
        self.press("Ctrl+E")
        self.dialog().format.choose(format_name)
        self.dialog().folder.setText(str(folder))
        self.confirm()
