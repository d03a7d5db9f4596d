"""Propose the pupil of each sheet of a pile, from the name written on it and from its hand, for the pile as a whole.

Evidence is in nats: the logarithm of how much likelier it makes a pupil.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from htrdesk.document.matching import folded, span_near
from htrdesk.document.page import Line
from htrdesk.document.school import spoken_name
from htrdesk.recognition.hand_prints import distances
from htrdesk.recognition.ink_search import find_in_ink

Numbers = NDArray[np.float64]
_A_LETTER, _A_WRONG_LETTER = 2.2, 4.5
_MOST_FOR_A_PART, _MOST_FOR_THE_WHOLE = 9.0, 18.0
_IN_A_SENTENCE, _WITH_ANOTHER_WORD, _LOW_ON_THE_PAGE = 9.0, 3.5, 2.0
_NAMED, _SURE, _SURE_MARGIN = 2.5, 6.5, 4.0
_A_SECOND_SHEET, _FOLLOWS_ON = 3.0, 2.5
_MOST_BY_HAND, _HAND_STEPS = 6.0, 9.0
_TITLES = "mr", "ms", "m", "dr", "to"
_LABELS = r"\b(my name is|name|nom|prenom|vorname|by|par|von|class|classe|klasse|date|datum|year|form)\b"


class Handed(NamedTuple):
    """A sheet that was handed in."""

    lines: Sequence[Line]
    """Those that may have its name, the likeliest first."""
    hand: bytes = b""
    is_a_worksheet: bool = False
    """Then it continues no other sheet, and has too little writing to go by the hand."""


class Known(NamedTuple):
    name: str
    hands: Sequence[bytes] = ()


class Proposal(NamedTuple):
    pupil: int | None
    """By index."""
    sure: bool = False
    name_line: Line | None = None
    follows_on: bool = False


def propose(sheets: Sequence[Handed], pupils: Sequence[Known]) -> list[Proposal]:
    """A sheet without a name is never sure, and nor is one that only the hand tells from a namesake's."""
    if not sheets or not pupils:
        return [Proposal(None)] * len(sheets)
    by_line = _name_evidence(sheets, pupils)
    names = np.array([own.max(axis=0, initial=0) for own in by_line])
    hands = _hand_evidence(sheets, [each.hands for each in pupils])
    named = np.flatnonzero(names.max(axis=1) > _NAMED)
    scores = np.where(names > _NAMED, names + hands / 3, -99)[named]
    proposals = [Proposal(None)] * len(sheets)
    for row, pupil in zip(named.tolist(), _solved(scores - _NAMED, scores - _NAMED - _A_SECOND_SHEET), strict=True):
        if pupil is not None:
            margin = names[row, pupil] - np.delete(names[row], pupil).max(initial=0)
            strange_hand = not sheets[row].is_a_worksheet and hands[row, pupil] < -_MOST_BY_HAND / 2
            names_another = ((by_line[row].argmax(axis=1) != pupil) & (by_line[row].max(axis=1) > _SURE)).any()
            sure = names[row, pupil] > _SURE and margin > _SURE_MARGIN and not (strange_hand or names_another)
            proposals[row] = Proposal(pupil, bool(sure), sheets[row].lines[int(by_line[row][:, pupil].argmax())])
    return _with_the_unnamed(proposals, sheets, pupils)


def _with_the_unnamed(proposals: list[Proposal], sheets: Sequence[Handed], pupils: Sequence[Known]) -> list[Proposal]:
    rows = [row for row, each in enumerate(proposals) if each.pupil is None]
    theirs = [
        [sheet.hand for sheet, each in zip(sheets, proposals, strict=True) if each.pupil == at]
        for at in range(len(pupils))
    ]
    scores = _hand_evidence(
        [sheets[row] for row in rows],
        [[*known.hands, *filter(None, own)] for known, own in zip(pupils, theirs, strict=True)],
    )
    present, before = np.array(list(map(bool, theirs))), {}
    for at, row in enumerate(rows):
        earlier = next((each.pupil for each in reversed(proposals[:row]) if each.pupil is not None), None)
        if earlier is not None and not sheets[row].is_a_worksheet:
            is_alike = scores[at, earlier] > _MOST_BY_HAND / 2  # Then its place in the pile decides among like hands.
            scores[at, earlier] = (scores[at].max() if is_alike else scores[at, earlier]) + _FOLLOWS_ON
            before[row] = earlier
    missing = 0.5 if (~present).sum() <= len(rows) else -0.5  # Each pupil who is not absent has a first sheet.
    for row, pupil in zip(rows, _solved(np.where(present, -99, scores + missing), scores - 1), strict=True):
        proposals[row] = Proposal(pupil, follows_on=pupil is not None and pupil == before.get(row))
    return proposals


