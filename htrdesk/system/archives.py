"""Files that may lie inside a zip, addressed as if it were a folder. Nothing is ever unpacked to disk."""

import io
import os
import time
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import IO, Any, NamedTuple

from htrdesk.document.errors import FileError

MOST_MEMBERS, MOST_MEMBER_MEGABYTES, MOST_GIGABYTES = 20_000, 300, 50
_NAMED_IN_UTF8, _ENCRYPTED = 0x800, 0x1
_SETTLED_SECONDS = 2  # A folder's time of change is too coarse to tell of changes more recent than this.


class Listing(NamedTuple):
    folders: list[str]
    files: list[str]


class _Archive(NamedTuple):
    reader: zipfile.ZipFile
    members: dict[Path, zipfile.ZipInfo]
    listings: dict[Path, Listing]


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113  (Path's raises if access is denied.)


def on_disk(path: Path) -> Path:
    """The zip that a file is in, or else the file itself."""
    return next(filter(is_zip, path.parents), path)


def state(path: Path) -> tuple[int, int, int]:
    """It changes whenever the file does. Raises OSError."""
    stat = on_disk(path).stat()
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def open_file(path: Path) -> IO[bytes]:
    try:
        return path.open("rb") if on_disk(path) == path else io.BytesIO(_member(path, state(path)))
    except OSError as error:
        raise FileError.from_system(path, error) from error


def is_file(path: Path) -> bool:
    zipped = on_disk(path)
    return os.path.isfile(path) if zipped == path else path in _archive(zipped, state(zipped)).members  # noqa: PTH113


def listing(folder: Path) -> Listing:
    """Raises OSError, or FileError for a zip."""
    if is_zip(zipped := on_disk(folder)):
        return _archive(zipped, state(zipped)).listings.get(folder, Listing([], []))
    changed = folder.stat().st_mtime
    return _folder(folder.absolute(), changed if time.time() - changed > _SETTLED_SECONDS else time.monotonic())


def read_member(reader: zipfile.ZipFile, member: zipfile.ZipInfo, path: Path) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise FileError(path, "it needs a password; unpack it first")
    if member.file_size > MOST_MEMBER_MEGABYTES * 1e6:
        raise FileError(path, "it unpacks to more than {} MB; unpack it first", MOST_MEMBER_MEGABYTES)
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # The others cannot be read in part.
        raise FileError(path, "it is packed in an unusual way; unpack it first")
    with zip_errors(path), reader.open(member) as file:
        return file.read(member.file_size)


@contextmanager
def zip_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError) as error:
        raise FileError(path, "the file is damaged or cut short") from error


@lru_cache(64)
def _folder(folder: Path, changed: float) -> Listing:
    found = Listing([], [])
    with os.scandir(folder) as entries:
        for entry in entries:
            (found.folders if os.path.isdir(entry) else found.files).append(entry.name)  # noqa: PTH112
    return found


@lru_cache(1)  # Each page of a PDF opens it anew.
def _member(path: Path, version: object) -> bytes:
    archive = _archive(on_disk(path), version)
    if path not in archive.members:
        raise FileError(path, "the zip holds no such file")
    return read_member(archive.reader, archive.members[path], path)


@lru_cache(2)
def _archive(path: Path, version: object) -> _Archive:
    with zip_errors(path):
        reader = zipfile.ZipFile(_Unheld(path))
    files = [each for each in reader.infolist() if not each.filename.endswith(("/", "\\"))]
    if len(files) > MOST_MEMBERS or sum(each.file_size for each in files) > MOST_GIGABYTES * 1e9:
        raise FileError(path, "it holds more than {:,} files or {} GB; unpack it first", MOST_MEMBERS, MOST_GIGABYTES)
    members: dict[Path, zipfile.ZipInfo] = {}
    listings: dict[Path, Listing] = defaultdict(lambda: Listing([], []))
    for member in files:
        place = path.joinpath(*_parts(member))
        while place in members:  # A zip may hold one name twice.
            place = place.with_stem(f"{place.stem} {len(members)}")
        members[place] = member
        new = [folder for folder in place.parents[: len(place.parts) - len(path.parts) - 1] if folder not in listings]
        listings[place.parent].files.append(place.name)
        for folder in new:
            listings[folder.parent].folders.append(folder.name)
    return _Archive(reader, members, dict(listings))


def _parts(member: zipfile.ZipInfo) -> list[str]:
    """Names become those of output files, so none may lead out of its folder."""
    name = member.filename
    if not member.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):  # A Mac writes UTF-8 without saying so.
            name = name.encode("cp437").decode()
    inside = PureWindowsPath(name)
    return [part.replace(":", "_") for part in inside.parts[bool(inside.anchor) :] if part != ".."] or ["unnamed"]


class _Unheld(io.RawIOBase):
    """A file that is open only during each read, so that Windows lets the user move it meanwhile."""

    def __init__(self, path: Path) -> None:
        self._path, self._at = path.absolute(), 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max(offset + (0, self._at, self._path.stat().st_size)[whence], 0)
        return self._at

    def readinto(self, buffer: Any) -> int:
        with self._path.open("rb") as file:
            file.seek(self._at)
            self._at += (count := file.readinto(buffer))
        return count
