"""Who is in a class. Pupils join and leave, and what they have taught stays theirs."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from htrdesk.document.errors import Remark
from htrdesk.document.matching import folded
from htrdesk.document.school import Pupil, spoken_name
from htrdesk.document.text import clean
from htrdesk.formats.class_lists import Entry
from htrdesk.project.edits.writers import add_writer
from htrdesk.project.project import Project
from htrdesk.project.store import classes as store
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.writers.forgetting import forget_writers


class Roll(NamedTuple):
    """What a new list would change."""

    staying: list[tuple[Entry, Pupil]]
    joining: list[Entry]
    leaving: list[Pupil]


def classes(project: Project) -> dict[int, str]:
    return store.classes(project.database)


def pupils_of(project: Project, of_class: int | None) -> list[Pupil]:
    return store.pupils(project.database, of_class) if of_class else []


def compared(project: Project, of_class: int | None, entries: Sequence[Entry]) -> Roll:
    """A school's number settles who is who; then the name, in any order of its parts."""
    free = sorted(store.pupils(project.database, of_class, True) if of_class else [], key=lambda each: each.has_left)
    found: dict[int, Pupil] = {}
    for same in (_same_number, _same_name, _same_spoken_name):
        for at, entry in enumerate(entries):
            if at not in found and (pupil := next((each for each in free if same(entry, each)), None)):
                found[at] = pupil
                free.remove(pupil)
    joining = [entry for at, entry in enumerate(entries) if at not in found]
    return Roll(
        [(entries[at], found[at]) for at in sorted(found)], joining, [each for each in free if not each.has_left]
    )


def save_class(project: Project, of_class: int | None, name: str, entries: Sequence[Entry]) -> Change:
    """A pupil of another class is the same child only by the school's number. One of no class is, by name."""
    with editing(project.database) as edit:
        roll, everyone = compared(project, of_class, entries), store.pupils(project.database, with_leavers=True)
        of_class = of_class or edit.add("classes", name=clean(name))
        edit.set("classes", of_class, name=clean(name))
        in_a_class = {each.writer for each in everyone}
        others = {each.id: each.name for each in project.writers() if each.named and each.id not in in_a_class}
        taken = {each.name for each in (*roll.leaving, *(pupil for _, pupil in roll.staying))}
        for entry, pupil in roll.staying:
            edit.set("pupils", pupil.id, removed=0, school_number=entry.number or pupil.number)
            if not _same_spoken_name(entry._replace(number=""), pupil):
                edit.set("writers", pupil.writer, name=_told_apart(entry.name, taken))
        for entry in roll.joining:
            same = (each for each in everyone if _same_spoken_name(entry._replace(number=""), each))
            writer = next((each.writer for each in same if _same_number(entry, each)), None)
            writer = writer or next((each for each, own in others.items() if _parts(own) == _parts(entry.name)), None)
            own = _told_apart(entry.name, taken)
            if others.pop(writer or 0, None):
                edit.set("writers", writer or 0, name=own)
            edit.add("pupils", class_id=of_class, writer_id=writer or add_writer(edit, own), school_number=entry.number)
        for pupil in roll.leaving:
            edit.set("pupils", pupil.id, removed=1)
    return edit.change


def forget_class(project: Project, of_class: int, with_pages: bool) -> list[Remark]:
    """Those who left it go too. A pupil who is now in another class stays."""
    own = store.pupils(project.database, of_class, with_leavers=True)
    elsewhere = {each.writer for each in store.pupils(project.database) if each not in own}
    writers = [writer for writer in dict.fromkeys(each.writer for each in own) if writer not in elsewhere]
    return forget_writers(project, writers, with_pages, of_class)


def _parts(name: str) -> list[str]:
    return sorted(folded(name).split())


def _same_number(entry: Entry, pupil: Pupil) -> bool:
    """A register's numbers go to other children when someone joins, so a part of the name must agree too."""
    return bool(entry.number and entry.number == pupil.number and set(_parts(entry.name)) & set(_parts(pupil.name)))


def _same_name(entry: Entry, pupil: Pupil) -> bool:
    return not (entry.number and pupil.number) and _parts(entry.name) == _parts(pupil.name)


def _same_spoken_name(entry: Entry, pupil: Pupil) -> bool:
    return not (entry.number and pupil.number) and _parts(spoken_name(entry.name)) == _parts(spoken_name(pupil.name))


def _told_apart(name: str, taken: set[str]) -> str:
    wishes = (name if number == 1 else f"{spoken_name(name)} ({number})" for number in count(1))
    taken.add(own := next(each for each in wishes if each not in taken))
    return own
