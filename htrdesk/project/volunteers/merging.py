"""Take a volunteer's work into the project. Merging twice, or in another order, gives the same result."""

import base64
import hashlib
import json
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Track
from htrdesk.document.versions import NO_LINE, LineState, Version, are_in_conflict, leading, outcome
from htrdesk.pipeline.options import HANDOUT_STATE
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.history import line_row, version_columns, versions
from htrdesk.project.store.page_work import PageWork, page_work
from htrdesk.project.store.regions import page_regions
from htrdesk.project.store.returned_files import opened_return
from htrdesk.project.volunteers.handouts import AREA
from htrdesk.project.volunteers.review import put_state

_NOTES_APART = " | "


@dataclass
class Merged:
    name: str
    lines: int = 0
    conflicts: int = 0
    pages_left_out: int = 0
    """They have been removed, split or given another scan here, or were added there."""
    change: Change = field(default_factory=Change)


@dataclass(frozen=True)
class _Return:
    handout: int
    uid: str
    name: str
    seen: int
    """The last row of the history when it was handed out."""
    revision: int
    saved_at: float


def is_returned_to(project: Project, path: Path) -> bool:
    """Whether it is meant for a merge, where another project would be opened. A damaged one may be."""
    try:
        with opened_return(path, HANDOUT_STATE, project.database):
            return bool(project.database.value("SELECT 1 FROM handouts"))
    except FileError:
        return False


def merge(project: Project, path: Path) -> Merged:
    database = project.database
    with opened_return(path, HANDOUT_STATE, database) as returned:
        if not (rows := database.query("SELECT id, uid, name, seen FROM handouts WHERE uid = ?", returned.handout)):
            raise FileError(path, "these pages were handed out by another project, so nothing was taken")
        source = _Return(rows[0][0], rows[0][1], rows[0][2], rows[0][3], returned.revision, path.stat().st_mtime)
        handed = database.query(
            f"""SELECT pages.id, uid, base FROM handed_pages JOIN pages ON pages.id = page_id
            WHERE handout_id = ? AND NOT removed AND handed_pages.area = {AREA}""",
            source.handout,
        )
        theirs: list[tuple[int, PageWork, PageWork]] = []
        for page, uid, packed in handed:
            base = PageWork.unpacked(packed)
            halves = returned.database.query("SELECT id FROM pages WHERE origin = ? AND NOT removed LIMIT 2", uid)
            if len(halves) == 1:
                theirs.append((page, base, page_work(returned.database, halves[0][0], base.done)))
        left_out = returned.database.value("SELECT count(*) FROM pages WHERE NOT removed") - len(theirs)
    merged = Merged(source.name, pages_left_out=left_out)
    with database.transaction():
        number = database.value("SELECT coalesce(max(number), 0) + 1 FROM merged_pages")
        for page, base, work in theirs:
            with editing(database, with_history=False) as edit:
                _merge_page(edit, page, base, work, source, merged)
            if edit.change:
                cells = json.dumps([[*key, *map(_plain, values)] for key, values in edit.change.cells.items()])
                edit.add("merged_pages", number=number, handout_id=source.handout, page_id=page, cells=cells)
            merged.change.absorb(edit.change)
        with editing(database) as edit:
            if merged.change or not database.value("SELECT merged_at FROM handouts WHERE id = ?", source.handout):
                edit.set("handouts", source.handout, merged_at=time.time())
        merged.change.absorb(edit.change)
    return merged


def last_merge(project: Project) -> str:
    """Whose it was."""
    sql = """SELECT name FROM merged_pages JOIN handouts ON handouts.id = handout_id
        WHERE NOT merged_pages.removed ORDER BY number DESC LIMIT 1"""
    return str(project.database.value(sql) or "")


