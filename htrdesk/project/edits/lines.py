"""A person's edits to a project's lines. Each returns the Change that undoes it."""

import json
import statistics
import time
from collections.abc import Iterable
from dataclasses import replace

from htrdesk.document import line_edits
from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Polyline, Track, length, middle, outline_around
from htrdesk.document.hiding import to_keep_hidden
from htrdesk.document.insertions import caret_below, caret_moved
from htrdesk.document.kinds import INTERLINEAR, MARKING
from htrdesk.document.page import Line
from htrdesk.layout.placement import home_of
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, Editor, editing
from htrdesk.project.store.found_lines import still_unread
from htrdesk.project.store.lines import (
    StoredLine,
    hold_reading,
    kind_columns,
    one_line,
    page_lines,
    shape_columns,
    text_columns,
)


class LineGoneError(FileError):
    """Trying again would not help."""


def save_text(project: Project, line: Line) -> Change:
    """`line.reading` is kept as the reading that was corrected."""
    with editing(project.database) as edit:
        if not (stored := one_line(project.database, int(line.id))):
            raise LineGoneError(project.path, "the line that you typed in is no longer there. You typed: {}", line.text)
        # Finding lines again may have dropped this one while it was being typed in.
        typed = replace(
            line_edits.cleaned(line), typed_elsewhere=False, checked_by=project.user, checked_at=time.time()
        )
        if stored.line == typed:  # Accepting it again changes nothing, and is nothing to undo.
            typed = stored.line
        edit.set("lines", int(line.id), removed=0, **still_hidden(project, line), **text_columns(typed))
        if line.accepted and project.database.value("SELECT first_accepted IS NULL FROM lines WHERE id = ?", line.id):
            edit.set("lines", int(line.id), first_accepted=time.time())
    return edit.change


def save_texts(project: Project, lines: Iterable[Line]) -> Change:
    change = Change()
    with project.database.transaction():
        for line in lines:
            change.absorb(save_text(project, line))
    return change


def discard_text(project: Project, line: Line) -> Change:
    return save_text(project, replace(line, transcript=None, accepted=False, spans=(), reading=None))


def hold_readings(project: Project, shown: Iterable[Line]) -> None:
    """The project takes the readings that a person is looking at, in place of any that have come since."""
    with project.database.transaction():
        for line in shown:
            hold_reading(project.database, line)


def set_teaching(project: Project, line: Line, teaches: bool) -> Change:
    return _set(project, line, teaches=int(teaches))


def set_line_writer(project: Project, line: Line, writer: int | None) -> Change:
    return _set(project, line, writer_id=writer)


def reshape_line(project: Project, line: Line) -> Change:
    return _set(project, line, **still_hidden(project, line), **shape_columns(line))


def remove_line(project: Project, line: Line) -> Change:
    return _set(project, line, removed=1)


def set_line_kind(project: Project, line: Line, kind: str, production: str) -> Change:
    """An insertion goes into the line below it, unless it has a caret already."""
    caret = line.caret if kind == INTERLINEAR else None
    if kind == INTERLINEAR and not caret and (stored := one_line(project.database, int(line.id))):
        caret = caret_below(line, project.lines(stored.page_id))
    teaches = kind != MARKING if MARKING in (kind, line.kind) else line.teaches
    return _set(
        project, line, teaches=teaches, **kind_columns(replace(line, kind=kind, production=production, caret=caret))
    )


def move_caret(project: Project, line: Line, step: int) -> Change:
    """One word on or back."""
    stored = one_line(project.database, int(line.id))
    caret = stored and caret_moved(line, project.lines(stored.page_id), step)
    return _set(project, line, **kind_columns(replace(line, caret=caret))) if caret else Change()


def draw_line(project: Project, page: int, baseline: Polyline) -> Change:
    """It is as tall as the page's other lines."""
    reaches = [Track(each.baseline).reach(each.outline) for each in project.lines(page)]
    above, below = map(
        statistics.median, zip(*reaches or [(length(baseline) / 22, length(baseline) / 55)], strict=True)
    )
    return add_line(project, page, Line("", baseline, outline_around(baseline, above, below)))


