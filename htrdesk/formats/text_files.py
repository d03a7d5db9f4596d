"""Text files that people have saved."""

import re
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.system.archives import open_file

MOST_MEGABYTES = 20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


def read_bytes(path: Path) -> bytes:
    with open_file(path) as file:
        content = file.read(MOST_MEGABYTES * 10**6 + 1)
    if len(content) > MOST_MEGABYTES * 1e6:
        raise FileError(path, "a file of this kind may have up to {} MB; split it", MOST_MEGABYTES)
    return content


def is_zipped(path: Path) -> bool:
    """As Word's and Excel's files are."""
    with open_file(path) as file:
        return file.read(4) == b"PK\3\4"


def plain_text(path: Path) -> str | None:
    """None for a file of another kind."""
    from charset_normalizer import from_bytes

    decoded = from_bytes(read_bytes(path), threshold=1, cp_isolation=_ENCODINGS).best()
    return None if decoded is None or re.search(r"^(\{\\rtf|%PDF|<\?xml)|\x00", str(decoded)) else str(decoded)
