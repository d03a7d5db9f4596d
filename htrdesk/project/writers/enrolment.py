"""Choose the few lines that will teach the most about a writer's hand."""

from collections.abc import Iterable

from htrdesk.document.overview import PageSummary
from htrdesk.document.page import Line
from htrdesk.document.teaching import most_instructive
from htrdesk.project.project import Project

LINES_TO_ENROL = 5
_PAGES_TO_CHOOSE_FROM = 4


class Enrolment:
    def __init__(self, project: Project, writer: int) -> None:
        self._project, self.writer = project, writer
        self._before = len(self.taught())

    def taught(self) -> list[str]:
        return [example.text for example in self._project.examples(self.writer)]

    def lines_done(self) -> int:
        return max(len(self.taught()) - self._before, 0)

    def next_line(self, pages: Iterable[PageSummary], position: float) -> tuple[int, Line] | None:
        """With its page, from theirs that are nearest to `position`. None when the enrolment is over."""
        if self.lines_done() >= LINES_TO_ENROL:
            return None
        theirs = (page for page in pages if page.writer_id == self.writer and not page.marked_done)
        nearest = sorted(theirs, key=lambda page: abs(page.position - position))[:_PAGES_TO_CHOOSE_FROM]
        homes = {line: page.id for page in nearest for line in self._project.lines(page.id) if not line.writer}
        best = most_instructive(list(homes), self.taught())
        return None if best is None else (homes[best], best)
