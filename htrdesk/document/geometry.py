"""Points and paths, in pixels of the scan as an image viewer shows it."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

Point = tuple[float, float]
Polyline = tuple[Point, ...]
Size = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def length(path: Polyline) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


def scaled(path: Polyline, factor: float) -> Polyline:
    return tuple((x * factor, y * factor) for x, y in path)


def bounds(path: Polyline) -> Box:
    xs, ys = zip(*path, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def corners(box: Box) -> Polyline:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)


def contains(box: Box, point: Point) -> bool:
    return box[0] <= point[0] <= box[2] and box[1] <= point[1] <= box[3]


def middle(path: Polyline) -> Point:
    return (path[0][0] + path[-1][0]) / 2, (path[0][1] + path[-1][1]) / 2


def slope(path: Polyline) -> float:
    """Degrees clockwise from level, from its start to its end."""
    return math.degrees(math.atan2(path[-1][1] - path[0][1], path[-1][0] - path[0][0]))


def as_path(points: NDArray[np.float64]) -> Polyline:
    return tuple((x, y) for x, y in points.tolist())


def rotated(points: ArrayLike, degrees: float) -> NDArray[np.float64]:
    """Clockwise about the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.asarray(np.asarray(points, float) @ np.array([[cos, sin], [-sin, cos]]))


def encloses(outline: Polyline, point: Point) -> bool:
    x, y = point
    sides = pairwise([*outline, *outline[:1]])
    return (
        sum((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides) % 2 == 1
    )


def area_of(outline: Polyline) -> float:
    return abs(sum(ax * by - ay * bx for (ax, ay), (bx, by) in pairwise([*outline, *outline[:1]]))) / 2


def turned(path: Polyline, turns: int, size: Size) -> Polyline:
    """Where the points land when an image of `size` is given that many quarter turns clockwise."""
    width, height = size
    for _ in range(turns % 4):
        path, width, height = tuple((height - y, x) for x, y in path), height, width
    return path


def turned_size(size: Size, turns: int) -> Size:
    return (size[1], size[0]) if turns % 2 else size


class Track:
    """Coordinates that follow a baseline: a place along it, from 0 to 1, and a depth below it in pixels."""

    def __init__(self, baseline: Polyline) -> None:
        points = np.asarray(baseline, float)
        self._origin, chord = points[0], points[-1] - points[0]
        self.span = max(float(np.hypot(*chord)), 1e-3)
        self._forward = chord / self.span if chord.any() else np.array([1.0, 0.0])
        self._down = np.array([-self._forward[1], self._forward[0]])
        places, bends = (points - self._origin) @ self._forward / self.span, (points - self._origin) @ self._down
        self._places, self._bends = np.sort(places), bends[np.argsort(places)]

    def to_page(self, places: ArrayLike, depths: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The x and y of each place and depth, which are broadcast together."""
        along = np.asarray(places, float) * self.span
        across = np.asarray(depths, float) + np.interp(along / self.span, self._places, self._bends)
        xs, ys = (self._origin[axis] + along * self._forward[axis] + across * self._down[axis] for axis in (0, 1))
        return xs, ys

    def path(self, places: ArrayLike, depths: ArrayLike) -> Polyline:
        xs, ys = self.to_page(places, depths)
        return tuple(zip(xs.tolist(), ys.tolist(), strict=True))

    def locate(self, path: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The place and depth of each point."""
        offsets = np.asarray(path, float) - self._origin
        places = offsets @ self._forward / self.span
        return places, offsets @ self._down - np.interp(places, self._places, self._bends)

    def reach(self, outline: Polyline) -> tuple[float, float]:
        """How far an outline extends above and below the baseline."""
        depths = self.locate(outline)[1]
        return max(-float(depths.min()), 1.0), max(float(depths.max()), 0.0)


def outline_around(baseline: Polyline, above: float, below: float) -> Polyline:
    track = Track(baseline)
    places = track.locate(baseline)[0]
    return track.path(places, -above) + track.path(places, below)[::-1]


def baseline_in(box: Box) -> Polyline:
    """Where a line that fills a box usually has its baseline."""
    left, top, right, bottom = box
    row = bottom - 0.27 * (bottom - top)
    return (left, row), (right, row)
