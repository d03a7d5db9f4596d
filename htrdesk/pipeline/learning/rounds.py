"""Learn a volume in rounds. A round that does not read the held-back lines better is taken back."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count

import numpy as np

from htrdesk.document.page import Grey
from htrdesk.document.text import model_spelling
from htrdesk.models.ctc import frames_needed
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.learning.judge import Encode, Judge
from htrdesk.pipeline.learning.lessons import MANY_TYPED, Lessons, TypedLines
from htrdesk.pipeline.learning.progress import Marks, Progress
from htrdesk.recognition.decoding.beam_search import Breadth
from htrdesk.recognition.decoding.decode import as_text, decode
from htrdesk.recognition.language.language_model import Language
from htrdesk.recognition.language.writer_language import WriterLanguage
from htrdesk.recognition.recogniser import EncodedLine, TypedImage, shuffled

_MINUTES_BY_TYPED_LINES = (600, 1500), (8.0, 15.0)
_MOST_MISSES = 2
_ROUNDS_BY_LINES = (100, 700), (3, 8)  # After these a model mostly learns its own mistakes.
_LEAST_TYPED_SHARE = 0.15
_LINES_A_ROUND = 300  # Typed ones. With more, a round is longer.
_SEARCH = Breadth(10, 0.008, 0.01)
_FEWEST_CHARACTERS = 5


def learn(
    engine: Engine,
    lessons: Lessons,
    language: Language | None,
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
    most_rounds = np.interp(len(lessons.typed) + sum(map(len, lessons.untyped)), *_ROUNDS_BY_LINES)
    while not progress.finished:
        weights = learner.after_a_round(progress, left)
        if (marks := learner.marks(weights)).improve_on(progress.now):
            progress = replace(progress, weights=weights, kept=progress.kept + 1, misses=0, now=marks)
        else:
            progress = replace(progress, misses=progress.misses + 1)
        rounds, used = progress.rounds + 1, seconds - left()
        enough = rounds >= most_rounds and len(lessons.typed) < _LINES_A_ROUND
        finished = enough or progress.misses >= _MOST_MISSES or left() < 0.6 * used / rounds
        yield (progress := replace(progress, rounds=rounds, seconds=used, finished=finished))


def untaught(engine: Engine, lessons: Lessons, check_cancelled: Callable[[], None]) -> Progress:
    marks = _Learner(engine, lessons, None, check_cancelled).marks(b"")
    return Progress(before=marks, now=marks)


class _Learner:
    def __init__(
        self, engine: Engine, lessons: Lessons, language: Language | None, check_cancelled: Callable[[], None]
    ) -> None:
        self._recogniser, self._check_cancelled, self._untyped = engine.recogniser, check_cancelled, lessons.untyped
        self._fitted = engine.recogniser.manifest
        self.typed, held = self._usable(lessons.typed), self._usable(lessons.held_typed)
        self._judge = Judge(replace(lessons, held_typed=held), language, engine.geometry)
        self._language = language and WriterLanguage(language, [text for _, text in self.typed])
        self._readings: tuple[bytes, list[TypedImage]] | None = None

    def marks(self, weights: bytes) -> Marks:
        return self._judge.marks(self._encoder(weights))

    def after_a_round(self, progress: Progress, seconds_left: Callable[[], float]) -> bytes:
        rng, untaught = np.random.default_rng(progress.rounds), not progress.weights
        # Where much is typed, a first round on that alone gives far better readings to learn from.
        read = [] if untaught and len(self.typed) >= MANY_TYPED else self._surest(progress.weights, progress.kept)
        if not read and not self.typed:
            return progress.weights
        share = max(_LEAST_TYPED_SHARE, len(self.typed) / (len(self.typed) + len(read) / 2)) * bool(self.typed)
        typed, untyped = shuffled(self.typed, rng), shuffled(read, rng)
        lines = (next(typed if rng.random() < share else untyped) for _ in count())
        steps = self._fitted.learning.steps_a_round * max(len(self.typed) / _LINES_A_ROUND, 1) ** 0.7
        rates = (rate * 0.5**progress.misses for rate in _rates(steps, seconds_left))
        return self._recogniser.practise(progress.weights, lines, rates, rng, self._check_cancelled)

    def _surest(self, weights: bytes, rounds: int) -> list[TypedImage]:
        """Of each page, so that a hard page, or one in another script, is not left behind."""
        if self._readings is None or self._readings[0] != weights:
            encode, chosen = self._encoder(weights), []
            for page in self._untyped:
                read = sorted(filter(None, map(self._read, encode(page))), key=lambda each: -each[0])
                share = min(self._fitted.learning.surest_share + 0.05 * rounds, 0.8)
                chosen += [line for _, line in read[: round(share * len(read))]]
            self._readings = weights, chosen
        return self._readings[1]

    def _read(self, line: EncodedLine) -> tuple[float, TypedImage] | None:
        spikes = decode(line.standard, self._language, self._fitted.decoding, None, _SEARCH)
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
