"""How many words each pupil wrote, and which of them a dictionary does not have. The text stays as it is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from htrdesk.document.errors import FileError
from htrdesk.document.hiding import hidden_words
from htrdesk.document.kinds import MARKING, PAGE_NUMBER, PRINT, WRITTEN_NAME
from htrdesk.document.overview import PageSummary
from htrdesk.document.page import Line
from htrdesk.document.reading import Source
from htrdesk.document.school import Assignment, spoken_name
from htrdesk.document.spans import Mark
from htrdesk.document.text import HYPHENS
from htrdesk.document.words import Word, unchecked_characters, words
from htrdesk.formats.exports.sheets import Entry, workbook_file
from htrdesk.project.project import Project
from htrdesk.project.search import Hit
from htrdesk.project.store.classes import assignments, pupils
from htrdesk.project.store.lines import StoredLine, page_lines
from htrdesk.system.locales import system_locale
from htrdesk.system.output_files import OutputFiles, file_stem
from htrdesk.system.paths import resource

SHIPPED_DICTIONARIES = "en_GB", "en_US", "fr"
OWN_WORDS_STATE, DICTIONARY_STATE = "words that count", "dictionary"
_SURE = 0.985  # Of each letter of a word that nobody has checked.
_LETTERS = re.compile(r"[^\W\d_]+(['’-][^\W\d_]+)*")
Misspellings = dict[int, dict[str, list[Hit]]]
"""By writer, and the word as it was written."""


def word_counts(project: Project, of_class: int) -> tuple[list[Assignment], dict[int, Counter[int]]]:
    """The class's assignments, from the earliest; and by writer, the words in each."""
    own, counts = _confirmed(project, of_class), defaultdict[int, Counter[int]](Counter)
    by_document = {each.document: each.id for each in own}
    for page, stored, word, goes_on in _written_words(project, own):
        counts[stored.writer_id][by_document[page.document_id]] += not goes_on and any(map(str.isalnum, word.text))
    return own, dict(counts)


def misspellings(project: Project, of_class: int, only: Assignment | None, dictionary: str) -> Misspellings:
    """`dictionary` is a shipped one's name or a file's path. Only words that are checked or sure count."""
    spelt, found = _dictionary(dictionary), Misspellings()
    names = (spoken_name(each.name) for each in pupils(project.database, with_leavers=True))
    allowed = {
        word.casefold()
        for text in (*names, *project.recall(OWN_WORDS_STATE, []))
        for word in (text, *re.split(r"[\s-]", text))
    }

    @lru_cache(None)
    def is_a_word(text: str) -> bool:
        return text.casefold().removesuffix("'s") in allowed or bool(spelt.lookup(text))

    for page, stored, word, goes_on in _written_words(project, [only] if only else _confirmed(project, of_class)):
        line, whole = (
            stored.line,
            not goes_on and not word.text.endswith(tuple(HYPHENS)) and not re.search(r"[\d@/]", word.text),
        )
        for core in _LETTERS.finditer(word.text) if whole and (page.marked_done or _is_sure(line, word)) else ():
            if len(core[0]) > 1 and not is_a_word(core[0].replace("’", "'")):
                hit = Hit(page.id, line.id, line.text, word.start + core.start(), word.start + core.end())
                found.setdefault(stored.writer_id, {}).setdefault(core[0], []).append(hit)
    return found


def dictionary_name(project: Project) -> str:
    usual = "fr" if system_locale().startswith("fr") else "en_US" if system_locale() == "en_US" else "en_GB"
    return str(project.recall(DICTIONARY_STATE, usual))


def dictionary_of(project: Project) -> Any:
    return _dictionary(dictionary_name(project))


def export_rows(project: Project, title: str, rows: Sequence[Sequence[str | int]], folder: Path) -> OutputFiles:
    files, content = OutputFiles(), workbook_file({"Class": [list(map(Entry, row)) for row in rows]})
    files.write(folder / f"{file_stem(title)}.xlsx", content, f"{project.path.resolve()} {title}", "xlsx")
    return files


def _confirmed(project: Project, of_class: int) -> list[Assignment]:
    return [each for each in assignments(project.database) if each.of_class == of_class and each.confirmed]


def _written_words(project: Project, own: Sequence[Assignment]) -> Iterator[tuple[PageSummary, StoredLine, Word, bool]]:
    """Each with whether it is the rest of a word that the line before broke off."""
    documents = {each.document for each in own}
    for page in (each for each in project.summaries() if each.document_id in documents):
        broken, hidden = False, list(project.ignored_regions(page.id, hidden=True).values())
        for stored in page_lines(project.database, page.id):
            line = stored.line
            if line.production == PRINT or line.kind in (MARKING, WRITTEN_NAME, PAGE_NUMBER):
                continue
            gone = [span for span in line.spans if span.kind in (Mark.STRUCK_OUT, Mark.ILLEGIBLE)]
            unseen = hidden_words(line, hidden) if hidden else []
            for word in words(line):
                if word not in unseen and not any(span.start < word.end and word.start < span.end for span in gone):
                    yield page, stored, word, broken and not word.start
            broken = line.text[-2:-1].isalpha() and line.text.endswith(tuple(HYPHENS))


def _is_sure(line: Line, word: Word) -> bool:
    """A word that a person has typed in is theirs, unless they marked it as unclear."""
    if any(span.kind == Mark.UNCLEAR and span.start < word.end and word.start < span.end for span in line.spans):
        return False
    own = unchecked_characters(line)[word.start : word.end]
    return not all(own) or (
        not word.doubtful
        and all(each and 1 - each.risk > _SURE and each.source != Source.LANGUAGE_MODEL for each in own)
    )


@lru_cache(1)
def _dictionary(name: str) -> Any:
    from spylls.hunspell import Dictionary

    path = resource(f"dictionaries/{name}.dic") if name in SHIPPED_DICTIONARIES else Path(name)
    if not path.with_suffix(".dic").is_file() or not path.with_suffix(".aff").is_file():
        raise FileError(path, "a Hunspell dictionary is a .dic and an .aff file of one name, in one folder")
    try:
        return Dictionary.from_files(str(path.with_suffix("")))
    except (OSError, ValueError, LookupError, TypeError, re.error) as error:
        raise FileError(path, "this dictionary is damaged, or is not Hunspell's") from error
