"""The ink of a writer's examples."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from htrdesk.document.hiding import hidden_words
from htrdesk.document.overview import ExampleEntry
from htrdesk.document.page import Grey, Page
from htrdesk.document.teaching import teaching_text
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.imaging.sheet import Sheet
from htrdesk.imaging.specimens import Specimen, cut_specimens, pitch_by_text
from htrdesk.project.project import Project
from htrdesk.project.store.lines import StoredLine, one_line
from htrdesk.project.store.samples import load_specimen


def example_images(
    project: Project, examples: Iterable[ExampleEntry], geometry: LineGeometry
) -> Iterator[tuple[ExampleEntry, Grey]]:
    """Line images as a model takes them, a page at a time."""
    for page, group in _by_page(project, examples):
        sheet = page and Sheet(page)
        for example, stored in group:
            if sheet and stored:
                yield example, sheet.cut(stored.line.baseline, stored.pitch or pitch_by_text(stored.line), geometry)
            else:
                specimen = load_specimen(project.database, example.id)
                paper, baseline = specimen.on_paper()
                yield example, Sheet(paper).cut(baseline, specimen.pitch, geometry)


def typed_images(
    project: Project, examples: Iterable[ExampleEntry], geometry: LineGeometry, check_cancelled: Callable[[], None]
) -> list[tuple[Grey, str]]:
    lines = []
    for example, image in example_images(project, examples, geometry):
        check_cancelled()
        lines.append((image, example.text))
    return lines


def example_specimens(project: Project, examples: Iterable[ExampleEntry]) -> Iterator[tuple[str, Specimen]]:
    """Each one's text and ink, to leave the project with. Those with a hidden word stay behind."""
    for page, group in _by_page(project, examples):
        if page is None:
            yield from ((example.text, load_specimen(project.database, example.id)) for example, _ in group)
        else:
            lines = [(each.line, each.pitch) for _, each in group if each and not hidden_words(each.line, page.hidden)]
            yield from zip((teaching_text(line) for line, _ in lines), cut_specimens(page, lines), strict=True)


def _by_page(
    project: Project, examples: Iterable[ExampleEntry]
) -> Iterator[tuple[Page | None, list[tuple[ExampleEntry, StoredLine | None]]]]:
    for page, group in groupby(sorted(examples, key=lambda each: each.page_id or 0), lambda each: each.page_id):
        if page is None:
            yield None, [(each, None) for each in group]
        else:
            lines = ((each, one_line(project.database, each.id)) for each in group)
            yield project.original(page), [(each, stored) for each, stored in lines if stored]
