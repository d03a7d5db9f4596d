"""Options that several commands take."""

import argparse
import math
from pathlib import Path

from htrdesk.pipeline.options import AUTOMATIC


def whole_number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def amount(text: str) -> float:
    if not 0 <= float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 up")
    return float(text)


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option(
        "--language", default=AUTOMATIC, metavar="CODE", help="auto, none, or a code such as en (default: %(default)s)"
    )
    add_models_argument(parser)


def add_models_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--models", type=Path, metavar="DIR", help="read with the models in DIR, and the shipped ones for any it lacks"
    )


def add_volume_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("--one-writer", action="store_true", help="all inputs are in one hand: learn it from all of them")
    option(
        "--self-learning",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="learn one writer's hand from their untyped lines too (default: on)",
    )
    option("--learning-minutes", type=amount, metavar="N", help="learn a hand for at most this long (default: 8 to 15)")
    option("--transcript", type=Path, metavar="FILE", help="a text or Word file whose words are placed on the lines")
