"""Make or update a Qt translation file with the window's strings and the messages about files.

python packaging/extract_strings.py htrdesk_fr.ts
"""

import ast
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "htrdesk"
ERRORS = {
    "FileError",
    "ProjectError",
    "Remark",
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
    constants = {ast.unparse(node.targets[0]): node.value for node in module.body if isinstance(node, ast.Assign)}

    def strings(expression: ast.AST) -> Iterator[str]:
        for node in ast.walk(expression):
            if isinstance(node, ast.JoinedStr):
                sys.exit(f"{file}:{node.lineno}: give the values after the cause, so that it can be translated")
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
            elif isinstance(node, ast.Name) and node.id in constants:
                yield from strings(constants[node.id])

    for call in ast.walk(module):
        if isinstance(call, ast.Call) and ast.unparse(call.func) in ERRORS:
            yield from strings(call.args[1])


if __name__ == "__main__":
    files = [
        file
        for file in sorted(PACKAGE.rglob("*.py"))
        if not {"cli", "training", "research"} & set(file.relative_to(PACKAGE).parts)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        marked = Path(scratch, "causes.py")
        marks = (f'QT_TRANSLATE_NOOP("FileError", {cause!r})\n' for file in files for cause in causes(file))
        marked.write_text("".join(marks), "utf-8")
        lupdate = Path(sys.executable).with_name("pyside6-lupdate")
        subprocess.run(
            [lupdate, marked, *(PACKAGE / "ui").rglob("*.py"), "-locations", "none", "-ts", sys.argv[1]], check=True
        )
