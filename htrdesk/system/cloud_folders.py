"""Tell whether a folder is one that a cloud service copies."""

import os
import re
from pathlib import Path

_SERVICES = {
    "OneDrive": r"onedrive( ?-.*)?",
    "Dropbox": r"dropbox( \(.*\)|-.*)?",
    "Google Drive": r"google ?drive(-.*)?|my drive",
    "iCloud": r"icloud ?drive|mobile documents",
    "Nextcloud": r"nextcloud\d*",
    "ownCloud": r"owncloud\d*",
    "Box": r"box( sync|-box)",
}
_IN_ICLOUD = "Library/Mobile Documents/com~apple~CloudDocs"


def cloud_service(folder: Path) -> str | None:
    real = Path(os.path.realpath(folder))
    for service, pattern in _SERVICES.items():
        if any(re.fullmatch(pattern, part, re.IGNORECASE) for part in real.parts):
            return service
    if any(
        name.upper().startswith("ONEDRIVE") and root and real.is_relative_to(root) for name, root in os.environ.items()
    ):
        return "OneDrive"
    # A Mac syncs these two where they are, and only leaves a link to each in iCloud's own folder.
    synced = (name for name in ("Documents", "Desktop") if os.path.lexists(Path.home() / _IN_ICLOUD / name))
    return "iCloud" if any(real.is_relative_to(Path.home() / name) for name in synced) else None
