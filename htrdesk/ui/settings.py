"""What the window remembers between launches."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QSettings, QStandardPaths

from htrdesk.system.atomic_write import PRIVATE
from htrdesk.system.paths import private_folder, settings_file

_MOST_RECENT = 8


class Settings(QSettings):
    models_of_this_launch: ClassVar[Path | None] = None

    def __init__(self) -> None:
        with suppress(OSError):  # Qt keeps the permissions of a file that is there.
            private_folder(settings_file().parent)
            if not settings_file().exists():
                settings_file().touch(PRIVATE)
        super().__init__(str(settings_file()), QSettings.Format.IniFormat)

    def text(self, name: str, default: str = "") -> str:
        return str(self.value(name, default))

    def model_folder(self, of_the_project: Path | None = None) -> Path | None:
        """None for the shipped models."""
        return self.models_of_this_launch or of_the_project or (Path(name) if (name := self.text("models")) else None)

    def set_model_folder(self, name: str) -> None:
        Settings.models_of_this_launch = None
        self.setValue("models", name)

    def work_folder(self) -> Path:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        return Path(self.text("folder") or Path(documents, "htrdesk"))

    def erase_mentions(self, mentions: Callable[[str], bool]) -> None:
        """Only those below the home folder count, since the user may share the name. Projects still have to open."""
        for key in ("export/folder", "scans"):
            if mentions(self.text(key).removeprefix(Path.home().as_posix())):
                self.remove(key)
        kept = [path for path in self.recent_projects() if path.is_file() or not mentions(str(path))]
        self.remove("recent")
        for path in reversed(kept):
            self.add_recent_project(path)
        self.sync()

    def recent_projects(self) -> list[Path]:
        paths = (self.text(f"recent/{number}") for number in range(_MOST_RECENT))
        return [Path(path) for path in paths if path]

    def add_recent_project(self, path: Path) -> None:
        for number, each in enumerate(list(dict.fromkeys([path.absolute(), *self.recent_projects()]))[:_MOST_RECENT]):
            self.setValue(f"recent/{number}", str(each))
        self.sync()
