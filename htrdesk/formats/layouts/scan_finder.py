"""Find the scan that a PAGE or ALTO file names, wherever the tool that wrote it put that."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from htrdesk.document.errors import FileError
from htrdesk.formats.scans.scan_file import SUFFIXES
from htrdesk.system.archives import Listing, is_file, is_zip, listing

_MOST_FOLDERS_NEARBY = 50


def find_scan(layout: Path, named: str) -> Path:
    """By its name in any likely place first, then under another extension, then under the layout's own name."""
    path = PureWindowsPath(named)  # Reads both kinds of slash.
    names = [path.name, PureWindowsPath(unquote(named.partition("?")[0])).name]
    above = _parent(layout.parent)
    for root in () if path.anchor or not path.name else (layout.parent, above, _parent(above)):
        if len(path.parts) > 1 and (scan := _follow(root, path.parts)):
            return scan
    renamed = [[stem + suffix for suffix in SUFFIXES] for stem in (PureWindowsPath(names[1]).stem, layout.stem)]
    for candidates in (names, *renamed):
        if scan := _in(layout.parent, candidates) or _in(above, candidates):
            return scan
    for candidates in (names, *renamed):
        # A folder with its own layout of this name is another volume, whose pages are numbered alike.
        found = [
            scan for each in _nearby(layout.parent) if (scan := _in(each, candidates)) and not _in(each, [layout.name])
        ]
        if len(found) > 1:
            raise FileError(layout, "its scan could be {} or {}; put the right one beside it", *found[:2])
        if found:
            return found[0]
    raise FileError(layout, "its scan, {}, is not beside it" if path.name else "its scan is not beside it", path.name)


def _parent(folder: Path) -> Path:
    """Nothing in a zip may name a file outside it."""
    return folder if is_zip(folder) else folder.absolute().parent


def _follow(folder: Path, parts: Sequence[str]) -> Path | None:
    for part in parts[:-1]:
        if part == "..":
            folder = _parent(folder)
        else:
            folder /= _by_key(tuple(_listing(folder).folders)).get(_key(part), part)
    return _in(folder, parts[-1:])


def _nearby(folder: Path) -> Iterator[Path]:
    for home in dict.fromkeys((folder.absolute(), _parent(folder).absolute())):
        if len(names := _listing(home).folders) <= _MOST_FOLDERS_NEARBY:
            yield from (home / name for name in sorted(names) if name[0] != "." and home / name != folder.absolute())


def _in(folder: Path, names: Sequence[str]) -> Path | None:
    """Systems differ over case, and over whether an accent is a character of its own."""
    if names[0] and is_file(folder / names[0]):
        return folder / names[0]
    files = _by_key(tuple(_listing(folder).files))
    return next((folder / files[key] for key in map(_key, names) if key in files), None)


def _listing(folder: Path) -> Listing:
    with suppress(OSError, ValueError):
        return listing(folder)
    return Listing([], [])


@lru_cache(64)
def _by_key(names: tuple[str, ...]) -> dict[str, str]:
    return {_key(name): name for name in sorted(names)}


def _key(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
