"""Read a project's pages, each line with its writer's examples. Several threads may read at once."""

import hashlib
import statistics
import time
from bisect import bisect
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from htrdesk.document.kinds import PRINT
from htrdesk.document.overview import ExampleEntry
from htrdesk.document.reading import Reading
from htrdesk.document.school import is_a_box
from htrdesk.document.teaching import is_handwritten_text
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.pipeline.options import (
    AUTOMATIC,
    CARE_STATE,
    KIND_STATE,
    LANGUAGE_STATE,
    LEAST_RISKS,
    USUAL_CARE,
    ProjectKind,
    ReadingOptions,
)
from htrdesk.pipeline.page import read_lines
from htrdesk.pipeline.survey.marking import findings_in_two_inks
from htrdesk.pipeline.survey.page_encoder import SurveyedLine
from htrdesk.pipeline.survey.survey import Survey
from htrdesk.project.project import Project
from htrdesk.project.store.found_lines import merge_found_lines, replace_found_regions, still_unread
from htrdesk.project.store.learnings import has_hand_print, save_hand_print
from htrdesk.project.store.lines import StoredLine, page_lines, save_reading
from htrdesk.project.store.pages import UNSEARCHED, page_row, search_due
from htrdesk.project.store.regions import page_regions
from htrdesk.project.store.writers import example_counts
from htrdesk.project.writers.examples import example_images
from htrdesk.project.writers.learner import VolumeLearner
from htrdesk.project.writers.tuner import WriterTuner
from htrdesk.recognition.hand_prints import hand_print
from htrdesk.recognition.language.guides import guide_for
from htrdesk.recognition.language.language_model import LanguageModel
from htrdesk.recognition.recogniser import EncodedLine, Example
from htrdesk.system.recent import Recent

_SECONDS_BETWEEN_SAVES = 0.15
LINES_IN_VIEW = 6  # From the cursor on. They are saved as soon as they are read.
# Pages that are not on screen are read again only when their writer's examples pass one of these counts.
_MILESTONES = (1, 5, 15, 40)


