"""Learn a volume in rounds. A round that does not read the held-back lines better is taken back."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from htrdesk.document.page import Grey
from htrdesk.document.teaching import choose_context
from htrdesk.document.text import model_spelling
from htrdesk.models.ctc import frames_needed
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand, TypedLine
from htrdesk.pipeline.learning.judge import Encode, Judge
from htrdesk.pipeline.learning.lessons import MANY_TYPED, Lessons, TypedLines
from htrdesk.pipeline.learning.progress import Marks, Progress
from htrdesk.pipeline.learning.spellings import with_spellings
from htrdesk.pipeline.line_reader import LineReader
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.recognition.decoding.beam_search import Breadth
from htrdesk.recognition.decoding.decode import as_text, decode
from htrdesk.recognition.language.language_model import Language, LanguageModel
from htrdesk.recognition.language.writer_language import WriterLanguage
from htrdesk.recognition.recogniser import EncodedLine, TypedImage, shuffled

_MINUTES_BY_TYPED_LINES = (600, 1500), (8.0, 15.0)
_MOST_MISSES = 2
_ROUNDS_BY_LINES = (100, 700), (3, 8)  # After these a model mostly learns its own mistakes.
_LEAST_TYPED_SHARE = 0.15
_LINES_A_ROUND = 300  # Typed ones. With more, a round is longer.
_SEARCH = Breadth(10, 0.008, 0.01)
_FEWEST_CHARACTERS = 5
_RECURRING = 2  # Times that the ink gives an odd word, from which it may be the writer's spelling.
_ROUNDS_WHEN_SMALL = 6


def learn(
    engine: Engine,
    lessons: Lessons,
    language: LanguageModel | None,
    progress: Progress,
    minutes: float | None = None,
    check_cancelled: Callable[[], None] = lambda: None,
) -> Iterator[Progress]:
    """Yields after each round, the last time as finished. The `minutes` are the thread's own time, over all stops."""
    learner = _Learner(engine, lessons, language, check_cancelled)
    seconds = 60 * (float(np.interp(len(lessons.typed), *_MINUTES_BY_TYPED_LINES)) if minutes is None else minutes)
    if not seconds:
        return
    start = time.thread_time() - progress.seconds

    def left() -> float:
        return start + seconds - time.thread_time()

    if not progress.rounds and not progress.weights and len(lessons.typed) < MANY_TYPED:
        progress = replace(progress, weights=engine.recogniser.fine_tune(learner.typed, check_cancelled) or b"")
    now = learner.marks(progress.weights)
    progress = replace(progress, now=now, before=progress.before if any(progress.before) else now)
    steady = engine.recogniser.manifest.learning.steady
    if not progress.rounds and len(lessons.typed) + len(lessons.held_typed) < MANY_TYPED and 0 < now.wavering < steady:
        yield (progress := replace(progress, finished=True))
    size = len(lessons.typed) + sum(map(len, lessons.untyped))
    most_rounds = _ROUNDS_WHEN_SMALL if lessons.are_few else np.interp(size, *_ROUNDS_BY_LINES)
    while not progress.finished:
        progress = progress if progress.spellings else learner.first_spellings(progress)
        tried = learner.after_a_round(progress, left)
        if (marks := learner.marks(tried.weights)).improve_on(progress.now):
            progress = replace(tried, kept=progress.kept + 1, misses=0, now=marks)
        else:
            progress = replace(progress, misses=progress.misses + 1)
        rounds, used = progress.rounds + 1, seconds - left()
        much_typed = len(lessons.typed) >= _LINES_A_ROUND  # Then there is much to gain, and a miss is often chance.
        missed = progress.misses >= _MOST_MISSES + (much_typed or lessons.are_few)
        enough = missed or (rounds >= most_rounds and not much_typed)
        finished = enough or left() < 0.6 * used / rounds
        yield (progress := replace(progress, rounds=rounds, seconds=used, finished=finished))


def untaught(engine: Engine, lessons: Lessons, check_cancelled: Callable[[], None]) -> Progress:
    marks = _Learner(engine, lessons, None, check_cancelled).marks(b"")
    return Progress(before=marks, now=marks)


