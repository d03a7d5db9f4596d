"""Turn the files and folders that a user gives into pages, loaded one at a time."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from htrdesk.domain.errors import FileError
from htrdesk.domain.page import Page, Pixels
from htrdesk.load.layout_file import layout_loaders, layouts_among, repeated_layouts, scans_named_by
from htrdesk.load.scan_file import SUFFIXES, read_scan, scan_frames
from htrdesk.system.file_order import in_natural_order
from htrdesk.system.output_files import origin_of

_SYSTEM_FOLDERS = ("$recycle.bin", "system volume information", "lost+found")  # At the top of a drive or stick.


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
    """A PAGE or ALTO file stands in for its scan. What earlier runs left in `output` is not taken for more scans."""
    paths = list(dict.fromkeys(paths))
    for given in _without_described(paths, layouts_among(paths)):
        errors: list[FileError] = []
        is_folder = os.path.isdir(given)  # noqa: PTH112  (Path.is_dir raises where access is denied.)
        files = _files_in(given, output, errors) if is_folder else [given]
        yield from errors
        if not files and not errors:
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


def _files_in(folder: Path, output: Path | None, errors: list[FileError]) -> list[Path]:
    """Scans and layouts in natural order. Each folder that cannot be listed adds to `errors`."""
    written = output and os.path.realpath(output)
    files: list[Path] = []
    for home, folders, names in os.walk(
        folder, onerror=lambda error: errors.append(FileError.from_system(Path(error.filename), error))
    ):
        shown = (name for name in folders if name[0] != "." and name.lower() not in _SYSTEM_FOLDERS)
        folders[:] = [name for name in shown if os.path.realpath(Path(home, name)) != written]
        files += [Path(home, name) for name in names if name[0] != "."]
    if written == os.path.realpath(folder):
        files = _without_results(files)
    layouts = layouts_among(files)
    wanted = [path for path in files if path in layouts or path.suffix.lower() in SUFFIXES]
    return in_natural_order(_without_described(wanted, layouts))


def _without_results(files: list[Path]) -> list[Path]:
    """Without those made from one of the others. One that a person has changed holds their work, and stays."""
    by_place = {os.path.realpath(path): path for path in files}
    return [path for path in files if not (origin := origin_of(path)) or by_place.get(origin.source, path) == path]


def _without_described(files: list[Path], layouts: dict[Path, list[Path]]) -> list[Path]:
    described = {os.path.realpath(scan) for scans in layouts.values() for scan in scans}
    wanted = layouts.keys() - repeated_layouts(layouts)
    return [path for path in files if (path in wanted if path in layouts else os.path.realpath(path) not in described)]
