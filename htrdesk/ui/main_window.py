"""The window: it holds the desk of one project at a time."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QMenu, QMessageBox, QSizePolicy

from htrdesk.document.errors import FileError
from htrdesk.pipeline.model_library import MODEL_SUFFIX
from htrdesk.pipeline.options import ProjectKind
from htrdesk.project.edits.lines import save_text
from htrdesk.project.project import SUFFIX, Project, describe_backups, is_damage, restore_backup
from htrdesk.project.volunteers.merging import is_returned_to
from htrdesk.ui.commands.class_commands import ClassCommands
from htrdesk.ui.commands.collection_commands import CollectionCommands
from htrdesk.ui.commands.command import Command, Section
from htrdesk.ui.commands.desk_commands import DeskCommands
from htrdesk.ui.commands.file_commands import dropped_paths
from htrdesk.ui.commands.layout_commands import LayoutCommands
from htrdesk.ui.commands.menu_bar import Actions
from htrdesk.ui.commands.outfit import Outfit
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.backup_dialog import BackupDialog
from htrdesk.ui.dialogs.guides import Guides
from htrdesk.ui.jobs.activity import Activity
from htrdesk.ui.messages.errors import ErrorReporter, explain
from htrdesk.ui.own_models.training_dialog import TrainingDialog
from htrdesk.ui.qt.garbage import collect_all
from htrdesk.ui.qt.text import menu_text, message_box, plain_label
from htrdesk.ui.qt.theme import THEMES, apply_theme
from htrdesk.ui.scan.page_view import Tool
from htrdesk.ui.session import Session
from htrdesk.ui.settings import Settings
from htrdesk.ui.text.text_views import View

_MESSAGE_MS = 10_000


class MainWindow(QMainWindow):
    desk: Desk
    commands: Actions
    activity: Activity

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.errors = ErrorReporter(self)
        self._settings = Settings()
        self._closed = False
        self._toolbar = self.addToolBar(self.tr("Tools"))
        self._toolbar.setMovable(False)
        self._toolbar.setIconSize(QSize(20, 20))
        self._toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._hint = plain_label()
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.statusBar().addWidget(self._hint, 1)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1280, 800)))
        if not self.restoreGeometry(self._layout("window")):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._show_project(project)

    def open_project(self, path: Path) -> None:
        """If it cannot be opened, the present project stays."""
        if path.resolve() != self.desk.session.project.path.resolve() and self._may_leave():
            try:
                project = Project(path)
            except FileError as error:
                if not (is_damage(error) and describe_backups(path)):
                    raise
                self.desk.notices.tell(
                    "damaged", explain(error), (self.tr("Restore a backup…"), partial(self._choose_backup, path))
                )
            else:
                self._switch_to(lambda: project)

    def _switch_to(self, opened: Callable[[], Project]) -> None:
        self._close_project()
        self.desk.destroyed.connect(lambda: collect_all())
        self._show_project(opened())

    def _choose_backup(self, path: Path | None = None) -> None:
        path = path or self.desk.session.project.path
        dialog = BackupDialog(self, describe_backups(path))
        dialog.ask(lambda: self._restore(path, dialog.chosen.path) if dialog.chosen else None)

    def _restore(self, path: Path, backup: Path) -> None:
        present = self.desk.session.project.path

        def restored() -> Project:
            try:
                restore_backup(path, backup)
                return Project(path)
            except FileError as error:
                self.errors.report(error)
                return Project(present)

        if self._may_leave():
            self._switch_to(restored)

    def _save_elsewhere(self) -> bool:
        """The window goes on with the new file."""
        session = self.desk.session
        name = (self.tr("{} (rescued)") if session.project.loss() else self.tr("{} (copy)")).format(
            session.project.path.stem
        )
        folder = session.project.path.parent if session.project.path.parent.is_dir() else self._settings.work_folder()
        if path := self._ask_for_new_path(self.tr("Save everything elsewhere"), folder / f"{name}{SUFFIX}"):
            session.project.database.save_as(path)
            project = Project(path)
            for line in session.unsaved.values():
                save_text(project, line)
            session.unsaved.clear()
            self._switch_to(lambda: project)
        return path is not None

    def _tell_loss(self, loss: FileError) -> None:
        if self.desk.session.project.database.is_on_disk:
            where = self.tr("Nothing is lost: your work is going into today's backup.")
        else:
            where = self.tr("Your work is now only in this window.")
        offer = self.tr("Save everything elsewhere…"), self._save_elsewhere
        self.desk.notices.tell("loss", f"{explain(loss)} {where}", offer, lasting=True)
        box = message_box(self, QMessageBox.Icon.Warning, explain(loss), where)
        box.addButton(offer[0], QMessageBox.ButtonRole.AcceptRole)
        # Enter and the space bar are being pressed for the text, and must not answer this unseen.
        box.setDefaultButton(box.addButton(self.tr("Later"), QMessageBox.ButtonRole.RejectRole))
        box.accepted.connect(self._save_elsewhere, Qt.ConnectionType.QueuedConnection)
        box.open()

    def _show_project(self, project: Project) -> None:
        self.desk = desk = Desk(session := Session(project))
        self.setCentralWidget(desk)
        desk.show()
        self.setWindowTitle(f"{project.path.stem} – htrdesk")
        self._settings.add_recent_project(project.path)
        desk.splitter.restoreState(self._layout("panes"))
        self.activity = Activity(session.reading, desk.jobs)
        self.statusBar().addPermanentWidget(self.activity)
        self._build_menus()
        session.failed.connect(self.errors.report)
        session.lost.connect(self._tell_loss)
        if project.later_backup:
            older = self.tr(
                "A backup has later work than this project. An older copy may have taken the project's place."
            )
            desk.notices.tell("older", older, (self.tr("Restore a backup…"), self._choose_backup))
        desk.reported.connect(lambda text: self.statusBar().showMessage(text, _MESSAGE_MS))
        for signal in (
            session.lines_changed,
            session.line_chosen,
            session.history_changed,
            desk.page_view.tool_changed,
            desk.texts.view_changed,
        ):
            signal.connect(self.commands.update)
            signal.connect(self._show_hint)
        desk.texts.edited.connect(self.commands.update)
        self._ask_kind()
        session.resume()
        desk.jobs.resume()

    def _build_menus(self) -> None:
        desk = self.desk
        own, layout, self.commands = DeskCommands(desk), LayoutCommands(desk), Actions(desk)
        self._archive = CollectionCommands(desk)
        projects: Section = [
            Command("new_project", self.tr("&New project…"), "Ctrl+Shift+N", self._new_project),
            Command("open_project", self.tr("&Open project…"), "Ctrl+Shift+O", self._choose_project),
            Command("save_elsewhere", self.tr("Save everything else&where…"), "", self._save_elsewhere),
            Command("restore", self.tr("Restore a &backup…"), "", self._choose_backup),
        ]
        stop = Command("stop", self.tr("S&top or resume background work"), "Ctrl+.", self.activity.toggle)
        themes: Section = [
            Command(name, text, "", partial(self._set_theme, name), None, partial(self._is_theme, name))
            for name, text in zip(
                THEMES, (self.tr("System theme"), self.tr("Light theme"), self.tr("Dark theme")), strict=True
            )
        ]
        sections: dict[str, Section] = {
            self.tr("&File"): [
                *own.file(),
                None,
                *projects,
                None,
                stop,
                Command("quit", self.tr("&Quit"), "Ctrl+Q", self.close),
            ],
            self.tr("&Edit"): own.edit(),
            self.tr("&Text"): own.text(),
            self.tr("Ta&gs"): self._archive.tags(),
            self.tr("&Line"): own.line(),
            self.tr("&Page"): own.page(),
            self.tr("La&yout"): layout.layout(),
            self.tr("Ta&ble"): layout.table(),
            self.tr("&Writer"): own.writer(),
            self.tr("&Class"): ClassCommands(desk).section(),
            self.tr("C&ollection"): self._archive.collection(),
            self.tr("&View"): [*own.view(), None, *themes],
            self.tr("&Help"): [
                Command("guides", self.tr("&Guides"), "F1", self._show_guides),
                Command("shortcuts", self.tr("&Keyboard shortcuts"), "Shift+F1", self.commands.show_sheet),
                Command("about", self.tr("&About htrdesk"), "", self._about),
            ],
        }
        self.menuBar().clear()
        menus = [self.commands.menu(title, section) for title, section in sections.items()]
        for menu in menus:
            self.menuBar().addMenu(menu)
        file, _, text, tags, line, page, _, table, writer, *_ = menus
        file.insertMenu(
            file.actions()[file.actions().index(self.commands.by_name["open_project"]) + 1], self._recent_menu()
        )
        desk.writers.menu.addActions(writer.actions())
        desk.pages.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        desk.pages.addActions([*writer.actions()[1:5], *page.actions()[2:]])
        desk.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        desk.grid.addActions(table.actions()[1:])
        in_text = QMenu(desk)
        in_text.addActions(
            [*(self.commands.by_name[name] for name in ("cut", "copy", "paste", "letters")), *text.actions()[4:]]
        )
        in_text.addMenu(tags)
        in_text.addMenu(line)
        desk.texts.menu_wanted.connect(in_text.popup)
        self._outfit = Outfit(desk, self.commands.by_name, writer, menus, self._toolbar)

    def _ask_kind(self) -> None:
        """Of those whose first start was before there were kinds."""
        session = self.desk.session
        if not session.kind and self._settings.text("folder") and not self._settings.text("kind asked"):
            self._settings.setValue("kind asked", "yes")
            self.desk.notices.tell(
                "kind",
                self.tr("Say what you read, and htrdesk will show only the commands for that."),
                (self.tr("A class"), partial(session.set_kind, ProjectKind.CLASS)),
                (self.tr("A collection"), partial(session.set_kind, ProjectKind.COLLECTION)),
            )

    def _recent_menu(self) -> QMenu:
        menu = QMenu(self.tr("&Recent projects"), self.desk)
        for path in self._settings.recent_projects()[1:]:
            if path.is_file():
                menu.addAction(menu_text(str(path)), partial(self.open_project, path))
        menu.setEnabled(not menu.isEmpty())
        return menu

    def _show_hint(self) -> None:
        hints = {
            Tool.DRAW_LINE: self.tr(
                "Drag along the foot of the letters, from the start of the line to its end. Esc cancels."
            ),
            Tool.IGNORE: self.tr("Drag a box over the part to ignore. Esc cancels."),
            Tool.HIDE: self.tr("Drag a box over the part to keep out of exports. Esc cancels."),
            Tool.DRAW_REGION: self.tr("Drag a box around the lines that belong together. Esc cancels."),
            Tool.DRAW_TABLE: self.tr("Drag a box around the table. Esc cancels."),
            Tool.ANSWER_BOX: self.tr("Drag a box around the place for the name, and then each answer's. Esc ends."),
            Tool.ADD_COLUMN: self.tr("Click where the new border runs down the table. Esc cancels."),
            Tool.ADD_ROW: self.tr("Click where the new border runs across the table. Esc cancels."),
            Tool.REMOVE_BORDER: self.tr("Click the border to remove. Esc cancels."),
            Tool.CHOOSE: self.tr(
                "Enter: accept the line · Tab: next word to check · F8: this word is right · F1: guides"
            ),
        }
        tool = self.desk.page_view.tool
        by_keys = "" if tool == Tool.CHOOSE else " " + self.tr("Or use the arrow keys, and Enter at each end.")
        hints |= {Tool.CHOOSE: ""} if self.desk.texts.view == View.WORDS else {}
        if (page := self.desk.session.page) and page.note:
            hints[Tool.CHOOSE] = self.tr("Note on this page: {}").format(page.note)
        self._hint.setText(hints[tool] + by_keys if page else "")

    def _project_filter(self) -> str:
        return self.tr("htrdesk projects (*{});;All files (*)").format(SUFFIX)

    def _new_project(self) -> None:
        if path := self._ask_for_new_path(self.tr("New project"), self._settings.work_folder()):
            self.open_project(path)

    def _ask_for_new_path(self, title: str, proposed: Path) -> Path | None:
        options = QFileDialog.Option.DontConfirmOverwrite
        if not (
            name := QFileDialog.getSaveFileName(self, title, str(proposed), self._project_filter(), options=options)[0]
        ):
            return None
        path = Path(name if name.endswith(SUFFIX) else name + SUFFIX)
        if path.exists() or path.resolve() == self.desk.session.project.path.resolve():
            raise FileError(path, "a project of this name is already there; open it, or choose another name")
        return path

    def _choose_project(self) -> None:
        if name := QFileDialog.getOpenFileName(
            self, self.tr("Open project"), str(self._settings.work_folder()), self._project_filter()
        )[0]:
            self.open_project(Path(name))

    def _is_theme(self, name: str) -> bool:
        return self._settings.text("theme", THEMES[0]) == name

    def _set_theme(self, name: str) -> None:
        self._settings.setValue("theme", name)
        apply_theme(name)
        self._outfit.paint_icons()

    def _show_guides(self) -> None:
        Guides(self, "archivists.md" if self.desk.session.kind == ProjectKind.COLLECTION else "teachers.md").show()

    def _about(self) -> None:
        about = self.tr("Turns handwriting into text, on this computer alone.\n\nThis project is kept in {}")
        message_box(
            self,
            QMessageBox.Icon.Information,
            f"htrdesk {version('htrdesk')}",
            about.format(self.desk.session.project.path),
        ).open()

    def _layout(self, name: str) -> QByteArray:
        saved = self._settings.value(f"layout/{name}")
        return saved if isinstance(saved, QByteArray) else QByteArray()

    def _may_leave(self) -> bool:
        session = self.desk.session
        if (loss := self.desk.jobs.loss_on_leaving) and not self._leaves_anyway(loss, self.tr("Stop it and leave")):
            return False
        training = self.tr("A model is still being trained. If you leave now, it will not be kept.")
        if any(each.worker.busy for each in self.findChildren(TrainingDialog)) and not self._leaves_anyway(
            training, self.tr("Stop it and leave")
        ):
            return False
        if session.save():
            gone = self.tr(
                "The project's file is out of reach. Stay and save everything elsewhere, or your work will be lost."
            )
            return (
                not session.project.loss()
                or session.project.database.is_on_disk
                or self._leaves_anyway(gone, self.tr("Leave and lose it"))
            )
        question = self.tr("Some of your text could not be saved. Stay, free some disk space, and it will be.")
        if leaves := self._leaves_anyway(question, self.tr("Copy it to the clipboard and leave")):
            QGuiApplication.clipboard().setText("\n".join(line.text for line in session.unsaved.values()))
        return leaves

    def _leaves_anyway(self, question: str, answer: str) -> bool:
        box = message_box(self, QMessageBox.Icon.Warning, question)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        box.setDefaultButton(box.addButton(self.tr("Stay"), QMessageBox.ButtonRole.RejectRole))
        leave = box.addButton(answer, QMessageBox.ButtonRole.DestructiveRole)
        box.exec()
        return bool(box.clickedButton() == leave)

    def _close_project(self) -> None:
        self._settings.setValue("layout/window", self.saveGeometry())
        if self.desk.session.page:
            self._settings.setValue("layout/panes", self.desk.splitter.saveState())
        self._settings.sync()
        self.desk.hide()
        self.commands.retire()
        self.desk.close_project()
        self.statusBar().removeWidget(self.activity)
        self.activity.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._closed:
            return
        if not self._may_leave():
            event.ignore()
            return
        self._closed = True
        self.hide()
        self._close_project()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.commands.run_for_a_digit(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_paths(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # Never a move: the file manager would delete the scan.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.take_files(dropped_paths(event.mimeData()), may_merge=True)

    def take_files(self, paths: list[Path], may_merge: bool = False) -> None:
        projects = all(each.suffix == SUFFIX for each in paths)
        if may_merge and projects and any(is_returned_to(self.desk.session.project, each) for each in paths):
            self._archive.volunteering.merge(paths)
        elif len(paths) == 1 and projects:
            self.open_project(paths[0])
        elif len(paths) == 1 and paths[0].suffix == MODEL_SUFFIX:
            self.desk.jobs.import_model(paths[0])
        elif paths:
            self.desk.jobs.add(paths)
