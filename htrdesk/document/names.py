"""Find a person's name in titles and file names, however it is written there."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_SHORTEST_PART = 3
_PARTICLES = {"del", "della", "den", "der", "des", "dos", "las", "los", "ten", "ter", "the", "van", "von"}
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})
_ACCENTS = "".join(map(chr, range(0x300, 0x370)))


class Name:
    """`Zoë Dupont` is in `dupont_zoe.pdf` and `ZoeDupont2`. With `in_part`, it is in `zoe's essay` too."""

    def __init__(self, name: str, others: Iterable[str] = ()) -> None:
        """A part that one of the `others` has too tells nobody apart, and their own names are left alone."""
        words, their_words = _words(name), [each for each in map(_words, others) if each]
        self.is_shared = words in their_words
        self._whole = _pattern(words)
        self._theirs = [_pattern(each) for each in their_words if each != words and set(each) & set(words)]
        shared = {word for each in their_words if each != words for word in each}
        forms = (
            {*words, *_words(unicodedata.normalize("NFC", name).lower().translate(_SPELT_OUT))} - shared - _PARTICLES
        )
        initial = f"{re.escape(words[0][0])}?" if words[1:] else ""  # As in `zdupont`.
        parts = [
            initial + re.escape(word) for word in sorted(forms, key=len, reverse=True) if len(word) >= _SHORTEST_PART
        ]
        self._in_part = "|".join([self._whole, *parts])

    def is_in(self, text: str, in_part: bool = True) -> bool:
        return self.replaced(text, "\0", in_part) != text

    def replaced(self, text: str, by: str, in_part: bool = True) -> str:
        theirs = [span for pattern in self._theirs for span in _spans(pattern, text)]
        for start, end in reversed(list(_spans(self._in_part if in_part else self._whole, text))):
            if not any(left <= start and end <= right and right - left > end - start for left, right in theirs):
                text = text[:start] + by + text[end:]
        return text


def _folded(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFD", text).casefold() if not unicodedata.combining(each))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", _folded(name))


def _pattern(words: list[str]) -> str:
    """With any of its words first, since lists start with the surname."""
    turns = (words[start:] + words[:start] for start in range(len(words)))
    return "|".join(r"[\W_]{0,3}".join(map(re.escape, each)) for each in turns) or "(?!)"


def _spans(pattern: str, text: str) -> Iterator[tuple[int, int]]:
    pieces = [_folded(each) for each in text]
    offsets = [*(offset for offset, piece in enumerate(pieces) for _ in piece), len(text)]

    def parts_words(offset: int) -> bool:
        before, after = text[:offset].rstrip(_ACCENTS)[-1:], text[offset : offset + 1]
        return not (before.isalpha() and after.isalpha()) or (before.islower() and after.isupper())

    for match in re.finditer(pattern, "".join(pieces)):
        start, end = offsets[match.start()], offsets[match.end()]
        if parts_words(start) and (parts_words(end) or (text[end] == "s" and parts_words(end + 1))):
            yield start, end
