"""Training crops for the layout model: turned, bent, rescaled and soiled, with the maps that it should give."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from htrdesk.imaging.ink import page_darkness, paper_tone
from htrdesk.models.manifest import LayoutManifest
from htrdesk.models.networks import segmenter_net as maps
from htrdesk.training.data.marked_pages import Floats, MarkedLine, MarkedPage
from htrdesk.training.synthesis.paper import soil

HEIGHT, WIDTH = 224, 288
_LEVEL, _SIDEWAYS = 27, 48  # Degrees. Between them, and upside down, a baseline is neither asked for nor wrong.
_TRACED_SIZES = 0.42, 3.2  # Against the manifest's pitch.
_CROSSED_SHARE = 0.04


class Crop(NamedTuple):
    page: Floats
    lines: Floats
    description: Floats
    line_weights: Floats
    description_weights: Floats


def random_crop(page: MarkedPage, manifest: LayoutManifest, rng: np.random.Generator) -> Crop:
    focus = page.lines[rng.integers(len(page.lines))]
    centre = rng.random(2) * page.image.shape[::-1]
    if rng.random() < 0.75:
        along = rng.choice([0, 1, rng.random(), rng.random()])
        centre = focus.baseline[0] + along * (focus.baseline[-1] - focus.baseline[0]) + rng.normal(0, 40, 2)
    # The first look at a page is at an unknown size and way up, so some crops are far from the best ones.
    size = np.exp(rng.normal(0, 0.2) if rng.random() < 0.62 else rng.uniform(-1.6, 1.5))
    scale = float(np.clip(size * manifest.pitch / focus.pitch, 0.12, 4))
    angle = _angle(focus) + rng.normal(0, 1.5 if rng.random() < 0.8 else 11)
    if rng.random() < 0.25:
        angle += 90 * rng.integers(1, 4) if rng.random() < 0.8 else rng.uniform(0, 360)
    image, unmarked, lines = _view(page, centre, scale, angle, rng)
    if rng.random() < _CROSSED_SHARE:
        over, more, crossing = _view(page, centre, scale, angle + rng.choice([90, -90]), rng)
        image, unmarked, lines = image * (1 - page_darkness(over.astype(np.uint8))), unmarked | more, lines + crossing
    back = _view(page, rng.random(2) * page.image.shape[::-1], scale, angle, rng)[0] if rng.random() < 0.3 else None
    grey = soil(image, back, scale * focus.pitch, page.full_ink, rng)
    full = max(page.full_ink * min(scale, 0.8) ** 0.3 * rng.uniform(0.7, 1.4), 0.1)
    ink = (page_darkness(grey) * np.float32(0.94 / full)).clip(0, 1)
    fine, fine_weights = _line_maps(lines, unmarked, manifest)
    coarse, coarse_weights = _description(lines, unmarked, manifest)
    return Crop(np.stack([ink, paper_tone(grey) / np.float32(255)]), fine, coarse, fine_weights, coarse_weights)


def _angle(line: MarkedLine) -> float:
    run, rise = line.baseline[-1] - line.baseline[0]
    return float(np.degrees(np.arctan2(rise, run)))


def _view(
    page: MarkedPage, centre: np.ndarray, scale: float, angle: float, rng: np.random.Generator
) -> tuple[Floats, np.ndarray, list[MarkedLine]]:
    turn = np.diag([1, rng.uniform(0.75, 1.2)]) @ cv2.getRotationMatrix2D((0, 0), angle, scale)[:, :2]
    matrix = np.column_stack([turn, np.array([WIDTH, HEIGHT]) / 2 - turn @ centre])
    height, length, phase = rng.choice([0, rng.uniform(0, 9)]), rng.uniform(50, 140), rng.uniform(0, 7)

    def sway(xs: Floats) -> Floats:
        return np.asarray(height * np.sin(xs / length + phase), np.float32)

    back = cv2.invertAffineTransform(matrix).astype(np.float32)
    columns = np.arange(WIDTH, dtype=np.float32)
    rows = np.arange(HEIGHT, dtype=np.float32)[:, None] - sway(columns)
    xs, ys = (row[0] * columns + row[1] * rows + row[2] for row in back)
    source, shrink = page.image, 1
    while scale * shrink < 0.6:
        source, shrink = np.asarray(cv2.pyrDown(source), np.uint8), 2 * shrink
    desk = rng.choice([rng.uniform(0, 255), float(np.median(source[::16, ::16]))])
    image = cv2.remap(source, xs / shrink, ys / shrink, cv2.INTER_LINEAR, borderValue=(desk,)).astype(np.float32)
    unmarked = np.zeros((HEIGHT // maps.STRIDE, WIDTH // maps.STRIDE), np.uint8)
    if page.unmarked is not None:
        every = slice(None, None, maps.STRIDE)
        unmarked = np.asarray(cv2.remap(page.unmarked, xs[every, every], ys[every, every], cv2.INTER_NEAREST), np.uint8)
    ends = np.array([line.baseline[[0, -1]] for line in page.lines]) @ turn.T + matrix[:, 2]
    near = ((ends.max(axis=1) > -70) & (ends.min(axis=1) < (WIDTH + 70, HEIGHT + 70))).all(axis=1)
    lines = []
    for index in np.flatnonzero(near):
        line = page.lines[index].moved(matrix)
        places = np.linspace(0, len(line.baseline) - 1, 24), np.arange(len(line.baseline))
        along, down = (np.interp(*places, axis).astype(np.float32) for axis in line.baseline.T)
        lines.append(replace(line, baseline=np.stack([along, down + sway(along)], axis=1)))
    return image, unmarked, lines


def _fill(plane: np.ndarray, polygon: np.ndarray, stride: int, value: float) -> None:
    cv2.fillPoly(plane, [((polygon / stride - 0.25) * 16).astype(np.int32)], (float(value),), shift=4)


def _line_maps(lines: list[MarkedLine], unmarked: np.ndarray, manifest: LayoutManifest) -> tuple[Floats, Floats]:
    targets = np.zeros((maps.ENDS + 1, *unmarked.shape), np.float32)
    weights = 1 - unmarked.astype(np.float32)
    for line in lines:
        slope, traced = abs(_angle(line)), _TRACED_SIZES[0] < line.pitch / manifest.pitch < _TRACED_SIZES[1]
        if slope < _LEVEL and traced:
            _trace(targets, line, manifest)
        elif not _SIDEWAYS < slope < 180 - _SIDEWAYS:
            _fill(weights, line.band(line.above + 4, line.below + 4, line.pitch), maps.STRIDE, 0)
    return targets, np.maximum(weights, targets[maps.BASELINE] > 0)


def _trace(targets: Floats, line: MarkedLine, manifest: LayoutManifest) -> None:
    xs, ys = (line.baseline[line.baseline[:, 0].argsort()] / maps.STRIDE).T
    spare = max(line.pitch / maps.STRIDE - (xs[-1] - xs[0]), 0) / 2  # A ditto mark gets a letter's width.
    left, right = xs[0] - spare, xs[-1] + spare
    columns = np.arange(max(0, round(left)), min(targets.shape[2], round(right) + 1))
    top, bottom = max(int(ys.min()) - 3, 0), min(int(ys.max()) + 5, targets.shape[1])
    if not len(columns) or top >= bottom:
        return
    window = targets[:, top:bottom, columns[0] : columns[-1] + 1]
    strength = (1.9 - np.abs(np.arange(top, bottom)[:, None] - np.interp(columns, xs, ys))).clip(0, 1)
    np.maximum(window[maps.BASELINE], strength, out=window[maps.BASELINE])
    for plane, reach in ((maps.ABOVE, line.above), (maps.BELOW, line.below)):
        window[plane][strength > 0] = np.log(reach / manifest.reach_unit)
    at_an_end = (1.6 - np.minimum(columns - left, right - columns) / (0.8 * line.pitch / maps.STRIDE)).clip(0, 1)
    np.maximum(window[maps.ENDS], at_an_end * (strength > 0), out=window[maps.ENDS])


def _description(lines: list[MarkedLine], unmarked: np.ndarray, manifest: LayoutManifest) -> tuple[Floats, Floats]:
    known = 1 - unmarked[::2, ::2].astype(np.float32)
    targets = np.zeros((maps.TYPED + 1, *known.shape), np.float32)
    weights = np.zeros_like(targets)
    weights[: maps.DIRECTIONS] = known
    body = np.zeros(known.shape, np.uint8)
    for line in lines:
        body[:] = 0
        _fill(body, line.band(1.05 * line.pitch, 0.05 * line.pitch), maps.COARSE_STRIDE, 1)
        inside = body > 0
        nearest, beyond = divmod(_angle(line) / 360 * maps.DIRECTIONS, 1)
        for step, share in ((0, 1 - beyond), (1, beyond)):
            plane = targets[(int(nearest) + step) % maps.DIRECTIONS]
            plane[inside] = np.maximum(plane[inside], np.clip(2.5 * share - 0.5, 0, 1))
        kinds = np.array([line.printed, line.stamped, line.inserted, line.typed])
        targets[maps.SIZE :, inside] = np.array([np.log(line.pitch / manifest.pitch), *kinds])[:, None]
        weights[maps.SIZE :, inside] = np.array([1, *np.abs(2 * kinds - 1)])[:, None]
    return targets, weights
