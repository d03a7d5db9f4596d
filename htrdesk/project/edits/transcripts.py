"""Place a transcript on pages that have been read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from htrdesk.document.line_edits import cleaned
from htrdesk.document.page import Origin
from htrdesk.document.transcript import Transcript
from htrdesk.project.edits.lines import still_hidden
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.lines import one_line, text_columns


@dataclass
class Placing:
    change: Change = field(default_factory=Change)
    sure: int = 0
    drafts: int = 0
    pages_without: list[int] = field(default_factory=list)
    """Those to which it gave nothing."""


def place_transcript(
    project: Project, pages: Sequence[int], text: str, prepare: Callable[[int, int, int], None] = lambda *_: None
) -> Placing:
    """`prepare` is given each page first, with how many are done of how many. All is saved at the end, or nothing.

    A page that is done is left as it is, and so is a line that a person has typed in, even meanwhile.
    """
    transcript, placing, found = Transcript(text), Placing(), []
    for done, page in enumerate(pages):
        prepare(page, done, len(pages))
        placed = transcript.placed(lines := project.lines(page))
        placing.pages_without += [page] * all(line.origin != Origin.TRANSCRIPT for line in placed)
        found.append((page, [(old, new) for old, new in zip(lines, placed, strict=True) if new != old]))
    with editing(project.database) as edit:
        still_open = {page.id for page in project.summaries(pages) if not page.marked_done}
        for page, changes in found:
            for old, new in changes if page in still_open else ():
                now = one_line(project.database, int(old.id))
                if (
                    now
                    and not now.removed
                    and (now.line.transcript, now.line.baseline, now.line.origin)
                    == (old.transcript, old.baseline, old.origin)
                ):
                    edit.set("lines", now.id, **still_hidden(project, now.line), **text_columns(cleaned(new)))
                    placing.sure, placing.drafts = placing.sure + new.accepted, placing.drafts + (not new.accepted)
    placing.change = edit.change
    return placing
