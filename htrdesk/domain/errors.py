"""Failures that a user can expect and act on. Their messages are shown as they are."""

from pathlib import Path


class HtrdeskError(Exception):
    """An expected failure, with one plain sentence as its message."""


class UsageError(HtrdeskError):
    """Options that make no sense, alone or together."""


class FileError(HtrdeskError):
    """A file that cannot be read or written; the message names it and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}.")
        self.cause = cause

    @classmethod
    def from_system(cls, path: Path, error: OSError) -> "FileError":
        return cls(path, (error.strerror or str(error)).lower())


class ProjectError(FileError):
    """The project file itself cannot be opened, read or written."""


class Cancelled(Exception):  # noqa: N818
    """Raised by a progress callback to stop the work that called it."""
