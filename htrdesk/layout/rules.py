"""The upright rules between a register's columns, which no line runs across."""

from dataclasses import dataclass

import cv2
import numpy as np

from htrdesk.document.page import Grey
from htrdesk.layout.baselines import Trace

# Distances are in characters' widths.
_SHORTEST_RULE = 20
_SHORTEST_LINE = 1.5
_NEAR = 2.5
_FEWEST_LINES_BESIDE = 4
_FEWEST_SQUARES = 10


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
    """From left to right: those that the writing keeps to, and that are not squared paper's."""
    rules = sorted(_upright_rules(ink, pitch), key=lambda rule: rule.x_at(len(ink) / 2))
    gaps = np.diff([rule.x_at(len(ink) / 2) for rule in rules])
    if len(gaps) >= _FEWEST_SQUARES and np.mean(np.abs(gaps / np.median(gaps) - 1) < 0.12) > 0.6:
        return []
    return [rule for rule in rules if _parts_the_writing(rule, ink, traces, pitch)]


def is_parted(rules: list[Rule], before: Trace, after: Trace) -> bool:
    y = float(after.ys[0])
    return any(rule.beside(y) and before.xs.mean() < rule.x_at(y) < after.xs.mean() for rule in rules)


def split_at_rules(traces: list[Trace], rules: list[Rule]) -> list[Trace]:
    """What only just strays over a rule is dropped."""
    for rule in rules:
        pieces = []
        for trace in traces:
            y = float(trace.ys.mean())
            left = trace.xs < rule.x_at(y)
            if rule.beside(y) and left.any() and not left.all():
                sides = trace.part(left), trace.part(~left)
                least = min(_SHORTEST_LINE * trace.pitch, float(max(np.ptp(each.xs) for each in sides)))
                pieces += [each for each in sides if np.ptp(each.xs) >= max(least, 1)]
            else:
                pieces.append(trace)
        traces = pieces
    return traces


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


def _parts_the_writing(rule: Rule, ink: Grey, traces: list[Trace], pitch: float) -> bool:
    across = stopping = 0
    for trace in traces:
        y = float(np.interp(rule.x_at(float(trace.ys.mean())), trace.xs, trace.ys))
        start, end = (trace.xs[[0, -1]] - rule.x_at(y)) / pitch
        if rule.beside(y) and start < 3 * _NEAR and end > -3 * _NEAR:
            if start < -_NEAR and end > _NEAR and _has_ink_on_both_sides(ink, rule.x_at(y), y, pitch):
                across += 1
            else:
                stopping += 1
    return stopping >= max(_FEWEST_LINES_BESIDE, 5 * across)


def _has_ink_on_both_sides(ink: Grey, x: float, y: float, pitch: float) -> bool:
    body = ink[max(round(y - 1.1 * pitch), 0) : round(y - 0.2 * pitch)]
    sides = (
        body[:, max(round(x + near * pitch), 0) : round(x + far * pitch) + 1]
        for near, far in ((-1.1, -0.6), (0.6, 1.1))
    )
    return all((side > 60).any() for side in sides)
