"""Search for the optimiser and its settings with Optuna, by short runs judged on held-back writers."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import optuna
from optuna.storages.journal import JournalFileBackend, JournalFileOpenLock
from tqdm import tqdm

from htrdesk.document.errors import HtrdeskError
from htrdesk.models.optimiser import OPTIMISERS
from htrdesk.training.loop import Task, train
from htrdesk.training.schedule import Schedule


def search(make_task: Callable[[], Task[Any]], schedule: Schedule, output: Path, trials: int) -> None:
    """Each trial has a folder of its own. A search that is run again carries on, up to `trials` in all."""
    output.mkdir(parents=True, exist_ok=True)
    log = str(output / "search.log")
    journal = JournalFileBackend(log, JournalFileOpenLock(log))
    study = optuna.create_study(
        storage=optuna.storages.JournalStorage(journal), study_name="htrdesk", load_if_exists=True
    )
    study.sampler = optuna.samplers.TPESampler(seed=schedule.seed + len(study.trials), n_startup_trials=5)

    def error_rate(trial: optuna.Trial) -> float:
        tried = replace(
            schedule,
            optimiser=trial.suggest_categorical("optimiser", OPTIMISERS),
            learning_rate=trial.suggest_float("learning-rate", 5e-5, 5e-3, log=True),
            weight_decay=trial.suggest_float("weight-decay", 1e-3, 0.3, log=True),
            sharpness=trial.suggest_categorical("sharpness", [0.0, 0.05]),
        )
        figures = train(make_task(), tried, output / f"trial-{trial.number}")
        if not figures:
            raise HtrdeskError("A search needs more writers: none of these is held back to judge it by.")
        return sum(figures.values()) / len(figures)

    study.optimize(error_rate, trials - len(study.get_trials(states=[optuna.trial.TrialState.COMPLETE])))
    options = " ".join(
        f"--{name} {value if isinstance(value, str) else f'{value:.2g}'}" for name, value in study.best_params.items()
    )
    tqdm.write(f"Best: {output / f'trial-{study.best_trial.number}'}, at {study.best_value:.2f}, with {options}")
