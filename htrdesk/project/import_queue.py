"""The additions that have been asked for and not finished. The project keeps them, so that they outlast a kill."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from htrdesk.document.errors import FileError, Remark
from htrdesk.project.importing import Added, add_files
from htrdesk.project.project import Project

_UNFINISHED, _REACHED = "unfinished additions", "last page added"


@dataclass
class Addition:
    """Some files to add, and what has come of that so far."""

    paths: list[Path]
    reached: str = ""
    forgotten_too: bool = False
    pages: list[int] = field(default_factory=list)
    new: list[int] = field(default_factory=list)
    returned: int = 0
    known: int = 0
    typed_elsewhere: int = 0
    problems: list[FileError] = field(default_factory=list)


class ImportQueue:
    def __init__(self, project: Project) -> None:
        self._project = project

    def unfinished(self) -> list[Addition]:
        """Only the first had begun."""
        waiting, reached = self._project.recall(_UNFINISHED, []), self._project.recall(_REACHED, "")
        return [Addition(list(map(Path, paths)), "" if number else reached) for number, paths in enumerate(waiting)]

    def put(self, paths: Sequence[Path], forgotten_too: bool = False) -> Addition:
        addition = Addition([path.absolute() for path in paths], forgotten_too=forgotten_too)
        self._project.remember(_UNFINISHED, [*self._project.recall(_UNFINISHED, []), list(map(str, addition.paths))])
        return addition

    def run(self, addition: Addition) -> Iterator[Added]:
        for result in add_files(self._project, addition.paths, addition.reached, addition.forgotten_too):
            if isinstance(result, FileError):
                addition.problems.append(result)
                continue
            addition.pages.append(result.page)
            addition.new += [result.page] * bool(result.change)
            addition.returned += result.returned
            addition.known += not result.change
            addition.typed_elsewhere += result.typed_elsewhere
            # A resumed run must meet the failures again, to report them.
            if all(isinstance(each, Remark) for each in addition.problems):
                self._project.remember(_REACHED, result.place)
            yield result

    def lose_place(self) -> None:
        self._project.remember(_REACHED, "")

    def finish(self, addition: Addition) -> None:
        paths = list(map(str, addition.paths))
        self._project.remember(_UNFINISHED, [each for each in self._project.recall(_UNFINISHED, []) if each != paths])

    def clear(self) -> None:
        self._project.remember(_UNFINISHED, [])
