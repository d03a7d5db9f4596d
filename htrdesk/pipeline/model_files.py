"""Which model files are in use. The shipped ones stand in for any that a chosen folder lacks."""

import hashlib
import re
from functools import cached_property
from pathlib import Path

from htrdesk.document.errors import FileError, UsageError
from htrdesk.models.manifest import STANDARD_FILE, RecogniserManifest, manifest_of
from htrdesk.pipeline.options import AUTOMATIC, NO_LANGUAGE
from htrdesk.recognition.language.language_model import language_files
from htrdesk.system.paths import resource

_NAMES = re.compile(
    r"(segmenter|structure|standard|context|decoder|twin|calibration|(language|words)-[\w-]+)\.safetensors"
)


class ModelFiles:
    def __init__(self, folder: Path | None = None) -> None:
        if folder:
            _check(folder)
        self.folders = [resource("models"), *([folder] if folder else [])]
        self.by_name = {file.name: file for each in self.folders for file in _models_in(each)}

    @cached_property
    def version(self) -> str:
        digest = hashlib.sha256()
        for _, file in sorted(self.by_name.items()):
            try:
                digest.update(file.read_bytes())
            except OSError as error:
                raise FileError.from_system(file, error) from error
        return digest.hexdigest()[:12]

    @cached_property
    def manifest(self) -> RecogniserManifest:
        return manifest_of(self.by_name[STANDARD_FILE], RecogniserManifest())

    def check_language(self, code: str) -> None:
        known = sorted({own for folder in self.folders for own in language_files(folder)})
        if code not in (choices := [AUTOMATIC, NO_LANGUAGE, *known]):
            raise UsageError(f"there is no language model for {code!r}: choose from {', '.join(choices)}")


def _models_in(folder: Path) -> list[Path]:
    return [file for file in folder.glob("*.safetensors") if _NAMES.fullmatch(file.name)]


def _check(folder: Path) -> None:
    names = {file.stem for file in _models_in(folder)}
    if not names:
        raise FileError(folder, "this folder holds no models of htrdesk's")
    if "standard" in names and not names & {"context", "decoder"}:
        missing, found = "context", "standard"
    elif "standard" not in names and (others := names & {"context", "decoder", "twin"}):
        missing, found = "standard", min(others)
    else:
        return
    raise FileError(
        folder, "{}.safetensors only works with the {}.safetensors that was trained with it", found, missing
    )
