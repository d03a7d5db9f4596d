"""Ask once where the work is to be kept. School computers empty an application's own folder at logoff."""

from pathlib import Path

from htrdesk.pipeline.options import KIND_STATE
from htrdesk.project.project import move_project
from htrdesk.system.cloud_folders import cloud_service
from htrdesk.system.paths import first_project
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.dialogs.kind_choice import KindChoice
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.settings import Settings


class WhereToKeepDialog(FormDialog):
    def __init__(self, proposed: Path, moving: bool) -> None:
        super().__init__(None)
        self.setWindowTitle(self.tr("Where should htrdesk keep your work?"))
        self.confirm.setText(self.tr("Move it here") if moving else self.tr("Keep it here"))
        self.chosen: Path | None = None
        if moving:
            text = self.tr("Your pages are in a hidden folder, which some computers empty when you log off.")
        else:
            text = self.tr("Your pages and their text are saved as you go, in one file with a few backups beside it.")
        self.kind = KindChoice(None)
        self.form.addRow(self.kind)
        self.form.addRow(plain_label(f"{self.windowTitle()}\n\n{text}", wrap=True))
        self.folder = self.add_folder(self.tr("Folder"), str(proposed))
        self.warning = plain_label(wrap=True)
        self.form.addRow(self.warning)
        self.setMinimumWidth(560)
        self.folder.textChanged.connect(self._describe)
        self.accepted.connect(lambda: setattr(self, "chosen", self._path))
        self.accepted.connect(lambda: Settings().setValue(KIND_STATE, str(self.kind.value)))
        self._describe()

    @property
    def _path(self) -> Path:
        return Path(self.folder.text().strip()).expanduser().absolute()

    def _describe(self) -> None:
        synced = self.tr(
            "This folder is synced with {}, which will copy your scans and their text to its servers. "
            "If they must stay on this computer, choose another."
        )
        self.warning.setText(synced.format(service) if (service := cloud_service(self._path)) else "")
        self.confirm.setEnabled(bool(self.folder.text().strip()))
        self.adjustSize()


def project_to_start_with() -> Path | None:
    """The last one, or else that of the user's folder for work. None if they would rather not start."""
    settings, old = Settings(), first_project()
    last = next((path for path in settings.recent_projects()[:1] if path.is_file()), None)
    if last and (last != old or settings.text("folder")):
        return last
    if settings.text("folder") and (Path(settings.text("folder")) / old.name).is_file():
        return Path(settings.text("folder")) / old.name
    proposed = settings.work_folder()
    if (proposed / old.name).is_file() and not old.is_file():  # The settings have been emptied, but not Documents.
        return proposed / old.name
    dialog = WhereToKeepDialog(proposed, moving=old.is_file())
    dialog.wait_for_answer()
    if dialog.chosen is None and not old.is_file():
        return None
    project = (dialog.chosen or old.parent) / old.name
    if old.is_file() and not project.exists():
        move_project(old, project)
    elif old.is_file() and project != old:
        settings.add_recent_project(old)
    settings.setValue("folder", str(project.parent))
    return project
