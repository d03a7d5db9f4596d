"""Tell whether one set of weights reads a volume better than another, from lines that neither has learnt."""

import statistics
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from htrdesk.document.accuracy import Tally
from htrdesk.document.page import Grey
from htrdesk.document.text import model_spelling
from htrdesk.imaging.augment import Manner, augment, with_spare_rows
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.pipeline.learning.lessons import Lessons
from htrdesk.pipeline.learning.progress import Marks
from htrdesk.recognition.language.language_model import Language
from htrdesk.recognition.recogniser import EncodedLine

Encode = Callable[[Sequence[Grey]], Iterator[EncodedLine]]
_STRANGEST = -9.0


class Judge:
    def __init__(self, lessons: Lessons, language: Language | None, geometry: LineGeometry) -> None:
        self._typed, self._untyped, self._language = lessons.held_typed, lessons.held_untyped, language
        rng = np.random.default_rng(0)
        self._distorted = [augment(with_spare_rows(each), Manner.draw(rng), geometry, rng) for each in self._untyped]

    def marks(self, encode: Encode) -> Marks:
        typed, plain, distorted = (
            [line.text for line in encode(images)]
            for images in ([image for image, _ in self._typed], self._untyped, self._distorted)
        )
        right = Tally.total(map(Tally.of, typed, (model_spelling(text) for _, text in self._typed)))
        steady = Tally.total(map(Tally.of, distorted, plain))
        return Marks(right.character_errors, right.characters, steady.cer, self._surprise(plain), steady.characters)

    def _surprise(self, texts: list[str]) -> float:
        if not (language := self._language) or not any(texts):
            return 0.0
        scores = (language.log_probability(" " + text[:at], text[at]) for text in texts for at in range(len(text)))
        return -statistics.fmean(max(score, _STRANGEST) for score in scores)
