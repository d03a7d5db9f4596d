"""Put newly found lines on a page, around the ones that a person has touched."""

from collections.abc import Sequence

from htrdesk.domain.geometry import Track
from htrdesk.domain.page import Line
from htrdesk.store.database import Database
from htrdesk.store.lines import page_lines, shape_columns


def merge_found_lines(database: Database, page: int, found: Sequence[Line]) -> list[int | None]:
    """Returns each found line's row, or None where a touched line, even a deleted one, already has its place.

    An untouched line that is found again keeps its row, so that the cursor can stay in it.
    """
    old = page_lines(database, page, with_removed=True)
    tracks = [(each, track := Track(each.line.baseline), track.reach(each.line.outline)[0]) for each in old]
    unclaimed = {each.id for each in old if not each.pinned}
    rows: list[int | None] = []
    order: list[int] = []
    for line in found:
        same = [each for each, track, height in tracks if _lies_on(line, track, height)]
        if pinned := [each.id for each in same if each.pinned]:
            order += [row for row in pinned if row not in order]
            rows.append(None)
            continue
        row = next((each.id for each in same if each.id in unclaimed), None)
        row = row or database.insert("lines", page_id=page, position=0, **shape_columns(line))
        database.update("lines", row, removed=0, region=line.region, **shape_columns(line))
        unclaimed.discard(row)
        order.append(row)
        rows.append(row)
    for row in unclaimed:
        database.update("lines", row, removed=1)
    # Touched lines keep their own order, which a person may have set.
    touched = iter(each.id for each in old if each.pinned and each.id in order)
    pinned_rows = {each.id for each in old if each.pinned}
    order = [next(touched) if row in pinned_rows else row for row in list(order)]
    for index, each in enumerate(old):
        if each.pinned and each.id not in order:
            previous = next((other.id for other in reversed(old[:index]) if other.id in order), None)
            order.insert(0 if previous is None else order.index(previous) + 1, each.id)
    for position, row in enumerate(order):
        database.update("lines", row, position=position)
    return rows


def _lies_on(line: Line, track: Track, height: float) -> bool:
    places, depths = track.locate(line.baseline)
    shared = min(places.max(), 1) - max(places.min(), 0)
    return bool(shared > 0.3 * min(places.max() - places.min(), 1) and abs(depths.mean()) < 0.6 * height)
