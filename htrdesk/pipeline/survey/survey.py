"""The costly half of reading a page: find its lines, regions and tables and which way up it is, and encode it."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from htrdesk.document.geometry import Track, length
from htrdesk.document.page import Line, Page
from htrdesk.document.region import Region
from htrdesk.document.tables import tables_of
from htrdesk.imaging.sheet import Sheet
from htrdesk.layout.analyser import FoundLine, Sight, View
from htrdesk.layout.arrangement import arranged
from htrdesk.layout.coverage import covered, lines_for
from htrdesk.layout.page_search import CHARACTERS_ACROSS, PageSearch, lie_together
from htrdesk.layout.placement import cut_at_borders, home_of, in_regions, interleaved, with_entries
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.survey.false_lines import Read, illegible, not_of_this_page, stands_alone
from htrdesk.pipeline.survey.line_kinds import with_kinds
from htrdesk.pipeline.survey.page_encoder import PageEncoder, SurveyedLine
from htrdesk.pipeline.survey.wide_spaces import with_rows_joined
from htrdesk.pipeline.survey.writing_size import measure_writing
from htrdesk.recognition.legibility import legibility

_PROBE_LINES = 3
_WORTH_REPORTING = 5  # Characters.


class Findings(NamedTuple):
    lines: list[SurveyedLine]
    """In reading order."""
    regions: tuple[Region, ...]
    """The tables that were found, and their cells."""
    unread: tuple[Line, ...]
    turns: int
    """The quarter turns that set the page upright."""


class Survey:
    def __init__(self, engine: Engine, page: Page, check_cancelled: Callable[[], None] = lambda: None) -> None:
        """`check_cancelled` is called between steps, and may raise Cancelled."""
        self._sheet, self._structure = Sheet(page), engine.structure
        self._search = PageSearch(engine.analyser, self._sheet, check_cancelled)
        self.encoder = PageEncoder(engine.recogniser, self._sheet, check_cancelled)
        self._read: Read = {}

    def find_lines(self) -> Findings:
        page = self._sheet.page
        given = tuple(region for region in page.regions if not region.found)
        view, sight = self._right_way_up()
        found, tables = self._search.with_the_rest(view, sight), tables_of(replace(page, regions=given))
        if tables:
            found = [each.with_line(piece) for each in found for piece in cut_at_borders(each.line, tables)]
        read = self._encoded(found, self._probes(sight))
        foreign = not_of_this_page(self.encoder, read, view.angle)
        read = {each: own for each, own in read.items() if each not in foreign}
        lost = illegible(self.encoder, read, view.angle)
        kept = {each: own for each, own in read.items() if each not in lost}
        scraps = [
            each for each, own in read.items() if each in lost and each.view.angle == view.angle and own.encoded.guesses
        ]
        names = {each: str(number) for number, each in enumerate(read)}
        named = [
            new.with_line(replace(new.line, id=names[old]))
            for old, new in zip(kept, with_kinds(self.encoder, self._structure, kept, view.angle), strict=True)
        ]
        lines, regions = _placed(named, sight, view.angle, given)
        # A ditto mark or a tick reads poorly, but in an empty cell it is an entry.
        lines = with_entries(
            lines,
            (replace(each.line, id=names[each], kind="") for each in scraps if stands_alone(each, kept)),
            (*given, *regions),
        )
        by_id = {name: each for each, name in names.items()}
        unread = _unread(sight, [by_id[line.id] for line in lines], [each for each in read if each in lost], foreign)
        whole = with_rows_joined(self.encoder, [replace(read[by_id[line.id]], line=line) for line in lines])
        surveyed = [replace(each, line=replace(each.line, id=f"l{number}")) for number, each in enumerate(whole, 1)]
        turns = round(view.angle / 90) % 4 if lines and page.turns is None else page.turns or 0
        return Findings(surveyed, tuple(regions), tuple(unread), turns)

    def encode_given(self, lines: Sequence[Line], page_pitch: float | None = None) -> list[SurveyedLine]:
        """Lines from a file or a person: all are kept, in their order."""
        if page_pitch is None:
            heights = [sum(Track(line.baseline).reach(line.outline)) for line in lines]
            guess = max(statistics.median(heights or [0]) / 3, self._sheet.mean_side / CHARACTERS_ACROSS / 2)
            page_pitch = measure_writing(self.encoder, lines, min(guess, self._sheet.mean_side))
        return self.encoder.encode_at_own_size(lines, [page_pitch] * len(lines))

    def _right_way_up(self) -> tuple[View, Sight]:
        """The layout model's word is taken, unless the page reads badly so and clearly better another way up."""
        turns, limits = self._sheet.page.turns, self.encoder.limits
        best = view, sight = self._search.main_sight(turns)
        legible = self._legibility(sight)
        for other in () if turns is not None or not sight.writing.characters.any() else (2, 1, 3):
            if legible > (limits.not_upside_down if other == 2 else limits.readable):
                break
            trial = self._search.main_sight((round(view.angle / 90) + other) % 4)
            if (own := self._legibility(trial[1])) > max(legible + limits.margin, limits.readable):
                best, legible = trial, own
        return best

    def _probes(self, sight: Sight) -> Read:
        """The longest lines, read."""
        longest = sorted(sight.lines, key=lambda each: -length(each.line.baseline) / each.pitch / each.misfit)
        return self._encoded(longest[:_PROBE_LINES], {})

    def _legibility(self, sight: Sight) -> float:
        return legibility(chain.from_iterable(each.encoded.guesses for each in self._probes(sight).values()))

    def _encoded(self, found: Sequence[FoundLine], probes: Read) -> Read:
        """The `probes` show how far the layout model misjudges this hand, which spares reading its lines twice."""

        def corrected(line: FoundLine) -> float:
            alike = [
                own.pitch / each.pitch
                for each, own in probes.items()
                if bool(each.line.production) == bool(line.line.production) and 0.75 < each.pitch / line.pitch < 1.33
            ]
            return max(line.pitch * statistics.median(alike or [1]), 2)

        new = [each for each in found if each not in self._read]
        encoded = self.encoder.encode_at_own_size([each.line for each in new], list(map(corrected, new)))
        self._read.update(zip(new, encoded, strict=True))
        return {each: self._read[each] for each in found}


