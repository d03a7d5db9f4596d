"""Other readings of a word: the ink's own next best, and words of the language or the writer that the ink supports."""

import heapq
import math
import re
from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from htrdesk.document.reading import Posteriors
from htrdesk.document.text import OUT_OF_CONTEXT
from htrdesk.models.ctc import frames_needed
from htrdesk.recognition.decoding.placing import place_text
from htrdesk.recognition.kept_ink import NOT_KEPT, unpacked_ink
from htrdesk.recognition.language.language_model import LanguageModel
from htrdesk.recognition.language.lexicon import LETTERS

MOST_CHOICES = 4
_PATHS, _FROM_THE_LANGUAGE, _FROM_THE_WRITER, _WEIGHED = 32, 50, 5, 48
# Against the ink's log-probability: the language's, each character's, a word's commonness, and being the writer's.
_LANGUAGE, _CHARACTER, _COMMONNESS, _OWN = 0.62, 0.85, 1.25, 2.8
_ODD_CASE = 8.0  # As in `MaTHEMATICS`.
_SPLIT = 2.0  # Any word can be cut into short ones, which are common.
_HOPELESS = 22.0  # Nats below the ink's best.


class LineChoices:
    def __init__(self, text: str, ink: bytes, language: LanguageModel | None, own_words: Collection[str] = ()) -> None:
        self._text, self._ink, self._language, self._own = text, unpacked_ink(ink), language, own_words

    def of(self, start: int, end: int, widely: bool = True) -> list[str]:
        """For the word between these offsets, best first. Unless `widely`, only the ink is asked, which is quicker."""
        if not (ink := self._ink_of(start, end)):
            return []
        word, paths = self._text[start:end], _best_paths(ink)
        known = (
            [each for seed in dict.fromkeys([word, *paths[:1]]) for each in self._known_like(seed)] if widely else []
        )
        rivals = [
            each
            for each in dict.fromkeys([*paths, *known, *_repunctuated(word)])
            if each and each != word and OUT_OF_CONTEXT not in each
        ]
        by_ink = dict(zip(rivals, _likelihoods(ink, rivals).tolist(), strict=True)) if rivals else {}
        scores = {each: own + self._as_a_word(each) for each, own in by_ink.items() if own > -_HOPELESS}
        best = heapq.nlargest(_WEIGHED if widely else MOST_CHOICES, scores, key=scores.__getitem__)
        return heapq.nlargest(MOST_CHOICES, best, key=lambda each: scores[each] + self._in_its_place(each, start, end))

    def cost_of(self, start: int, end: int, other: str) -> float:
        """How much less likely the ink makes `other` than the word that is there, in nats."""
        ink = self._ink_of(start, end)
        return float(np.subtract(*_likelihoods(ink, [self._text[start:end], other]))) if ink else math.inf

    @cached_property
    def _frames(self) -> list[int]:
        fits = 0 < frames_needed(self._text) <= len(self._ink.probabilities)
        return place_text(self._ink, self._text).tolist() if fits else []

    def _ink_of(self, start: int, end: int) -> Posteriors | None:
        """From the space before it to the one after."""
        if not (frames := self._frames):
            return None
        own = slice(frames[start - 1] + 1 if start else 0, frames[end] if end < len(frames) else None)
        return self._ink._replace(probabilities=self._ink.probabilities[own])

    def _known_like(self, word: str) -> list[str]:
        """With its longest run of letters changed, and its capitals and marks kept."""
        if not (core := max(LETTERS.finditer(word), key=lambda each: len(each[0]), default=None)):
            return []
        letters, lexicon = core[0], self._language and self._language.lexicon
        cased = str.upper if letters[1:].isupper() else str.capitalize if letters[0].isupper() else str
        common = lexicon.nearest(letters, _FROM_THE_LANGUAGE) if lexicon else []
        own = process.extract(letters, self._own, scorer=Levenshtein.distance, limit=_FROM_THE_WRITER, score_cutoff=3)
        return [
            word[: core.start()] + each + word[core.end() :]
            for each in (*map(cased, common), *common, *(hit[0] for hit in own))
        ]

    def _as_a_word(self, text: str) -> float:
        lexicon = self._language and self._language.lexicon
        common = min(lexicon.commonness(text), 5) if lexicon and LETTERS.search(text) else 4
        odd = any(
            run[1:] not in (run[1:].lower(), run[1:].upper()) or (run[0].islower() and not run.islower())
            for run in LETTERS.findall(text)
        )
        return (
            _COMMONNESS * common
            - _ODD_CASE * odd
            - _SPLIT * text.count(" ")
            + _OWN * any(each in self._own for each in LETTERS.findall(text) if len(each) > 3)
        )

    def _in_its_place(self, word: str, start: int, end: int) -> float:
        if not (language := self._language):
            return 0
        text = f" {self._text[:start]}{word}{self._text[end : end + 3] or ' '}"
        scores = [max(language.log_probability(text[:at], text[at]), -9) for at in range(start + 1, len(text))]
        return _LANGUAGE * sum(scores) + _CHARACTER * len(scores)


def words_of(texts: Sequence[str]) -> set[str]:
    return set(LETTERS.findall(" ".join(texts)))


def _repunctuated(word: str) -> list[str]:
    """A faint stop or comma may have left no trace in what was kept of the ink."""
    return [word.rstrip(".,;:") + mark for mark in ("", ",", ".")]


def _best_paths(ink: Posteriors) -> list[str]:
    letters, beam = ["", *ink.characters], {("", 0): 1.0}
    for frame in ink.probabilities:
        labels = np.flatnonzero(frame > 2 * math.exp(-NOT_KEPT))
        longer: dict[tuple[str, int], float] = {}
        for label, share in zip(labels.tolist(), frame[labels].tolist(), strict=True):
            for (text, last), score in beam.items():
                key = text if label == last else text + letters[label], label
                longer[key] = longer.get(key, 0) + score * share
        beam = dict(heapq.nlargest(_PATHS, longer.items(), key=lambda each: each[1]))
    return [re.sub(" +", " ", text).strip() for text, _ in beam]


def _likelihoods(ink: Posteriors, texts: Sequence[str]) -> NDArray[np.float64]:
    """CTC's, for all the texts at once. A letter that the ink lacks gets a column of its own."""
    chances = np.pad(ink.probabilities.astype(float), ((0, 1), (0, 1)), constant_values=math.exp(-NOT_KEPT))
    chances[-1, 0] = 1  # Room for one more letter, since runs of blanks were not kept.
    labels = np.zeros((len(texts), 2 * max(map(len, texts)) + 1), int)
    for row, text in zip(labels, texts, strict=True):
        row[1 : 2 * len(text) : 2] = [ink.characters.find(each) + 1 or -1 for each in text]
    may_skip = (labels[:, 2:] != labels[:, :-2]) * 1.0
    paths = np.zeros(labels.shape)
    paths[:, 0] = 1
    for frame in chances:
        before = paths.copy()
        paths[:, 1:] += before[:, :-1]
        paths[:, 2:] += before[:, :-2] * may_skip
        paths *= frame[labels]
    rows, ends = np.arange(len(texts)), 2 * np.array(list(map(len, texts)))
    return np.asarray(np.log(paths[rows, ends] + paths[rows, ends - 1] + 1e-300))
