import subprocess
import sys
from contextlib import closing

from drawing import STORY, drawn

from htrdesk.workflow.project import Project

# The real start-up, with a typist who acts once the cursor is in a line that has been read.
TYPIST = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from htrdesk.__main__ import main
from htrdesk.ui import app

def act():
    editor = QApplication.focusWidget()
    if not getattr(editor, "line", None) or not editor.line.reading:
        return QTimer.singleShot(50, act)
    QTest.keyClicks(editor, "accepted \\r")
    QTest.keyClicks(QApplication.focusWidget(), "typing ")
    QTimer.singleShot(2000, lambda: print("ready", flush=True))

prepare = app.prepare
app.prepare = lambda application: (prepare(application), QTimer.singleShot(0, act))
sys.exit(main())
"""


def long_pdf(path, pages=8):
    first, *rest = (drawn(STORY[start : start + 2])[0] for start in range(pages))
    first.save(path, save_all=True, append_images=rest)
    return path


def test_a_kill_loses_neither_an_accepted_line_nor_typing_two_seconds_old(tmp_path):
    command = [sys.executable, "-c", TYPIST, "--project", tmp_path / "new.htrdesk", long_pdf(tmp_path / "a.pdf", 2)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as window:
        try:
            assert window.stdout.readline().strip() == b"ready"
        finally:
            window.kill()
    with closing(Project(tmp_path / "new.htrdesk")) as project:
        first, second = project.lines(project.summaries()[0].id)
    assert first.accepted and first.text.startswith("accepted ")
    assert not second.accepted and second.text.startswith("typing ")


def test_closing_during_work_resumes_it_on_the_next_start(launch, tmp_path):
    app = launch()
    app.drop(long_pdf(tmp_path / "long.pdf"))
    with app.qtbot.waitSignal(app.session.pages_changed, timeout=60_000):
        pass
    app.window.close()
    app = launch()
    assert any(page.waiting for page in app.session.pages.values())
    app.settle()
    assert [page.lines for page in app.session.pages.values()] == [2] * 8
    assert len(app.session.documents) == len(app.session.writers) == 1


def test_reading_can_be_stopped_and_resumed(launch, tmp_path):
    app = launch()
    app.window.activity.toggle()
    app.drop(long_pdf(tmp_path / "long.pdf", 3))
    app.settle()
    assert [page.waiting for page in app.session.pages.values()] == [False, True, True]
    app.window.activity.button.click()
    app.settle()
    assert not any(page.waiting for page in app.session.pages.values())
