"""Edits to a page's regions, as new Page records. Lines change their region and their order, and nothing else.

Each takes a page with all of its regions.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from htrdesk.document.geometry import Polyline, bounds, corners, encloses
from htrdesk.document.page import Line, Page
from htrdesk.document.region import TEXT, Region
from htrdesk.document.tables import Table, centre_of
from htrdesk.document.text import unused_name


def outermost(page: Page, name: str) -> Region | None:
    """The region of that name, or its table if it is a cell."""
    regions = {region.id: region for region in page.regions}
    region = regions.get(name)
    return regions.get(region.parent, region) if region and region.cell else region


def with_new_region(page: Page, outline: Polyline) -> Page:
    """It takes the lines in it that are in no table, and the place of the first of them."""
    region = Region(unused_name(f"region{len(page.regions) + 1}", _names(page)), outline)
    cells = {each.id for each in page.regions if each.cell}
    taken = [line for line in page.lines or () if line.region not in cells and encloses(outline, centre_of(line))]
    return _inserted(page, [region], [replace(line, region=region.id) for line in taken])


def with_region_reshaped(page: Page, name: str, outline: Polyline) -> Page:
    """It takes the lines that it now goes around, and lets go of those that it no longer does."""
    before = next(each.outline for each in page.regions if each.id == name)
    cells = {each.id for each in page.regions if each.cell}

    def placed(line: Line) -> Line:
        was_in, is_in = (encloses(each, centre_of(line)) for each in (before, outline))
        if was_in == is_in or line.region in cells or (was_in and line.region != name):
            return line
        return replace(line, region=name if is_in else "")

    regions = tuple(replace(each, outline=outline) if each.id == name else each for each in page.regions)
    return _tidied(page, replace(page, regions=regions, lines=tuple(map(placed, page.lines or ()))).with_all_regions())


def with_region_split(page: Page, line: Line) -> Page:
    """A new one starts at the line."""
    region = next(each for each in page.regions if each.id == line.region)
    own = page.lines_in(region)
    if region.cell or not (at := [each.id for each in own].index(line.id)):
        return page
    second = replace(region, id=unused_name(region.id, _names(page)), outline=_around(own[at:]))
    place = page.regions.index(region)
    regions = (*page.regions[:place], replace(region, outline=_around(own[:at])), second, *page.regions[place + 1 :])
    lines = tuple(replace(each, region=second.id) if each in own[at:] else each for each in page.lines or ())
    return replace(page, regions=regions, lines=lines)


def with_region_merged(page: Page, name: str) -> Page:
    """With the next block of text, unless a table comes first."""
    blocks = [each for each in page.regions if page.lines_in(each)]
    first, second = next(
        ((one, two) for one, two in zip(blocks, blocks[1:], strict=False) if one.id == name), (None, None)
    )
    if not first or not second or first.cell or second.cell:
        return page
    whole = replace(first, outline=corners(bounds(first.outline + second.outline)))
    lines = tuple(replace(each, region=name) if each.region == second.id else each for each in page.lines or ())
    return _tidied(
        page, replace(page, regions=tuple(whole if each is first else each for each in page.regions), lines=lines)
    )


def with_region_moved(page: Page, name: str, step: int) -> Page:
    """Past the next or the previous region that has lines. A table moves with its cells."""
    groups: dict[str, list[Region]] = {}
    for region in page.regions:
        groups.setdefault(region.parent if region.cell else region.id, []).append(region)
    used, order = {line.region for line in page.lines or ()}, list(groups)
    ahead = order[order.index(name) :: step][1:]
    if not (passed := next((each for each in ahead if any(own.id in used for own in groups[each])), None)):
        return page
    order.remove(name)
    order.insert(order.index(passed) + (step > 0), name)
    return _in_order(replace(page, regions=tuple(region for each in order for region in groups[each])))


def with_kinds(page: Page, names: Collection[str], kind: str) -> Page:
    return replace(page, regions=tuple(replace(each, kind=kind) if each.id in names else each for each in page.regions))


def with_table_changed(page: Page, old: Table, new: Table, unsettled: Collection[str] = ()) -> Page:
    """A line moves where a border has passed over it, or its cell has gone, or it is one of the `unsettled`."""
    before, after = {each.id for each in old.regions}, {each.id for each in new.regions}

    def placed(line: Line) -> Line:
        was, now = (cell.id if (cell := table.cell_at(centre_of(line))) else "" for table in (old, new))
        if line.region in before - after:
            return replace(line, region=now)
        moves = (was != now or line.id in unsettled) and (now or line.region in before)
        return replace(line, region=now) if moves else line

    place = next(at for at, each in enumerate(page.regions) if each.id in before)
    rest = [each for each in page.regions if each.id not in before]
    changed = replace(
        page, regions=(*rest[:place], *new.regions, *rest[place:]), lines=tuple(map(placed, page.lines or ()))
    )
    ordered = (
        _in_order(changed) if all(line.region for line in changed.lines or ()) else _in_order_around_strays(changed)
    )
    return _tidied(page, ordered)


def with_new_table(page: Page, table: Table, lines: Sequence[Line]) -> Page:
    """`lines` are those of the page that are now in its cells. A table that had any of them gives way."""
    ids = {line.id for line in lines}
    for name in {line.region for line in page.lines or () if line.id in ids}:
        if (holder := outermost(page, name)) and holder.id != name:
            page = without_table(page, holder.id)
    return _inserted(page, table.regions, lines)


def without_table(page: Page, name: str) -> Page:
    """Its lines stay, as one block."""
    cells = {each.id for each in page.regions if each.cell and each.parent == name}
    block = next(
        replace(each, id=unused_name("region", _names(page)), content=TEXT) for each in page.regions if each.id == name
    )
    regions = tuple(block if each.id == name else each for each in page.regions if each.id not in cells)
    lines = tuple(replace(line, region=block.id) if line.region in cells else line for line in page.lines or ())
    return replace(page, regions=regions, lines=lines)


def _inserted(page: Page, regions: Sequence[Region], lines: Sequence[Line]) -> Page:
    ids, old = {line.id for line in lines}, page.lines or ()
    first = next((at for at, line in enumerate(old) if line.id in ids), len(old))
    rest = [line for line in old if line.id not in ids]
    placed = replace(page, regions=(*page.regions, *regions), lines=(*rest[:first], *lines, *rest[first:]))
    # What is left of a block that has been cut through must follow it, so it gets a region of its own.
    cut = {line.region for line in rest[:first]} - {each.id for each in page.regions if each.cell} if lines else set()
    later = (replace(line, region="") if line.region in cut else line for line in rest[first:])
    placed = replace(placed, lines=(*rest[:first], *lines, *later)).with_all_regions()
    shrunk = {line.region for line in old if line.id in ids} | {
        line.region for line in rest[first:] if line.region in cut
    }
    fitted = (
        replace(each, outline=_around(own)) if each.id in shrunk and (own := placed.lines_in(each)) else each
        for each in placed.regions
    )
    return _tidied(page, replace(placed, regions=tuple(fitted)))


def _in_order_around_strays(page: Page) -> Page:
    """Lines that have left a table follow it."""
    strays = tuple(line for line in page.lines or () if not line.region)
    ordered = _in_order(replace(page, lines=tuple(line for line in page.lines or () if line.region))).lines or ()
    cells = {each.id for each in page.regions if each.cell}
    place = max((at + 1 for at, line in enumerate(ordered) if line.region in cells), default=0)
    return replace(page, lines=ordered[:place] + strays + ordered[place:]).with_all_regions()


def _tidied(before: Page, page: Page) -> Page:
    """Without the blocks that the edit has emptied."""
    emptied = {line.region for line in before.lines or ()} - {line.region for line in page.lines or ()}
    emptied -= {each.parent for each in page.regions}
    return _in_order(replace(page, regions=tuple(each for each in page.regions if each.cell or each.id not in emptied)))


def _in_order(page: Page) -> Page:
    places = {region.id: place for place, region in enumerate(page.regions)}
    return replace(page, lines=tuple(sorted(page.lines or (), key=lambda line: places[line.region])))


def _around(lines: Sequence[Line]) -> Polyline:
    return corners(bounds(tuple(point for line in lines for point in line.outline)))


def _names(page: Page) -> set[str]:
    return {region.id for region in page.regions}
