"""Gather the licences of everything in the bundle."""

import ast
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from bootstrap import ROOT

PREFACE = """htrdesk is under the MIT licence, in htrdesk/LICENSE. Its models' terms are in htrdesk/model-card.md.
It comes with the software below, whose licences are in the folders beside this file.

Qt, PySide, libheif, libde265 and FFmpeg are used under the GNU LGPL (LGPL-3.0.txt, which adds to GPL-3.0.txt).
They are unchanged, separate files, which you may replace with your own builds. Their source is at
download.qt.io, github.com/strukturag and ffmpeg.org. The Qt folder has the terms of what Qt itself holds, and of ICU.

"""


def write_licences(folder: Path, work: Path) -> None:
    """`work` is PyInstaller's working folder, whose tables say where each bundled file came from."""
    sources = _sources(work)
    shutil.copytree(ROOT / "packaging/licences", folder)
    shutil.copytree(ROOT / "resources/licences", folder / "resources")
    parts = {"htrdesk": [ROOT / "LICENSE", ROOT / "docs/model-card.md"], "Python": _python_licence()}
    for package in metadata.distributions():
        files = [Path(str(package.locate_file(file))) for file in package.files or ()]
        if package.name == "pyinstaller" or (package.name != "htrdesk" and sources.intersection(files)):
            parts[f"{package.name}-{package.version}"] = list(filter(_is_licence, files))
    parts |= _debian_licences(sources)
    for name, files in parts.items():
        if not files and not name.lower().startswith(("pyside6", "shiboken6")):  # The preface covers Qt's.
            sys.exit(f"No licence was found for {name}.")
        (folder / name).mkdir()
        for number, file in enumerate(files):
            twice = (folder / name / file.name).exists()
            shutil.copyfile(file, folder / name / (f"{file.parent.name}-{number}-{file.name}" if twice else file.name))
    (folder / "README.txt").write_text(PREFACE + "".join(f"{name}\n" for name in sorted(parts, key=str.lower)), "utf-8")


def _sources(work: Path) -> set[Path]:
    tables = (ast.literal_eval((work / f"{name}-00.toc").read_text("utf-8"))[-1] for name in ("PYZ", "COLLECT"))
    return {Path(source) for table in tables for _, source, _ in table if source}


def _is_licence(file: Path) -> bool:
    named = file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
    return (named or "licenses" in (part.lower() for part in file.parts)) and file.suffix not in (".py", ".pyc")


def _python_licence() -> list[Path]:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return [file for folder in folders for file in folder.glob("LICENSE*.txt")][:1]


def _debian_licences(sources: set[Path]) -> dict[str, list[Path]]:
    """For the libraries that were copied from the building computer."""
    names = [f"*/{path.name}" for path in sources if path.parts[1:2] == ("lib",) or path.parts[1:3] == ("usr", "lib")]
    if not names or not shutil.which("dpkg-query"):
        return {}
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True, check=False).stdout
    files = (Path("/usr/share/doc", line.partition(":")[0], "copyright") for line in owners.splitlines())
    return {file.parent.name: [file] for file in files if file.exists()}
