"""Turn the files, folders and zips that a user gives into pages, loaded one at a time."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from htrdesk.document.errors import FileError, PassedOver
from htrdesk.document.page import Page, Pixels
from htrdesk.formats.layouts.layout_file import layout_loaders, layouts_among, repeated_layouts, scans_named_by
from htrdesk.formats.scans.file_kinds import UnreadFormatError
from htrdesk.formats.scans.scan_file import SUFFIXES, NoScanError, read_scan, scan_frames
from htrdesk.system import archives
from htrdesk.system.file_order import in_natural_order
from htrdesk.system.output_files import origin_of
from htrdesk.system.output_folders import LIST_OF_FILES

INPUT_SUFFIXES = (*SUFFIXES, ".xml", ".docx", ".zip")
_LITTER = re.compile(
    r"\.(_.*|ds_store|localized|directory|trash.*|spotlight-.*|fseventsd|temporaryitems|git|~lock\..*|.*\.(part|lock))"
    r"|~\$.*|(eh)?thumbs\.db|desktop\.ini|icon\r|__macosx|\$recycle\.bin|system volume information|lost\+found|@eadir"
    r"|.*\.htrdesk(\.backups|\.v\d+\.backup|-journal)?|.*\.htr(writer|model)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Input:
    path: Path
    given: Path
    """The file, folder or zip that the user named."""
    pages: list[Callable[[], Page]]
    """Each may raise FileError, for that page alone."""

    @property
    def state(self) -> list[tuple[int, int, int]]:
        """It changes whenever the file does, or a scan that the file names."""
        scans = scans_named_by(self.path) if self.path.suffix.lower() == ".xml" else None
        try:
            return [archives.state(path) for path in (self.path, *(scans or ()))]
        except OSError:
            return []

    @property
    def name(self) -> str:
        """The file's name without its suffix, after the sub-folders and the zip that it was found in."""
        inside = self.path.parent.relative_to(self.given).parts if self.path != self.given else ()
        return "/".join([*(re.sub(r"(?i)(?<=[^.])\.zip$", "", part) for part in inside), self.path.stem])


def picture_of(load: Callable[[], Page]) -> Pixels:
    return load().picture()


def open_inputs(paths: Iterable[Path], output: Path | None = None) -> Iterator[Input | FileError]:
    """A PAGE or ALTO file stands in for its scan. What earlier runs left in `output` is not taken for more scans.

    Each file of a folder is an Input, a failure or PassedOver, unless it is the system's litter or a result of ours.
    """
    paths = list(dict.fromkeys(paths))
    for given in _without_described(paths, layouts_among(paths)):
        if isinstance(given, FileError):
            yield given
        elif os.path.isdir(given) or archives.is_zip(given):  # noqa: PTH112  (Path's raises where access is denied.)
            yield from _open_folder(given, output)
        else:
            yield _opened(given, given)


def _open_folder(folder: Path, output: Path | None) -> Iterator[Input | FileError]:
    written = os.path.realpath(output) if output else None
    found = list(_walk(folder, written))
    files = in_natural_order(each for each in found if isinstance(each, Path))
    files = _without_results(files, in_output=written == os.path.realpath(folder))
    results: list[Input | FileError] = [each for each in found if isinstance(each, FileError)]
    layouts = layouts_among(files)
    for path in _without_described(files, layouts):
        opened = path if isinstance(path, FileError) else _opened(path, folder)
        if isinstance(path, Path) and isinstance(opened, FileError) and not _meant_as_a_page(opened, path, layouts):
            if not origin_of(path):
                results.append(
                    PassedOver(path, "this is not a scan, a PAGE or ALTO file, or a Word file with pictures")
                )
        else:
            results.append(opened)
    yield from results
    if all(isinstance(each, PassedOver) for each in results):
        yield FileError(folder, "this folder holds no scans")


def _meant_as_a_page(failure: FileError, path: Path, layouts: dict[Path, list[Path]]) -> bool:
    if path.suffix.lower() == ".xml":
        return path in layouts
    if isinstance(failure, NoScanError | UnreadFormatError):
        return isinstance(failure, UnreadFormatError)
    return path.suffix.lower() in INPUT_SUFFIXES


def _opened(path: Path, given: Path) -> Input | FileError:
    try:
        try:
            return Input(path, given, [partial(read_scan, path, frame) for frame in scan_frames(path)])
        except NoScanError:
            if path.suffix.lower() != ".xml":
                raise
        return Input(path, given, layout_loaders(path))
    except FileError as error:
        return error


def _walk(top: Path, skipped: str | None) -> Iterator[Path | FileError]:
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        try:
            folders, files = ([folder / name for name in names] for names in archives.listing(folder))
        except (OSError, FileError) as error:
            yield FileError.from_system(folder, error) if isinstance(error, OSError) else error
            continue
        if folder != top and folder / LIST_OF_FILES in files:  # An edition of ours.
            continue
        for path, is_folder in (*((each, True) for each in folders), *((each, False) for each in files)):
            if _LITTER.fullmatch(path.name) or (is_folder and os.path.realpath(path) == skipped):
                continue
            if path.name.startswith("."):
                yield PassedOver(path, "it is hidden; add it by itself if you want it")
            elif is_folder and os.path.islink(path):  # noqa: PTH114
                yield PassedOver(path, "it is a link to another folder; add that by itself if you want it")
            elif is_folder or archives.is_zip(path):
                waiting.append(path)
            elif archives.is_file(path):
                yield path
            else:  # Opening a pipe would wait for ever.
                failure = FileError if path.suffix.lower() in INPUT_SUFFIXES else PassedOver
                yield failure(path, "it is a broken link, or not an ordinary file")


def _without_results(files: list[Path], in_output: bool) -> list[Path]:
    """Without those made from one of the others. One that a person has changed holds their work, and stays."""
    by_place = {os.path.realpath(path): path for path in files}

    def is_result(path: Path) -> bool:
        origin = origin_of(path) if in_output or path.suffix.lower() == ".docx" else None
        return origin is not None and by_place.get(origin.source, path) != path

    return [path for path in files if not is_result(path)]


def _without_described(files: list[Path], layouts: dict[Path, list[Path]]) -> Iterator[Path | PassedOver]:
    described = {os.path.realpath(scan) for scans in layouts.values() for scan in scans}
    repeated = repeated_layouts(layouts)
    for path in files:
        if path in repeated:
            yield PassedOver(path, "a PAGE file gives the same scan the same text, and is used in its place")
        elif path in layouts or os.path.realpath(path) not in described:
            yield path
