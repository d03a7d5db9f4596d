"""`htrdesk train`."""

import argparse
from pathlib import Path

from htrdesk.cli.arguments import whole_number
from htrdesk.domain.errors import HtrdeskError
from htrdesk.system.paths import resource


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option(
        "models",
        choices=["segmenter", "readers", "language", "calibration"],
        help="'readers' trains the standard and the context-driven model together",
    )
    option("corpus", type=Path, metavar="GROUND_TRUTH", help="a folder of PAGE or ALTO files, a sub-folder a writer")
    option(
        "--output", type=Path, required=True, metavar="DIR", help="for models, logs and the checkpoint to resume from"
    )
    option(
        "--material", type=Path, metavar="DIR", help="fonts and texts for synthetic lines (default: a built-in font)"
    )
    option(
        "--init",
        type=Path,
        nargs="?",
        const=resource("models"),
        metavar="DIR",
        help="start from the shipped weights, or from those in DIR",
    )
    option("--steps", type=whole_number, default=10_000, help="length of the whole run (default: %(default)s)")
    option("--learning-rate", type=float, default=2e-3, metavar="RATE", help="at its peak (default: %(default)s)")
    option("--seed", type=whole_number, default=0, help="(default: %(default)s)")
    option("--threads", type=whole_number, default=1, help="CPU threads for the networks (default: %(default)s)")
    option(
        "--workers", type=whole_number, default=0, help="extra processes that prepare batches (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> int:
    import cv2
    import torch

    try:
        from htrdesk.training import recipes
        from htrdesk.training.loop import Schedule
    except ImportError as error:
        raise HtrdeskError(f"Training needs htrdesk's 'train' extra to be installed ({error}).") from error

    torch.set_num_threads(max(arguments.threads, 1))
    cv2.setNumThreads(1)
    schedule = Schedule(arguments.steps, arguments.learning_rate, arguments.seed, arguments.workers)
    recipe = getattr(recipes, f"train_{arguments.models}")
    recipe(recipes.Run(arguments.corpus, arguments.output, arguments.material, arguments.init, schedule))
    return 0
