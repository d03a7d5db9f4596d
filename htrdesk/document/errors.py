"""Failures that a user can expect and act on. Their messages are shown as they are."""

import errno
from collections.abc import Callable
from pathlib import Path

SYSTEM_CAUSES = {
    errno.ENOENT: "no such file or directory",
    errno.EACCES: "permission denied",
    errno.ENOSPC: "no space left on device",
    errno.EROFS: "read-only file system",
    errno.EISDIR: "is a directory",
    errno.ENOTDIR: "not a directory",
}
"""Fixed, so that they can be translated. Rarer ones are in the system's own words."""


class HtrdeskError(Exception):
    """An expected failure, with one plain sentence as its message."""


class UsageError(HtrdeskError):
    """Options that make no sense, alone or together."""


class FileError(HtrdeskError):
    """A file that cannot be read or written; the message names it and the cause."""

    def __init__(self, path: Path, cause: str, *values: object) -> None:
        """`cause` is fixed text, so that it can be translated, with {} for each value. A value may be another error."""
        self.path, self.cause, self._values = path, cause, values
        super().__init__(self.message(str))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.path, self.cause, *self._values)

    def message(self, translate: Callable[[str], str]) -> str:
        return f"{self.path}: {self._reason(translate)}."

    def _reason(self, translate: Callable[[str], str]) -> str:
        values = (each._reason(translate) if isinstance(each, FileError) else each for each in self._values)
        return translate(self.cause).format(*values)

    @classmethod
    def from_system(cls, path: Path, error: OSError) -> "FileError":
        if cause := SYSTEM_CAUSES.get(error.errno or 0):
            return cls(path, cause)
        return cls(path, "{}", (error.strerror or str(error)).lower())


class Remark(FileError):  # noqa: N818
    """Something to tell the user about a file. Nothing has failed."""


class OfOnePage(Remark):
    """It is told of each page that it holds for, where other remarks are told once."""


class PassedOver(Remark):
    """A file in a folder that is not meant as a page."""


class ProjectError(FileError):
    """The project file itself cannot be opened, read or written."""


class Cancelled(Exception):  # noqa: N818
    """Raised by a progress callback to stop the work that called it."""
