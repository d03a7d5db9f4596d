"""Find a page's lines at a given scale and angle."""

from pathlib import Path

import cv2
import numpy as np
import torch

from htrdesk.document.geometry import Polyline
from htrdesk.document.page import Grey, Line
from htrdesk.imaging.sheet import Sheet
from htrdesk.layout.baselines import find_traces, join_traces, trace_shapes, without_scraps
from htrdesk.layout.reading_order import reading_order
from htrdesk.layout.rules import column_rules, split_at_rules
from htrdesk.models.inference import probe_ink, quickened
from htrdesk.models.networks.segmenter_net import SIZE_MULTIPLE, STRIDE, SegmenterNet

_MOST_PIXELS = 4e6  # Bounds memory when the writing is tiny for its page.


class LineFinder:
    def __init__(self, folder: Path) -> None:
        net = SegmenterNet.load(folder)
        self._manifest, self._run = net.manifest, quickened(net, _run, _as_input(probe_ink()))

    @torch.inference_mode()
    def find(self, sheet: Sheet, pitch: float, angle: float) -> list[Line]:
        scale = min(self._manifest.pitch / pitch, _MOST_PIXELS**0.5 / sheet.mean_side, 8000 / max(sheet.page.size))
        ink, to_scan = sheet.ink(scale, angle)
        height, width = ink.shape
        (output,) = self._run(_as_input(ink))
        output = output[:, : -(-height // STRIDE), : -(-width // STRIDE)]
        reach = output[1:].clamp(-2, 2.5).exp() * self._manifest.reach_unit / STRIDE
        map_pitch = self._manifest.pitch / STRIDE
        pieces = find_traces(output[0].sigmoid().numpy(), reach.numpy(), self._manifest.faint, self._manifest.clear)
        rules = column_rules(
            np.asarray(cv2.dilate(ink, np.ones((2, 2), np.uint8)), np.uint8)[::STRIDE, ::STRIDE], pieces, map_pitch
        )
        traces = split_at_rules(without_scraps(join_traces(pieces, map_pitch), map_pitch), rules, map_pitch)
        shapes = [trace_shapes(trace, map_pitch) for trace in traces]

        def on_scan(path: Polyline) -> Polyline:
            points = np.array(path) * STRIDE @ to_scan[:, :2].T + to_scan[:, 2]
            return tuple((x, y) for x, y in points.clip(0, sheet.page.size).round(1).tolist())

        order = reading_order([baseline for baseline, _ in shapes], rules, map_pitch)
        return [
            Line("", on_scan(shapes[index][0]), on_scan(shapes[index][1]), region=f"region{region + 1}")
            for index, region in order
        ]


def _as_input(ink: Grey) -> torch.Tensor:
    padded = np.pad(ink, [(0, -side % SIZE_MULTIPLE) for side in ink.shape])
    return torch.from_numpy(padded)[None, None] / 255


def _run(net: SegmenterNet, ink: torch.Tensor) -> list[torch.Tensor]:
    return [net(ink)[0]]
