"""Choose a document's language from the pages of it that have been read."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import AUTOMATIC, NO_LANGUAGE
from htrdesk.recognition.decoding.beam_search import ROUGH
from htrdesk.recognition.decoding.decode import as_text, decode
from htrdesk.recognition.language.language_model import LanguageModel, best_fit
from htrdesk.recognition.recogniser import EncodedLine

_FEWEST_SURE_WORDS = 12
_MOST_PAGES = 8
_CLOSE_CALL, _MOST_TRIED, _TRIAL_LINES = 0.2, 3, 10
_DOCUMENT_WORTH = 60  # In words. A page in plainly another language can outweigh the rest.


@dataclass
class DocumentLanguage:
    pages: dict[str, tuple[int, dict[str, float]]] = field(default_factory=dict)
    """For the first pages read: how many words were weighed, and their fit to each language. It holds no text."""
    _weighed: dict[tuple[str, ...], dict[str, float]] = field(default_factory=dict, init=False)
    """A batch shows all of a document's pages before it reads any, so it asks about each twice."""

    def choose(self, engine: Engine, page: Hashable, lines: Sequence[EncodedLine], code: str) -> LanguageModel | None:
        if code != AUTOMATIC:
            return engine.languages.get(code)
        words = _sure_words(lines)
        if (key := (str(page), *words)) not in self._weighed and words:
            self._weighed[key] = _fits(engine, words, lines)
        own = len(words), self._weighed[key] if words else dict.fromkeys(engine.languages, 0.0)
        others = [each for name, each in self.pages.items() if name != str(page) and each[1].keys() == own[1].keys()]
        if words and len(self.pages) < _MOST_PAGES:
            self.pages[str(page)] = own
        scale = min(1, _DOCUMENT_WORTH / max(sum(count for count, _ in others), 1))
        weighed = [own, *((scale * count, fits) for count, fits in others)]
        total = sum(count for count, _ in weighed)
        fits = {code: sum(count * fits[code] for count, fits in weighed) / total for code in own[1] if total}
        return engine.languages.get(best_fit(fits) or NO_LANGUAGE)


def _fits(engine: Engine, words: list[str], lines: Sequence[EncodedLine]) -> dict[str, float]:
    """A scrawl's misreadings lean to the language the reader was trained on, so a close call is settled by trial."""

    languages, decoding = engine.languages, engine.recogniser.manifest.decoding

    def fit_when_guided(code: str) -> float:
        longest = sorted((line.standard for line in lines), key=lambda each: -len(each.probabilities))[:_TRIAL_LINES]
        text = " ".join(as_text(each, decode(each, languages[code], decoding, breadth=ROUGH)) for each in longest)
        return languages[code].fit(text.lower().split() or words)

    fits = {code: model.fit(words) for code, model in languages.items()}
    ranked = sorted(fits, key=fits.__getitem__)
    if len(best := [code for code in ranked[-_MOST_TRIED:] if fits[ranked[-1]] - fits[code] < _CLOSE_CALL]) > 1:
        fits |= dict(zip(sorted(best, key=fit_when_guided), map(fits.__getitem__, best), strict=True))
    return fits


def _sure_words(lines: Sequence[EncodedLine]) -> list[str]:
    """Misread words look foreign in every language, so the surer half decides."""
    words: list[tuple[float, str]] = []
    for line in lines:
        for _, run in groupby(line.guesses, lambda guess: guess.text == " "):
            letters, confidences, _ = zip(*run, strict=True)
            if len(word := "".join(letters)) > 1 and word.isalpha():
                words.append((min(confidences), word.lower()))
    return [word for _, word in sorted(words, reverse=True)[: max(len(words) // 2, _FEWEST_SURE_WORDS)]]
