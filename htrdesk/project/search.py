"""Search a whole project, corrected or not, and replace text in it."""

import json
import math
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from htrdesk.document.hiding import hidden_words, without_hidden_words
from htrdesk.document.line_edits import cleaned, part_around, spliced
from htrdesk.document.matching import folded, span_near
from htrdesk.document.page import Line, Pixels
from htrdesk.document.text import clean
from htrdesk.imaging.pictures import line_picture
from htrdesk.project.edits.lines import still_hidden
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.digests import lines_in, page_texts
from htrdesk.project.store.lines import one_line, packed_inks, text_columns, transcript_drafts
from htrdesk.project.store.pages import unread_count
from htrdesk.recognition.ink_search import INSIDE_A_WORD, find_in_ink

MOST_HITS = 300
_SHOWN_AROUND = 8
_SHORTEST_NEAR = 4
_MOST_INKS, _PAGES_AT_FIRST = 2500, 1000
_LINES_AT_ONCE = 2000  # Other threads get a turn between these.
# Costs are in nats: of a wrong letter where only the text is known, of one in a reading, and the most for each letter.
_COST_OF_A_LETTER, _SHARE_OF_THE_READING, _FURTHEST = 7.0, 1.0, 2.6


@dataclass(frozen=True)
class Hit:
    page: int
    line: str
    text: str
    start: int
    end: int
    exact: bool = True
    score: float = 1.0
    """From 0 to 1."""


@dataclass(frozen=True)
class Replacement:
    """Unlike searching, replacing minds case and accents: it must change only what was asked."""

    old: str
    new: str
    whole_words: bool = True

    def spans(self, text: str) -> list[tuple[int, int]]:
        pattern = re.escape(clean(self.old))
        pattern = rf"(?<!\w){pattern}(?!\w)" if self.whole_words else pattern
        return [match.span() for match in re.finditer(pattern, text)] if clean(self.old) else []

    def apply(self, line: Line) -> Line:
        for start, end in reversed(self.spans(line.text)):
            line = spliced(line, start, end, self.new)
        return cleaned(line)

    def preview(self, text: str) -> str:
        return self.apply(Line("", (), (), text)).text


class ProjectSearch:
    """Of the text as it is when this is made."""

    def __init__(self, project: Project, pages: Collection[int] | None = None, only: str = "") -> None:
        """With `only`, it is quick and has just the pages with those very words."""
        self._project, texts = project, page_texts(project.database, pages)
        if wanted := json.dumps(_wanted(only), ensure_ascii=False)[1:-1]:
            texts = list(islice((each for each in texts if wanted in folded(each[1])), _PAGES_AT_FIRST))
        self._rows = [(line, page, text) for page, packed in texts for line, text in lines_in(packed)]
        self._texts = [text for at in range(0, len(self._rows), _LINES_AT_ONCE) for text in self._folded(at)]
        self._by_ink = not only

    def _folded(self, start: int) -> list[str]:
        return folded("\n".join(row[2] for row in self._rows[start : start + _LINES_AT_ONCE])).split("\n")

    def find(self, query: str, most: int = MOST_HITS) -> list[Hit]:
        """Best first. Where a person has typed the text, that counts; elsewhere, all that the ink could say."""
        if not (wanted := _wanted(query)) or not self._rows:
            return []
        exact = [index for index, text in enumerate(self._texts) if wanted in text]
        costs = {index: _cost_of_exact(wanted, self._texts[index]) for index in exact}
        places: dict[int, float] = {}
        if self._by_ink and sum(map(str.isalnum, wanted)) >= _SHORTEST_NEAR and list(costs.values()).count(0) < most:
            for index, cost, place in self._near(wanted):
                if index not in costs:
                    costs[index], places[index] = cost, place
        return [
            Hit(page, str(line), text, *span_near(wanted, text, places.get(index)), index not in places, score)
            for index in sorted(costs, key=lambda each: (costs[each], each))[:most]
            for (line, page, text), score in [(self._rows[index], math.exp(-costs[index] / len(wanted)))]
        ]

    def described(self, word: str, most: int) -> list[dict[str, Any]]:
        """For use outside the project: lines have the ids that they came with, and hidden words stay hidden."""
        hits = []
        for hit in self.find(word, most):
            page, stored = self._project.page(hit.page), one_line(self._project.database, int(hit.line))
            place = {"scan": clean(page.scan.name), "page": (page.frame or 0) + 1}
            line = (stored and stored.name) or f"line{hit.line}"
            hidden = hidden_words(stored.line, page.hidden) if stored else []
            if stored and not any(each.start < hit.end and hit.start < each.end for each in hidden):
                text = without_hidden_words(stored.line, page.hidden).text
                hits.append({"word": word, **place, "line": line, "text": text, "score": round(hit.score, 4)})
        return hits

    def unread_pages(self) -> int:
        return unread_count(self._project.database)

    def _near(self, wanted: str) -> Iterator[tuple[int, float, float]]:
        """Lines by index, with a cost and a place. Only those whose reading is most like it have their ink searched."""
        likeness = process.cdist([wanted], self._texts, scorer=fuzz.partial_ratio)[0]
        likeness *= np.minimum(np.fromiter(map(len, self._texts), float) / len(wanted), 1)
        chosen = np.argsort(-likeness, kind="stable")[:_MOST_INKS].tolist()
        inks = packed_inks(self._project.database, [self._rows[index][0] for index in chosen])
        by_ink = dict(zip(inks, zip(*find_in_ink(wanted, list(inks.values())), strict=True), strict=True))
        for index in chosen:
            wrong = len(wanted) * (1 - float(likeness[index]) / 100)
            cost, place = by_ink.get(self._rows[index][0], (_COST_OF_A_LETTER * wrong, 0.5))
            if (cost := cost + _SHARE_OF_THE_READING * wrong) < _FURTHEST * len(wanted):
                yield index, float(cost), float(place)


