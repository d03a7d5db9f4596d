"""Drawn pages, for what ground truth lacks or leaves unmarked: print, stamps, notes, lone figures and tables."""

from collections.abc import Callable

import cv2
import numpy as np

from htrdesk.training.data.marked_pages import STORED_PITCH, MarkedPage
from htrdesk.training.synthesis.material import Material
from htrdesk.training.synthesis.pictures import chart, drawing, ornament
from htrdesk.training.synthesis.pieces import Pen, Piece, Placed, assembled, font_pen, real_pen
from htrdesk.training.synthesis.schoolwork import short_answer, sum_line

_WIDTH, _HEIGHT = 1000, 800


class PageDrawer:
    def __init__(self, material: Material, real: Callable[[], MarkedPage], rng: np.random.Generator) -> None:
        """`real` gives a page to cut lines from."""
        self._material, self._real, self._rng = material, real, rng
        self._words = " ".join(material.texts.draw(30, rng)).split()

    def page(self) -> MarkedPage:
        rng = self._rng
        blocks = {
            **{self._paragraph: 16, self._title: 16, self._columns: 7, self._table: 11, self._answers: 13},
            **{self._form: 6, self._stamp: 7, self._note: 9, self._picture: 15},
        }
        shares, room = np.array(list(blocks.values())), rng.choice([8, 40, 220])
        placed: list[Placed] = []
        left = top = bottom = 0.0
        while bottom < _HEIGHT or not any(piece.lines for piece, _, _ in placed):
            block = list(blocks)[rng.choice(len(blocks), p=shares / shares.sum())]()
            if rng.random() < 0.1:
                block = block.turned(rng.choice([90, -90, 90, -90, 180, rng.uniform(-60, 60)]))
            if left and left + block.ink.shape[1] > _WIDTH:
                left, top = rng.uniform(0, 100), bottom + rng.uniform(0, room)
            strength = rng.choice([1, rng.uniform(0.45, 1)])
            placed.append((Piece((block.ink * strength).astype(np.uint8), block.lines), left, top))
            left, bottom = left + block.ink.shape[1] + 25 + rng.uniform(0, room), max(bottom, top + len(block.ink))
        whole = assembled([*placed, (Piece(np.zeros((1, 1), np.uint8)), -rng.uniform(2, 150), -rng.uniform(2, 150))])
        contrast = rng.uniform(0.35, 1)
        ink = cv2.GaussianBlur(whole.ink, (0, 0), rng.uniform(0.3, 0.8)) * np.float32(contrast / 255)
        full = max(float(np.percentile(ink[::3, ::3][ink[::3, ::3] > 0.05], 85)), 0.1) if ink.max() > 0.1 else 0.1
        return MarkedPage(((1 - ink) * rng.uniform(170, 255)).astype(np.uint8), whole.lines, full)

    def _pen(self, printed: float, real: float = 0) -> Pen:
        if self._rng.random() < real:
            return real_pen(self._real(), self._rng)
        child = self._rng.random() < 0.15 * (1 - printed)
        return font_pen(self._material.child(self._rng) if child else self._material.writer(self._rng, printed))

    def _text(self, characters: float) -> str:
        start = int(self._rng.integers(len(self._words)))
        return " ".join((self._words * 9)[start : start + 30])[: max(round(characters), 1)].strip()

    def _pitch(self, spread: float = 0.2) -> float:
        return float(STORED_PITCH * np.exp(self._rng.normal(0, spread)))

    def _spacing(self, pieces: list[Piece], loosest: float = 1.7) -> float:
        heights = [line.above + line.below for piece in pieces for line in piece.lines]
        return float(np.median(heights or [20]) * self._rng.uniform(0.85, loosest))

    def _paragraph(self) -> Piece:
        rng, pen, pitch = self._rng, self._pen(0.3, 0.45), self._pitch()
        characters = rng.uniform(20, 55)
        lines = [pen(self._text(characters * rng.choice([1, 1, 1, rng.random()])), pitch) for _ in range(5)]
        spacing, placed = self._spacing(lines), list[Placed]()
        for row, line in enumerate(lines):
            left, base = rng.choice([0, 0, 0, rng.uniform(0, 8 * pitch)]), row * spacing
            placed.append((line, left, base))
            at, added = left + rng.uniform(0.1, 0.8) * line.length, pen(self._text(rng.uniform(2, 13)), 0.75 * pitch)
            if rng.random() < 0.3 and spacing > 2.9 * pitch and added.length < 0.5 * line.length:
                rise = rng.uniform(1.6 * pitch, max(0.55 * spacing, 1.8 * pitch))
                placed.append((added.of_kind(inserted=1), at - rng.uniform(0, 0.6) * added.length, base - rise))
                caret = np.array([(0, 1), (0.4, 0), (0.8, 1)]) * pitch
                placed += [(_stroke(caret), at - 0.4 * pitch, base - 0.2 * pitch)] * int(rng.random() < 0.6)
            if rng.random() < 0.25:  # Struck out, or underlined.
                path = np.stack([np.linspace(0, rng.uniform(3, 10) * pitch, 5), rng.uniform(0, 4, 5)], axis=1)
                placed.append((_stroke(path), at, base + rng.choice([-0.7, 0.3]) * pitch))
        return assembled(placed)

    def _title(self) -> Piece:
        rng, placed, base = self._rng, list[Placed](), 0.0
        pens = [self._pen(0.92), self._pen(0.92)]
        for _ in range(rng.integers(2, 7)):
            pitch = STORED_PITCH * np.exp(rng.uniform(-0.8, 1.1))
            text = self._text(rng.choice([rng.uniform(2, 6), *rng.uniform(0.3, 1, 4) * 560 / pitch]))
            capitals = rng.random() < 0.6
            line = pens[rng.integers(2)](text.upper() if capitals else text, pitch / (1.3 if capitals else 1))
            base += line.origin[1] + rng.choice([2, 8, 40]) * rng.uniform(0.5, 1.5)
            placed.append((line, -line.length / 2, base))
            base += len(line.ink) - line.origin[1]
            if rng.random() < 0.15:
                placed.append((_stroke(np.array([(0, 0), (width := rng.uniform(40, 400), 0)])), -width / 2, base + 6))
                base += 10
        return assembled(placed)

    def _columns(self) -> Piece:
        rng, pen, pitch = self._rng, self._pen(1), self._pitch() * 0.75
        width, gutter = rng.uniform(22, 42) * pitch, rng.uniform(1.6, 5) * pitch
        stock = [pen(self._text(width / pitch), pitch) for _ in range(8)]
        stock = [each.scaled(float(np.clip(width / max(each.length, 1), 0.2, 1.1))) for each in stock]
        spacing, rows, ruled = self._spacing(stock, 1.15), int(rng.integers(8, 18)), rng.random() < 0.6
        placed: list[Placed] = []
        for column in range(rng.integers(2, 4)):
            left, top = column * (width + gutter), rng.choice([0, rng.uniform(0, spacing)])
            placed += [(stock[rng.integers(len(stock))], left, top + row * spacing) for row in range(rows)]
            if ruled and column:
                placed.append((_stroke(np.array([(0, 0), (0, rows * spacing)])), left - gutter / 2, -spacing))
        return assembled(placed)

    def _entry(self, characters: float) -> str:
        rng = self._rng
        if rng.random() < 0.2:
            return str(rng.choice(['"', '"', "id", "do", "x", "»"]))
        return self._text(characters) if characters > 6 else str(rng.integers(10 ** max(int(characters), 1)))

    def _table(self) -> Piece:
        rng, pen, pitch = self._rng, self._pen(0.15), self._pitch()
        widths = rng.choice([3, 5, 7, 12, 16, 24], rng.integers(2, 6))
        ruled, rows = rng.random() < 0.7, int(rng.integers(4, 9))
        stocks = [[pen(self._entry(each * rng.uniform(0.5, 1)), pitch) for _ in range(4)] for each in widths]
        padding = pitch * (rng.uniform(0.5, 2) if ruled else rng.uniform(3.5, 7))
        edges = np.cumsum([0, *(max(each.length for each in stock) + padding for stock in stocks)])
        spacing, placed = self._spacing(stocks[0], 2) * 1.15, list[Placed]()
        for left, right, stock in zip(edges, edges[1:], stocks, strict=False):
            align = rng.choice([0, 0.5, 1])
            for row in np.flatnonzero(rng.random(rows) < 0.9):
                cell = stock[rng.integers(len(stock))]
                start = left + padding / 2 + align * (right - left - padding - cell.length)
                placed.append((cell, start, (row + 0.75) * spacing + rng.normal(0, 1)))
        tone = int(rng.integers(60, 230))
        placed += [(_stroke(np.array([(0, 0), (0, rows * spacing)]), tone), each, 0) for each in edges if ruled]
        across = _stroke(np.array([(0, 0), (edges[-1], 0)]), tone)
        return assembled(placed + [(across, 0, row * spacing) for row in range(rng.choice([1, rows + 1]))])

    def _answers(self) -> Piece:
        rng, pen, pitch = self._rng, self._pen(0.12), self._pitch(0.35)
        make = sum_line if rng.random() < 0.25 else short_answer
        shortest = rng.choice([1, 2, 30])
        lines = [pen(make(self._words, rng)[:shortest], pitch) for _ in range(rng.choice([1, 1, 4, 6]))]
        spacing = self._spacing(lines, 3.5) * 1.1
        return assembled([(line, rng.normal(0, 3), row * spacing) for row, line in enumerate(lines)])

    def _form(self) -> Piece:
        rng, printer, pen, pitch = self._rng, self._pen(1), self._pen(0, 0.4), self._pitch()
        placed, spacing, size = list[Placed](), pitch * rng.uniform(3, 5), pitch * rng.uniform(0.5, 1)
        for row in range(rng.integers(1, 5)):
            label, answer = printer(self._text(rng.uniform(4, 24)), size), pen(self._text(rng.uniform(4, 24)), pitch)
            rule = _stroke(np.array([(0, 0), (answer.length + 14 * pitch, 0)]))
            rule.ink[:, np.arange(rule.ink.shape[1]) % 5 < rng.choice([0, 3])] = 0
            placed += [(label, 0, row * spacing), (rule, label.length + size, row * spacing)]
            if rng.random() < 0.8:
                placed.append((answer, label.length + rng.uniform(3, 8) * pitch, row * spacing - rng.uniform(1, 6)))
        return assembled(placed)

    def _stamp(self) -> Piece:
        rng, pen, pitch = self._rng, self._pen(1), self._pitch() * 0.75
        lines = [pen(self._text(rng.uniform(5, 16)).upper(), pitch) for _ in range(rng.integers(1, 4))]
        spacing = self._spacing(lines, 1.3)
        words = assembled([(line, -line.length / 2, row * spacing) for row, line in enumerate(lines)])
        oval = rng.random() < 0.55
        height, width = (np.array(words.ink.shape) * (1.5 if oval else 1) + rng.integers(14, 40)).astype(int).tolist()
        height = width if oval and rng.random() < 0.5 else height
        frame = np.zeros((height, width), np.uint8)
        for inset in (2, 7)[: rng.integers(1, 3)]:
            if oval:
                axes = width // 2 - inset, height // 2 - inset
                cv2.ellipse(frame, (width // 2, height // 2), axes, 0, 0, 360, (220,), 2, cv2.LINE_AA)
            else:
                cv2.rectangle(frame, (inset, inset), (width - inset, height - inset), (220,), 2)
        stamp = assembled([(each, -each.ink.shape[1] / 2, -len(each.ink) / 2) for each in (Piece(frame), words)])
        pressure = cv2.resize(rng.uniform(0.45, 1, (6, 6)), stamp.ink.shape[::-1])
        return Piece((stamp.ink * pressure).astype(np.uint8), stamp.lines).of_kind(stamped=1).turned(rng.normal(0, 12))

    def _note(self) -> Piece:
        rng, pen, pitch = self._rng, self._pen(0.05, 0.6), self._pitch(0.5)
        lines = [pen(self._text(rng.uniform(3, 22)), pitch) for _ in range(rng.integers(1, 4))]
        spacing = self._spacing(lines, 1.2)
        note = assembled([(line, rng.uniform(0, 20), row * spacing) for row, line in enumerate(lines)])
        return note.turned(rng.choice([0, 90, -90, rng.normal(0, 25)]))

    def _picture(self) -> Piece:
        roll = self._rng.random()
        return chart(self._pen(1), self._rng) if roll < 0.4 else (drawing if roll < 0.8 else ornament)(self._rng)


def _stroke(path: np.ndarray, tone: int = 210) -> Piece:
    points = (path - path.min(axis=0) + 1).astype(np.int32)
    ink = np.zeros(points.max(axis=0)[::-1] + 2, np.uint8)
    cv2.polylines(ink, [points], False, (tone,), 1, cv2.LINE_AA)
    return Piece(ink)
