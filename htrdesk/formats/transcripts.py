"""Transcripts that were typed apart from the scans, as text or Word files."""

import re
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.formats.scans.word_pictures import pasted_pictures, typed_paragraphs
from htrdesk.formats.text_files import is_zipped, plain_text
from htrdesk.system.output_files import origin_of

SUFFIXES = ".txt", ".docx", ".md", ".rtf"
_WORDS_A_SCAN = 500


def is_transcript(path: Path) -> bool:
    """A Word file with scans in it is one of scans, unless it has far more text than they could hold."""
    try:
        return path.is_file() and path.suffix.lower() in SUFFIXES and not (is_zipped(path) and _is_of_scans(path))
    except FileError:
        return False


def _is_of_scans(path: Path) -> bool:
    pictures = len(pasted_pictures(path))
    return bool(pictures) and len(" ".join(typed_paragraphs(path)).split()) < _WORDS_A_SCAN * pictures


def read_transcript(path: Path) -> str:
    if origin_of(path):
        raise FileError(path, "htrdesk wrote this file and nobody has corrected it, so it is not a transcript")
    text = "\n".join(typed_paragraphs(path)) if is_zipped(path) else plain_text(path)
    if text is None:
        raise FileError(path, "a transcript must be plain text or a .docx file; save it as one of these")
    if not re.search(r"\w", text):
        raise FileError(path, "this transcript has no text")
    return text
