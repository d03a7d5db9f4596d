"""Check a built or installed htrdesk from outside: the command, tuning, every export, and the window.

python packaging/smoke_test.py PROGRAM [WINDOW_PROGRAM]
"""

import difflib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

SAMPLE = Path(__file__).resolve().parent.parent / "resources/sample"
STORY = (SAMPLE / "sample.txt").read_text("utf-8").splitlines()
FORMATS = {
    "txt": "txt",
    "docx": "docx",
    "pdf": "pdf",
    "page": "xml",
    "page2013": "xml",
    "alto": "xml",
    "tei": "xml",
    "xlsx": "xlsx",
    "csv": "csv",
    "json": "json",
}


def check(holds: object, what: str) -> None:
    print(f"{'ok' if holds else 'FAILED'}: {what}", flush=True)
    if not holds:
        sys.exit(1)


def is_the_story(text: str) -> bool:
    return (
        difflib.SequenceMatcher(None, text.splitlines()[-1], STORY[-1]).ratio() > 0.85
        and len(text.splitlines()) == len(STORY) + 1
    )


def type_first_lines(page_file: Path, count: int) -> None:
    """Leaves a PAGE file with only the true text of those lines, as another program would write it."""
    root = ElementTree.parse(page_file).getroot()
    for parent in root.iter():
        parent.attrib.pop("custom", None)
        for child in [each for each in parent if each.tag.endswith(("}TextEquiv", "}UserDefined", "}Word"))]:
            parent.remove(child)
    for line, text in zip(root.findall(".//{*}TextLine")[1:], STORY[:count], strict=False):
        space = line.tag.removesuffix("TextLine")
        ElementTree.SubElement(ElementTree.SubElement(line, f"{space}TextEquiv"), f"{space}Unicode").text = text
    page_file.write_bytes(ElementTree.tostring(root))


def main(program: str, window: str, folder: Path) -> None:
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "HTRDESK_HOME": str(folder / "home")}

    def run(*words: str | Path) -> str:
        return subprocess.check_output([program, *words], env=environment).decode()

    scans = [Path(shutil.copy(SAMPLE / "Sample page.jpg", folder / name)) for name in ("Zoë ſ.jpg", "b.jpg")]
    run("transcribe", *scans, "--format", "page", "--output", folder, "--jobs", "2")
    check((folder / "b.xml").exists(), "two worker processes read a page each")
    type_first_lines(scans[0].with_suffix(".xml"), 4)
    read = json.loads(run("transcribe", scans[0].with_suffix(".xml"), "--format", "json"))
    check(is_the_story("\n".join(line["text"] for line in read["lines"])), "a page is read with typed lines and tuning")

    project = folder / "Klasse 3ä.htrdesk"
    shown = subprocess.Popen([window, "--project", project, scans[0]], env=environment)
    try:
        deadline = time.monotonic() + 120
        while shown.poll() is None and time.monotonic() < deadline and lines_read(project) <= len(STORY):
            time.sleep(0.5)
        check(shown.poll() is None and lines_read(project) > len(STORY), "the window opens and reads a page")
    finally:
        shown.kill()
        shown.wait()
    for name, suffix in FORMATS.items():
        run("export", project, "--format", name, "--output", folder / name)
        check(any(file.stat().st_size > 300 for file in (folder / name).glob(f"*.{suffix}")), f"export as {name}")
    run("export", project, "--format", "html", "--output", folder / "web")
    check(len(list((folder / "web").glob("*/pages/*.html"))) == 1, "export as a web edition")
    handout = run("hand-out", project, "--to", "Zoë", "--pages", "1", "--output", folder / "post").strip()
    run("merge", project, handout)
    check(lines_read(Path(handout)) > len(STORY), "pages are handed out and merged")
    check(is_the_story(run("transcribe", next((folder / "pdf").iterdir()))), "a PDF is read")
    (folder / "typed.txt").write_text(" ".join(STORY), "utf-16")
    run("add", folder / "night.htrdesk", scans[1], "--transcript", folder / "typed.txt")
    check(STORY[0] in run("search", folder / "night.htrdesk", "harbour"), "a transcript is placed, and searched")
    check(lines_read(folder / "night.htrdesk") > len(STORY), "a project is filled without the window")


def lines_read(project: Path) -> int:
    try:
        with closing(sqlite3.connect(f"{project.as_uri()}?mode=ro", uri=True)) as database:
            return int(database.execute("SELECT count(*) FROM readings").fetchone()[0])
    except sqlite3.Error:
        return 0


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        main(sys.argv[1], sys.argv[-1], Path(scratch))
