"""Where the program's own files and the user's are."""

from contextlib import suppress
from pathlib import Path

import appdirs


def resource(name: str) -> Path:
    """A file or folder of resources/, which is inside the package once installed and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "resources"
    return (installed if installed.is_dir() else package.parent / "resources") / name


def log_file() -> Path:
    return Path(appdirs.user_log_dir("htrdesk", appauthor=False)) / "htrdesk.log"


def export_receipts() -> Path:
    return Path(appdirs.user_cache_dir("htrdesk", appauthor=False)) / "exports"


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
    return Path(appdirs.user_data_dir("htrdesk", appauthor=False)) / "My pages.htrdesk"


def own_models() -> Path:
    return first_project().with_name("models")


def settings_file() -> Path:
    return Path(appdirs.user_config_dir("htrdesk", appauthor=False)) / "settings.ini"
