"""A person's edits to a page's regions. Each returns the Change that undoes it."""

from collections.abc import Callable
from dataclasses import replace

from htrdesk.document import region_edits
from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Line, Page
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.lines import page_lines
from htrdesk.project.store.regions import page_regions, region_columns


def laid_out(project: Project, page: int) -> Page:
    return replace(project.page(page), lines=project.lines(page)).with_all_regions()


def rearrange(project: Project, page: int, rearranged: Callable[[Page], Page]) -> Change:
    """From then on all of the page's regions are the person's, since their order is."""
    with editing(project.database) as edit:
        if (new := rearranged(old := laid_out(project, page))).regions == old.regions and new.lines == old.lines:
            return edit.change
        rows = {region.id: row for row, region in page_regions(project.database, page).items()}
        for position, region in enumerate(new.regions):
            columns = region_columns(replace(region, found=False)) | {"position": position}
            edit.set("regions", rows.pop(region.id), **columns) if region.id in rows else edit.add(
                "regions", page_id=page, **columns
            )
        for row in rows.values():
            edit.set("regions", row, removed=1)
        stored = {each.line.id: each for each in page_lines(project.database, page)}
        for line, slot in zip(new.lines or (), stored.values(), strict=True):
            edit.set(
                "lines", int(line.id), region=line.region, position=slot.position, pinned=int(stored[line.id].pinned)
            )
    return edit.change


def draw_region(project: Project, page: int, outline: Polyline) -> Change:
    return rearrange(project, page, lambda whole: region_edits.with_new_region(whole, outline))


def reshape_region(project: Project, page: int, name: str, outline: Polyline) -> Change:
    return rearrange(project, page, lambda whole: region_edits.with_region_reshaped(whole, name, outline))


def split_region(project: Project, page: int, line: Line) -> Change:
    return rearrange(project, page, lambda whole: region_edits.with_region_split(whole, _now(whole, line)))


def merge_region(project: Project, page: int, line: Line) -> Change:
    return rearrange(project, page, lambda whole: region_edits.with_region_merged(whole, _now(whole, line).region))


def move_region(project: Project, page: int, line: Line, step: int) -> Change:
    return rearrange(project, page, lambda whole: region_edits.with_region_moved(whole, _holder(whole, line), step))


def retype_region(project: Project, page: int, line: Line, kind: str) -> Change:
    return rearrange(project, page, lambda whole: region_edits.with_kinds(whole, [_holder(whole, line)], kind))


def _now(page: Page, line: Line) -> Line:
    """With the name that its region has on a page with all of them."""
    return next(each for each in page.lines or () if each.id == line.id)


def _holder(page: Page, line: Line) -> str:
    region = region_edits.outermost(page, _now(page, line).region)
    return region.id if region else ""
