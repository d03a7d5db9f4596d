"""Keep each writer's tuned copy of the standard model up with their lines."""

from collections.abc import Callable, Iterable

from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand
from htrdesk.pipeline.options import MOST_TUNING_LINES
from htrdesk.project.project import Project
from htrdesk.project.store.learnings import learnings_in_force, learnt_weights
from htrdesk.project.store.tunings import (
    learnt_spellings,
    lines_last_tuned_on,
    outdated_tunings,
    save_tuning,
    tuned_weights,
    tunings_in_use,
)
from htrdesk.project.store.writers import example_numbers, writers_who_tune
from htrdesk.project.writers.examples import typed_images
from htrdesk.recognition.recogniser import FEWEST_TO_FINE_TUNE, EncodedLine, FineTuned
from htrdesk.system.recent import Recent

_GROWTH = 1.6  # So a writer is tuned at 3, 5, 8, 13, 21 lines and so on.


class WriterTuner:
    def __init__(self, project: Project, engine: Engine) -> None:
        self._project, self._database, self._engine = project, project.database, engine
        self._loaded: Recent[FineTuned] = Recent(4)

    def due(self) -> list[int]:
        """Writers who have many more lines than they were tuned on, have lost or changed one, or have other models."""
        now, before = example_numbers(self._database), lines_last_tuned_on(self._database, self._engine.version)
        outdated = outdated_tunings(self._database, self._engine.version)
        return [
            writer
            for writer in writers_who_tune(self._database)
            if writer in outdated or len(now[writer]) >= max(FEWEST_TO_FINE_TUNE, _GROWTH * len(before.get(writer, ())))
        ]

    def tune(
        self, writer: int, check_cancelled: Callable[[], None] = lambda: None, on_screen: Iterable[EncodedLine] = ()
    ) -> None:
        """`check_cancelled` may raise Cancelled. A tuning that did not help is stored too, so that it is not repeated.

        The lines `on_screen` go through the new weights before those come into use, so that no Enter waits for that.
        """
        with self._database.transaction():
            numbers, examples = example_numbers(self._database)[writer], self._project.examples(writer)
            in_force = writer in learnings_in_force(self._database, self._engine.version)
            learnt = learnt_weights(self._database, writer, self._engine.version) if in_force else b""
        lines = typed_images(self._project, examples[-MOST_TUNING_LINES:], self._engine.geometry, check_cancelled)
        weights = self._engine.recogniser.fine_tune(lines, check_cancelled, learnt) or learnt
        if tuned := weights and self._engine.recogniser.fine_tuned(weights, ""):
            for line in on_screen:
                check_cancelled()
                tuned.read(line)
        with self._database.transaction():
            changed_meanwhile = not set(examples) <= set(self._project.examples(writer))
            save_tuning(self._database, writer, self._engine.version, numbers, weights, changed_meanwhile, in_force)
            if tuned and (tuning := self.in_use().get(writer)):
                tuned.name = str(tuning)
                self._loaded.put(tuning, tuned)

    def in_use(self) -> dict[int, int]:
        """The number of the tuning that each writer is read with."""
        return tunings_in_use(self._database, self._engine.version)

    def hand(self, tuning: int | None) -> Hand:
        """As yet without its typed lines."""
        return Hand(fine_tuned=self.load(tuning), spellings=learnt_spellings(self._database, tuning))

    def load(self, tuning: int | None) -> FineTuned | None:
        if tuning and not self._loaded.get(tuning) and (weights := tuned_weights(self._database, tuning)):
            self._loaded.put(tuning, self._engine.recogniser.fine_tuned(weights, str(tuning)))
        return self._loaded.get(tuning)
