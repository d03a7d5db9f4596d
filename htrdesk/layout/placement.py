"""Put newly found lines into the regions that a person or a file has given a page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from htrdesk.document.geometry import Track, area_of, encloses, length, rotated
from htrdesk.document.line_edits import resized
from htrdesk.document.page import Line
from htrdesk.document.region import TEXT, Region
from htrdesk.document.tables import Table, centre_of
from htrdesk.layout.page_plan import ROLES

_MOST_SCRAPS = 3  # More in one cell are the paper's own dots.


def home_of(line: Line, regions: Sequence[Region]) -> str:
    """The smallest that it lies in, if any."""
    centre = centre_of(line)
    around = (each for each in regions if each.content == TEXT and encloses(each.outline, centre))
    return min(around, key=lambda each: area_of(each.outline), default=Region("", ())).id


def in_regions(lines: Sequence[Line], homes: Sequence[str], regions: Sequence[Region]) -> list[Line]:
    """In the regions' order."""
    places = {region.id: place for place, region in enumerate(regions)}
    placed = (
        as_entry(line, home) if regions[places[home]].cell else replace(line, region=home)
        for line, home in zip(lines, homes, strict=True)
    )
    return sorted(placed, key=lambda line: places[line.region])


def as_entry(line: Line, cell: str) -> Line:
    """A narrow column is no margin, and a figure at the head of one is no page number."""
    return replace(line, region=cell, kind="" if line.kind in ROLES else line.kind)


def with_entries(lines: Sequence[Line], scraps: Iterable[Line], regions: Sequence[Region]) -> list[Line]:
    """The longest scrap in each empty cell joins the lines, in that cell's place."""
    lines, places = list(lines), {region.id: place for place, region in enumerate(regions) if region.cell}
    used = {line.region for line in lines}
    empty = [region for region in regions if region.cell and region.id not in used]
    by_cell: dict[str, list[Line]] = {}
    for scrap in scraps if empty else ():
        by_cell.setdefault(home_of(scrap, empty), []).append(scrap)
    for home, own in by_cell.items():
        if home and len(own) <= _MOST_SCRAPS:
            inside = [at for at, line in enumerate(lines) if line.region in places]
            after = (at + 1 for at in reversed(inside) if places[lines[at].region] < places[home])
            entry = max(own, key=lambda each: length(each.baseline))
            lines.insert(next(after, inside[0] if inside else len(lines)), replace(entry, region=home))
    return lines


def cut_at_borders(line: Line, tables: Sequence[Table]) -> Iterator[Line]:
    if not (places := sorted({place for table in tables for place in table.crossings(line)})):
        yield line
        return
    track = Track(line.baseline)
    above, below = track.reach(line.outline)
    clear = 0.35 * above / track.span  # Or the rule itself would be read as a letter.
    for start, end in pairwise([-clear, *places, 1 + clear]):
        if end - start > 3 * clear:
            yield resized(line, start + clear, end - clear, above, below)


def interleaved(settled: list[Line], new: list[Line], regions: Sequence[Region], angle: float) -> list[Line]:
    """Both keep their order. A new block goes before a settled one that it stands above, or to the left of."""
    tables = {region.id: region.parent for region in regions if region.cell}

    def blocks(lines: list[Line]) -> list[list[Line]]:
        return [list(run) for _, run in groupby(lines, lambda line: tables.get(line.region, line.region))]

    def is_before(block: list[Line], other: list[Line]) -> bool:
        own, theirs = (rotated([point for line in each for point in line.baseline], angle) for each in (block, other))
        (x, y), (left, top), right = own.mean(axis=0), theirs.min(axis=0), theirs[:, 0].max()
        return bool(x < left or (y < top and own[:, 0].min() < right))

    waiting, lines = blocks(new), list[Line]()
    for block in blocks(settled):
        while waiting and is_before(waiting[0], block):
            lines += waiting.pop(0)
        lines += block
    return lines + [line for block in waiting for line in block]
