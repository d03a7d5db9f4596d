"""Tag the selection, add notes, and offer the other places that have a name."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox

from htrdesk.document import tags
from htrdesk.document.page import Line
from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import clean
from htrdesk.project.catalogue import names
from htrdesk.project.catalogue.arranging import set_note
from htrdesk.project.edits.lines import save_texts
from htrdesk.project.search import Hit, hit_picture
from htrdesk.ui.desk import Desk
from htrdesk.ui.dialogs.form import FormDialog
from htrdesk.ui.qt.ink_list import Entry, InkList
from htrdesk.ui.qt.text import plain_label
from htrdesk.ui.qt.wording import Wording

Extent = tuple[Line, int, int]


class Tagging(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._session, self._wording = desk, desk.session, Wording(self)

    def toggle(self, kind: str) -> None:
        """The selection, or else the word at the cursor."""
        extents = self._extents()
        if (own := self._tag_there(extents, kind)) and own.start <= extents[0][1] and extents[0][2] <= own.end:
            self.remove(kind)
        else:
            self._tag(extents, kind, "")

    def remove(self, kind: str = "") -> None:
        there = ((line, tags.tags_at(line, start, end)) for line, start, end in self._extents())
        self._session.edit(
            save_texts,
            [tags.without_tags(line, [each for each in own if kind in ("", each.kind)]) for line, own in there if own],
        )

    def ask(self, kind: str = "") -> None:
        if not (extents := self._extents()):
            return
        own, (line, start, end) = self._tag_there(extents, kind), extents[0]
        extents = [(line, own.start, own.end)] if own and own.start <= start and end <= own.end else extents
        dialog = FormDialog(
            self._desk, self.tr("Tag"), self.tr("Tag it"), " ".join(each.text[a:b] for each, a, b in extents)
        )
        known = {
            self._wording.kind(each): each
            for each in (*tags.KINDS, *names.tag_kinds(self._session.project))
            if each != tags.NOTE
        }
        dialog.add(self.tr("&Kind, or one of your own"), chooser := QComboBox(editable=True))
        chooser.addItems(list(known))
        chooser.setCurrentText(self._wording.kind(kind or (own.kind if own else tags.PERSON)))
        value = dialog.add_text("", tags.detail(own) if own else "")
        dialog.form.setWidget(1, dialog.form.ItemRole.LabelRole, label := plain_label())

        def chosen() -> str:
            typed = clean(chooser.currentText())
            return next(
                (each for text, each in known.items() if text.casefold() == typed.casefold()), "_".join(typed.split())
            )

        def describe() -> None:
            asked = {
                tags.DATE: self.tr("As year-month-day"),
                tags.ABBREVIATION: self.tr("Written out"),
                tags.SIC: self.tr("What was meant"),
                tags.SUPPLIED: self.tr("Why"),
            }
            label.setText(asked.get(chosen(), self.tr("Name in the index")))
            value.setAccessibleName(label.text())
            value.setPlaceholderText("1871-03-09, 1871-03, 1871" * (chosen() == tags.DATE))
            wrong_date = (
                chosen() == tags.DATE and value.text().strip() and not tags.is_a_normal_date(value.text().strip())
            )
            dialog.confirm.setEnabled(bool(chosen()) and chosen() not in list(Mark) and not wrong_date)

        for signal in (chooser.currentTextChanged, value.textChanged):
            signal.connect(describe)
        describe()
        dialog.ask(lambda: self._tag(extents, chosen(), value.text(), own))
        (value if kind else chooser).setFocus()

    def note_on_line(self) -> None:
        if not (editor := self._desk.texts.editor) or not editor.line.text:
            return
        line, (start, end) = editor.line, editor.span
        own = self._tag_there([(line, start, end)], tags.NOTE)
        span = own or (Span(start, end, tags.NOTE) if start < end else Span(0, len(line.text), tags.NOTE))
        dialog = FormDialog(self._desk, self.tr("Note on this line"), self.tr("OK"), line.text[span.start : span.end])
        text = dialog.add_text(self.tr("&Note"), tags.detail(span))

        def save() -> None:
            new = tags.with_values(span, comment=text.text())
            self._session.edit(
                save_texts, [tags.with_tag(line, new) if new.attributes else tags.without_tags(line, [span])]
            )

        dialog.ask(save)

    def note_on_page(self) -> None:
        page, dialog = self._session.page_id or 0, FormDialog(self._desk, self.tr("Note on this page"), self.tr("OK"))
        text = dialog.add_text(self.tr("&Note"), self._session.page.note if self._session.page else "")
        dialog.ask(lambda: self._session.edit(set_note, page, text.text()))

    def _extents(self) -> list[Extent]:
        editor = self._desk.texts.editor
        selected = editor.selected() if editor else {}
        rows = (
            (editor.lines[row], ends)
            for row, ends in selected.items()
            if editor and (ends[0] < ends[1] or len(selected) == 1)
        )
        extents = ((line, *tags.extent_to_tag(line, *ends)) for line, ends in rows)
        return [each for each in extents if each[1] < each[2]]

    def _tag_there(self, extents: list[Extent], kind: str) -> Span | None:
        there = (span for extent in extents[:1] for span in tags.tags_at(*extent))
        return next((span for span in there if span.kind == kind or (not kind and span.kind != tags.NOTE)), None)

    def _tag(self, extents: list[Extent], kind: str, value: str, old: Span | None = None) -> None:
        """A name that runs over two lines is one entry."""
        if len(extents) > 1 and tags.detail_name(kind) == tags.ENTRY:
            value = value or " ".join(line.text[start:end] for line, start, end in extents)
        kept = old.attributes if old and old.kind == kind else ()
        spans = [
            tags.with_values(Span(start, end, kind, kept), **{tags.detail_name(kind): value})
            for _, start, end in extents
        ]
        lines = [tags.with_tag(line, span) for (line, _, _), span in zip(extents, spans, strict=True)]
        self._session.edit(save_texts, lines)
        if len(lines) == 1 and (tags.is_a_name(spans[0]) or kind == tags.ABBREVIATION):
            project, offer = self._session.project, partial(self._offer, lines[0], spans[0])
            self._desk.search.worker.submit(
                lambda job: job.send(offer, names.other_occurrences(project, lines[0], spans[0]))
            )

    def _offer(self, line: Line, span: Span, hits: list[Hit]) -> None:
        self._desk.notices.dismiss("occurrences")
        if hits:
            said = self.tr("Other places that may say “{}”: {}.").format(line.text[span.start : span.end], len(hits))
            self._desk.notices.tell(
                "occurrences", said, (self.tr("Tag them too…"), partial(self._show_offered, line, span, hits))
            )

    def take_offer(self) -> None:
        if notice := self._desk.notices.shown.get("occurrences"):
            notice.buttons[0].click()

    def _show_offered(self, line: Line, span: Span, hits: list[Hit]) -> None:
        session, advice = (
            self._session,
            self.tr("Choose those that say it, by clicking or with the space bar. A misread one is put right."),
        )
        dialog, hits = (
            FormDialog(self._desk, line.text[span.start : span.end], self.tr("Tag the chosen ones"), advice),
            [each for each in hits if each.page in session.pages],
        )
        dialog.form.addRow(listed := InkList(self.tr("Other places")))
        listed.setSelectionMode(InkList.SelectionMode.MultiSelection)
        listed.setMinimumSize(520, 400)
        shown = (f"{hit.text[: hit.start][-20:]}⟨{hit.text[hit.start : hit.end]}⟩{hit.text[hit.end :]}" for hit in hits)
        listed.set_entries(
            [
                Entry(hit, text, session.pages[hit.page].name, partial(hit_picture, session.project, hit))
                for hit, text in zip(hits, shown, strict=True)
            ]
        )
        for row, hit in enumerate(hits):
            listed.item(row).setSelected(hit.exact)
        dialog.ask(lambda: session.edit(names.tag_occurrences, listed.selected_values(), line, span))