def undo_merge(project: Project) -> Change:
    """The last one, however long ago. A line that has been edited since keeps that edit."""
    database = project.database
    with editing(database, with_history=False) as edit:
        last = "(SELECT max(number) FROM merged_pages WHERE NOT removed)"
        if not (pages := database.query(f"SELECT id, handout_id, cells FROM merged_pages WHERE number = {last}")):
            raise FileError(project.path, "there is no merge to undo")
        for record, _, packed in pages:
            merged = Change({tuple(key): (_stored(old), _stored(new)) for *key, old, new in json.loads(packed)})
            for (table, row), cells in merged.by_row().items():
                for now in database.query(f"SELECT * FROM {table} WHERE id = ?", row):
                    if all(now[column] == after for column, (_, after) in cells.items()):
                        edit.set(table, row, **{column: before for column, (before, _) in cells.items()})
                    elif table == "line_history" and "removed" in cells:
                        edit.set(table, row, removed=1)
            edit.set("merged_pages", record, removed=1)
        if not database.value("SELECT 1 FROM merged_pages WHERE handout_id = ? AND NOT removed", pages[0][1]):
            edit.set("handouts", pages[0][1], merged_at=None)
    return edit.change


def _merge_page(edit: Editor, page: int, base: PageWork, theirs: PageWork, source: _Return, merged: Merged) -> None:
    database = edit.database
    done_here = not database.value("SELECT done_by_merge FROM pages WHERE id = ?", page)
    ours = page_work(database, page, base.done or not done_here)
    gone = {uid: replace(state, removed=True) for uid, state in base.lines.items() if uid not in theirs.lines}
    for uid, state in sorted((theirs.lines | gone).items()):
        before = base.lines.get(uid, NO_LINE)
        if state.removed:
            state = replace(before, removed=True)
        elif uid not in theirs.touched and before != NO_LINE:
            state = replace(before, text=state.text, only_vouched=state.only_vouched)  # Only the models have moved it.
        line = ours.rows.get(uid) or _row_in_the_same_place(state, ours, theirs)
        if state == before and not (line and _has_sent_before(edit, line, source)):
            continue
        version = Version(state, before, source.name, _time_of(theirs.touched.get(uid), source), source.handout)
        if line is None:
            line = put_state(edit, page, None, replace(state, removed=True))
            database.update("lines", line, uid=uid)
        present = next((own for own, row in ours.rows.items() if row == line), "")
        as_it_is = ours.lines.get(present, NO_LINE)
        if _add_version(edit, line, version, as_it_is, present in ours.touched, source):
            weighed = versions(database, line, only_open=True)
            put_state(edit, page, line, outcome(weighed), leading(weighed))
            merged.lines, merged.conflicts = merged.lines + 1, merged.conflicts + are_in_conflict(weighed)
    _merge_regions(edit, page, base, ours, theirs)
    _merge_the_rest(edit, page, base, ours, theirs, source)


def _merge_the_rest(edit: Editor, page: int, base: PageWork, ours: PageWork, theirs: PageWork, source: _Return) -> None:
    """What they have sent before may have been changed here since, and is not taken again."""
    sql = "SELECT id, whole, sent FROM handed_pages WHERE page_id = ? AND handout_id = ?"
    row, whole, sent = edit.database.query(sql, page, source.handout)[0]
    revision, note, hidden = json.loads(sent)
    if revision >= source.revision:
        return
    for box in (each for each in theirs.hidden if each not in ours.hidden and list(each) not in hidden):
        edit.add("ignored_regions", page_id=page, box=json.dumps(box), hidden=1)
    if theirs.note not in (base.note, note, "", *ours.note.split(_NOTES_APART)):
        kept = [] if ours.note == base.note else [each for each in ours.note.split(_NOTES_APART) if each != note]
        edit.set("pages", page, note=_NOTES_APART.join(sorted(filter(None, [*kept, theirs.note]))))
    if theirs.turns != base.turns == ours.turns:
        edit.set("pages", page, turns=theirs.turns)
    if theirs.done and whole and not (base.done or ours.done) and (edit.change or revision < 0):
        edit.set("pages", page, done=1, reviewed=0, started=1, done_by_merge=1)
    elif edit.change.lines:
        edit.set("pages", page, reviewed=0)
    edit.set("handed_pages", row, sent=json.dumps([source.revision, theirs.note, theirs.hidden]))


