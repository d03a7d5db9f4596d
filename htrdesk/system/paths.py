"""Where the program's own files and the user's are."""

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


def default_project() -> Path:
    return Path(appdirs.user_data_dir("htrdesk", appauthor=False)) / "My pages.htrdesk"


def settings_file() -> Path:
    return Path(appdirs.user_config_dir("htrdesk", appauthor=False)) / "settings.ini"
