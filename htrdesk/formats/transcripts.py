"""Transcripts that were typed apart from the scans, as text or Word files."""

import re
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.formats.scans.word_pictures import pasted_pictures, typed_paragraphs
from htrdesk.system.archives import open_file

SUFFIXES = ".txt", ".docx"
MOST_MEGABYTES = 20
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


def is_transcript(path: Path) -> bool:
    """A Word file with scans in it is one of scans."""
    try:
        return path.is_file() and path.suffix.lower() in SUFFIXES and not (_is_word(path) and pasted_pictures(path))
    except FileError:
        return False


def read_transcript(path: Path) -> str:
    from charset_normalizer import from_bytes

    if _is_word(path):
        text = "\n".join(typed_paragraphs(path))
    else:
        with open_file(path) as file:
            content = file.read(MOST_MEGABYTES * 10**6 + 1)
        if len(content) > MOST_MEGABYTES * 1e6:
            raise FileError(path, "a transcript may have up to {} MB; split it", MOST_MEGABYTES)
        decoded = from_bytes(content, threshold=1, cp_isolation=_ENCODINGS).best()
        if decoded is None or re.search(r"^(\{\\rtf|%PDF|<\?xml)|\x00", text := str(decoded)):
            raise FileError(path, "a transcript must be plain text or a .docx file; save it as one of these")
    if not re.search(r"\w", text):
        raise FileError(path, "this transcript has no text")
    return text


def _is_word(path: Path) -> bool:
    with open_file(path) as file:
        return file.read(4) == b"PK\3\4"
