"""The models that a user has trained or imported, each a model folder under its name; and each as one file."""

import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.models.manifest import CONTEXT_FILE, STANDARD_FILE
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.system.archives import open_file, read_member, zip_errors
from htrdesk.system.atomic_write import PRIVATE, write_atomically
from htrdesk.system.output_files import file_stem
from htrdesk.system.paths import own_models, private_folder

MODEL_SUFFIX = ".htrmodel"
_CALIBRATION_FILE = "calibration.safetensors"
_PARTS = STANDARD_FILE, CONTEXT_FILE, _CALIBRATION_FILE


def model_names() -> list[str]:
    return sorted((file.parent.name for file in own_models().glob(f"[!.]*/{STANDARD_FILE}")), key=str.casefold)


def model_folder(name: str) -> Path | None:
    """None where this computer has no model of that name."""
    return own_models() / name if name in model_names() else None


@contextmanager
def new_model(name: str, made_from: ModelFiles | None = None) -> Iterator[tuple[Path, Path]]:
    """A folder to write into, and the one that it then becomes. No other model is replaced."""
    try:
        private_folder(own_models())
        with tempfile.TemporaryDirectory(prefix=".", dir=own_models()) as scratch:
            (draft := Path(scratch, "model")).mkdir()
            if made_from:
                shutil.copyfile(made_from.by_name[_CALIBRATION_FILE], draft / _CALIBRATION_FILE)
            yield draft, (folder := _unused(name))
            draft.rename(folder)
    except OSError as error:
        raise FileError.from_system(own_models(), error) from error


def rename_model(name: str, new_name: str) -> str:
    """Returns the name that it got."""
    try:
        return name if new_name == name else (own_models() / name).rename(_unused(new_name)).name
    except OSError as error:
        raise FileError.from_system(own_models() / name, error) from error


def remove_model(name: str) -> None:
    try:
        shutil.rmtree(own_models() / name)
    except OSError as error:
        raise FileError.from_system(own_models() / name, error) from error


def export_model(name: str, target: Path) -> None:
    """A zip of weights, which has no scan and no text."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for part in _PARTS:
            with open_file(own_models() / name / part) as file:
                archive.writestr(part, file.read())
    write_atomically(target, content.getvalue(), PRIVATE)


def import_model(path: Path) -> str:
    """It takes the file's name, which is returned. It is loaded once, so that a damaged one is never kept."""
    from htrdesk.pipeline.engine import Engine

    with new_model(path.stem) as (draft, folder):
        with open_file(path) as file, zip_errors(path), zipfile.ZipFile(file) as archive:
            if not set(_PARTS) <= set(archive.namelist()):
                raise FileError(path, "this is not a model of htrdesk's")
            parts = {part: read_member(archive, archive.getinfo(part), path) for part in _PARTS}
        for part, content in parts.items():
            (draft / part).write_bytes(content)
        try:
            Engine(draft)
        except FileError as error:
            raise FileError(path, "{}", error) from error
    return folder.name


def _unused(name: str) -> Path:
    stem = file_stem(name).lstrip(".") or "Model"
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    return next(folder for each in names if not (folder := own_models() / each).exists())
