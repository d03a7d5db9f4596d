"""PAGE's `custom` attribute, as Transkribus fills it: `person {offset:3; length:5;} structure {type:heading;}`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from htrdesk.document.spans import Mark, Span
from htrdesk.document.text import clean, writable

_ENTRY = re.compile(r"([^\s{}]+)\s*\{([^{}]*)\}")
_MARKS = {"unclear": Mark.UNCLEAR, "gap": Mark.ILLEGIBLE, "add": Mark.INSERTED}
_TAG_NAMES: dict[str, str] = {mark: name for name, mark in _MARKS.items()}


class Custom(NamedTuple):
    entries: list[tuple[str, dict[str, str]]]
    rest: str = ""
    """Anything that is not in that form."""

    @classmethod
    def parse(cls, text: str | None) -> "Custom":
        entries = []
        for name, body in _ENTRY.findall(text or ""):
            pairs = (pair.partition(":") for pair in body.split(";") if pair.strip())
            entries.append((name, {key.strip(): _unescaped(value.strip()) for key, _, value in pairs}))
        return cls(entries, _ENTRY.sub("", text or "").strip())

    def __str__(self) -> str:
        bodies = (" ".join(f"{key}:{_escaped(value)};" for key, value in values.items()) for _, values in self.entries)
        entries = (f"{name} {{{body}}}" for (name, _), body in zip(self.entries, bodies, strict=True))
        return " ".join([*entries, self.rest]).strip()

    def get(self, name: str) -> dict[str, str]:
        return next((values for own, values in self.entries if own == name), {})

    def without(self, name: str) -> "Custom":
        return self._replace(entries=[entry for entry in self.entries if entry[0] != name])

    def starting_with(self, name: str, values: dict[str, str]) -> "Custom":
        return self._replace(entries=[(name, self.get(name) | values), *self.without(name).entries])

    def spans(self, text: str) -> list[Span]:
        """Over `clean(text)`. A tag that lies beyond the text is left among the entries."""
        return [span for name, values in self.entries for span in _spans(name, values, text)]

    def with_spans(self, old_text: str, spans: Iterable[Span], text: str) -> "Custom":
        others = [each for each in self.entries if not (_spans(*each, old_text) or _spans(*each, text))]
        return self._replace(entries=[*others, *(_entry(span, text) for span in spans)])


def _spans(name: str, values: dict[str, str], text: str) -> list[Span]:
    others = dict(values)
    start, size = others.pop("offset", ""), others.pop("length", "")
    if not (start.isdecimal() and size.isdecimal()) or int(start) + min(int(size), 1) > _units(text):
        return []
    ends = _offset(text, int(start)), _offset(text, int(start) + int(size))
    if name == "textStyle" and others.get("strikethrough") == "true":
        del others["strikethrough"]
        return [Span(*ends, Mark.STRUCK_OUT), *([Span(*ends, name, tuple(others.items()))] if others else [])]
    return [Span(*ends, _MARKS.get(name, name), tuple(others.items()))]


def _entry(span: Span, text: str) -> tuple[str, dict[str, str]]:
    values = {"offset": str(_units(text[: span.start])), "length": str(_units(text[span.start : span.end]))}
    values |= {_as_name(key): value for key, value in span.attributes}
    if span.kind == Mark.STRUCK_OUT:
        return "textStyle", values | {"strikethrough": "true"}
    return _TAG_NAMES.get(span.kind, _as_name(span.kind)), values


def _as_name(text: str) -> str:
    return re.sub(r"[\s{}:;]", "_", text) or "tag"


def _units(text: str) -> int:
    """Transkribus is in Java, and counts in UTF-16."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _offset(text: str, units: int) -> int:
    before = text.encode("utf-16-le", "surrogatepass")[: 2 * units].decode("utf-16-le", "ignore")
    return min(len(clean(before + "|")) - 1, len(clean(text)))


def _escaped(value: str) -> str:
    return re.sub(r"[\s{}:;\\]", lambda match: f"\\u{ord(match[0]):04x}", value)


def _unescaped(value: str) -> str:
    joined = re.sub(r"\\u([0-9a-fA-F]{4})", lambda match: chr(int(match[1], 16)), value)
    return writable(joined.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
