"""The odd spellings that a volume seems to have. Without them its readings would teach the usual ones instead."""

from collections import Counter
from collections.abc import Iterable

from htrdesk.recognition.language.lexicon import LETTERS, Lexicon

_MOST = 8000


def with_spellings(known: str, lexicon: Lexicon, texts: Iterable[str], times: int) -> str:
    """Adds the words that come so many `times` and that the language lacks. They stand between spaces."""
    words = [word for text in texts for word in text.split()]
    counts = Counter(letters for word in words for letters in LETTERS.findall(word) if len(letters) > 1)
    odd = {letters for letters, count in counts.items() if count >= times and not lexicon.commonness(letters)}
    found = (word for word in words if not odd.isdisjoint(LETTERS.findall(word)))
    return " ".join(list(dict.fromkeys([*known.split(), *found]))[:_MOST])
