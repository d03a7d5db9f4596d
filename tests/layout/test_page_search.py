"""What a closer look may add to the lines of the main one."""

from types import SimpleNamespace

import numpy as np
from drawing import as_page
from PIL import Image

from htrdesk.document.page import Line
from htrdesk.imaging.sheet import Sheet
from htrdesk.layout.analyser import FoundLine, Sight, View, Writing
from htrdesk.layout.page_search import PageSearch

MAIN = View(15, 0)


def line(row, left, right, view):
    return FoundLine(Line("", ((left, row), (right, row)), ()), 5, view)


def rows_found(traced, seen_closely):
    """Small writing shows from 100 to 600 along row 200."""
    points = np.stack([np.linspace(100, 600, 100), np.full(100, 200)], axis=1)
    small = Writing(points, np.zeros(100), np.full(100, 5.0), np.ones(100), np.ones(100))
    analyser = SimpleNamespace(look=lambda _, view: Sight([line(*each, view) for each in seen_closely], small, []))
    search = PageSearch(analyser, Sheet(as_page(Image.new("L", (800, 1000)))), lambda: None)
    lines = search.with_the_rest(MAIN, Sight([line(*each, MAIN) for each in traced], small, []))
    return [each.line.baseline[0][1] for each in lines]


def test_one_baseline_between_two_small_lines_gives_way_to_them():
    assert rows_found([(200, 100, 250)], [(195, 100, 600), (206, 100, 600)]) == [195, 206]


def test_a_small_line_beside_them_stays():
    assert rows_found([(184, 100, 250)], [(195, 100, 600)]) == [184, 195]


def test_the_tips_of_letters_at_the_edge_of_the_view_are_no_line():
    assert rows_found([], [(200, 100, 600), (239, 300, 330)]) == [200]
