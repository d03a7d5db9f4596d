"""A project's page as its original scan has it, for as long as that is where it was and unchanged."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from io import BufferedReader
from pathlib import Path
from typing import cast

from htrdesk.document.errors import FileError
from htrdesk.document.page import Grey, Page, Pixels
from htrdesk.formats.scans.limits import KEPT_PIXELS, KEPT_SIDE
from htrdesk.formats.scans.scan_file import read_scan
from htrdesk.imaging.grey import resized
from htrdesk.system.archives import open_file, state


def checksum(path: Path) -> str:
    try:
        return _checksum(path.absolute(), state(path))
    except OSError as error:
        raise FileError.from_system(path, error) from error


def from_original(copy: Page, wanted: str) -> Page:
    """`wanted` is the checksum that the scan had. Nothing is decoded until it is asked for, unless it is huge."""
    with suppress(FileError):
        if copy.scan.is_absolute() and checksum(copy.scan) == wanted:
            return _on_original(copy)
    return copy


def _on_original(copy: Page) -> Page:
    scan = cache(lambda: read_scan(copy.scan, copy.frame))
    width, height = copy.size
    scale = scan().scale if width * height > KEPT_PIXELS or max(copy.size) > KEPT_SIDE else 1

    @cache
    def picture() -> Pixels:
        with suppress(FileError):
            if scan().size == copy.size:
                return scan().picture()
        return resized(copy.picture(), width * scale, height * scale)

    def half_grey() -> Grey | None:
        with suppress(FileError):
            return scan().half_grey()
        return None

    return replace(copy, picture=picture, scale=scale, half_grey=half_grey, from_copy=False)


@lru_cache(4096)
def _checksum(path: Path, version: object) -> str:
    with open_file(path) as file:
        return hashlib.file_digest(cast(BufferedReader, file), "sha256").hexdigest()
