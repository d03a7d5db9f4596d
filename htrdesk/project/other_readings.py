"""Other readings of a word in a project, and the other places where the same ink was read the same way."""

import re

from htrdesk.document.line_edits import alternative_near
from htrdesk.document.page import Line
from htrdesk.document.words import Word, words
from htrdesk.pipeline.choosing import choices_in
from htrdesk.project.project import Project
from htrdesk.project.search import Hit
from htrdesk.project.store.lines import latest_typed, lines_read_with, one_line
from htrdesk.recognition.choices import words_of

_MOST_OWN_LINES, _MOST_PLACES = 400, 150
_SUPPORTED, _SUPPORTED_IF_DOUBTFUL = 3.0, 8.0  # Nats that the ink may have against the fix.
_CORE = re.compile(r"\w(.*\w)?")


def other_readings(project: Project, line: Line, word: Word) -> list[str]:
    stored = one_line(project.database, int(line.id))
    own = words_of(latest_typed(project.database, stored.writer_id, _MOST_OWN_LINES)) if stored else set()
    if choices := choices_in(line, own):
        return choices.of(word.start, word.end)
    if found := alternative_near(line, word.start):  # A reading that came in a file has no ink kept.
        offset, guess = found
        return [line.text[word.start : offset] + guess.text + line.text[offset + 1 : word.end]]
    return []


def same_misreadings(project: Project, fixed: Line, old: str, new: str) -> tuple[str, list[Hit]]:
    """The fix without its punctuation; and the writer's unchecked words that read as `old`, and could be that."""
    stored, before, after = one_line(project.database, int(fixed.id)), _CORE.search(old), _CORE.search(new)
    if not stored or not before or not after or before[0] == after[0]:
        return "", []
    hits = []
    for each in lines_read_with(project.database, stored.writer_id, before[0], _MOST_PLACES):
        for word in words(each.line):
            core = _CORE.search(word.text)
            if core and core[0] == before[0] and each.id != stored.id and (choices := choices_in(each.line)):
                against = choices.cost_of(word.start, word.end, word.text.replace(core[0], after[0]))
                if against < (_SUPPORTED_IF_DOUBTFUL if word.doubtful else _SUPPORTED):
                    span = word.start + core.start(), word.start + core.end()
                    hits.append(Hit(each.page_id, each.line.id, each.line.text, *span, exact=False))
    return after[0], hits
