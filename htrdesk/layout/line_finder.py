"""The shipped kind of layout analyser: one pass of the U-Net over a view of the page."""

from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from htrdesk.document.geometry import Polyline, as_path
from htrdesk.document.kinds import INTERLINEAR, PRINT, STAMP, TYPESCRIPT
from htrdesk.document.page import Grey, Line
from htrdesk.imaging.grey import rescaled
from htrdesk.imaging.sheet import Sheet
from htrdesk.layout.analyser import FoundLine, Sight, View, Writing
from htrdesk.layout.baselines import (
    Floats,
    Trace,
    find_traces,
    join_traces,
    split_at_print,
    trace_shapes,
    without_scraps,
)
from htrdesk.layout.rules import column_rules, is_parted, split_at_rules
from htrdesk.models.inference import probe_ink, quickened
from htrdesk.models.networks import segmenter_net as maps
from htrdesk.models.networks.segmenter_net import COARSE_STRIDE, DIRECTIONS, SIZE_MULTIPLE, STRIDE, SegmenterNet

_MOST_PIXELS = 4e6  # Bounds memory when the writing is tiny for its page.


class LineFinder:
    def __init__(self, folder: Path) -> None:
        net = SegmenterNet.load(folder)
        self._manifest, self._run = net.manifest, quickened(net, _run, _as_input(_probe()))

    @torch.inference_mode()
    def look(self, sheet: Sheet, view: View) -> Sight:
        fitted, (left, top, right, bottom) = self._manifest, view.box or sheet.page.box
        area, side = max((right - left) * (bottom - top), 1), max(right - left, bottom - top, 1)
        scale = min(fitted.pitch / view.pitch, (_MOST_PIXELS / area) ** 0.5, 8000 / side)
        seen, to_scan = sheet.seen(scale, view.angle, view.box)
        lines, said = (each.numpy() for each in self._run(_as_input(seen)))

        def on_scan(points: ArrayLike, stride: int = STRIDE) -> NDArray[np.float64]:
            placed = np.array(points) * stride @ to_scan[:, :2].T + to_scan[:, 2]
            return np.asarray(placed.clip(0, sheet.page.size).round(1))

        def found(trace: Trace) -> FoundLine:
            baseline, outline = (as_path(on_scan(path)) for path in trace_shapes(trace))
            own = _over_the_letters(said, trace).mean(axis=1)
            kind = STAMP if own[maps.STAMPED] > 0.5 else INTERLINEAR if own[maps.INSERTED] > fitted.inserted else ""
            machine = TYPESCRIPT if own[maps.TYPED] > fitted.typed else PRINT
            line = Line("", baseline, outline, kind=kind, production=machine * bool(own[maps.PRINTED] > 0.5))
            return FoundLine(line, trace.pitch * STRIDE / scale, view)

        said[maps.SIZE] *= fitted.pitch
        pieces = find_traces(lines, said[maps.SIZE] / STRIDE, fitted)
        ink = np.asarray(cv2.dilate(seen[..., 0], np.ones((2, 2), np.uint8)), np.uint8)[::STRIDE, ::STRIDE]
        rules = column_rules(ink, pieces, fitted.pitch / STRIDE)
        traces = without_scraps(join_traces(split_at_rules(pieces, rules), fitted.ending, partial(is_parted, rules)))
        traces = [
            part for trace in traces for part in split_at_print(trace, _over_the_letters(said, trace)[maps.PRINTED])
        ]
        rows, columns, degrees, chances = _directions(said[:DIRECTIONS], fitted.writing)
        pitches = said[maps.SIZE, rows, columns].astype(float)
        points = on_scan(np.stack([columns, rows], axis=1) + 0.25, COARSE_STRIDE)
        writing = Writing(
            points, (view.angle - degrees) % 360, pitches / scale, (COARSE_STRIDE / pitches) ** 2, chances
        )
        upright: list[Polyline] = [
            as_path(on_scan([(each.x_at(y), y) for y in (each.top, each.bottom)])) for each in rules
        ]
        return Sight(list(map(found, traces)), writing, upright)


def _over_the_letters(said: Floats, trace: Trace) -> Floats:
    """The description of each column of a line."""
    rows, columns = ((each * STRIDE / COARSE_STRIDE).astype(int) for each in (trace.ys - trace.pitch / 2, trace.xs))
    return np.asarray(said[:, rows.clip(0), columns])


def _directions(chances: Floats, least: float) -> tuple[NDArray[np.int64], NDArray[np.int64], np.ndarray, np.ndarray]:
    """Each spot's row and column, degrees and chance. Where letters cross, a spot is there twice."""
    rows, columns = np.nonzero(chances.max(axis=0) > least / 2)
    own = chances[:, rows, columns]
    before, after = np.roll(own, 1, axis=0), np.roll(own, -1, axis=0)
    total = own + before + after
    ways, spots = peaks = np.nonzero((own > before) & (own >= after) & (total > least))
    degrees = (ways + (after - before)[peaks] / total[peaks]) * 360 / DIRECTIONS
    return rows[spots], columns[spots], degrees, total[peaks].clip(0, 1).astype(float)


def _probe() -> Grey:
    """Writing of several sizes and directions, on paper from white to black."""
    ink = probe_ink()[:, :480]
    parts = [ink, *(rescaled(ink, factor) for factor in (0.3, 0.7)), rescaled(ink[:80, :160], 3), np.rot90(ink)[:128]]
    ink = np.concatenate([np.pad(part[:, :480], ((0, 24), (0, max(480 - part.shape[1], 0)))) for part in parts])
    return np.dstack([ink, np.broadcast_to(np.linspace(0, 1, 480) ** 3 * 255, ink.shape).astype(np.uint8)])


def _as_input(seen: Grey) -> torch.Tensor:
    below, right = (-side % SIZE_MULTIPLE for side in seen.shape[:2])
    padded = cv2.copyMakeBorder(seen, 0, below, 0, right, cv2.BORDER_REPLICATE)
    return torch.from_numpy(np.divide(padded, 255, dtype=np.float32))[None].permute(0, 3, 1, 2)


def _run(net: SegmenterNet, page: torch.Tensor) -> list[torch.Tensor]:
    """Chances and factors in place of logits and logarithms."""
    lines, said = (each[0].float().contiguous() for each in net(page))
    reach, size = lines[maps.ABOVE : maps.BELOW + 1].clamp(-2, 2.5).exp(), said[maps.SIZE].clamp(-2, 2).exp()
    lines, said = lines.sigmoid(), said.sigmoid()
    lines[maps.ABOVE : maps.BELOW + 1], said[maps.SIZE] = reach, size
    return [lines, said]
