"""Search the whole project."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QPushButton, QVBoxLayout, QWidget

from htrdesk.project.search import (
    MOST_HITS,
    Hit,
    ProjectSearch,
    confirm_hit,
    drafts_to_look_at,
    find_again,
    hit_picture,
    may_confirm,
)
from htrdesk.ui.jobs.worker import Job, Worker
from htrdesk.ui.qt.ink_list import Entry, InkList
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.session import Session

_PAUSE_MS = 300
_SHOWN_BEFORE = 12


class SearchPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._listed = session, ""
        self.worker = Worker(self)
        self.worker.failed.connect(session.failed)
        self.query = QLineEdit(placeholderText=self.tr("A word or a name"), clearButtonEnabled=True)
        self.query.setAccessibleName(self.tr("Search the project"))
        self.query.setProperty("keepsFocus", True)
        self.count = plain_label(wrap=True)
        self.hits = InkList(self.tr("Search results"))
        self.confirm = QPushButton(self.tr("&Yes, it says this"))
        self.confirm.setEnabled(False)
        self.confirm.setToolTip(
            self.tr("Correct the ⟨marked⟩ part of the chosen near match to the word that you searched for")
        )
        self.confirm.clicked.connect(self._confirm)
        self.hits.itemSelectionChanged.connect(self._enable_confirming)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 0)
        for widget in (self.query, self.count, self.hits, self.confirm):
            layout.addWidget(widget)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._search)
        self.query.textChanged.connect(lambda: self._pause.start())
        self.query.returnPressed.connect(lambda: self._search(0))
        session.filter_changed.connect(self._search)
        self.hits.itemActivated.connect(self._open)
        self.hits.itemClicked.connect(self._open)
        session.pages_changed.connect(self._drop_removed)

    def show_drafts(self) -> None:
        self._session.save()
        self.show_list("", drafts_to_look_at(self._session.project), self.tr("Drafts from a transcript: {}."))

    def show_list(self, word: str, hits: list[Hit], counted: str) -> None:
        """Hits that no search has made. `word` is what confirming one writes."""
        self.query.setText(word)
        self._pause.stop()
        self._listed = counted
        self.hits.set_entries([self._entry(hit) for hit in hits if hit.page in self._session.pages])
        self.count.setText(counted.format(self.hits.count()))

    def _enable_confirming(self) -> None:
        self.confirm.setEnabled(any(may_confirm(self._session.project, hit) for hit in self.hits.selected_values()))

    def _confirm(self) -> None:
        (hit,) = self.hits.selected_values()
        self._session.edit(confirm_hit, hit, self.query.text())
        row = self.hits.currentRow()
        if self._listed:
            self.show_list(
                self.query.text(), [each.value for each in self.hits.entries if each.value != hit], self._listed
            )
            self.hits.setCurrentRow(min(row, self.hits.count() - 1))
        else:
            self._search(row + 1)  # The one that was put right has moved up, among the exact ones.

    def _drop_removed(self) -> None:
        if self._listed and not self.query.text():
            self.show_drafts()
        if any(entry.value.page not in self._session.pages for entry in self.hits.entries):
            self._search()

    def _search(self, choose_from: int | None = None) -> None:
        """What the text says comes at once, and what the ink may say follows. A hit from that row on is then chosen."""
        self._pause.stop()
        self._session.save()
        self._listed, query, session = "", self.query.text(), self._session
        pages = set(session.shown) if session.filter else None

        def work(job: Job) -> None:
            job.send(self._list, job, ProjectSearch(session.project, pages, query).find(query), choose_from)
            job.check_cancelled()
            job.send(self._list, job, ProjectSearch(session.project, pages).find(query), choose_from)

        self.worker.cancel()
        if query.strip():
            self.worker.submit(work)
        else:
            self.hits.set_entries([])
            self.count.clear()

    def _list(self, job: Job, found: list[Hit], choose_from: int | None) -> None:
        if job.cancelled.is_set() or self._listed:
            return
        hits, chosen = [hit for hit in found if hit.page in self._session.pages], self.hits.selected_values()
        self.hits.set_entries([self._entry(hit) for hit in hits])
        if chosen and chosen[0] in hits:
            self.hits.setCurrentRow(hits.index(chosen[0]))
        elif choose_from is not None and hits:
            self.hits.setCurrentRow(min(choose_from, len(hits) - 1))
            if self.query.hasFocus():
                self.hits.setFocus()
        exact = sum(hit.exact for hit in hits)
        said = [self.tr("Found: {}. Near matches: {}.").format(exact, len(hits) - exact)]
        if len(hits) == MOST_HITS:
            said.append(self.tr("Only the closest are shown."))
        if unread := sum(page.waiting for page in self._session.pages.values()):
            said.append(self.tr("Pages not read yet: {}.").format(unread))
        self.count.setText(" ".join(said))

    def _entry(self, hit: Hit) -> Entry:
        start = max(hit.start - _SHOWN_BEFORE, 0)
        page, found = self._session.pages[hit.page].name, hit.text[hit.start : hit.end]
        text = hit.text[start:] if hit.exact else f"{hit.text[start : hit.start]}⟨{found}⟩{hit.text[hit.end :]}"
        note = page if hit.exact else self.tr("near match · {}").format(page)
        return Entry(hit, "…" * bool(start) + text, note, partial(hit_picture, self._session.project, hit))

    def _open(self) -> None:
        self._session.save()
        for listed in self.hits.selected_values():
            if hit := find_again(self._session.project, listed, self.query.text()):
                self._session.open_page(hit.page, hit.line, hit.start, hit.end)
            else:
                self._search()
