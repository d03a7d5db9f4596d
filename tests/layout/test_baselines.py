import numpy as np

from htrdesk.layout.baselines import Trace, without_scraps


def level(left, right, y):
    xs = np.arange(left, right, dtype=np.float32)
    return Trace(xs, np.full_like(xs, y), *np.ones((2, len(xs))), np.zeros_like(xs), np.full_like(xs, 10))


def test_a_scrap_in_a_lines_letters_goes_but_an_insertion_and_a_margin_figure_stay():
    line, scrap = level(100, 500, 100), level(300, 312, 90)
    letter_above, word_above, figure_beside = level(200, 212, 80), level(350, 400, 90), level(20, 32, 100)
    kept = [line, letter_above, word_above, figure_beside]
    assert without_scraps([scrap, *kept]) == kept
