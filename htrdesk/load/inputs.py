"""Turn the files and folders that a user gives into pages, loaded one at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from natsort import natsorted, ns

from htrdesk.domain.errors import FileError
from htrdesk.domain.page import Page
from htrdesk.load.layout_file import layout_loaders, scans_named_by
from htrdesk.load.scan_file import SUFFIXES, read_scan, scan_frames


@dataclass(frozen=True)
class Input:
    path: Path
    given: Path
    """The file or folder that the user named."""
    pages: list[Callable[[], Page]]
    """Each may raise FileError, for that page alone."""

    @property
    def name(self) -> str:
        """The file's name without its suffix, after the sub-folders that it was found in."""
        inside = self.path.parent.relative_to(self.given) if self.path != self.given else Path()
        return (inside / self.path.stem).as_posix()


def open_inputs(paths: Iterable[Path]) -> Iterator[Input | FileError]:
    for given in dict.fromkeys(paths):
        try:
            files = _files_in(given) if given.is_dir() else [given]
        except OSError as error:
            yield FileError.from_system(given, error)
            continue
        if not files:
            yield FileError(given, "this folder holds no scans")
        for path in files:
            try:
                yield Input(path, given, _loaders(path))
            except FileError as error:
                yield error


def _loaders(path: Path) -> list[Callable[[], Page]]:
    try:
        return [partial(read_scan, path, frame) for frame in scan_frames(path)]
    except FileError:
        if path.suffix.lower() != ".xml":
            raise
    return layout_loaders(path)


def _files_in(folder: Path) -> list[Path]:
    """Scans in natural order. A PAGE or ALTO file stands in for its scan, and other files are passed over."""
    files = [
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    layouts = {
        path: scans for path in files if path.suffix.lower() == ".xml" and (scans := scans_named_by(path)) is not None
    }
    described = {scan.resolve() for scans in layouts.values() for scan in scans}
    scans = [path for path in files if path.suffix.lower() in SUFFIXES and path.resolve() not in described]
    return natsorted([*layouts, *scans], alg=ns.PATH | ns.IGNORECASE)
