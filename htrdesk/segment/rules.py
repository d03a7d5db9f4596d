"""The upright rules between a register's columns, which no line runs across."""

from dataclasses import dataclass

import cv2
import numpy as np

from htrdesk.domain.page import Grey
from htrdesk.segment.baselines import Trace

# Distances are in characters' widths.
_SHORTEST_RULE = 20
_SHORTEST_LINE = 1.0
_NEAR = 2.5
_FEWEST_LINES_BESIDE = 4


@dataclass(frozen=True)
class Rule:
    top: float
    bottom: float
    x_at_zero: float
    lean: float

    def x_at(self, y: float) -> float:
        return self.x_at_zero + self.lean * y

    def beside(self, y: float) -> bool:
        return self.top <= y <= self.bottom


def column_rules(ink: Grey, traces: list[Trace], pitch: float) -> list[Rule]:
    """From left to right. The writing ignores the rules of squared paper, and that tells them apart."""
    rules = [rule for rule in _upright_rules(ink, pitch) if _parts_the_writing(rule, traces, pitch)]
    return sorted(rules, key=lambda rule: rule.x_at(len(ink) / 2))


def split_at_rules(traces: list[Trace], rules: list[Rule], pitch: float) -> list[Trace]:
    """Pieces too short to hold a character are dropped."""
    for rule in rules:
        pieces = []
        for trace in traces:
            y = float(trace.ys.mean())
            left = trace.xs < rule.x_at(y)
            if rule.beside(y) and left.any() and not left.all():
                pieces += [trace.part(left), trace.part(~left)]
            else:
                pieces.append(trace)
        traces = pieces
    return [trace for trace in traces if np.ptp(trace.xs) >= _SHORTEST_LINE * pitch]


def _upright_rules(ink: Grey, pitch: float) -> list[Rule]:
    def upright(height: float) -> Grey:
        return np.ones((round(height * pitch) | 1, 1), np.uint8)

    marks = cv2.dilate((ink > 30).astype(np.uint8), np.ones((3, 2), np.uint8))
    long = cv2.morphologyEx(marks, cv2.MORPH_OPEN, upright(12))
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(long, cv2.MORPH_CLOSE, upright(10)))
    rules = []
    for label, (left, top, width, height, area) in enumerate(boxes.tolist()[1:], 1):
        if height >= _SHORTEST_RULE * pitch and area / height < 3 * pitch:
            ys, xs = np.nonzero(labels[top : top + height, left : left + width] == label)
            lean, x_at_zero = np.polyfit(ys + top, xs + left, 1)
            rules.append(Rule(top, top + height, float(x_at_zero) - 0.5, float(lean)))
    return rules


def _parts_the_writing(rule: Rule, traces: list[Trace], pitch: float) -> bool:
    crossing = ending = starting = 0
    for trace in traces:
        y = float(trace.ys.mean())
        if rule.beside(y):
            start, end = (trace.xs[[0, -1]] - rule.x_at(y)) / pitch
            crossing += start < -_NEAR and end > _NEAR
            ending += start < -1 and -3 * _NEAR < end <= _NEAR
            starting += end > 1 and -_NEAR <= start < 3 * _NEAR
    return ending + starting >= max(_FEWEST_LINES_BESIDE, 4 * crossing)