def _unread(sight: Sight, kept: list[FoundLine], lost: list[FoundLine], foreign: Iterable[FoundLine]) -> list[Line]:
    """Lines of some length that were traced but could not be read, and writing that was not even traced."""
    traced: list[FoundLine] = []
    for found in sorted(lost, key=lambda each: -length(each.line.baseline)):
        if length(found.line.baseline) > _WORTH_REPORTING * found.pitch and not any(
            found is each or lie_together(found, each) for each in (*kept, *traced)
        ):
            traced.append(found)
    rest = sight.writing.part(~covered(sight.writing, [*kept, *traced, *foreign]))
    return [*(Line("", each.line.baseline, each.line.outline) for each in traced), *lines_for(rest)]


def _placed(
    found: list[FoundLine], sight: Sight, angle: float, given: Sequence[Region]
) -> tuple[list[Line], list[Region]]:
    """Lines go to the `given` regions that they lie in. The others get regions and tables of their own."""
    homes = {each.line.id: home_of(each.line, given) if given else "" for each in found}
    inside, outside = ([each for each in found if bool(homes[each.line.id]) == own] for own in (True, False))
    ordered = [
        line
        for name in dict.fromkeys(homes[each.line.id] for each in inside)
        for line in arranged([each for each in inside if homes[each.line.id] == name], (), angle)[0]
    ]
    lines, regions = arranged(outside, sight.rules, angle, {region.id for region in given})
    return interleaved(
        in_regions(ordered, [homes[line.id] for line in ordered], given), lines, [*given, *regions], angle
    ), regions
