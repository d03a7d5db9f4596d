"""Collect garbage in the window's thread, at moments when that is not felt."""

import gc

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

_LOOK_EVERY_MS = 60  # A large merge makes a million objects a second, and collecting takes a fifth of that time.
_WORTH_COLLECTING = 10_000  # New objects.


def collect_in_this_thread(app: QApplication) -> None:
    """Left to itself Python collects in whichever thread is running, and a widget destroyed by a worker crashes Qt.

    The timer also lets Python notice Ctrl+C, which it only does while it is running.
    """
    gc.disable()
    timer = QTimer(app, interval=_LOOK_EVERY_MS)
    timer.timeout.connect(lambda: gc.get_count()[0] > _WORTH_COLLECTING and gc.collect(1))
    timer.start()
    app.applicationStateChanged.connect(_on_state_changed)


def _on_state_changed(state: Qt.ApplicationState) -> None:
    if state != Qt.ApplicationState.ApplicationActive:
        collect_all()


def collect_all() -> None:
    """This can take 100 ms, so it is kept for when the user leaves a project or turns to another program."""
    QTimer.singleShot(0, lambda: gc.collect())
