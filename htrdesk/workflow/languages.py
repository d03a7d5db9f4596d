"""Choose a document's language from the pages of it that have been read."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from htrdesk.recognise.encoder import EncodedLine
from htrdesk.recognise.language_model import LanguageModel, best_fit
from htrdesk.workflow.models import Models
from htrdesk.workflow.options import AUTOMATIC, NO_LANGUAGE

_FEWEST_SURE_WORDS = 12
_MOST_PAGES = 8
_DOCUMENT_WORTH = 60  # In words. A page in plainly another language can outweigh the rest.


@dataclass
class DocumentLanguage:
    pages: dict[str, tuple[int, dict[str, float]]] = field(default_factory=dict)
    """For the first pages read: how many words were weighed, and their fit to each language. It holds no text."""

    def choose(self, models: Models, page: Hashable, lines: Sequence[EncodedLine], code: str) -> LanguageModel | None:
        if code != AUTOMATIC:
            return models.languages.get(code)
        words = _sure_words(lines)
        own = len(words), {code: model.fit(words) if words else 0.0 for code, model in models.languages.items()}
        others = [each for name, each in self.pages.items() if name != str(page) and each[1].keys() == own[1].keys()]
        if words and len(self.pages) < _MOST_PAGES:
            self.pages[str(page)] = own
        scale = min(1, _DOCUMENT_WORTH / max(sum(count for count, _ in others), 1))
        weighed = [own, *((scale * count, fits) for count, fits in others)]
        total = sum(count for count, _ in weighed)
        fits = {code: sum(count * fits[code] for count, fits in weighed) / total for code in own[1] if total}
        return models.languages.get(best_fit(fits) or NO_LANGUAGE)


def _sure_words(lines: Sequence[EncodedLine]) -> list[str]:
    """Misread words look foreign in every language, so the surer half decides."""
    words: list[tuple[float, str]] = []
    for line in lines:
        for _, run in groupby(line.guesses, lambda guess: guess.text == " "):
            letters, confidences, _ = zip(*run, strict=True)
            if len(word := "".join(letters)) > 1 and word.isalpha():
                words.append((min(confidences), word.lower()))
    return [word for _, word in sorted(words, reverse=True)[: max(len(words) // 2, _FEWEST_SURE_WORDS)]]
