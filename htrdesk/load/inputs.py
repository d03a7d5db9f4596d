"""Turn the files and folders that a user gives into pages, loaded one at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from natsort import natsorted, ns

from htrdesk.domain.errors import FileError
from htrdesk.domain.page import Page, Pixels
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
    def state(self) -> list[tuple[int, int, int]]:
        """It changes whenever the file does, or a scan that the file names."""
        scans = scans_named_by(self.path) if self.path.suffix.lower() == ".xml" else None
        try:
            stats = [path.stat() for path in (self.path, *(scans or ()))]
        except OSError:
            return []
        return [(each.st_size, each.st_mtime_ns, each.st_ctime_ns) for each in stats]

    @property
    def name(self) -> str:
        """The file's name without its suffix, after the sub-folders that it was found in."""
        inside = self.path.parent.relative_to(self.given) if self.path != self.given else Path()
        return (inside / self.path.stem).as_posix()


def picture_of(load: Callable[[], Page]) -> Pixels:
    return load().picture()


def open_inputs(paths: Iterable[Path], output: Path | None = None) -> Iterator[Input | FileError]:
    """If the `output` folder is inside a given one, it is passed over."""
    for given in dict.fromkeys(paths):
        try:
            files = _files_in(given, output) if given.is_dir() else [given]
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


def _files_in(folder: Path, output: Path | None) -> list[Path]:
    """Scans in natural order. A PAGE or ALTO file stands in for its scan, and other files are passed over."""
    files = [
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if output and folder.resolve() in output.resolve().parents:
        written = folder / output.resolve().relative_to(folder.resolve())
        files = [path for path in files if not path.is_relative_to(written)]
    layouts = {
        path: scans for path in files if path.suffix.lower() == ".xml" and (scans := scans_named_by(path)) is not None
    }
    described = {scan.resolve() for scans in layouts.values() for scan in scans}
    scans = [path for path in files if path.suffix.lower() in SUFFIXES and path.resolve() not in described]
    return natsorted([*layouts, *scans], alg=ns.PATH | ns.IGNORECASE)
