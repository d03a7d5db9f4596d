"""What the window remembers between launches."""

from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QSettings

from htrdesk.system.paths import settings_file

_MOST_RECENT = 8


class Settings(QSettings):
    models_of_this_launch: ClassVar[Path | None] = None

    def __init__(self) -> None:
        super().__init__(str(settings_file()), QSettings.Format.IniFormat)

    def text(self, name: str, default: str = "") -> str:
        return str(self.value(name, default))

    def model_folder(self) -> Path | None:
        """None for the shipped models."""
        return self.models_of_this_launch or (Path(name) if (name := self.text("models")) else None)

    def set_model_folder(self, name: str) -> None:
        Settings.models_of_this_launch = None
        self.setValue("models", name)

    def recent_projects(self) -> list[Path]:
        paths = (self.text(f"recent/{number}") for number in range(_MOST_RECENT))
        return [Path(path) for path in paths if path]

    def add_recent_project(self, path: Path) -> None:
        for number, each in enumerate(list(dict.fromkeys([path.absolute(), *self.recent_projects()]))[:_MOST_RECENT]):
            self.setValue(f"recent/{number}", str(each))
        self.sync()
