"""Search a whole project, corrected or not, and replace text in it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from htrdesk.document.geometry import Track
from htrdesk.document.line_edits import cleaned, resized, spliced
from htrdesk.document.matching import find_matches
from htrdesk.document.page import Line, Pixels
from htrdesk.document.text import clean
from htrdesk.document.words import edges
from htrdesk.imaging.pictures import line_picture
from htrdesk.project.edits.lines import still_hidden
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.lines import all_texts, one_line, text_columns

MOST_HITS = 300
_SHOWN_AROUND = 8


@dataclass(frozen=True)
class Hit:
    page: int
    line: str
    text: str
    start: int
    end: int
    exact: bool = True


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


def search(project: Project, query: str) -> list[Hit]:
    rows = all_texts(project.database)
    matches = find_matches(query, [row[2] for row in rows], MOST_HITS)
    return [
        Hit(rows[index][1], str(rows[index][0]), rows[index][2], start, end, exact)
        for index, start, end, exact in matches
    ]


def find_again(project: Project, hit: Hit, query: str) -> Hit | None:
    """Where the match is now: its line may have been edited, read again, or moved to another page."""
    stored = one_line(project.database, int(hit.line))
    if stored and not stored.removed and (matches := find_matches(query, [stored.line.text], 1)):
        return Hit(stored.page_id, hit.line, stored.line.text, *matches[0][1:])
    return None


def replaceable(project: Project, replacement: Replacement) -> list[Hit]:
    old = clean(replacement.old)
    rows = (row for row in all_texts(project.database) if old in row[2])
    return [Hit(page, str(line), text, *spans[0]) for line, page, text in rows if (spans := replacement.spans(text))]


def replace_in(project: Project, hits: Iterable[Hit], replacement: Replacement) -> Change:
    with editing(project.database) as edit:
        for hit in hits:
            if (stored := one_line(project.database, int(hit.line))) and replacement.spans(stored.line.text):
                changed = replace(replacement.apply(stored.line), typed_elsewhere=False)
                edit.set("lines", stored.id, **still_hidden(project, stored.line), **text_columns(changed))
    return edit.change


def hit_picture(project: Project, hit: Hit) -> Pixels | None:
    """The ink of the match, with a little on each side."""
    stored = one_line(project.database, int(hit.line))
    if stored is None:
        return None
    line, page = stored.line, project.page(stored.page_id)
    places = edges(line.text, line.reading)
    start, end = (
        places[min(max(offset, 0), len(line.text))] for offset in (hit.start - _SHOWN_AROUND, hit.end + _SHOWN_AROUND)
    )
    part = resized(line, start, max(end, start + 0.01), *Track(line.baseline).reach(line.outline))
    return line_picture(page.picture(), page.scale, part)[0]