def add_line(project: Project, page: int, line: Line) -> Change:
    """It follows the nearest line above it, or in a table the lines of the cells before its own."""
    others, whole = page_lines(project.database, page), project.page(page)
    track = Track(line.baseline)
    above = track.reach(line.outline)[0]

    def distance_above(other: StoredLine) -> float:
        (place,), (depth,) = track.locate((middle(other.line.baseline),))
        before = depth < -above / 2 or (depth < above / 2 and place < 0.5)
        return abs(depth) + 0.2 * track.span * max(abs(place - 0.5) - 0.5, 0) if before else float("inf")

    near, names = [each for each in others if distance_above(each) < float("inf")], [each.id for each in whole.regions]
    home = home_of(line, whole.regions)
    previous = min((each for each in near if not home or each.line.region == home), key=distance_above, default=None)
    if home and not previous:
        earlier = set(names[: names.index(home)])
        previous = next((each for each in reversed(others) if each.line.region in earlier), None)
        first = next((at for at, each in enumerate(others) if each.line.region in names), 0)
        previous = previous or (others[first - 1] if first else None)
    neighbour = previous or next(iter(others), None)
    cells = {each.id for each in whole.regions if each.cell}
    region = home or (neighbour.line.region if neighbour and neighbour.line.region not in cells else "")
    with editing(project.database) as edit:
        columns = {"region": region, "teaches": int(line.teaches)} | shape_columns(line)
        edit.add("lines", page_id=page, position=_position_after(previous, others), **columns)
        edit.set("pages", page, unread=still_unread(whole.unread, [line]))
    return edit.change


def split_line(project: Project, line: Line, offset: int) -> Change:
    left, right = line_edits.split(_as_checked(project, line), offset)
    with editing(project.database) as edit:
        if stored := one_line(project.database, int(line.id)):
            hidden = still_hidden(project, line)
            _replace(edit, left, hidden)
            edit.add(
                "lines",
                page_id=stored.page_id,
                position=_position_after(stored, page_lines(project.database, stored.page_id)),
                writer_id=stored.writer_id if line.writer else None,
                region=line.region,
                **kind_columns(line),
                teaches=int(line.teaches),
                **hidden,
                **shape_columns(right),
                **text_columns(right),
            )
    return edit.change


def join_lines(project: Project, first: Line, second: Line) -> Change:
    if first.writer != second.writer:
        raise FileError(project.path, "these lines have different writers; assign them to the same one first")
    with editing(project.database) as edit:
        _replace(edit, line_edits.joined(_as_checked(project, first), second), still_hidden(project, first, second))
        edit.set("lines", int(second.id), removed=1)
    return edit.change


def swap_lines(project: Project, first: Line, second: Line) -> Change:
    with editing(project.database) as edit:
        one, other = (one_line(project.database, int(line.id)) for line in (first, second))
        if one and other:
            edit.set("lines", one.id, position=other.position, region=other.line.region)
            edit.set("lines", other.id, position=one.position, region=one.line.region)
    return edit.change


def still_hidden(project: Project, *lines: Line) -> dict[str, str]:
    """The column that keeps these lines' hidden words hidden, wherever an edit may put them."""
    stored = filter(None, (one_line(project.database, int(line.id)) for line in lines))
    words = {
        word
        for each in stored
        for word in to_keep_hidden(each.line, [*project.ignored_regions(each.page_id, True).values()])
    }
    return {"once_hidden": json.dumps(sorted(words), ensure_ascii=False)}


def _set(project: Project, line: Line, **columns: object) -> Change:
    with editing(project.database) as edit:
        edit.set("lines", int(line.id), **columns)
    return edit.change


def _as_checked(project: Project, line: Line) -> Line:
    """On a page that is done a reading counts as a person's text, so it is kept and not made anew."""
    done = project.database.value("SELECT done FROM pages JOIN lines ON page_id = pages.id WHERE lines.id = ?", line.id)
    return replace(line, transcript=line.text) if done and line.text else line


def _replace(edit: Editor, line: Line, hidden: dict[str, str]) -> None:
    edit.set("lines", int(line.id), teaches=int(line.teaches), **hidden, **shape_columns(line), **text_columns(line))


def _position_after(previous: StoredLine | None, lines: list[StoredLine]) -> float:
    start = previous.position if previous else min((each.position for each in lines), default=0) - 1
    return (start + min((each.position for each in lines if each.position > start), default=start + 2)) / 2
