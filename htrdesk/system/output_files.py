"""Write exports without ever replacing something that cannot be made again."""

import hashlib
import json
import os
import re
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from htrdesk.document.errors import OfOnePage, Remark
from htrdesk.document.text import clean
from htrdesk.system.atomic_write import PRIVATE, remove_abandoned_drafts, write_atomically
from htrdesk.system.paths import export_receipts, private_folder

_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_LONGEST_STEM_BYTES = 200


class Origin(NamedTuple):
    source: str
    kind: str


def file_stem(name: str) -> str:
    """A title or a writer's name as a file name that every system accepts."""
    stem = re.sub(r'[<>:"/\\|?*]', "_", clean(name)).encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip(". ")
    return f"_{stem}" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "untitled"


class OutputFiles:
    """An existing file is replaced only if an earlier export wrote it from the same source and nobody has changed it.

    Otherwise the new file is numbered: `name (2).txt`. Receipts of checksums, kept in the user's cache, tell which.
    """

    def __init__(self) -> None:
        self.written: list[Path] = []
        self.renamed: list[tuple[Path, Path]] = []
        """Names that were taken, and the ones used instead."""
        self.remarks: list[Remark] = []
        self._taken: set[str] = set()
        self._tidied: set[Path] = set()

    def write(self, wish: Path, content: bytes, source: str, kind: str = "") -> Path:
        """`kind` tells apart formats that share a suffix."""
        numbered = (wish if number == 1 else wish.with_stem(f"{wish.stem} ({number})") for number in count(1))
        target = next(path for path in numbered if self._is_free(path, content, Origin(source, kind)))
        if target.parent not in self._tidied:
            self._tidied.add(target.parent)
            remove_abandoned_drafts(target.parent)
        write_atomically(target, content)
        self._taken.add(_key(target))
        self.written.append(target)
        if target != wish:
            self.renamed.append((wish, target))
        with suppress(OSError):  # Without a receipt the next export merely gets a number.
            private_folder(export_receipts())
            _receipt(target).touch(PRIVATE)
            _receipt(target).write_text(json.dumps([_checksum(content), source, kind]), "ascii")
        return target

    def remarks_in_short(self) -> list[tuple[Remark, int]]:
        """Each different remark, and how many other files it holds for."""
        causes = [str(remark) if isinstance(remark, OfOnePage) else remark.cause for remark in self.remarks]
        counts, first = Counter(causes), dict(zip(reversed(causes), reversed(self.remarks), strict=True))
        return [(first[cause], count - 1) for cause, count in counts.items()]

    def _is_free(self, path: Path, content: bytes, origin: Origin) -> bool:
        if _key(path) in self._taken:
            return False
        try:
            return path.read_bytes() == content or origin_of(path) == origin
        except OSError:
            return not os.path.lexists(path)


def origin_of(path: Path) -> Origin | None:
    """None unless an export wrote this file and nobody has changed it since."""
    try:
        checksum, source, kind = json.loads(_receipt(path).read_bytes())
        return Origin(source, kind) if checksum == _checksum(path.read_bytes()) else None
    except (OSError, ValueError):
        return None


def _key(path: Path) -> str:
    return os.path.realpath(path).casefold()  # Most laptops' disks ignore case.


def _receipt(path: Path) -> Path:
    return export_receipts() / hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
