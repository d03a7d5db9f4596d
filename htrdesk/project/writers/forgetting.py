"""Forget a writer: in the project, in its backups, and wherever else htrdesk has noted their name."""

from collections.abc import Callable, Iterator, Sequence

from htrdesk.document.errors import FileError, ProjectError, Remark
from htrdesk.document.names import Name
from htrdesk.project.edits.writers import add_writer
from htrdesk.project.project import Project
from htrdesk.project.store.changes import editing
from htrdesk.project.store.erasure import erase_writer, others_lines_on_their_pages
from htrdesk.system.traces import erase_traces


def name_of(project: Project, writer: int) -> Name | None:
    """None for a writer whom nobody has named."""
    names = {each.id: each.name for each in project.writers() if each.named}
    return Name(names.pop(writer), names.values()) if writer in names else None


def lines_of_others(project: Project, writer: int) -> int:
    """Those on the writer's pages, which stay when the pages are erased."""
    return others_lines_on_their_pages(project.database, writer)


def forget_writer(project: Project, writer: int, with_pages: bool) -> list[Remark]:
    """Cannot be undone, and nor can anything before it.

    If it raises, nothing has changed. Otherwise they are gone, and what could not be reached is returned.
    """
    return forget_writers(project, [writer], with_pages)


def forget_writers(
    project: Project, writers: Sequence[int], with_pages: bool, of_class: int | None = None
) -> list[Remark]:
    """The same for several at once, and for the class that they were."""
    if project.loss():
        raise ProjectError(project.path, "the project's file is out of reach; save everything elsewhere first")
    names, titles = [name_of(project, writer) for writer in writers], list[str]()
    with editing(project.database) as edit:
        for writer, name in zip(writers, names, strict=True):
            titles += erase_writer(project.database, writer, name, add_writer(edit), with_pages)
        project.database.query("DELETE FROM classes WHERE id = ?", of_class)
        project.owe_erasure()
    project.clear_history()
    renamed = [Remark(project.path, "a title had their name or part of it, and is now “{}”", each) for each in titles]
    return [*renamed, *_finish(project, lambda text: any(name.is_in(text) for name in names if name))]


def _finish(project: Project, mentions: Callable[[str], bool]) -> Iterator[Remark]:
    try:
        project.finish_erasure()
    except ProjectError:
        yield Remark(
            project.path,
            "the writer is forgotten and the project is saved, but traces may remain in its backups or unused space; "
            "free as much disk space as the project takes, and they will be erased when it is next closed or opened",
        )
    try:
        erase_traces(mentions)
    except FileError as error:
        yield Remark(error.path, "the writer is forgotten, but this file may name them and could not be erased")
    if mentions(project.path.name):
        yield Remark(project.path, "the project's own name has the writer's in it; close it and rename it")
