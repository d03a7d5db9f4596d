"""Where the program's own files and the user's are."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import appdirs


def resource(name: str) -> Path:
    """A file or folder of resources/, which is inside the package once installed and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parent / "resources") / name


def guides_folder() -> Path:
    return resource("guides") if resource("guides").is_dir() else resource("").with_name("docs")


def log_file() -> Path:
    return _own_folder(appdirs.user_log_dir("htrdesk", appauthor=False)) / "htrdesk.log"


def export_receipts() -> Path:
    return _own_folder(appdirs.user_cache_dir("htrdesk", appauthor=False)) / "exports"


def batch_notes() -> Path:
    return export_receipts().with_name("batches")


def draft_notes() -> Path:
    return export_receipts().with_name("drafts")


def private_folder(folder: Path) -> None:
    """Make one of htrdesk's own folders, and close it to other accounts. Raises OSError."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if folder.stat().st_mode & 0o077:
        with suppress(OSError):  # A memory stick has no permissions.
            folder.chmod(0o700)


def first_project() -> Path:
    """Where version 0.1 kept the project of a user who had chosen none."""
    return _own_folder(appdirs.user_data_dir("htrdesk", appauthor=False)) / "My pages.htrdesk"


def own_models() -> Path:
    """Like the settings they roam on Windows, where schools delete the local folder at each logoff."""
    return _own_folder(appdirs.user_data_dir("htrdesk", appauthor=False, roaming=True)) / "models"


def settings_file() -> Path:
    """That of version 0.1, which did not roam, is moved there."""
    local, roaming = (
        _own_folder(appdirs.user_config_dir("htrdesk", appauthor=False, roaming=each)) / "settings.ini"
        for each in (False, True)
    )
    if local.exists() and not roaming.exists():
        with suppress(OSError):
            private_folder(roaming.parent)
            shutil.move(local, roaming)
    return roaming


def _own_folder(usual: str) -> Path:
    return Path(os.environ.get("HTRDESK_HOME") or usual)
