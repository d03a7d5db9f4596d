"""Text as children and the people of other centuries spell it. The models must read such words as they stand."""

import re
from collections.abc import Sequence

import numpy as np

_SOUNDS_ALIKE = [
    *[("c", "k"), ("ck", "k"), ("ph", "f"), ("gh", ""), ("ea", "ee"), ("ie", "ei"), ("ou", "ow"), ("y", "ee")],
    *[("ed", "d"), ("ed", "t"), ("wh", "w"), ("th", "f"), ("s", "z"), ("b", "d"), ("d", "b"), ("tion", "shun")],
    *[("e", "i"), ("e", ""), ("a", "u"), ("o", "u"), ("er", "a"), ("ll", "l"), ("l", "ll"), ("t", "tt"), ("ai", "ay")],
]
_OLD_GERMAN = [
    *[(r"\b([Tt])(?=ei|u|a|ü|o|ä)", r"\1h"), (r"(?<=[aäouüre])t(?=e?n?\b|ig|um)", "th"), ("ei", "ey"), ("ei$", "ey")],
    *[(r"(?<=[lnr])k", "ck"), (r"(?<=[lnri])z", "tz"), (r"(?<=[ulrnai])f(?!f)", "ff"), (r"ss?\b", "ß"), ("ss", "ß")],
    *[("^K(?=[oalr])", "C"), ("^k(?=o)", "c"), ("kt", "ct"), ("ier", "ir"), ("z(?=i[eov])", "c"), ("^um", "umb")],
    *[(r"(?<=[glhr])t\b", "et"), (r"(?<=[nl])d\b", "dt"), (r"(?<=[aeiou])t(?=e)", "tt")],
    *[("ä", "e"), ("(?<=[aeo])h", "")],
]


def misspelt(text: str, rng: np.random.Generator) -> str:
    """As it sounds."""
    return _respelt(text, _SOUNDS_ALIKE, rng)


def in_old_german(text: str, rng: np.random.Generator) -> str:
    """As German was spelt until about 1800."""
    return _respelt(text, _OLD_GERMAN, rng)


def _respelt(text: str, changes: Sequence[tuple[str, str]], rng: np.random.Generator) -> str:
    """About one word in three gets one change."""

    def changed(word: str) -> str:
        fitting = [pair for pair in changes if re.search(pair[0], word)] if len(word) > 2 and rng.random() < 0.4 else []
        return re.sub(*fitting[rng.integers(len(fitting))], word, count=1) if fitting else word

    return " ".join(map(changed, text.split()))