def _name_evidence(sheets: Sequence[Handed], pupils: Sequence[Known]) -> list[Numbers]:
    """For each sheet, by line and pupil."""
    lines = [line for sheet in sheets for line in sheet.lines]
    texts = [" ".join(re.sub(rf"{_LABELS}|[\W\d_]", " ", folded(line.text)).split()) for line in lines]
    inks = [line.reading.ink if line.reading and line.transcript is None else b"" for line in lines]
    evidence = np.zeros((len(lines), len(pupils)))
    for at, pupil in enumerate(pupils):
        for form, most in _forms(pupil.name).items():
            by_ink = find_in_ink(form, inks)[0] if lines else ()
            for row, (text, cost) in enumerate(zip(texts, by_ink, strict=True)):
                start, end = span_near(form, text)
                cost = min(cost, _A_WRONG_LETTER * Levenshtein.distance(form, _whole_words(text, start, end)))
                rest = [word for word in (text[:start] + " " + text[end:]).split() if len(word) > 2 or word in _TITLES]
                own = min(max(_A_LETTER * len(form), _SURE + 1) - cost, most) - _IN_A_SENTENCE * (len(rest) > 3)
                if rest:  # As in `Dear Anna Walker`: it may be another's name, so it is never enough to be sure.
                    own = own - _WITH_ANOTHER_WORD if most == _MOST_FOR_A_PART else min(own, _SURE)
                evidence[row, at] = max(evidence[row, at], own)
    split = np.split(evidence, np.cumsum([len(sheet.lines) for sheet in sheets])[:-1])
    return [own - _LOW_ON_THE_PAGE * (np.arange(len(own)) > 2)[:, None] for own in split]


def _whole_words(text: str, start: int, end: int) -> str:
    return text[text.rfind(" ", 0, start) + 1 : (text + " ").index(" ", end)]


def _forms(name: str) -> dict[str, float]:
    """The ways to write it, each with the most that it can tell. A list does not always say which part comes first."""
    parts = re.findall(r"[^\W\d_]+", folded(spoken_name(name)))
    forms = {part: _MOST_FOR_A_PART for part in parts if len(part) > 2 or len(parts) < 3}
    for one, other in ((one, other) for one in parts for other in parts if one != other):
        forms |= {f"{one} {other[0]}": _MOST_FOR_A_PART + _SURE_MARGIN / 2, f"{one} {other}": _MOST_FOR_THE_WHOLE}
    return forms


def _hand_evidence(sheets: Sequence[Handed], known: Sequence[Sequence[bytes]]) -> Numbers:
    """By sheet and pupil. A hand counts by how much nearer it is than those of others usually are."""
    evidence = np.zeros((len(sheets), len(known)))
    rows, owners = (
        [at for at, each in enumerate(sheets) if each.hand],
        np.repeat(range(len(known)), list(map(len, known))),
    )
    if rows and len(columns := np.unique(owners)) > 2:
        apart = distances([*(sheets[at].hand for at in rows), *(each for own in known for each in own)])[
            : len(rows), len(rows) :
        ]
        nearest = np.stack([apart[:, owners == each].min(axis=1) for each in columns], axis=1).clip(1e-4)
        nearness = np.log(0.75 * np.median(nearest, axis=1, keepdims=True) / nearest)
        evidence[np.array(rows)[:, None], columns] = (_HAND_STEPS * nearness).clip(-_MOST_BY_HAND, 3 * _MOST_BY_HAND)
    return evidence


def _solved(as_first: Numbers, as_further: Numbers) -> list[int | None]:
    """Each sheet's pupil, so that the sum is greatest. A pupil has one first sheet, and nobody scores 0."""
    rows, pupils = as_first.shape
    otherwise = np.where(np.eye(rows, dtype=bool), as_further.max(axis=1, initial=0)[:, None], -1e3)
    return [
        column if column < pupils else int(as_further[row].argmax()) if as_further[row].max() > 0 else None
        for row, column in enumerate(_matched(-np.hstack([as_first, otherwise])))
    ]


def _matched(costs: Numbers) -> list[int]:
    """The Hungarian method: a column of its own for each row, at the least cost."""
    rows, columns = costs.shape
    row_prices, prices, holder = np.zeros(rows), np.zeros(columns + 1), np.full(columns + 1, -1)
    for row in range(rows):
        holder[at := columns] = row
        least, came_from, seen = np.full(columns + 1, np.inf), np.zeros(columns + 1, int), np.zeros(columns + 1, bool)
        while holder[at] >= 0:
            seen[at] = True
            reduced = np.append(costs[holder[at]] - row_prices[holder[at]], np.inf) - prices
            came_from[(better := ~seen & (reduced < least))] = at
            least[better] = reduced[better]
            step = least[at := int(np.where(seen, np.inf, least).argmin())]
            row_prices[holder[seen]] += step
            prices[seen] -= step
            least[~seen] -= step
        while at != columns:
            holder[at], at = holder[came_from[at]], int(came_from[at])
    return [int(np.flatnonzero(holder[:-1] == row)[0]) for row in range(rows)]
