"""Which commands a kind of project shows, in which words, and which of them have a button."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar

from htrdesk.pipeline.options import HANDOUT_STATE, ProjectKind
from htrdesk.ui.desk import Desk
from htrdesk.ui.qt.icons import icon

_NOT_FOR = {
    ProjectKind.CLASS: """transcript drafts train own_models models shipped_models details read_again export_writer
        import_writer draw_region split_region merge_region region_kind column_kind apply_columns
        catalogue new_item folios filter
        reviewed withhold hand_out merge volunteers changes history guidelines relink replace_scan tag_person tag_place
        tag_organisation tag_date tag_abbreviation tag untag tag_others line_note page_note index""",
    ProjectKind.COLLECTION: "pupils start_pupil classes board boxes blank_sheet answers copies words forget_class",
}
_NOT_FOR_A_VOLUNTEER = """add add_folder paste_page sample kind train split_page remove_pages page_up page_down details
    catalogue new_item folios reviewed withhold hand_out merge volunteers relink replace_scan new_writer assign_pages
    assign_line rename_writer import_writer forget_writer"""  # A merge would not take what they do.
_TOOLBAR = "add export | undo redo | board boxes answers catalogue new_writer | view_lines view_page view_words | done"
_SCAN_BAR = "zoom_out zoom_in turn_left turn_right draw ignore hide"
_ICONS = {
    **{"add": "file-plus-2", "export": "download", "undo": "undo-2", "redo": "redo-2", "done": "check"},
    **{"pupils": "users", "new_writer": "user-plus", "draw": "pen-line", "ignore": "ban", "hide": "eye-off"},
    **{
        "catalogue": "archive",
        "view_lines": "rows-3",
        "view_page": "text",
        "view_words": "list-checks",
        "edit_layout": "layout-grid",
    },
    **{"board": "id-card", "boxes": "square-dashed-mouse-pointer", "answers": "clipboard-check"},
    **{"zoom_in": "zoom-in", "zoom_out": "zoom-out", "turn_left": "rotate-ccw", "turn_right": "rotate-cw"},
}


class Outfit(QObject):
    def __init__(
        self, desk: Desk, actions: dict[str, QAction], writer_menu: QMenu, menus: list[QMenu], toolbar: QToolBar
    ) -> None:
        super().__init__(desk)
        self._session, self._actions, self._writer_menu, self._toolbar = desk.session, actions, writer_menu, toolbar
        self._texts = {name: action.text() for name, action in actions.items()} | {"": writer_menu.title()}
        self._menus = menus
        self._is_a_handout = bool(desk.session.project.recall(HANDOUT_STATE))
        self._buttons: list[str] = []
        desk.scan_bar.insertActions(desk.scan_bar.tools_end, [actions[name] for name in _SCAN_BAR.split()])
        for name, text in {
            "view_lines": self.tr("Lines"),
            "view_page": self.tr("Page"),
            "view_words": self.tr("Words to check"),
            "boxes": self.tr("Boxes"),
            "done": self.tr("Page done"),
        }.items():
            actions[name].setIconText(text)
        desk.session.kind_changed.connect(self._dress)
        desk.session.page_opened.connect(self._fill_toolbar)
        self.paint_icons()
        self._dress()

    def paint_icons(self) -> None:
        for name, drawing in _ICONS.items():
            self._actions[name].setIcon(icon(drawing))
            self._actions[name].setIconVisibleInMenu(not self._actions[name].isCheckable())

    def _dress(self) -> None:
        kind = self._session.kind
        for_a_class = {
            "": self.tr("P&upil"),
            "new_writer": self.tr("&New pupil…"),
            "assign_line": self.tr("&Assign the line to a pupil…"),
            "forget_writer": self.tr("&Forget this pupil…"),
        }
        texts = self._texts | (for_a_class if kind == ProjectKind.CLASS else {})
        unwanted = (_NOT_FOR[kind] if kind else "").split() + _NOT_FOR_A_VOLUNTEER.split() * self._is_a_handout
        self._writer_menu.setTitle(texts[""])
        for name, action in self._actions.items():
            action.setText(texts[name])
            action.setVisible(name not in unwanted)
        for menu in self._menus:
            menu.menuAction().setVisible(any(each.isVisible() and not each.isSeparator() for each in menu.actions()))
        self._fill_toolbar()

    def _fill_toolbar(self) -> None:
        """Until there is a page, adding one is all that there is to do."""
        names = _TOOLBAR.split() if self._session.page else ["add"]
        unwanted = ["new_writer"] if self._session.kind == ProjectKind.CLASS else ["board", "boxes", "answers"]
        names = [each for each in names if each not in unwanted]
        if names != self._buttons:
            self._buttons = names
            self._toolbar.clear()
            for name in names:
                self._toolbar.addSeparator() if name == "|" else self._toolbar.addAction(self._actions[name])
