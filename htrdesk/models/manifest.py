"""What a model's file says of itself: its kind, the geometry that it reads in, and the constants fitted to it.

The manifest is JSON in the safetensors metadata, so that it cannot be parted from the weights. The defaults here are
those of the first models, whose files have none. Change a value in a model's file, never here.
"""

import json
import math
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, TypeVar, cast

import safetensors

from htrdesk.document.errors import FileError
from htrdesk.imaging.line_image import LineGeometry

FORMAT = 1
SEGMENTER_FILE, STANDARD_FILE, CONTEXT_FILE = (f"{name}.safetensors" for name in ("segmenter", "standard", "context"))
STRUCTURE_FILE = "structure.safetensors"
Record = TypeVar("Record")


@dataclass(frozen=True)
class Decoding:
    lm_weight: float = 0.34
    character_bonus: float = 0.52
    """Offsets the language model's cost for each character, which would favour dropping them."""
    head_start: float = 2.7
    """The ink's own choice counts this much more. That costs some errors, and keeps misspellings as written."""
    more_say: float = 0.9
    """For the language model, in the least clear lines."""
    clear: float = 0.95
    unclear: float = 0.83
    """A line's mean confidence at which it is wholly one or the other."""
    overruled: float = 0.0
    """The ink's confidence from which a character that the language changes always needs checking."""


@dataclass(frozen=True)
class Fusion:
    usual_share: float = 0.75
    """Of the say, for the context model with a long context."""
    half_trusted_at: float = 120
    """Typed characters."""
    drafts_share: float = 0.68
    """More makes fewer errors, but changes more than 1 in 20 of the unusual spellings."""
    prior_weight: float = 12
    misses_forgiven: float = 2.5
    once_fine_tuned: float = 0.6
    """A fine-tuned model has already learnt much of what the context would tell it."""
    once_learnt: float = 0.1
    """One that has learnt a volume reads far better than the shipped encoder, which the context model still uses."""
    unseen: float = 0.05
    unmatched: float = 0.3
    plainly: float = 0.8
    """A typed character is a typo if the two models give it less than the first two, and another more than this."""


@dataclass(frozen=True)
class Legibility:
    """Mean confidences in the letters of some ink."""

    clear: float = 0.8
    not_upside_down: float = 0.68
    readable: float = 0.6
    sideways: float = 0.55
    """For writing that is not the page's way up."""
    sideways_scrap: float = 0.9
    """For such writing that is too short to reach that."""
    scrap: float = 0.65
    """For a line of one letter."""
    one_of_two: float = 0.9
    """For that letter and its rival together."""
    guessed: float = 0.45
    """Letters that are read into the grain of the paper."""
    margin: float = 0.06
    """A smaller difference between two readings may be chance."""


@dataclass(frozen=True)
class FineTuning:
    steps_for_nine_lines: float = 42
    learning_rate: float = 8e-4
    seconds_a_step: float = 0.105
    """Of the thread's own time. A slower computer takes fewer steps."""
    blocks: int = 2
    kept_share: float = 0.7
    """Of the change in each weight: the rest is mostly noise from so few lines."""


@dataclass(frozen=True)
class Learning:
    """Of a volume, by the whole standard model."""

    learning_rate: float = 7e-4
    frames_a_step: int = 1024
    steps_a_round: int = 70
    surest_share: float = 0.6
    """Of a page's untyped lines, whose readings are learnt from."""
    masked_share: float = 0.3
    """Of each line. A student that sees all that its teacher saw learns little more than the teacher's mistakes."""
    steady: float = 11.0
    """A hand that wavers less gains less from its own readings than it would lose with the context model's say."""
    same_hand: float = 0.035
    """The distance between two pages' hand prints, up to which they are surely in one hand."""


@dataclass(frozen=True)
class RecogniserManifest:
    kind: str = "convolutional"
    geometry: LineGeometry = LineGeometry()
    decoding: Decoding = Decoding()
    fusion: Fusion = Fusion()
    legibility: Legibility = Legibility()
    fine_tuning: FineTuning = FineTuning()
    learning: Learning = Learning()
    looks_struck: float = 0.35
    surely_struck: float = 0.85


@dataclass(frozen=True)
class LayoutManifest:
    kind: str = "u-net"
    pitch: float = 8.0
    """Pixels a character at which it works best."""
    reach_unit: float = 10.0
    """Heights are given as the logarithm of their ratio to this many input pixels."""
    faint: float = 0.3
    clear: float = 0.6
    """A line is traced wherever it is faint, if it is clear somewhere."""
    ending: float = 0.5
    writing: float = 0.5
    inserted: float = 0.5
    typed: float = 0.5
    """The chances from which a line ends, a spot is writing, a line is an insertion, and print is typescript."""


def read_manifest(path: Path) -> dict[str, Any]:
    """`settings` are the arguments of the network's class, the alphabet among them."""
    try:
        with safetensors.safe_open(path, "numpy") as file:
            metadata = file.metadata()
        manifest: dict[str, Any] = (
            json.loads(metadata["manifest"]) if "manifest" in metadata else _of_unnumbered(path, metadata["settings"])
        )
        if manifest.pop("format") > FORMAT:
            raise FileError(path, "this model was made by a newer htrdesk; update to use it")
        return manifest | {"settings": dict(manifest["settings"])}
    except FileNotFoundError as error:
        raise FileError(path, "this model file is missing") from error
    except (OSError, safetensors.SafetensorError, KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged(path) from error


def manifest_of(path: Path, defaults: Record) -> Record:
    values = read_manifest(path)
    del values["settings"]
    try:
        return cast(Record, _filled(defaults, values))
    except (TypeError, ValueError, AttributeError) as error:
        raise damaged(path) from error


def damaged(path: Path) -> FileError:
    return FileError(path, "this model file is damaged or of another kind")


def _of_unnumbered(path: Path, text: str) -> dict[str, Any]:
    settings = {name: value for name, value in json.loads(text).items() if value is not None}
    beside = any(path.with_name(f"{name}.safetensors").exists() for name in ("decoder", "twin"))
    published = path.name == STANDARD_FILE and ("head" in settings or beside)
    return {"format": 0, "settings": settings} | ({"kind": "published"} if published else {})


def _filled(defaults: Any, values: Any) -> Any:
    if is_dataclass(defaults) and not isinstance(defaults, type):
        known = {field.name: getattr(defaults, field.name) for field in fields(defaults)}
        return replace(defaults, **{name: _filled(known.get(name), value) for name, value in values.items()})
    if isinstance(values, str) != isinstance(defaults, str) or not (isinstance(values, str) or math.isfinite(values)):
        raise ValueError(values)
    return values
