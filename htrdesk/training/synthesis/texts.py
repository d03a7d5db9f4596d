"""Text for synthetic lines: a folder of LANGUAGE.txt files, one paragraph a line."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from htrdesk.document.errors import FileError
from htrdesk.document.text import model_spelling
from htrdesk.training.data.shares import Percentages, draw_probabilities
from htrdesk.training.synthesis.schoolwork import program_line, short_answer, sum_line
from htrdesk.training.synthesis.spellings import in_old_german

_SCHOOLWORK = (sum_line, short_answer, program_line)
_SCHOOLWORK_SHARE = 0.2  # Of the lines, which are short: it is under a tenth of the ink.
_MARKS = [*",,,,..;::!?*", *(f" {each}" for each in "?!:;-&/%€=+–"), "...", ":-", "'s"]
_WRAPPERS = ["({})", "({})", '"{}"', '"{}"', "« {} »", "'{}'", "[{}]", "${}", "£{}", "#{}", "n° {}", "§ {}", "{}@"]


def read_paragraphs(path: Path) -> list[str]:
    try:
        return [text for line in path.read_text("utf-8-sig").splitlines() if (text := model_spelling(line))]
    except OSError as error:
        raise FileError.from_system(path, error) from error
    except UnicodeDecodeError as error:
        raise FileError(path, "this is not UTF-8 text") from error


class Texts:
    def __init__(self, languages: Mapping[str, list[str]], shares: Percentages) -> None:
        """Each language is a list of paragraphs. Of those without a share, one with more text is drawn more often."""
        words = {code: own for code, paragraphs in languages.items() if (own := " ".join(paragraphs).split())}
        self._words, self._german = list(words.values()), words.get("de", [])
        self._shares = draw_probabilities({code: len(own) ** 0.9 for code, own in words.items()}, shares)

    def draw(self, count: int, rng: np.random.Generator) -> list[str]:
        """Lines in one language, with more capitals, figures and punctuation than prose has."""
        words = self._words[rng.choice(len(self._words), p=self._shares)]
        if rng.random() < _SCHOOLWORK_SHARE:
            make = _SCHOOLWORK[rng.integers(len(_SCHOOLWORK))]
            return [make(words, rng) for _ in range(count)]
        return _passages(words, count, rng)

    def old_german(self, count: int, rng: np.random.Generator) -> list[str]:
        """There are no lines if the material has no German."""
        passages = _passages(self._german, count, rng) if self._german else []
        return [in_old_german(text, rng) for text in passages] if rng.random() < 0.6 else passages


def _passages(words: list[str], count: int, rng: np.random.Generator) -> list[str]:
    return [
        " ".join(_vary(word, rng) for word in words[start : start + rng.integers(3, 10)])[:64].strip()
        for start in rng.integers(len(words), size=count)
    ]


def _vary(word: str, rng: np.random.Generator) -> str:
    roll = rng.random()
    if roll < 0.06:
        return word.capitalize()
    if roll < 0.07:
        return word.upper()
    if roll < 0.095:
        day, month, year = rng.integers((1, 1, 1500), (32, 13, 2040))
        figures = [str(day), str(year), str(rng.integers(100_000)), f"{day}/{month:02}/{year}", f"{month}.{day}"]
        return figures[rng.integers(len(figures))]
    if roll < 0.13 and word.isalpha():
        return word + _MARKS[rng.integers(len(_MARKS))]
    if roll < 0.145:
        return _WRAPPERS[rng.integers(len(_WRAPPERS))].format(word)
    return word