class ProjectReader:
    """Its caches hold what one version of the models made, and go when it does."""

    def __init__(self, project: Project, engine: Engine) -> None:
        self._project, self._database, self._engine = project, project.database, engine
        self._encoded: Recent[SurveyedLine] = Recent(400)
        self.tuner = WriterTuner(project, engine)
        self.learner = VolumeLearner(project, engine)
        self._examples: Recent[list[Example]] = Recent(2000)
        self._languages: Recent[list[LanguageModel | None]] = Recent(3)
        self._on_screen: list[tuple[StoredLine, EncodedLine]] = []
        self._rehearsed: int | None = None

    def backlog(self) -> list[int]:
        """Pages that have never been read, then those whose reading is out of date."""
        stamp = self._stamper()
        rows = self._database.query(
            f"""SELECT id, writer_id, read_with, {UNSEARCHED} FROM pages
            WHERE NOT removed AND (NOT done OR read_with IS NULL OR {UNSEARCHED})
            ORDER BY searches_made > 0 OR read_with IS NOT NULL, position"""
        )
        return [page for page, writer, read_with, unsearched in rows if unsearched or read_with != stamp(writer)]

    def lines_on_screen(self, writer: int) -> Iterator[EncodedLine]:
        """Their untyped lines on whichever page is on screen when the first is asked for."""
        for each, encoded in self._on_screen:
            if each.writer_id == writer and each.line.is_to_be_read:
                yield encoded

    def read_page(
        self, page: int, check_cancelled: Callable[[], None] = lambda: None, cursor: str | None = None
    ) -> Iterator[None]:
        """Yields each time it has saved something. `check_cancelled` may raise Cancelled.

        A page on screen is given the line that has the `cursor`, or "": reading starts there, and all that the next
        accepted line will need is made ready, even if the page's readings are up to date.
        """
        row = page_row(self._database, page)
        if row is None or row["removed"]:
            return
        cursor = None if row["done"] else cursor  # No accepted line will have it read again.
        stamp = self._stamper()(row["writer_id"])
        survey = Survey(self._engine, self._project.original(page), check_cancelled)
        if search := search_due(self._database, page):
            self._find_lines(page, search, check_cancelled, survey)
            original = survey.encoder.sheet.page
            if (
                two_inks := bool(self._database.value("SELECT two_inks FROM pages WHERE id = ?", page))
            ) != original.two_inks:
                survey = Survey(self._engine, replace(original, two_inks=two_inks), check_cancelled)
            yield
        lines = page_lines(self._database, page)
        if cursor is not None:
            surveyed = self._encode(page, lines, survey)
            self._encoded.pinned = {(each.id, each.line.baseline): surveyed[each.id] for each in lines}
            self._on_screen = [(each, surveyed[each.id].encoded) for each in lines]
        rehearse = cursor is not None and page != self._rehearsed
        ready: list[tuple[SurveyedLine, Reading, str]] = []
        saved_at = time.monotonic()
        for count, result in enumerate(self._readings(page, lines, cursor, survey, check_cancelled, rehearse), 1):
            ready.append(result)
            if (cursor is not None and count == LINES_IN_VIEW) or time.monotonic() - saved_at > _SECONDS_BETWEEN_SAVES:
                self._save(page, ready)
                ready, saved_at = [], time.monotonic()
                yield
        with self._database.transaction():
            self._save(page, ready)
            if list(map(_where, page_lines(self._database, page))) == list(map(_where, lines)):
                self._database.query(
                    "UPDATE pages SET read_with = ?1 WHERE id = ?2 AND read_with IS NOT ?1", stamp, page
                )
        if rehearse:
            self._rehearsed = page
        yield

    def _stamper(self) -> Callable[[int], str]:
        counts, tunings, options = example_counts(self._database), self.tuner.in_use(), self._options()
        settings = f"{self._engine.version} {options.language} {options.least_risk}"
        return lambda writer: f"{settings} {writer} {bisect(_MILESTONES, counts[writer])} {tunings.get(writer)}"

    def _options(self) -> ReadingOptions:
        care = self._project.recall(CARE_STATE, USUAL_CARE)
        return ReadingOptions(language=self._project.recall(LANGUAGE_STATE, AUTOMATIC), least_risk=LEAST_RISKS[care])

    def _language(self, page: int, lines: list[EncodedLine], code: str) -> LanguageModel | None:
        if chosen := self._languages.get(key := (code, frozenset(lines))):
            return chosen[0]
        state = f"language of {self._database.value('SELECT document_id FROM pages WHERE id = ?', page)}"
        known = self._project.recall(state, {})
        document = DocumentLanguage(dict(known))
        language = document.choose(self._engine, page, lines, code)
        if document.pages.keys() != known.keys():
            self._project.remember(state, document.pages)
        self._languages.put(key, [language])
        return language

    def _find_lines(self, page: int, search: int, check_cancelled: Callable[[], None], survey: Survey) -> None:
        original, in_class = survey.encoder.sheet.page, self._project.recall(KIND_STATE) == ProjectKind.CLASS
        marked = findings_in_two_inks(self._engine, original, check_cancelled) if in_class else None
        if original.two_inks and not marked:
            survey = Survey(self._engine, replace(original, two_inks=False), check_cancelled)
        found, regions, unread, turns = marked or survey.find_lines()
        with self._database.transaction():
            if search_due(self._database, page) != search:
                return  # The page has changed meanwhile, or another thread was quicker.
            replace_found_regions(self._database, page, regions)
            rows = merge_found_lines(self._database, page, [each.line for each in found])
            pitch = statistics.median(each.pitch for each in found) if found else None
            touched = (each.line for each in page_lines(self._database, page, with_removed=True) if each.pinned)
            left = still_unread(unread, touched)
            self._database.update(
                "pages",
                page,
                searches_made=search,
                turns=turns,
                pitch=pitch,
                unread=left,
                read_with=None,
                two_inks=bool(marked),
            )
            for line_row, each in zip(rows, found, strict=True):
                self._encoded.put((line_row, each.line.baseline), each)

    def _readings(
        self,
        page: int,
        lines: list[StoredLine],
        cursor: str | None,
        survey: Survey,
        check_cancelled: Callable[[], None],
        rehearse: bool,
    ) -> Iterator[tuple[SurveyedLine, Reading, str]]:
        """Those that are out of date. With none, to `rehearse` is to read the untyped lines only to fill the caches."""
        options, tunings = self._options(), self.tuner.in_use()
        typed = {writer: self._project.examples(writer) for writer in {each.writer_id for each in lines}}
        keys = {
            writer: hashlib.sha256(
                repr((self._engine.version, options, entries, tunings.get(writer))).encode()
            ).hexdigest()[:16]
            for writer, entries in typed.items()
        }
        regions = page_regions(self._database, page).values()
        guided = {region.id: region.kind for region in regions if guide_for(region.kind)}
        on_a_worksheet = any(is_a_box(region.id) for region in regions)
        questions = {each.id for each in lines if on_a_worksheet and each.line.production == PRINT}
        stamps = {
            each.id: keys[each.writer_id] + guided.get(each.line.region, "") + PRINT * (each.id in questions)
            for each in lines
        }
        settled = self._settled(page)
        stale = [
            each
            for each in lines
            if each.id not in settled
            and (each.read_with is None or (each.line.is_to_be_read and each.read_with != stamps[each.id]))
        ]
        wanted = {each.id for each in stale or (each for each in lines if rehearse and each.line.is_to_be_read)}
        if not wanted:
            return
        surveyed = self._encode(page, lines, survey)
        language = self._language(page, [each.encoded for each in surveyed.values()], options.language)
        self._keep_hand_print(page, [surveyed[each.id] for each in lines if not each.line.writer])
        by_line = {surveyed[each.id]: each for each in lines}

        def hand_of(line: SurveyedLine) -> Hand:
            writer = by_line[line].writer_id
            prepare = partial(self._prepare, at_hand=surveyed, check_cancelled=check_cancelled)
            elsewhere, here = (
                [each for each in typed[writer] if (each.page_id == page) == own] for own in (False, True)
            )
            return self.tuner.hand(tunings.get(writer)).taught(elsewhere, prepare).taught(here, prepare)

        start = next((index for index, each in enumerate(lines) if each.line.id == cursor), 0)
        asked = [surveyed[each.id] for each in lines[start:] + lines[:start] if each.id in wanted]
        for line, reading in read_lines(
            self._engine, list(by_line), asked, hand_of, language, regions, options, check_cancelled
        ):
            if stale:
                row = by_line[line].id
                yield line, reading.undoubted() if row in questions else reading, stamps[row]

    def _keep_hand_print(self, page: int, lines: list[SurveyedLine]) -> None:
        if not has_hand_print(self._database, page, self._engine.version):
            own = ((each.encoded.standard, each.encoded.embeddings) for each in lines if is_handwritten_text(each.line))
            save_hand_print(self._database, page, self._engine.version, hand_print(own))

    def _encode(self, page: int, lines: list[StoredLine], survey: Survey) -> dict[int, SurveyedLine]:
        keys = {each.id: (each.id, each.line.baseline) for each in lines}
        found = {line: cached for line, key in keys.items() if (cached := self._encoded.get(key))}
        measured = [each for each in lines if each.id not in found and each.pitch]
        new = [each.line for each in lines if each.id not in found and not each.pitch]
        encoded = survey.encoder.encode([each.line for each in measured], [each.pitch or 0 for each in measured])
        encoded += survey.encode_given(new, self._database.value("SELECT pitch FROM pages WHERE id = ?", page))
        for each in encoded:
            found[int(each.line.id)] = each
            self._encoded.put(keys[int(each.line.id)], each)
        # Two writers may share a name, and reading keeps writers apart by that.
        named = {each.id: replace(each.line, writer=str(each.writer_id)) for each in lines}
        return {row: SurveyedLine(line, found[row].pitch, found[row].encoded) for row, line in named.items()}

    def _prepare(
        self, entries: list[ExampleEntry], at_hand: dict[int, SurveyedLine], check_cancelled: Callable[[], None]
    ) -> list[Example]:
        recogniser = self._engine.recogniser
        missing = [each for each in entries if self._examples.get(each) is None]
        encoded = {each: at_hand[each.id].encoded for each in missing if each.page_id and each.id in at_hand}
        images = {}
        for entry, image in example_images(
            self._project, [each for each in missing if each not in encoded], self._engine.geometry
        ):
            check_cancelled()
            images[entry] = image
        for entry, line in (encoded | dict(zip(images, recogniser.encode(list(images.values())), strict=True))).items():
            self._examples.put(entry, [example] if (example := recogniser.example(line, entry.text)) else [])
        return [example for each in entries for example in self._examples.get(each) or ()]

    def _save(self, page: int, results: list[tuple[SurveyedLine, Reading, str]]) -> None:
        with self._database.transaction():
            settled = self._settled(page)
            for surveyed, reading, key in results:
                if int(surveyed.line.id) not in settled:
                    save_reading(self._database, surveyed.line, reading, surveyed.pitch, key)

    def _settled(self, page: int) -> set[int]:
        """If the page is done, the lines that already have their text."""
        done = self._database.value("SELECT done FROM pages WHERE id = ?", page)
        lines = page_lines(self._database, page) if done else []
        return {each.id for each in lines if each.read_with is not None or not each.line.is_to_be_read}


def _where(line: StoredLine) -> tuple[object, ...]:
    return line.id, line.writer_id, line.line.baseline
