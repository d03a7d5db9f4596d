"""Put newly found lines on a page, around the ones that a person has touched."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from htrdesk.document.geometry import Track
from htrdesk.document.page import Line
from htrdesk.document.region import Region
from htrdesk.project.store.database import Database
from htrdesk.project.store.lines import kind_columns, page_lines, shape_columns
from htrdesk.project.store.regions import pack_unread, page_regions, region_columns

_PLACEMENT = ("removed", "position", "region", "baseline", "outline", "kind", "production", "caret")


@dataclass(frozen=True)
class FoundLines:
    """A page's untouched lines and its readings at one moment, so that undoing a search needs no other search."""

    lines: list[sqlite3.Row]
    readings: list[sqlite3.Row]
    regions: list[sqlite3.Row]
    pitch: float | None
    unread: str
    search_due: bool


def take_found_lines(database: Database, page: int) -> FoundLines:
    return FoundLines(
        database.query(f"SELECT id, {', '.join(_PLACEMENT)} FROM lines WHERE page_id = ? AND NOT pinned", page),
        database.query("SELECT readings.* FROM readings JOIN lines ON id = line_id WHERE page_id = ?", page),
        database.query("SELECT id, removed FROM regions WHERE page_id = ? AND found", page),
        *database.query("SELECT pitch, unread, searches_asked > searches_made FROM pages WHERE id = ?", page)[0],
    )


def restore_found_lines(database: Database, page: int, found: FoundLines) -> None:
    database.query("UPDATE lines SET removed = 1 WHERE page_id = ? AND NOT pinned", page)
    for row in found.lines:
        database.update("lines", row["id"], **{name: row[name] for name in _PLACEMENT})
    database.query("UPDATE regions SET removed = 1 WHERE page_id = ? AND found", page)
    for row in found.regions:
        database.update("regions", row["id"], removed=row["removed"])
    for row in found.readings:
        database.query(f"REPLACE INTO readings VALUES ({', '.join('?' * len(row))})", *row)
    # A new number, so that a search that is under way is dropped.
    database.query(
        """UPDATE pages SET searches_asked = searches_asked + 1, read_with = NULL, pitch = ?, unread = ?,
        searches_made = iif(?, searches_made, searches_asked + 1) WHERE id = ?""",
        *(found.pitch, found.unread, found.search_due, page),
    )


def replace_found_regions(database: Database, page: int, regions: Sequence[Region]) -> None:
    """A table that somebody has begun to work in meanwhile stays, in place of the new one of its name."""
    old = page_regions(database, page)
    kept = {region.id for region in old.values() if not region.found}
    for row in (row for row, region in old.items() if region.found):
        database.update("regions", row, removed=1)
    for position, region in enumerate(regions, len(old)):
        if (region.parent or region.id) not in kept:
            database.insert("regions", page_id=page, position=position, **region_columns(region))


def still_unread(unread: Iterable[Line], lines: Iterable[Line]) -> str:
    """For the page's column: without the places where one of the lines lies."""
    tracks = [(track := Track(line.baseline), track.reach(line.outline)[0]) for line in lines]
    return pack_unread(each for each in unread if not any(_lies_on(each, *track) for track in tracks))


def merge_found_lines(database: Database, page: int, found: Sequence[Line]) -> list[int | None]:
    """Returns each found line's row, or None where a touched line, even a deleted one, already has its place.

    An untouched line that is found again keeps its row, so that the cursor can stay in it.
    """
    old = page_lines(database, page, with_removed=True)
    tracks = [(each, track := Track(each.line.baseline), track.reach(each.line.outline)[0]) for each in old]
    unclaimed = {each.id for each in old if not each.pinned and not each.removed}
    regions = page_regions(database, page).values()
    given, cells = ({each.id for each in regions if each.found == found} for found in (False, True))
    rows: list[int | None] = []
    order: list[int] = []
    for line in found:
        same = [each for each, track, height in tracks if _lies_on(line, track, height)]
        if pinned := [each.id for each in same if each.pinned]:
            for each in (each for each in same if line.region in cells and each.line.region not in given):
                database.update("lines", each.id, region=line.region)
            order += [row for row in pinned if row not in order]
            rows.append(None)
            continue
        row = next((each.id for each in same if each.id in unclaimed), None)
        row = row or database.insert("lines", page_id=page, position=0, **shape_columns(line))
        database.update(
            "lines", row, region=line.region, teaches=line.teaches, **shape_columns(line), **kind_columns(line)
        )
        unclaimed.discard(row)
        order.append(row)
        rows.append(row)
    for row in unclaimed:
        database.update("lines", row, removed=1)
    for index, each in enumerate(old):
        if each.pinned and each.id not in order:
            previous = next((other.id for other in reversed(old[:index]) if other.id in order), None)
            order.insert(0 if previous is None else order.index(previous) + 1, each.id)
    _place(database, order, {each.id: each.position for each in old if each.pinned})
    return rows


def _place(database: Database, order: list[int], touched: dict[int, float]) -> None:
    """Touched lines keep their positions, which a person may have set and undo relies on. The others fit between."""
    slots = [index for index, row in enumerate(order) if row in touched]
    fixed = sorted(touched.values())
    start, end = (fixed[0] - slots[0] - 1, fixed[-1] + len(order) - slots[-1]) if fixed else (-1, len(order))
    positions = np.interp(range(len(order)), [-1, *slots, len(order)], [start, *fixed, end])
    for row, position in zip(order, positions, strict=True):
        if row not in touched:
            database.update("lines", row, position=float(position))


def _lies_on(line: Line, track: Track, height: float) -> bool:
    places, depths = track.locate(line.baseline)
    shared = min(places.max(), 1) - max(places.min(), 0)
    return bool(shared > 0.3 * min(places.max() - places.min(), 1) and abs(depths.mean()) < 0.6 * height)
