"""How long a run lasts, and how it descends."""

from dataclasses import dataclass

from htrdesk.models.optimiser import WEIGHT_DECAY

_WARM_UP_STEPS = 100
_DECAYING_SHARE = 0.8


@dataclass(frozen=True)
class Schedule:
    steps: int
    learning_rate: float
    seed: int = 0
    workers: int = 0
    minutes: float | None = None
    """Of processor time. Where given, it sets the run's length in place of `steps`."""
    optimiser: str = "muon"
    weight_decay: float = WEIGHT_DECAY
    sharpness: float = 0
    """The radius of sharpness-aware minimisation, which 0 turns off."""
    processes: int = 1
    """That take steps at once, on a CPU."""

    def progress(self, steps: int, seconds: float) -> float:
        return seconds / (60 * self.minutes) if self.minutes else steps / self.steps if self.steps else 1

    def rate_at(self, step: int, progress: float) -> float:
        warm = max((step + 1) / _WARM_UP_STEPS, 10 * progress if self.minutes else 10 * (step + 1) / self.steps)
        return self.learning_rate * min(1, warm, (1 - progress) / _DECAYING_SHARE)
