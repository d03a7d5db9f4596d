"""A class's word counts over time, and its spelling lists."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QPushButton,
    QTabWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from htrdesk.project.classes import pupils_words as words
from htrdesk.project.classes.board import assignments
from htrdesk.project.classes.rolls import pupils_of
from htrdesk.project.search import Hit, hit_picture
from htrdesk.ui.classes.class_dialog import class_choices
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import Choice, table
from htrdesk.ui.jobs.worker import Job, Worker
from htrdesk.ui.qt.ink_list import Entry, InkList
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.settings import Settings

Rows = list[list[str | int]]


class WordsDialog(QDialog):
    def __init__(self, desk: Desk, of_class: int | None) -> None:
        super().__init__(desk)
        self.setWindowTitle(self.tr("Word counts and spelling"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._desk, self._session, self._project = desk, desk.session, desk.session.project
        self._found: words.Misspellings = {}
        self._counts: Rows = []
        self.worker = Worker(self)
        self.worker.failed.connect(desk.session.failed)
        self.finished.connect(self.worker.stop)
        desk.session.closing.connect(self.worker.stop)
        desk.session.forgetting.connect(self.reject)
        self.which, self.pupil, self.work = Choice(class_choices(desk.session)), QComboBox(), QComboBox()
        self.which.choose(of_class)
        self._dictionary = words.dictionary_name(self._project)
        names = self.tr("British English"), self.tr("US English"), self.tr("French"), self.tr("From a file…")
        self.dictionary = Choice(list(zip(names, (*words.SHIPPED_DICTIONARIES, None), strict=True)))
        self.dictionary.choose(self._dictionary if self._dictionary in words.SHIPPED_DICTIONARIES else None)
        self.counts, self.spellings, self.state = (
            table(self.tr("Word counts"), []),
            InkList(self.tr("Misspelt words")),
            plain_label(wrap=True),
        )
        self.allow, self.exporter = (
            QPushButton(self.tr("This &is a word"), autoDefault=False),
            QPushButton(self.tr("&Export…"), autoDefault=False),
        )
        spelling, choices, foot = QWidget(), QHBoxLayout(), QHBoxLayout()
        for choice, name in (
            (self.pupil, self.tr("Pupil")),
            (self.work, self.tr("Assignment")),
            (self.dictionary, self.tr("Dictionary")),
        ):
            choice.setAccessibleName(name)
            choices.addWidget(choice, 1)
        self.which.setAccessibleName(self.tr("Class"))
        inner, self.tabs, layout = QVBoxLayout(spelling), QTabWidget(), QVBoxLayout(self)
        inner.addLayout(choices)
        inner.addWidget(self.spellings)
        inner.addWidget(self.state)
        inner.addWidget(self.allow, alignment=Qt.AlignmentFlag.AlignLeft)
        self.tabs.addTab(self.counts, self.tr("&Word counts"))
        self.tabs.addTab(spelling, self.tr("&Spelling"))
        foot.addWidget(self.which)
        foot.addStretch()
        foot.addWidget(self.exporter)
        foot.addWidget(close := QPushButton(self.tr("Close"), autoDefault=False))
        layout.addWidget(self.tabs)
        layout.addLayout(foot)
        self.resize(QSize(720, 580))
        close.clicked.connect(self.reject)
        self.which.activated.connect(self._show_class)
        self.work.activated.connect(self._look_up)
        self.pupil.activated.connect(self._list_spellings)
        self.dictionary.activated.connect(self._choose_dictionary)
        self.spellings.itemActivated.connect(self._open)
        self.allow.clicked.connect(self._allow)
        self.exporter.clicked.connect(self._export)
        self._show_class()

    def _show_class(self) -> None:
        project, of_class = self._project, self.which.value
        self._pupils = pupils_of(project, of_class)
        self._assignments = [each for each in assignments(project) if each.of_class == of_class and each.confirmed]
        for box, everything, own in (
            (self.pupil, self.tr("The whole class"), self._pupils),
            (self.work, self.tr("All assignments"), self._assignments),
        ):
            box.clear()
            box.addItems([everything, *(each.name for each in own)])
        pupils, heading = self._pupils, self.tr("Pupil")

        def count(job: Job) -> None:
            own, counts = words.word_counts(project, of_class)
            rows: Rows = [
                [each.name, *(counts.get(each.writer, Counter()).get(work.id, "") for work in own)] for each in pupils
            ]
            job.send(self._list_counts, [[heading, *(f"{each.name}\n{each.date}" for each in own)], *rows])

        self.worker.submit(count)
        self._look_up()

    def _list_counts(self, rows: Rows) -> None:
        self._counts = rows
        self.counts.clear()
        self.counts.setColumnCount(len(rows[0]))
        self.counts.setHeaderLabels(list(map(str, rows[0])))
        for row in rows[1:]:
            QTreeWidgetItem(self.counts, [str(each) or "–" for each in row])
        for column in range(len(rows[0])):
            self.counts.resizeColumnToContents(column)

    def _choose_dictionary(self) -> None:
        kinds = self.tr("Hunspell dictionaries (*.dic)")
        if name := self.dictionary.value or QFileDialog.getOpenFileName(self, self.tr("Dictionary"), "", kinds)[0]:
            self._dictionary = name
            self._look_up()

    def _look_up(self) -> None:
        only = [None, *self._assignments][self.work.currentIndex()]
        find = partial(words.misspellings, self._project, self.which.value, only, self._dictionary)
        self.spellings.set_entries([])
        self.state.setText(self.tr("Looking the words up…"))
        self.worker.submit(lambda job: job.send(self._take, find()))

    def _take(self, found: words.Misspellings) -> None:
        self._found = found
        self._project.remember(words.DICTIONARY_STATE, self._dictionary)
        self._list_spellings()

    def _list_spellings(self) -> None:
        wanted, places = (
            self._pupils[at - 1 : at] if (at := self.pupil.currentIndex()) else self._pupils,
            dict[str, list[tuple[str, Hit]]](),
        )
        for pupil in wanted:
            for word, hits in self._found.get(pupil.writer, {}).items():
                places.setdefault(word, []).extend((pupil.name, hit) for hit in hits)
        self.spellings.set_entries(
            [
                Entry(
                    own[0][1],
                    word,
                    f"{len(own)} × · {', '.join(dict(own))}",
                    partial(hit_picture, self._project, own[0][1], 1),
                )
                for word, own in sorted(places.items(), key=lambda each: (-len(each[1]), each[0]))
            ]
        )
        self.state.setText(
            self.tr("Words: {}. Only those that are checked, or very clearly written, count.").format(len(places))
        )

    def _allow(self) -> None:
        chosen = [hit.text[hit.start : hit.end] for hit in self.spellings.selected_values()]
        self._project.remember(words.OWN_WORDS_STATE, [*self._project.recall(words.OWN_WORDS_STATE, []), *chosen])
        self._look_up()

    def _open(self) -> None:
        for hit in self.spellings.selected_values():
            if hit.page in self._session.pages:
                self._session.open_page(hit.page, hit.line, hit.start, hit.end)

    def _export(self) -> None:
        spelt: Rows = [
            [each.name, word, len(hits)]
            for each in self._pupils
            for word, hits in self._found.get(each.writer, {}).items()
        ]
        headings: Rows = [[self.tr("Pupil"), self.tr("As written"), self.tr("Times")]]
        title = f"{self.which.currentText()} {self.tabs.tabText(self.tabs.currentIndex()).replace('&', '')}"
        rows = headings + spelt if self.tabs.currentIndex() else self._counts
        if rows and (
            name := QFileDialog.getExistingDirectory(
                self, self.tr("Folder for the spreadsheet"), Settings().text("export/folder")
            )
        ):
            self._desk.jobs.write_after_reading(
                None, partial(words.export_rows, self._project, title, rows, Path(name))
            )
