"""Made-up page plans: essays, letters, quizzes and double pages, with their headings, notes and numbers."""

from itertools import count

import numpy as np

from htrdesk.document.kinds import HEADING, MARGIN, PAGE_NUMBER
from htrdesk.layout.page_plan import ROLES, PagePlan
from htrdesk.training.data.marked_plans import MarkedPlan


class PlanDrawer:
    """Lengths are in the widths of the text's characters."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self._regions = rng, count()
        self._printed = rng.random() < 0.25
        self._unsteady = 0.1 if self._printed else rng.uniform(0.2, 1.2)
        self._spacing = rng.uniform(1.8, 4.2) if self._printed else rng.uniform(2.4, 6)
        self._wide_spaces = rng.choice([0, 0.05, 0.7], p=[0.6, 0.3, 0.1])
        self._lines: list[tuple[float, ...]] = []

    def plan(self) -> MarkedPlan:
        rng, left, bottoms = self._rng, 0.0, []
        width, rows = rng.uniform(22, 75), int(rng.choice([rng.integers(2, 8), rng.integers(6, 30)], p=[0.3, 0.7]))
        for _ in range(1 + (rng.random() < 0.2)):
            left += rng.choice([rng.uniform(2, 8), rng.uniform(8, 26)])
            bottoms.append(self._page(left, width, rows))
            left += width + rng.uniform(2, 22)
        starts, stops, ys, sizes, printed, figures, roles, regions = np.array(self._lines).T
        ends = np.array([(starts, stops), ys + rng.normal(0, 0.3 * self._unsteady, (2, len(ys)))]).T
        extent = np.array([ends.min(axis=(0, 1)), ends.max(axis=(0, 1))])
        sheet = extent + rng.uniform(1, rng.choice([5, 16]), (2, 2)) * [[-1], [1]]
        if not (roles[ys > max(bottoms)] == ROLES.index(PAGE_NUMBER)).any() and rng.random() < 0.6:
            sheet[1] = np.maximum(sheet[1], (left, sheet[0, 1] + 1.3 * (width + 15)))
        usual = np.quantile(sizes, 0.5, weights=(stops - starts) / sizes, method="inverted_cdf")
        plan = PagePlan(ends / usual, sheet / usual, sizes / usual, printed > 0, figures)
        return MarkedPlan(plan, roles[:, None] == np.arange(len(ROLES)), regions.astype(np.int64))

    def _add(
        self, x: float, y: float, span: float, region: int, role: str = "", size: float = 1, **like: float
    ) -> None:
        rng = self._rng
        figures = like.get("figures", rng.choice([0, rng.uniform(0, min(5 / span, 0.7))], p=[0.85, 0.15]))
        size *= np.exp(rng.normal(0, 0.04 + 0.07 * self._unsteady))
        x += rng.normal(0, 0.6 * self._unsteady)
        printed = like.get("printed", self._printed)
        self._lines.append((x, x + span, y, size, printed, figures, ROLES.index(role), region))

    def _page(self, left: float, width: float, rows: int) -> float:
        rng, y = self._rng, 0.0
        numbered = rng.choice(["", "top", "foot"], p=[0.55, 0.33, 0.12])
        if numbered == "top":
            self._page_number(left, width, y)
            y += rng.uniform(0.7, 3) * self._spacing
        if rng.random() < 0.2:
            y = self._letterhead(left, width, y)
        if rng.random() < 0.35:
            y = self._heading(left, width, y)
        if rng.random() < 0.25:  # A date, a name or an address.
            y = self._block(left + rng.choice([0, rng.uniform(0.5, 0.7) * width]), 0.3 * width, y)
            y += rng.uniform(0.6, 2) * self._spacing
        top, body = y, self._answers if rng.random() < 0.22 else self._prose
        y = body(left, width, y, rows)
        if rng.random() < 0.12:
            y = body(left, width, self._heading(left, width, y + rng.uniform(0.5, 2) * self._spacing), rows // 2 + 2)
        for _ in range(rng.choice([0, 1, 2], p=[0.68, 0.22, 0.1]) * (body == self._prose)):
            top = self._note(left, width, rng.uniform(top, max(top, y - 2 * self._spacing)), y)
        if rng.random() < 0.35:  # A closing and a signature.
            y += rng.uniform(0.6, 2.5) * self._spacing
            x, size = left + rng.uniform(0.1, 0.65) * width, rng.choice([1, rng.uniform(1, 2.4)])
            y = self._block(x, rng.uniform(0.3, 0.6) * width, y, size)
        for _ in range(rng.choice([0, 1, 2, 3], p=[0.76, 0.08, 0.08, 0.08])):  # What a clerk has added or stamped.
            x, span = left + rng.uniform(-0.15, 0.3) * width, rng.uniform(0.35, 0.9) * width
            y = self._block(x, span, y + rng.uniform(0, 2) * self._spacing, rng.uniform(0.4, 0.9), rng.random() < 0.5)
        if numbered == "foot":
            self._page_number(left, width, y + rng.uniform(0.3, 5) * self._spacing)
        return y - self._spacing

    def _page_number(self, left: float, width: float, y: float) -> None:
        rng = self._rng
        x = left + rng.choice([rng.uniform(-8, -2), width / 2 + rng.normal(-1, 2), width + rng.uniform(-6, 4)])
        like = {"figures": rng.choice([1, 1, 1, rng.uniform(0.2, 0.8)]), "printed": rng.random() < 0.3}
        self._add(x, y, rng.uniform(1, 5), next(self._regions), PAGE_NUMBER, rng.uniform(0.7, 1.5), **like)

    def _heading(self, left: float, width: float, y: float) -> float:
        rng, region = self._rng, next(self._regions)
        centred, printed = rng.random() < 0.75, self._printed or rng.random() < 0.25
        size = rng.uniform(0.95, 2) if centred else rng.uniform(1.45, 2.3)
        for _ in range(rng.choice([1, 1, 1, 2])):
            span = rng.uniform(0.18, 0.72) * width
            x = left + centred * ((width - span) / 2 + rng.normal(0, 0.03 * width))
            self._add(x, y, span, region, HEADING, size, printed=printed)
            y += self._spacing * size**0.5
        return y + rng.uniform(0, 1.5) * self._spacing

    def _letterhead(self, left: float, width: float, y: float) -> float:
        rng, bottom = self._rng, y
        for place in rng.permutation(3)[: rng.integers(1, 4)]:
            size, row, region = rng.uniform(0.4, 1), y + rng.uniform(0, 4), next(self._regions)
            for _ in range(rng.integers(1, 4 if place == 1 else 8)):
                own = size * rng.uniform(1, 2.6) if place == 1 else size
                span = width * rng.uniform(0.4, 1) * (0.42 if place == 1 else 0.2)
                x = left + width * (0.08, 0.5, 0.92)[place] - span / 2
                self._add(x, row, span, region, HEADING * int(place == 1), own, printed=1)
                row += own * rng.uniform(1.9, 3)
            bottom = max(bottom, row)
        return bottom + rng.uniform(1, 3) * self._spacing

    def _block(self, x: float, width: float, y: float, size: float = 1, printed: bool = False) -> float:
        region, step = next(self._regions), self._rng.choice([0, self._rng.uniform(0, 4)])
        for row in range(self._rng.integers(1, 4)):
            span = width * self._rng.uniform(0.4, 1.1)
            self._add(x + row * step, y, span, region, "", size, printed=printed or self._printed)
            y += self._spacing * size**0.7
        return y

    def _prose(self, left: float, width: float, y: float, rows: int) -> float:
        rng, region, starts = self._rng, next(self._regions), True
        indent, gap = rng.choice([0, rng.uniform(2, 0.25 * width)]), rng.choice([0, 0, rng.uniform(0.3, 1.3)])
        ragged, numbered = rng.choice([0.03, 0.1, 0.2, 0.6]), rng.random() < 0.1
        for row in range(rows):
            ends = row == rows - 1 or rng.random() < 0.15
            x = left + indent * starts
            stop = max(left + width * (rng.uniform(0.08, 1) if ends else 1 - ragged * rng.random()), x + 2)
            if starts and numbered:
                self._add(x - rng.uniform(4, 9), y, rng.uniform(1, 3), region, figures=1)
            while stop - x > 12 and rng.random() < self._wide_spaces:
                self._add(x, y, span := rng.uniform(2, stop - x - 8), region)
                x += span + rng.uniform(1.5, 6)
            self._add(x, y, stop - x, region)
            y, starts = y + self._spacing * (rng.normal(1, 0.06 * self._unsteady) + gap * ends), ends
        return y

    def _answers(self, left: float, width: float, y: float, rows: int) -> float:
        """A quiz, a list, sums or a program: short lines, which may be figures or be indented."""
        rng, region = self._rng, next(self._regions)
        longest, step = rng.choice([2, 5, 14, 0.8 * width]), self._spacing * rng.uniform(1, 2)
        figures, label, indent = rng.choice([0, 0.5, 1]), rng.choice([0, rng.uniform(4, 11)]), rng.choice([0, 0, 4])
        for _ in range(rows):
            if label:
                self._add(left, y, rng.uniform(1, 3), region, figures=1)
            x = left + label + indent * rng.integers(4)
            self._add(x, y, rng.uniform(1, longest), region, figures=float(rng.random() < figures))
            y += step * rng.choice([1, rng.uniform(1, 2)], p=[0.85, 0.15])
        return y

    def _note(self, left: float, width: float, y: float, bottom: float) -> float:
        rng, region = self._rng, next(self._regions)
        room, size, spacing = rng.uniform(6, 17), rng.uniform(0.65, 1.1), self._spacing * rng.uniform(0.55, 1)
        x = left - room - rng.uniform(1.5, 6) if rng.random() < 0.75 else left + width + rng.uniform(1.5, 6)
        for _ in range(rng.integers(1, 7)):
            if y < bottom:
                self._add(x, y, room * rng.uniform(0.55, 1), region, MARGIN, size, printed=0)
                y += spacing
        return y + 2 * self._spacing
