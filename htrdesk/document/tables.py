"""A table as a lattice of corners, whose borders can be moved, added and removed."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

from htrdesk.document.geometry import Point, Polyline, Track, as_path, bounds, encloses, rotated
from htrdesk.document.page import Line, Page
from htrdesk.document.region import TABLE, Cell, Region
from htrdesk.document.text import unused_name

_MOST_CELLS = 100_000
_NARROWEST_SHARE = 0.08  # Of the room between a border's neighbours.
_SHORTEST_PIECE = 0.8  # Of a line's height. Less is a letter that strays over the border.


class Axis(IntEnum):
    ROWS = 0
    COLUMNS = 1


@dataclass(frozen=True, eq=False)
class Table:
    region: Region
    corners: NDArray[np.float64]
    """(rows + 1, columns + 1, 2), from the top left of the upright page."""
    cells: Sequence[tuple[Region, Cell]]
    """Each with its place in this lattice, where a file's own numbers may start anywhere and skip some."""

    @classmethod
    def of_corners(cls, name: str, corners: NDArray[np.float64], found: bool = False) -> "Table":
        places = (Cell(*place) for place in np.ndindex(corners.shape[0] - 1, corners.shape[1] - 1))
        cells = [(Region(f"{name}r{each.row + 1}c{each.column + 1}", (), found=found), each) for each in places]
        return cls(Region(name, (), TABLE, found=found), corners, cells)

    @property
    def shape(self) -> tuple[int, int]:
        return self.corners.shape[0] - 1, self.corners.shape[1] - 1

    @cached_property
    def regions(self) -> list[Region]:
        """The table and then its cells, row by row, with the outlines that the lattice gives them."""
        cells = sorted(self.cells, key=lambda each: (each[1].row, each[1].column))
        return [
            replace(self.region, outline=self._outline(Cell(0, 0, *self.shape), whole=True)),
            *(replace(own, outline=self._outline(cell), parent=self.region.id, cell=cell) for own, cell in cells),
        ]

    def border(self, axis: Axis, index: int) -> Polyline:
        return as_path(self.corners.swapaxes(0, axis)[index])

    def cell_at(self, point: Point) -> Region | None:
        return next((each for each in self._near((point,)) if encloses(each.outline, point)), None)

    def with_border_moved(self, axis: Axis, index: int, shift: Point) -> "Table":
        """It moves square to itself, and stops short of its neighbours."""
        borders = self.corners.swapaxes(0, axis).copy()
        across = borders[-1].mean(axis=0) - borders[0].mean(axis=0)
        across /= max(float(np.hypot(*across)), 1e-6)
        room = np.diff(borders @ across, axis=0).min(axis=1).clip(0) * (1 - _NARROWEST_SHARE)
        back, forth = [np.inf, *room][index], [*room, np.inf][index]
        borders[index] += across * np.clip(across @ shift, -back, forth)
        return replace(self, corners=borders.swapaxes(0, axis))

    def with_border_through(self, axis: Axis, point: Point, taken: Container[str]) -> "Table":
        """New cells get names that are not `taken`. A point outside the table changes nothing."""
        borders = self.corners.swapaxes(0, axis)
        depths = [float(Track(as_path(border)).locate((point,))[1][0]) for border in borders]
        index = next((at for at, (one, other) in enumerate(pairwise(depths)) if one * other < 0), None)
        if index is None:
            return self
        share = depths[index] / (depths[index] - depths[index + 1])
        borders = np.insert(borders, index + 1, borders[index] + share * (borders[index + 1] - borders[index]), axis=0)
        cells = []
        for region, cell in self.cells:
            start, end = _extent(cell, axis)
            if (start, end) == (index, index + 1):
                twin = replace(region, id=unused_name(region.id, taken))
                cells += [(region, cell), (twin, _with_extent(cell, axis, end, end + 1))]
            else:
                cells.append((region, _with_extent(cell, axis, start + (start > index), end + (end > index))))
        return replace(self, corners=borders.swapaxes(0, axis), cells=cells)

    def without_border(self, axis: Axis, index: int) -> "Table":
        """The cells before an inner border take the room of those after it."""
        if not 0 < index < self.shape[axis]:
            return self
        cells = []
        for region, cell in self.cells:
            start, end = (edge - (edge > index) for edge in _extent(cell, axis))
            if start < end:
                cells.append((region, _with_extent(cell, axis, start, end)))
        return replace(self, corners=np.delete(self.corners, index, axis), cells=cells)

    def crossings(self, line: Line) -> list[float]:
        """The places along a line at which it runs from one cell into the next."""
        track = Track(line.baseline)
        height = track.reach(line.outline)[0]
        places = set()
        for region in self._near(line.outline):
            along, depths = track.locate(region.outline[1:3])
            if region.cell and region.cell.column + region.cell.columns < self.shape[1] and depths[0] < depths[1]:
                place = float(np.interp(-height / 3, depths, along))
                if (
                    depths[0] <= -height / 3 < depths[1]
                    and min(place, 1 - place) * track.span > _SHORTEST_PIECE * height
                ):
                    places.add(round(place, 3))
        return sorted(places)

    @cached_property
    def _boxes(self) -> NDArray[np.float64]:
        return np.array([bounds(each.outline) for each in self.regions[1:]]).reshape(-1, 4)

    def _near(self, path: Polyline) -> list[Region]:
        box = bounds(path)
        touching = (self._boxes[:, :2] <= box[2:]).all(axis=1) & (self._boxes[:, 2:] >= box[:2]).all(axis=1)
        return [self.regions[index + 1] for index in np.flatnonzero(touching)]

    def _outline(self, cell: Cell, whole: bool = False) -> Polyline:
        part = self.corners[cell.row : cell.row + cell.rows + 1, cell.column : cell.column + cell.columns + 1]
        top, bottom = (part[0], part[-1]) if whole else (part[0, [0, -1]], part[-1, [0, -1]])
        return as_path(np.concatenate([top, bottom[::-1]]).round(1))


