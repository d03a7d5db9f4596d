"""Set htrdesk up in .venv, then run it or its tests. Needs only Python 3.11 or later.

python3 packaging/bootstrap.py run [ARGUMENT...]
python3 packaging/bootstrap.py test [PYTEST_ARGUMENT...]
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CPU_TORCH_INDEX = "https://download.pytorch.org/whl/cpu"
QT_PARTS = ("lib/libQt6Widgets.so.6", "plugins/platforms/libqxcb.so")
# Debian names a library's package after it, except for these.
DEBIAN_PACKAGES = {"libglib-2.0.so.0": "libglib2.0-0", "libgthread-2.0.so.0": "libglib2.0-0"}


def pip_install(*arguments: str, quiet: bool = False) -> bool:
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", *arguments]
    return subprocess.run(command, capture_output=quiet, check=False).returncode == 0


def install(extra: str) -> None:
    project = (ROOT / "pyproject.toml").read_text("utf-8")
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256((project + extra).encode()).hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Setting up htrdesk. This takes a few minutes, once.", file=sys.stderr)
    if not PYTHON.exists() and subprocess.run([sys.executable, "-m", "venv", str(ENVIRONMENT)], check=False).returncode:
        shutil.rmtree(ENVIRONMENT, ignore_errors=True)
        sys.exit("Python could not make an environment. On Debian or Ubuntu: sudo apt-get install python3-venv")
    if sys.platform == "linux":  # Only there does the usual torch bring gigabytes of CUDA.
        torch = re.findall(r'"(torch==[\d.]+)"', project)[0] + "+cpu"
        if not pip_install("--no-deps", torch, quiet=True) and not pip_install(
            "--no-deps", "--index-url", CPU_TORCH_INDEX, torch
        ):
            print("No CPU build of torch could be had, so the much larger usual one is used.", file=sys.stderr)
    if not pip_install("--editable", f"{ROOT}{extra}"):
        sys.exit("Installing failed; pip's messages above say why.")
    stamp.touch()


def missing_qt_libraries() -> list[str]:
    parts = [
        str(path) for part in QT_PARTS for path in ENVIRONMENT.glob(f"lib/python*/site-packages/PySide6/Qt/{part}")
    ]
    report = subprocess.run(["ldd", *parts], capture_output=True, text=True, check=False).stdout
    return sorted(set(re.findall(r"(\S+) => not found", report)))


def debian_package(library: str) -> str:
    name, _, version = library.lower().partition(".so.")
    return DEBIAN_PACKAGES.get(library, name + "-" * name[-1].isdigit() + version)


def provide_qt_libraries() -> None:
    if sys.platform != "linux" or not (missing := missing_qt_libraries()):
        return
    command = ["apt-get", "install", "--yes", *sorted(set(map(debian_package, missing))), "fonts-dejavu-core"]
    if os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update"], stdout=sys.stderr, check=False)
        subprocess.run(command, stdout=sys.stderr, check=False)
    if missing := missing_qt_libraries():
        sys.exit(
            f"Qt needs these system libraries: {', '.join(missing)}.\nOn Debian or Ubuntu: sudo {' '.join(command)}"
        )


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("htrdesk needs Python 3.11 or later.")
    if sys.argv[1:2] not in (["run"], ["test"]):
        sys.exit(__doc__)
    testing, arguments = sys.argv[1] == "test", sys.argv[2:]
    install("[dev]" if testing else "")
    provide_qt_libraries()
    command = [str(PYTHON), "-m", "pytest" if testing else "htrdesk", *arguments]
    try:
        return subprocess.run(command, cwd=ROOT if testing else None, check=False).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
