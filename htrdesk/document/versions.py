"""What several people have made of one line. The outcome depends on the set of versions, never on their order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from htrdesk.document.geometry import Point, Polyline, length
from htrdesk.document.spans import Spans, spans_from_json, spans_to_json
from htrdesk.document.text import clean, writable

MOST_CHARACTERS, _MOST_POINTS, _FURTHEST = 20_000, 5000, 1e6
_OTHER_INK = 0.15  # Of a line's length. With that much more or less, no other version's text fits it.


@dataclass(frozen=True)
class LineState:
    text: str | None = None
    """None while it is the models'."""
    accepted: bool = False
    spans: Spans = ()
    baseline: Polyline = ()
    outline: Polyline = ()
    region: str = ""
    kind: str = ""
    production: str = ""
    caret: Point | None = None
    position: float = 0
    teaches: bool = True
    removed: bool = False
    only_vouched: bool = field(default=False, compare=False)
    """Nobody typed its text, but its page was marked as done."""

    def packed(self) -> str:
        return json.dumps(vars(self) | {"spans": spans_to_json(self.spans)}, ensure_ascii=False)

    @classmethod
    def checked(cls, given: dict[str, Any]) -> "LineState":
        """Raises ValueError, TypeError or LookupError for anything that no line could be."""
        text = None if given["text"] is None else clean(given["text"])
        spans, position = spans_from_json(given["spans"]), float(given["position"])
        if not all(each.start <= each.end <= len(text or "") for each in spans) or not abs(position) < _FURTHEST:
            raise ValueError(spans)
        names = [writable(given[name]) for name in ("region", "kind", "production")]
        if len(text or "") + len(str(spans)) + len(str(names)) > MOST_CHARACTERS:
            raise ValueError(text)
        baseline, outline, caret = checked_path(given["baseline"]), checked_path(given["outline"]), given["caret"]
        return cls(
            *(text, bool(given["accepted"]) and text is not None, spans, baseline, outline, names[0], names[1]),
            *(names[2], checked_path([caret])[0] if caret else None, position),
            *(bool(given["teaches"]), bool(given["removed"]), bool(given.get("only_vouched"))),
        )


NO_LINE = LineState(removed=True)
"""What a line was before it was drawn."""
_SHAPE, _ALONE = ("baseline", "outline"), ("region", "kind", "production", "caret", "position", "teaches")


@dataclass(frozen=True)
class Version:
    state: LineState
    base: LineState
    """What its author started from."""
    by: str
    at: float
    handout: int | None = None
    """None for work that was done in the project itself, which goes before any volunteer's."""
    id: int = field(default=0, compare=False)

    @property
    def rank(self) -> tuple[object, ...]:
        return not self.state.only_vouched, self.handout is None, self.at, self.by, self.state.packed()

    def changes(self, *names: str) -> bool:
        return any(getattr(self.state, name) != getattr(self.base, name) for name in names)

    @property
    def says_something(self) -> bool:
        before, now = (length(each.baseline) if each.baseline else 0 for each in (self.base, self.state))
        return self.changes("text", "accepted", "spans") or abs(now - before) > _OTHER_INK * before


def checked_path(points: Any) -> Polyline:
    path = tuple((float(x), float(y)) for x, y in points)
    if len(path) > _MOST_POINTS or not all(abs(each) < _FURTHEST for point in path for each in point):
        raise ValueError(points)
    return path


def are_in_conflict(versions: Sequence[Version]) -> bool:
    kept = [each for each in versions if not each.state.removed]
    texts = {each.state.text for each in kept if each.says_something}
    shapes = {each.state.baseline for each in kept if each.changes(*_SHAPE) and each.base != NO_LINE}
    return len(texts) > 1 or len(shapes) > 1 or 0 < len(kept) < len(versions) or _tags_clash(kept)


def leading(versions: Sequence[Version]) -> Version:
    return max(versions, key=lambda each: (not each.state.removed, each.says_something, each.rank))


def outcome(versions: Sequence[Version]) -> LineState:
    """In a conflict one stands whole until a person has chosen. Otherwise each one's changes are taken."""
    state = leading(versions).state
    if are_in_conflict(versions):
        return state
    for version in sorted(versions, key=lambda each: each.rank):
        for names in (_SHAPE, *([name] for name in _ALONE)):
            if version.changes(*names):
                state = replace(state, **{name: getattr(version.state, name) for name in names})
    agreeing = [each for each in versions if each.state.text == state.text]
    dropped = {span for each in agreeing for span in each.base.spans if span not in each.state.spans}
    spans = {span for each in agreeing for span in each.state.spans} - dropped
    accepted = any(each.state.accepted for each in agreeing if each.changes("text", "accepted"))
    return replace(state, spans=tuple(sorted(spans)), accepted=accepted or all(own.state.accepted for own in agreeing))


def _tags_clash(versions: Sequence[Version]) -> bool:
    """Two people have tagged the same words alike, with different details."""
    new = [{span for span in each.state.spans if span not in each.base.spans} for each in versions]
    return any(
        one != other and one.kind == other.kind and one.start < other.end and other.start < one.end
        for at, own in enumerate(new)
        for later in new[at + 1 :]
        for one in own - later
        for other in later - own
    )
