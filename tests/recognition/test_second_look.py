"""Unclear lines are read again with the page's other lines as context."""

from drawing import error_rate

from htrdesk.document.reading import Source
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.hands import Hand
from htrdesk.pipeline.line_reader import LineReader
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import survey_page


def test_unclear_lines_read_better_among_the_others(engine, shared):
    files = sorted(shared("corpus/dev/fr-celestine").rglob("*.xml"))
    lines = survey_page(engine, layout_loaders(files[0])[0]()).lines
    encoded, truth = [each.encoded for each in lines], [each.line.text for each in lines]

    def read(language, others):
        reader = LineReader(engine, Hand(), language, ReadingOptions(), others)
        return [reader.read(line) for line in encoded]

    alone, together = (read(engine.languages["fr"], others) for others in ((), encoded))
    errors = [error_rate([each.text for each in readings], truth) for readings in (together, alone)]
    assert errors[0] < 0.98 * errors[1]
    characters = [each for reading in together for each in reading.characters]
    assert {each.source for each in characters} == {Source.STANDARD_ONLY, Source.LANGUAGE_MODEL}
    assert all(each.source == Source.LANGUAGE_MODEL for each in characters if each.standard.text != each.text)
    assert read(None, encoded) == read(None, ())
