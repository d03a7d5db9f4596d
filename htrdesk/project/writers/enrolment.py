"""Choose the few lines of a whole volume that will teach the most about its hand, and say where more would help."""

import statistics
from collections.abc import Iterable, Sequence

import numpy as np

from htrdesk.document.overview import PageSummary
from htrdesk.document.page import Line
from htrdesk.document.teaching import most_instructive
from htrdesk.project.project import Project

LINES_TO_ENROL = 5
_PAGES_TO_CHOOSE_FROM = 4
_NEAR = 2  # Pages to each side.
_HARDER, _HARD = 1.5, 0.15  # Times the volume's usual share of doubtful characters, and the least such share.
_FEWEST_CHARACTERS = 200


class Enrolment:
    def __init__(self, project: Project, writer: int, from_page: int | None = None) -> None:
        """With `from_page` it keeps to that page and the next few."""
        self._project, self.writer, self._from_page = project, writer, from_page
        self._before = len(self.taught())

    def taught(self) -> list[str]:
        return [example.text for example in self._project.examples(self.writer)]

    def lines_done(self) -> int:
        return max(len(self.taught()) - self._before, 0)

    def next_line(self, pages: Iterable[PageSummary]) -> tuple[int, Line] | None:
        """With its page. None when the enrolment is over."""
        if self.lines_done() >= LINES_TO_ENROL:
            return None
        theirs = [page for page in pages if page.writer_id == self.writer]
        if self._from_page in (ids := [page.id for page in theirs]):
            theirs = theirs[ids.index(self._from_page) :][:_PAGES_TO_CHOOSE_FROM]
        chosen = least_known(theirs)
        homes = {line: page.id for page in chosen for line in self._project.lines(page.id) if not line.writer}
        best = most_instructive(list(homes), self.taught())
        return None if best is None else (homes[best], best)


def least_known(pages: Sequence[PageSummary]) -> list[PageSummary]:
    """The few that lie furthest from any typed line, and are the most doubtful: a hand drifts along a volume."""
    places = np.arange(len(pages))
    typed = places[[page.accepted > 0 for page in pages]] if pages else places
    # The volume's ends count as half known, or the choice would go to its covers.
    away = np.minimum(
        2 * np.minimum(places, places[::-1]) + 1, np.abs(places[:, None] - typed).min(axis=1, initial=len(pages))
    )
    worth = {
        page: (0.5 + far) * (0.1 + min(page.doubt, 0.5))
        for page, far in zip(pages, away.tolist(), strict=True)
        if page.read_characters and not page.marked_done
    }
    return sorted(worth, key=lambda page: -worth[page])[:_PAGES_TO_CHOOSE_FROM]


def more_lines_would_help(pages: Iterable[PageSummary], here: PageSummary) -> bool:
    """The hand has been enrolled, but this part of the volume reads worse than the rest and has no typed line."""
    theirs = [page for page in pages if page.writer_id == here.writer_id]
    judged = [page.doubt for page in theirs if page.read_characters >= _FEWEST_CHARACTERS]
    if here.marked_done or here.read_characters < _FEWEST_CHARACTERS or here not in theirs:
        return False
    near = theirs[max(theirs.index(here) - _NEAR, 0) : theirs.index(here) + _NEAR + 1]
    enrolled = sum(page.accepted for page in theirs) >= LINES_TO_ENROL
    hard = here.doubt > max(_HARD, _HARDER * statistics.median(judged))
    return enrolled and hard and not any(page.accepted for page in near)
