"""The shipped models on writers that they never saw. Each limit is a little above what they get."""

from dataclasses import replace

import pytest
from drawing import error_rate, untyped

from htrdesk.document.geometry import encloses
from htrdesk.document.tables import centre_of
from htrdesk.document.text import model_spelling
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.options import NO_LANGUAGE, ReadingOptions
from htrdesk.pipeline.page import transcribe_page

TYPED = 9


def pages(shared, collection, count):
    loaded = (layout_loaders(path)[0]() for path in sorted(shared(f"corpus/dev/{collection}").glob("*/*.xml")))
    long_enough = (page for page in loaded if sum(bool(line.text) for line in page.lines) > TYPED + 6)
    return [page for page, _ in zip(long_enough, range(count), strict=False)]


def cer(read, true):
    return 100 * error_rate([model_spelling(line.text) for line in read], [model_spelling(line.text) for line in true])


@pytest.mark.parametrize(("collection", "limit"), [("fr-copiste", 6.0), ("en-stanford", 12.5), ("fr-poilus", 8.2)])
def test_whole_pages_are_read_well(shared, engine, collection, limit):
    true = pages(shared, collection, 2)
    read = [transcribe_page(engine, replace(page, lines=None), ReadingOptions()) for page in true]
    # The truth leaves out printed headings, stamps and the notary's notes.
    found = [
        line
        for own, known in zip(read, true, strict=True)
        for line in own.lines
        if any(encloses(each.outline, centre_of(line)) for each in known.lines)
    ]
    assert cer(found, [line for page in true for line in page.lines]) < limit


@pytest.mark.parametrize(
    ("options", "count"), [(ReadingOptions(), 4), (ReadingOptions(language=NO_LANGUAGE, personalise=False), 5)]
)
def test_typed_lines_help(shared, engine, options, count):
    true = pages(shared, "fr-copiste", count)

    def error(typed):
        read = (
            transcribe_page(engine, replace(page, lines=tuple(untyped(page.lines, typed))), options) for page in true
        )
        return cer(*([line for page in each for line in page.lines[TYPED:]] for each in (read, true)))

    assert error(TYPED) < 0.95 * error(0)