def _wanted(query: str) -> str:
    return " ".join(folded(clean(query)).split())


def _cost_of_exact(wanted: str, text: str) -> float:
    spans = (match.span() for match in re.finditer(re.escape(wanted), text))
    return INSIDE_A_WORD * min(f" {text}"[start].isalnum() + f"{text} "[end].isalnum() for start, end in spans)


def drafts_to_look_at(project: Project) -> list[Hit]:
    """The lines that have a transcript's words, and that nobody has accepted."""
    return [Hit(page, str(line), text, 0, len(text)) for line, page, text in transcript_drafts(project.database)]


def find_again(project: Project, hit: Hit, query: str) -> Hit | None:
    """Where the match is now: its line may have been edited, read again, or moved to another page."""
    if not (stored := one_line(project.database, int(hit.line))) or stored.removed:
        return None
    text, wanted = stored.line.text, _wanted(query)
    if text == hit.text or not wanted:
        return replace(hit, page=stored.page_id)
    start, end = span_near(wanted, text, (hit.start + hit.end) / 2 / max(len(hit.text), 1))
    near = Levenshtein.normalized_similarity(wanted, folded(text[start:end])) > 0.5
    return Hit(stored.page_id, hit.line, text, start, end, wanted in folded(text), hit.score) if near else None


def confirm_hit(project: Project, hit: Hit, query: str) -> Change:
    """The misread words become the query. A capital that was read for its first letter stays."""
    with editing(project.database) as edit:
        now, stored = find_again(project, hit, query), one_line(project.database, int(hit.line))
        if now and stored and may_confirm(project, now):
            word, first = " ".join(clean(query).split()), now.text[now.start : now.start + 1]
            word = word[0].upper() + word[1:] if first.isupper() and folded(first) == folded(word[0]) else word
            word = " " * f" {now.text}"[now.start].isalnum() + word + " " * f"{now.text} "[now.end].isalnum()
            changed = replace(cleaned(spliced(stored.line, now.start, now.end, word)), typed_elsewhere=False)
            edit.set("lines", stored.id, **still_hidden(project, stored.line), **text_columns(changed))
    return edit.change


def may_confirm(project: Project, hit: Hit) -> bool:
    """What a person has checked is no misreading."""
    stored = one_line(project.database, int(hit.line))
    return bool(
        stored and not hit.exact and not stored.line.accepted and not project.page(stored.page_id).status.is_finished
    )


def replaceable(project: Project, replacement: Replacement) -> list[Hit]:
    old = clean(replacement.old)
    rows = (
        (line, page, text) for page, own in page_texts(project.database) for line, text in lines_in(own) if old in text
    )
    return [Hit(page, str(line), text, *spans[0]) for line, page, text in rows if (spans := replacement.spans(text))]


def replace_in(project: Project, hits: Iterable[Hit], replacement: Replacement) -> Change:
    with editing(project.database) as edit:
        for hit in hits:
            if (stored := one_line(project.database, int(hit.line))) and replacement.spans(stored.line.text):
                changed = replace(replacement.apply(stored.line), typed_elsewhere=False)
                edit.set("lines", stored.id, **still_hidden(project, stored.line), **text_columns(changed))
    return edit.change


def hit_picture(project: Project, hit: Hit, around: int = _SHOWN_AROUND) -> Pixels | None:
    """The ink of the match, with a little on each side."""
    stored = one_line(project.database, int(hit.line))
    if stored is None:
        return None
    page, part = (
        project.page(stored.page_id),
        part_around(stored.line, hit.start - around, hit.end + around),
    )
    return line_picture(page.picture(), page.scale, part)[0]
