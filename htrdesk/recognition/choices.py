"""Other readings of a word: the ink's own next best, and words of the language or the writer that the ink supports."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property
from operator import itemgetter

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
_PATHS, _FROM_THE_LANGUAGE, _FROM_THE_WRITER, _WEIGHED = 32, 30, 5, 48
# Against the ink's log-probability: the language's, each character's, a word's commonness, and being the writer's.
_LANGUAGE, _CHARACTER, _COMMONNESS, _OWN = 0.62, 0.85, 1.25, 2.8
_ODD_CASE = 8.0  # As in `MaTHEMATICS`.
_SPLIT = 2.0  # Any word can be cut into short ones, which are common.
_HOPELESS = 22.0  # Nats below the ink's best.
_HOPED_FOR = 0.3  # From the language for each character of a word. Few words get more.

_Frame = list[tuple[float, str]]
"""The share of each letter that the ink could be there. The blank is empty."""


class LineChoices:
    def __init__(self, text: str, ink: bytes, language: LanguageModel | None, own_words: Collection[str] = ()) -> None:
        self._text, self._ink, self._language, self._own = text, unpacked_ink(ink), language, own_words

    def of(self, start: int, end: int, widely: bool = True) -> list[str]:
        """For the word between these offsets, best first. Unless `widely`, only the ink is asked, which is quicker."""
        if not (ink := self._ink_of(start, end)):
            return []
        word, by_ink = self._text[start:end], _best_paths(self._by_frame[self._frames_of(start, end)])
        if widely:
            known = (each for seed in dict.fromkeys([word, next(iter(by_ink))]) for each in self._known_like(seed))
            rivals = list(dict.fromkeys([*by_ink, *known, *_repunctuated(word)]))
            by_ink = dict(zip(rivals, _likelihoods(ink, rivals).tolist(), strict=True))
        else:
            by_ink = dict.fromkeys(_repunctuated(word), -NOT_KEPT) | by_ink
        scores = {
            each: own + self._as_a_word(each)
            for each, own in by_ink.items()
            if own > -_HOPELESS and each and each != word and OUT_OF_CONTEXT not in each
        }
        best = sorted(scores, key=scores.__getitem__, reverse=True)
        if not widely:
            return best[:MOST_CHOICES]
        chosen: list[tuple[float, str]] = []
        for each in best[:_WEIGHED]:
            least = chosen[-1][0] if len(chosen) == MOST_CHOICES else -math.inf
            if (score := self._in_its_place(each, start, end, scores[each], least)) > least:
                chosen = sorted([*chosen, (score, each)], reverse=True)[:MOST_CHOICES]
        return [each for _, each in chosen]

    def cost_of(self, start: int, end: int, other: str) -> float:
        """How much less likely the ink makes `other` than the word that is there, in nats."""
        ink = self._ink_of(start, end)
        return float(np.subtract(*_likelihoods(ink, [self._text[start:end], other]))) if ink else math.inf

    @cached_property
    def _frames(self) -> list[int]:
        fits = 0 < frames_needed(self._text) <= len(self._ink.probabilities)
        return place_text(self._ink, self._text).tolist() if fits else []

    @cached_property
    def _by_frame(self) -> list[_Frame]:
        letters, shares = ["", *self._ink.characters], self._ink.probabilities
        by_frame: list[_Frame] = [[] for _ in shares]
        frames, labels = kept = np.nonzero(shares > 2 * math.exp(-NOT_KEPT))
        for frame, label, share in zip(frames.tolist(), labels.tolist(), shares[kept].tolist(), strict=True):
            by_frame[frame].append((share, letters[label]))
        return by_frame

    def _frames_of(self, start: int, end: int) -> slice:
        """From the space before it to the one after."""
        frames = self._frames
        return slice(frames[start - 1] + 1 if start else 0, frames[end] if end < len(frames) else None)

    def _ink_of(self, start: int, end: int) -> Posteriors | None:
        if not self._frames:
            return None
        return Posteriors(self._ink.characters, self._ink.probabilities[self._frames_of(start, end)])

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
        lexicon, runs = self._language and self._language.lexicon, LETTERS.findall(text)
        score = _COMMONNESS * (min(lexicon.rarest(runs), 5) if lexicon and runs else 4) - _SPLIT * text.count(" ")
        if not text.islower() and not all(run.islower() or run.isupper() or run[1:].islower() for run in runs):
            score -= _ODD_CASE
        return score + _OWN * bool(self._own and any(each in self._own for each in runs if len(each) > 3))

    def _in_its_place(self, word: str, start: int, end: int, score: float, least: float) -> float:
        """`score` with the language's added, or some less than `least` once that is out of reach."""
        if not (language := self._language):
            return score
        text = f" {self._text[:start]}{word}{self._text[end : end + 3] or ' '}"
        for at in range(start + 1, len(text)):
            if score + _HOPED_FOR * (len(text) - at) < least:
                return -math.inf
            score += _LANGUAGE * max(language.log_probability(text[:at], text[at]), -9) + _CHARACTER
        return score


def words_of(texts: Sequence[str]) -> set[str]:
    return set(LETTERS.findall(" ".join(texts)))


def _repunctuated(word: str) -> list[str]:
    """A faint stop or comma may have left no trace in what was kept of the ink."""
    return [word.rstrip(".,;:") + mark for mark in ("", ",", ".")]


def _best_paths(frames: Sequence[_Frame]) -> dict[str, float]:
    """Texts and their log-probabilities, the best path's first."""
    beam = [(("", ""), 1.0)]
    for frame in frames:
        # A frame's best letter costs nothing, so no path under the worst of a full beam can enter it.
        least = beam[-1][1] if len(beam) == _PATHS else 0
        longer: dict[tuple[str, str], float] = {}
        for share, letter in frame:
            for (text, last), score in beam:
                if (score := score * share) < least:
                    break
                key = text if letter == last else text + letter, letter
                longer[key] = longer.get(key, 0) + score
        beam = sorted(longer.items(), key=itemgetter(1), reverse=True)[:_PATHS]
    totals: dict[str, float] = {}
    for (text, _), score in beam:
        plain = " ".join(text.split())
        totals[plain] = totals.get(plain, 0) + score
    return {text: math.log(score) for text, score in totals.items()}


def _likelihoods(ink: Posteriors, texts: Sequence[str]) -> NDArray[np.float64]:
    """CTC's, for all the texts at once. A letter that the ink lacks gets a column of its own."""
    chances = np.full(np.add(ink.probabilities.shape, 1), math.exp(-NOT_KEPT))
    chances[:-1, :-1] = ink.probabilities
    chances[-1, 0] = 1  # Room for one more letter, since runs of blanks were not kept.
    codes = np.array(texts)[:, None].view(np.uint32).T  # A row for each place in a text.
    known = np.array([0, *map(ord, ink.characters)])  # They are in order.
    labels = np.searchsorted(known, codes)
    labels[known.take(labels, mode="clip") != codes] = -1
    differs = labels[1:] != labels[:-1]
    # The paths that end in each letter, and those that end in the blank before it or after the last.
    letters, blanks = np.zeros(labels.shape), np.zeros((len(labels) + 1, len(texts)))
    blanks[0] = 1
    for frame in chances:
        arriving = letters + blanks[:-1]
        arriving[1:] += letters[:-1] * differs
        blanks[1:] += letters
        blanks *= frame[0]
        letters = arriving * frame[labels]
    ends, rows = np.array(list(map(len, texts))), np.arange(len(texts))
    return np.asarray(np.log(blanks[ends, rows] + letters[ends - 1, rows] + 1e-300))