def _add_version(edit: Editor, line: int, new: Version, now: LineState, touched: bool, source: _Return) -> bool:
    """False if it is known already, or a later file of theirs has come first."""
    database = edit.database
    key = hashlib.sha256(f"{source.uid} {new.state.packed()}".encode()).hexdigest()[:32]
    sent = database.query(
        "SELECT key, revision FROM line_history WHERE line_id = ? AND handout_id = ? AND NOT removed ORDER BY revision",
        *(line, source.handout),
    )
    if sent and (sent[-1][0] == key or sent[-1][1] > source.revision):
        return False
    weighed = versions(database, line, only_open=True)
    settled = [each for each in versions(database, line) if each.handout == source.handout and each not in weighed]
    if settled:  # A person has judged what they sent before, so only what they have done since counts.
        new = replace(new, base=settled[-1].state)
    expected = outcome(weighed) if weighed else new.base
    now = now if touched or now.removed else replace(expected, text=now.text, only_vouched=now.only_vouched)
    if edited_here := now != expected and not (now.removed and expected.removed):
        row = line_row(database, line)
        own = Version(now, expected if weighed else new.base, row["checked_by"], row["checked_at"] or 0)
        edit.add("line_history", line_id=line, open=1, **version_columns(own))
    for each in weighed:
        built_on = each.id <= source.seen and each.state.text == new.base.text
        if each.handout == source.handout or built_on or (edited_here and each.state.text == expected.text):
            edit.set("line_history", each.id, open=0)
    edit.add("line_history", line_id=line, open=1, key=key, revision=source.revision, **version_columns(new))
    return True


def _merge_regions(edit: Editor, page: int, base: PageWork, ours: PageWork, theirs: PageWork) -> None:
    """Where both have changed one, the project's own stands. Between volunteers, the order must not decide."""
    rows = {region.id: row for row, region in page_regions(edit.database, page).items()}
    for name in sorted(base.regions.keys() | theirs.regions.keys()):
        before, here, there = (each.regions.get(name) for each in (base, ours, theirs))
        came_by_merge = name in rows and edit.database.value("SELECT merged FROM regions WHERE id = ?", rows[name])
        wins = here == before or (came_by_merge == json.dumps(here) and there and json.dumps(there) > came_by_merge)
        if there not in (before, here) and wins:
            columns = there | {"merged": json.dumps(there)} if there else {"removed": 1}
            if name in rows:
                edit.set("regions", rows[name], **columns)
            else:
                edit.add("regions", page_id=page, position=list(theirs.regions).index(name), **columns)


def _has_sent_before(edit: Editor, line: int, source: _Return) -> bool:
    return any(each.handout == source.handout for each in versions(edit.database, line))


def _row_in_the_same_place(state: LineState, ours: PageWork, theirs: PageWork) -> int | None:
    """Two people may each have drawn the line that the models missed."""

    def covers(one: LineState, other: LineState) -> bool:
        places, depths = (track := Track(one.baseline)).locate(other.baseline)
        return bool(
            min(places.max(), 1) - max(places.min(), 0) > 0.7 and abs(depths.mean()) < 0.6 * track.reach(one.outline)[0]
        )

    others = ((uid, each) for uid, each in ours.lines.items() if uid not in theirs.lines and not each.removed)
    same = (uid for uid, each in others if not state.removed and covers(each, state) and covers(state, each))
    return ours.rows.get(next(same, ""))


def _time_of(accepted_at: float | None, source: _Return) -> float:
    return accepted_at if accepted_at and 0 < accepted_at < time.time() + 86_400 else source.saved_at


def _plain(value: object) -> object:
    return [base64.b64encode(value).decode()] if isinstance(value, bytes) else value


def _stored(value: object) -> object:
    return base64.b64decode(value[0]) if isinstance(value, list) else value
