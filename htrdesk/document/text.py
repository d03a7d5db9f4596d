"""The one form that text takes inside the program."""

import re
import unicodedata
from collections.abc import Container
from itertools import chain, count

OUT_OF_CONTEXT = "\ufffd"
HYPHENS = "-¬‐⸗\u00ad"
_UNWRITABLE = re.compile("[\x00-\x1f\x7f\x85\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_SAME_SHAPE = str.maketrans("’‘¬‐“”„\u00a0\u202f", '\'\'--"""  ')


def writable(text: str) -> str:
    """On one line, with a space for each character that file formats refuse."""
    return _UNWRITABLE.sub(" ", text)


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", writable(text).replace("\ufeff", "")).strip()


def model_spelling(text: str) -> str:
    """Text as the models learn it: marks that a pen draws alike are one character."""
    return " ".join(clean(text).translate(_SAME_SHAPE).split())


def unused_name(wish: str, taken: Container[str]) -> str:
    return next(name for name in chain([wish], (f"{wish}_{number}" for number in count(2))) if name not in taken)
