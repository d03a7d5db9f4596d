"""A copy of each pupil's work to mark, under their name or with no name anywhere."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from htrdesk.document.collection import Document
from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Box, Polyline, bounds
from htrdesk.document.kinds import NAMES, WRITTEN_NAME
from htrdesk.document.matching import folded
from htrdesk.document.page import Page, Pixels
from htrdesk.document.school import Assignment, spoken_name
from htrdesk.document.words import placed_words
from htrdesk.formats.exports.disclosure import disclosed
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.pictures import upright_picture
from htrdesk.pipeline.exporting import export_file, render
from htrdesk.project.classes.board import name_lines, pages_handed_in
from htrdesk.project.classes.pupils_words import dictionary_of
from htrdesk.project.exporting import stored_page
from htrdesk.project.project import Project
from htrdesk.project.store.classes import pupils
from htrdesk.system.output_files import OutputFiles, file_stem

_LETTERS = re.compile(r"[^\W\d_]{2,}")
_SCAN_PIXELS = 1100
_ROOM_AROUND = 0.35  # Of a word's height.


@dataclass(frozen=True)
class MarkingCopy:
    name: str
    """The pupil's, or a number."""
    heading: str
    pages: list[Page]


class Sheet(NamedTuple):
    """A page of a copy, ready to be printed."""

    heading: str
    text: str
    scan: Pixels | None


def sheets_of(copy: MarkingCopy, options: ExportOptions) -> Iterator[Sheet]:
    for page in copy.pages:
        scan = upright_picture(disclosed(page, options)) if options.with_scans else None
        scan = scan if scan is None else rescaled(scan, min(1, _SCAN_PIXELS / scan.shape[1]))
        yield Sheet(copy.heading, render([page], "txt", options).decode().strip().replace("\n\n", "\n"), scan)


def marking_copies(
    project: Project, assignment: Assignment, anonymous: bool, with_scans: bool
) -> Iterator[MarkingCopy]:
    """Anonymous ones are numbered in the order in which the sheets were added, not the class list's."""
    if not assignment.confirmed:
        raise FileError(project.path, "say who wrote each sheet first, so that nobody gets another's work")
    names = {each.id: each.name for each in project.writers()}
    own = pages_handed_in(project, assignment)
    everyone = [each.name for each in pupils(project.database, assignment.of_class, with_leavers=True)]
    writers = dict.fromkeys(each.writer_id for each in (sorted(own, key=lambda each: each.id) if anonymous else own))
    for number, writer in enumerate(writers, 1):
        pages = [
            stored_page(project, each, writer, ExportOptions(), with_scans) for each in own if each.writer_id == writer
        ]
        if anonymous:
            unsigned = not any(line.kind == WRITTEN_NAME for page in pages for line in page.lines or ())
            known, spelt = [*everyone, names[writer]], dictionary_of(project).lookup
            pages = [without_names(page, known, spelt, unsigned and page is pages[0]) for page in pages]
        name, title = f"{number:02}" if anonymous else names[writer], assignment.name
        title = " ".join(
            "…" if anonymous and _parts_of([word]) & _parts_of(everyone) else word for word in title.split()
        )
        heading = " · ".join(filter(None, (name, title, assignment.date)))
        yield MarkingCopy(
            name,
            heading,
            [
                replace(page, document=Document(title, leaves_out_print=page.document.leaves_out_print), label="")
                for page in pages
            ],
        )


def export_word_copies(
    project: Project, copies: Iterable[MarkingCopy], folder: Path, options: ExportOptions
) -> OutputFiles:
    files = OutputFiles()
    for copy in copies:
        source = f"{project.path.resolve()} {copy.heading}"
        export_file(
            copy.pages,
            folder / file_stem(copy.name),
            source,
            "docx",
            replace(options, marking_heading=copy.heading),
            files,
        )
    return files


def without_names(page: Page, everyone: list[str], is_a_word: Callable[[str], bool], may_be_signed: bool) -> Page:
    """Hides the name's box and line, what was never read, and each word that is, or nearly is, a pupil's name."""
    lines, parts = page.lines or (), _parts_of(everyone)
    named, near = [line for line in lines if line.kind == WRITTEN_NAME], name_lines(page, lines)
    # Where the teacher had to say whose it is, the name may be there and misread.
    short = (line for line in near[:3] if may_be_signed and len(line.text.split()) < 4)
    strange = [line for line in short if not all(is_a_word(each.lower()) for each in _LETTERS.findall(line.text))]
    outlines = [region.outline for region in page.regions if region.kind == NAMES and not region.cell]
    outlines += [line.outline for line in (*named, *strange, *page.unread)]
    for line in lines:
        placed = placed_words(line)
        exact = [
            False,
            *(bool(parts.intersection(map(folded, _LETTERS.findall(word.text)))) for word, _ in placed),
            False,
        ]
        for at, (word, outline) in enumerate(placed):
            plain = exact[at + 1] and (exact[at] or exact[at + 2] or not word.text.islower() or len(placed) < 3)
            pieces = _LETTERS.findall(word.text)
            if plain or any(_is_near(each, parts) and not is_a_word(each.lower()) for each in pieces):
                outlines.append(outline)
    hidden = (*page.hidden, *page.ignored, *map(_with_room, outlines))
    return replace(page, hidden=hidden, writer="", lines=tuple(line for line in lines if line not in named))


def _parts_of(names: list[str]) -> set[str]:
    return {part for name in names for part in _LETTERS.findall(folded(spoken_name(name)))}


def _is_near(word: str, parts: set[str]) -> bool:
    slips = 0 if word.islower() else 1
    return any(Levenshtein.distance(folded(word), part) <= (len(part) > 3) + slips * (len(part) > 6) for part in parts)


def _with_room(outline: Polyline) -> Box:
    left, top, right, bottom = bounds(outline)
    room = _ROOM_AROUND * min(right - left, bottom - top)
    return left - room, top - room / 2, right + room, bottom + room / 2