def tables_of(page: Page) -> list[Table]:
    cells = defaultdict(list)
    for region in page.regions:
        if region.cell:
            cells[region.parent].append((region, region.cell))
    tables = (_fitted(each, cells[each.id], 90 * (page.turns or 0)) for each in page.regions if cells[each.id])
    return [table for table in tables if table]


def lines_by_region(lines: Iterable[Line]) -> defaultdict[str, list[Line]]:
    found = defaultdict(list)
    for line in lines:
        found[line.region].append(line)
    return found


def centre_of(line: Line) -> Point:
    """Among its small letters, half way along."""
    track = Track(line.baseline)
    return track.path([0.5], -track.reach(line.outline)[0] / 3)[0]


def _fitted(region: Region, cells: list[tuple[Region, Cell]], angle: float) -> Table | None:
    """Each corner is the mean of those of the cells that meet there. None for a table too sparse to lay out."""
    rows, columns = (
        {edge: rank for rank, edge in enumerate(sorted({edge for _, cell in cells for edge in _extent(cell, axis)}))}
        for axis in Axis
    )
    if len(rows) * len(columns) > _MOST_CELLS or min(len(rows), len(columns)) < 2:
        return None
    sums, counts = np.zeros((len(rows), len(columns), 2)), np.zeros((len(rows), len(columns), 1))
    placed = []
    for own, cell in cells:
        (top, bottom), (left, right) = (
            [ranks[edge] for edge in _extent(cell, axis)] for axis, ranks in zip(Axis, (rows, columns), strict=True)
        )
        placed.append((own, Cell(top, left, bottom - top, right - left)))
        points = rotated(own.outline or ((0, 0),), angle)
        unit = (points - points.min(axis=0)) / np.ptp(points, axis=0).clip(1)
        for (row, down), (column, across) in product(((top, -1), (bottom, 1)), ((left, -1), (right, 1))):
            sums[row, column] += points[(unit @ (across, down)).argmax()]
            counts[row, column] += 1
    xs, ys = (sums[..., axis].sum(axis=axis) / counts[..., 0].sum(axis=axis) for axis in (0, 1))
    corners = np.where(counts > 0, sums / counts.clip(1), np.stack(np.meshgrid(xs, ys), axis=2))
    return Table(region, rotated(corners, -angle), placed)


def _extent(cell: Cell, axis: Axis) -> tuple[int, int]:
    return (cell.column, cell.column + cell.columns) if axis else (cell.row, cell.row + cell.rows)


def _with_extent(cell: Cell, axis: Axis, start: int, end: int) -> Cell:
    return replace(cell, column=start, columns=end - start) if axis else replace(cell, row=start, rows=end - start)