class _Learner:
    def __init__(
        self, engine: Engine, lessons: Lessons, language: LanguageModel | None, check_cancelled: Callable[[], None]
    ) -> None:
        self._recogniser, self._check_cancelled, self._untyped = engine.recogniser, check_cancelled, lessons.untyped
        self._fitted, self._held_untyped = engine.recogniser.manifest, lessons.held_untyped
        self._few, self._recurring = lessons.are_few, _RECURRING + lessons.are_few
        self.typed, held = self._usable(lessons.typed), self._usable(lessons.held_typed)
        self._judge = Judge(replace(lessons, held_typed=held), language, engine.geometry)
        self._engine, self._language, self._lexicon = engine, language, language.lexicon if language else None
        self._read_at: tuple[bytes, str, int] | None = None
        self._readings: tuple[list[TypedImage], list[str]] = [], []

    def marks(self, weights: bytes) -> Marks:
        return self._judge.marks(self._encoder(weights))

    def first_spellings(self, progress: Progress) -> Progress:
        """From the untyped lines as they are read without this learning."""
        if not self._lexicon or not self._learns_readings(progress):
            return progress
        recogniser, texts, by_ink = self._recogniser, list[str](), list[str]()
        tuned = recogniser.fine_tuned(progress.weights, "") if progress.weights else None
        chosen = [self.typed[index] for index in choose_context([text for _, text in self.typed])]
        encoded = recogniser.encode([image for image, _ in chosen])
        hand = Hand(fine_tuned=tuned).taught_by(recogniser, list(map(TypedLine, encoded, (text for _, text in chosen))))
        for page in (*self._untyped, self._held_untyped):
            lines = list(recogniser.encode(page))
            reader = LineReader(self._engine, hand, self._language, ReadingOptions(), lines, self._check_cancelled)
            texts += map(reader.text, lines)
            by_ink += ((tuned.read(line) if tuned else line).text for line in lines)
        recurring = with_spellings("", self._lexicon, by_ink, self._recurring)
        return replace(progress, recurring=recurring, spellings=with_spellings(recurring, self._lexicon, texts, 1))

    def after_a_round(self, progress: Progress, seconds_left: Callable[[], float]) -> Progress:
        rng = np.random.default_rng(progress.rounds)
        start = progress.weights, progress.recurring, progress.kept
        if start != self._read_at:  # A round that was taken back leaves the readings as they were.
            self._readings = self._surest(progress) if self._learns_readings(progress) else ([], [])
            self._read_at = start
        read, by_ink = self._readings
        if self._lexicon:
            known = progress.recurring, progress.spellings
            recurring, spellings = (with_spellings(each, self._lexicon, by_ink, self._recurring) for each in known)
            progress = replace(progress, recurring=recurring, spellings=spellings)
        if not read and not self.typed:
            return progress
        share = max(_LEAST_TYPED_SHARE, len(self.typed) / (len(self.typed) + len(read) / 2)) * bool(self.typed)
        typed, untyped = shuffled(self.typed, rng), shuffled(read, rng)
        lines = (next(typed if rng.random() < share else untyped) for _ in count())
        steps = self._fitted.learning.steps_a_round * max(len(self.typed) / _LINES_A_ROUND, 1) ** 0.7
        rates = (rate * 0.5**progress.misses for rate in _rates(steps, seconds_left))
        kept = 0.5 if self._few and progress.kept else 1
        weights = self._recogniser.practise(progress.weights, lines, rates, kept, rng, self._check_cancelled)
        return replace(progress, weights=weights)

    def _learns_readings(self, progress: Progress) -> bool:
        """Where much is typed, a first round on that alone gives far better readings to learn from."""
        return bool(self._untyped and (progress.weights or len(self.typed) < MANY_TYPED))

    def _surest(self, progress: Progress) -> tuple[list[TypedImage], list[str]]:
        """Of each page, so that a hard one is not left behind; and all the lines as the ink alone gives them."""
        typed = [text for _, text in self.typed]
        language = self._language and WriterLanguage(self._language, typed, progress.recurring)
        share = min(self._fitted.learning.surest_share + 0.05 * progress.kept, 0.8)
        encode, chosen, by_ink = self._encoder(progress.weights), [], list[str]()
        for page in self._untyped:
            lines = list(encode(page))
            read = sorted(filter(None, (self._read(line, language) for line in lines)), key=lambda each: -each[0])
            chosen += [line for _, line in read[: round(share * len(read))]]
            by_ink += (line.text for line in lines)
        return chosen, by_ink

    def _read(self, line: EncodedLine, language: Language | None) -> tuple[float, TypedImage] | None:
        spikes = decode(line.standard, language, self._fitted.decoding, None, _SEARCH)
        if len(spikes) < _FEWEST_CHARACTERS or line.struck.max() > self._fitted.surely_struck:
            return None
        return statistics.fmean(each.confidence for each in spikes), (line.image, as_text(line.standard, spikes))

    def _encoder(self, weights: bytes) -> Encode:
        encode = self._recogniser.fine_tuned(weights, "").encode if weights else self._recogniser.encode

        def checking(images: Sequence[Grey]) -> Iterator[EncodedLine]:
            for line in encode(images):
                self._check_cancelled()
                yield line

        return checking

    def _usable(self, lines: TypedLines) -> list[TypedImage]:
        spelled = ((image, model_spelling(text)) for image, text in map(self._recogniser.plain, lines))
        frames = self._fitted.geometry.frames
        return [(image, text) for image, text in spelled if 0 < frames_needed(text) <= frames(image)]


def _rates(steps: float, seconds_left: Callable[[], float]) -> Iterator[float]:
    """They rise, and then fall to nothing by the last step or the last second."""
    at_first = max(seconds_left(), 1e-3)
    for step in count():
        if (done := max(step / steps, 1 - seconds_left() / at_first)) >= 1:
            return
        yield min(1, (step + 1) / 5, 2.5 * (1 - done))
