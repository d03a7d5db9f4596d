"""A pile's sheets, each with the ink of its name beside its pupil. Typing or dropping a name changes one."""

import re
import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QBrush, QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QListWidget, QMenu, QTreeWidget, QTreeWidgetItem

from htrdesk.document.matching import folded
from htrdesk.document.page import Pixels
from htrdesk.document.school import Pupil, spoken_name
from htrdesk.project.classes.board import BLANK, Card
from htrdesk.ui.qt.image import ink_strip
from htrdesk.ui.qt.text import menu_text
from htrdesk.ui.qt.theme import colours, tint

_INK = QSize(270, 44)
_ONE_WORD_SECONDS = 1.5


class SheetList(QTreeWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self.writers: dict[int, int | None] = {}
        """By page."""
        self._pupils: Sequence[Pupil] = ()
        self._set_by_hand: set[int] = set()
        self._numbers: dict[int, int] = {}
        self._typed, self._typed_at = "", 0.0
        self.setAccessibleName(self.tr("Sheets"))
        self.setHeaderLabels([self.tr("Written"), self.tr("Pupil"), self.tr("Sheet"), ""])
        self.setRootIsDecorated(False)
        self.setIconSize(_INK)
        for column, width in enumerate((_INK.width() + 12, 190, 50)):
            self.setColumnWidth(column, width)
        self.setAcceptDrops(True)
        self.itemDoubleClicked.connect(self._offer_all)

    @property
    def card(self) -> Card | None:
        return self.cards[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def is_settled(self, card: Card) -> bool:
        return card.sure or card.page in self._set_by_hand

    def without_a_sheet(self) -> list[Pupil]:
        return [each for each in self._pupils if each.writer not in self.writers.values()]

    def show_cards(self, cards: Sequence[Card], inks: Sequence[Pixels | None], pupils: Sequence[Pupil]) -> None:
        """The unsure ones come first."""
        self.clear()
        self._pupils, self._set_by_hand = pupils, set()
        self._numbers = {card.page: number for number, card in enumerate(cards, 1)}
        self.writers = {card.page: card.writer for card in cards}
        ordered = sorted(zip(cards, inks, strict=True), key=lambda each: (each[0].sure, each[0].writer == BLANK))
        self.cards = [card for card, _ in ordered]
        for _, ink in ordered:
            item = QTreeWidgetItem(self)
            item.setSizeHint(0, _INK + QSize(0, 6))
            item.setIcon(0, ink_strip([ink], _INK))
        self.setCurrentIndex(self.model().index(0, 0))
        self._describe()

    def give(self, card: Card, writer: int | None) -> None:
        """Namesakes change places."""
        old, names = self.writers[card.page], {each.writer: spoken_name(each.name) for each in self._pupils}
        if old != writer and old in names and names[old] == names.get(writer or 0):
            for other in self.cards:
                if other.name_line and self.writers[other.page] == writer and other.page not in self._set_by_hand:
                    self._give_with_followers(other, old)
        self._set_by_hand.add(card.page)
        self._give_with_followers(card, writer)
        self._describe()

    def _give_with_followers(self, card: Card, writer: int | None) -> None:
        old, self.writers[card.page] = self.writers[card.page], writer
        for later in sorted(self.cards, key=lambda each: self._numbers[each.page])[self._numbers[card.page] :]:
            if later.writer != BLANK:
                if (
                    not later.follows_on
                    or later.page in self._set_by_hand
                    or self.writers[later.page] != old
                    or writer == BLANK
                ):
                    break
                self.writers[later.page] = writer

    def _describe(self) -> None:
        names = {each.writer: each.name for each in self._pupils}
        for row, card in enumerate(self.cards):
            writer, settled = self.writers[card.page], self.is_settled(card)
            reason = (
                self.tr("follows on")
                if card.follows_on
                else self.tr("check the name")
                if card.name_line
                else self.tr("no name found")
            )
            who = (
                self.tr("Blank: to be removed")
                if writer == BLANK
                else names.get(writer or 0, self.tr("Nobody on the list"))
            )
            if item := self.topLevelItem(row):
                for column, text in enumerate((who, str(self._numbers[card.page]), "✓" if settled else reason), 1):
                    item.setText(column, text)
                    item.setBackground(column, QBrush() if settled else QBrush(tint(colours().doubt, 110)))
        self.changed.emit()

    def _offer_all(self) -> None:
        if not (card := self.card):
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        others = [(self.tr("Nobody on the list"), None), (self.tr("Blank: to be removed"), BLANK)]
        for text, writer in (*others, *((menu_text(each.name), each.writer) for each in self._pupils)):
            menu.addAction(text, partial(self.give, card, writer))
        menu.popup(self.viewport().mapToGlobal(self.visualRect(self.currentIndex().siblingAtColumn(1)).bottomLeft()))

    def keyboardSearch(self, letters: str) -> None:
        """Pupils who have no sheet yet are tried first."""
        fresh = time.monotonic() - self._typed_at > _ONE_WORD_SECONDS
        self._typed, self._typed_at = self._typed * (not fresh) + folded(letters), time.monotonic()
        if not (card := self.card):
            return
        elsewhere = {writer for page, writer in self.writers.items() if page != card.page}
        starts = [rf"\b{re.escape(word)}" for word in re.findall(r"\w+", self._typed)]
        fitting = (each for each in self._pupils if starts and all(re.search(own, folded(each.name)) for own in starts))
        ranked = sorted(
            fitting, key=lambda each: (each.writer in elsewhere, not folded(each.name).startswith(self._typed))
        )
        if ranked:
            self.give(card, ranked[0].writer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        mid_word = time.monotonic() - self._typed_at < _ONE_WORD_SECONDS
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._typed_at = 0
        if event.key() == Qt.Key.Key_Space:
            self.keyboardSearch(" ") if mid_word else self._offer_all()
        elif event.key() == Qt.Key.Key_Delete and self.card:
            self.give(self.card, None)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(isinstance(event.source(), QListWidget))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(self.indexAt(event.position().toPoint()).isValid())

    def dropEvent(self, event: QDropEvent) -> None:
        source, target = event.source(), self.indexAt(event.position().toPoint())
        if isinstance(source, QListWidget) and target.isValid():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.give(self.cards[target.row()], source.currentItem().data(Qt.ItemDataRole.UserRole))
