"""Bring the translations up to date with the window's strings and the messages about files, and compile them.

python packaging/translate.py [FOLDER]

New strings are added to packaging/translations/*.ts, for Qt Linguist or any editor.
With a FOLDER, all is written there.
"""

import ast
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from htrdesk.document.errors import SYSTEM_CAUSES

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "htrdesk"
ERRORS = {
    "FileError",
    "ProjectError",
    "Remark",
    "OfOnePage",
    "PassedOver",
    "KeptOut",
    "LineGoneError",
    "NoScanError",
    "UnreadFormatError",
    "failure",
}


def causes(file: Path) -> Iterator[str]:
    """Code below the window cannot call Qt, so lupdate does not see these by itself."""
    module = ast.parse(file.read_bytes())
    assigned = [(ast.unparse(node.targets[0]), node.value) for node in ast.walk(module) if isinstance(node, ast.Assign)]

    def strings(expression: ast.AST) -> Iterator[str]:
        for node in ast.walk(expression):
            if isinstance(node, ast.JoinedStr):
                sys.exit(f"{file}:{node.lineno}: give the values after the cause, so that it can be translated")
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
            elif isinstance(node, ast.Name) and (node.id.isupper() or node.id == "cause"):
                yield from (each for name, value in assigned if name == node.id for each in strings(value))

    for call in ast.walk(module):
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ERRORS:
            yield from strings(call.args[1])


def translate(sources: Path, compiled: Path) -> None:
    not_in_the_window = {"cli", "training", "research", "evaluation", "api.py"}
    files = [
        each for each in sorted(PACKAGE.rglob("*.py")) if not not_in_the_window & set(each.relative_to(PACKAGE).parts)
    ]
    fixed = [*SYSTEM_CAUSES.values(), *(cause for file in files for cause in causes(file) if cause != "{}")]
    lupdate, lrelease = (Path(sys.executable).with_name(f"pyside6-{each}") for each in ("lupdate", "lrelease"))
    with tempfile.TemporaryDirectory() as scratch:
        marked = Path(scratch, "causes.py")
        marked.write_text("".join(f'QT_TRANSLATE_NOOP("FileError", {cause!r})\n' for cause in fixed), "utf-8")
        for source in sorted(sources.glob("*.ts")):
            options = "-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"
            subprocess.run(
                [lupdate, marked, *sorted((PACKAGE / "ui").rglob("*.py")), *options, "-ts", source], check=True
            )
            subprocess.run([lrelease, "-silent", source, "-qm", compiled / f"{source.stem}.qm"], check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        translate(shutil.copytree(ROOT / "packaging/translations", Path(sys.argv[1])), Path(sys.argv[1]))
    else:
        translate(ROOT / "packaging/translations", ROOT / "resources/translations")
