"""`htrdesk train`."""

import argparse
from functools import partial
from pathlib import Path

from htrdesk.cli.arguments import amount, whole_number
from htrdesk.document.errors import HtrdeskError, UsageError
from htrdesk.system.paths import resource


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option(
        "models",
        choices=["segmenter", "structure", "readers", "language", "calibration", "pack"],
        help="'readers' trains the standard and the context-driven model together; 'pack' cuts their lines once",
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
    option("--shares", type=Path, metavar="FILE", help="how often to draw from each folder and language, in TOML")
    option("--steps", type=whole_number, default=10_000, help="length of the whole run (default: %(default)s)")
    option("--minutes", type=amount, metavar="N", help="of processor time to train for, in place of --steps")
    option("--learning-rate", type=amount, default=2e-3, metavar="RATE", help="at its peak (default: %(default)s)")
    option("--optimiser", choices=["muon", "adamw", "rmsprop"], default="muon", help="(default: %(default)s)")
    option("--weight-decay", type=amount, default=0.08, metavar="RATE", help="(default: %(default)s)")
    option(
        "--sharpness",
        type=amount,
        metavar="RADIUS",
        help="of sharpness-aware minimisation (default: 0.05 with the transformer head, or else 0)",
    )
    option("--seed", type=whole_number, default=0, help="(default: %(default)s)")
    option("--processes", type=whole_number, default=1, help="CPU cores that take steps at once (default: %(default)s)")
    option("--threads", type=whole_number, default=1, help="CPU threads for the networks (default: %(default)s)")
    option(
        "--workers", type=whole_number, default=0, help="extra processes that prepare batches (default: %(default)s)"
    )
    option = parser.add_argument_group("for the readers").add_argument
    option(
        "--context",
        nargs="+",
        choices=["matcher", "decoder"],
        default=["matcher"],
        help="the context-driven models: the shipped kind, the published kind, or both (default: matcher)",
    )
    option(
        "--twin", action="store_true", help="add the decoder's no-context twin, to read in the standard model's place"
    )
    option("--head", choices=["tcn", "bilstm", "bigru", "transformer"], help="add this head to the standard model")
    option("--size", choices=["small", "published"], default="small", help="of new networks (default: %(default)s)")
    option(
        "--grow",
        type=whole_number,
        nargs=2,
        metavar=("SHAPE_BLOCKS", "BLOCKS"),
        help="deepen the encoder to this many blocks over the image and along the line, keeping what it knows",
    )
    option("--freeze-encoder", action="store_true", help="train only the head, decoder or twin")
    option("--polish", action="store_true", help="with --init, for a short run on the data that the models know")
    option(
        "--search",
        type=whole_number,
        default=0,
        metavar="N",
        help="make N runs, to find the best optimiser and settings",
    )


def run(arguments: argparse.Namespace) -> int:
    import cv2
    import torch

    try:
        from htrdesk.pipeline.model_files import ModelFiles
        from htrdesk.training import recipes
        from htrdesk.training.architectures import Architecture
        from htrdesk.training.data.shares import Shares
        from htrdesk.training.schedule import Schedule

        if arguments.search:
            from htrdesk.research.hyper_parameters import search
    except ImportError as error:
        raise HtrdeskError(
            f"This needs htrdesk's '{'search' if arguments.search else 'train'}' extra, installed with pip ({error})."
        ) from error

    torch.set_num_threads(max(arguments.threads, 1))
    cv2.setNumThreads(1)
    usual_sharpness = 0.05 if arguments.head == "transformer" else 0
    schedule = Schedule(
        arguments.steps,
        arguments.learning_rate,
        arguments.seed,
        arguments.workers,
        arguments.minutes,
        arguments.optimiser,
        arguments.weight_decay,
        usual_sharpness if arguments.sharpness is None else arguments.sharpness,
        max(arguments.processes, 1),
    )
    grow = arguments.grow and tuple(arguments.grow)
    parts = tuple(arguments.context), arguments.twin, arguments.head, arguments.size, arguments.freeze_encoder
    published = parts != (("matcher",), False, None, "small", False)
    if arguments.models != "readers" and (arguments.search or arguments.polish or grow or published):
        raise UsageError("the options for the readers do not apply to the other models")
    if arguments.polish and (not arguments.init or grow or published):
        raise UsageError("--polish needs --init, and takes no other architecture")
    architecture = Architecture(grow)
    if published or (arguments.init and ModelFiles(arguments.init).manifest.kind == "published"):
        from htrdesk.research.architectures import PublishedArchitecture

        architecture = PublishedArchitecture(grow, *parts)
    recipe = getattr(recipes, f"train_{arguments.models}")
    recipe(
        recipes.Run(
            arguments.corpus,
            arguments.output,
            arguments.material,
            arguments.init,
            schedule,
            architecture,
            partial(search, trials=arguments.search) if arguments.search else None,
            arguments.polish,
            Shares.load(arguments.shares) if arguments.shares else Shares(),
        )
    )
    return 0
