"""Which model files are in use. The shipped ones stand in for any that a chosen folder lacks."""

import hashlib
from functools import cached_property
from pathlib import Path

from htrdesk.domain.errors import FileError, UsageError
from htrdesk.recognise.language_model import language_files
from htrdesk.system.paths import resource
from htrdesk.workflow.options import AUTOMATIC, NO_LANGUAGE


class ModelFiles:
    def __init__(self, folder: Path | None = None) -> None:
        if folder and not any(folder.glob("*.safetensors")):
            raise FileError(folder, "this folder holds no models")
        self.folders = [resource("models"), *([folder] if folder else [])]
        self.by_name = {file.name: file for each in self.folders for file in each.glob("*.safetensors")}

    @cached_property
    def version(self) -> str:
        digest = hashlib.sha256()
        for _, file in sorted(self.by_name.items()):
            try:
                digest.update(file.read_bytes())
            except OSError as error:
                raise FileError.from_system(file, error) from error
        return digest.hexdigest()[:12]

    def check_language(self, code: str) -> None:
        known = sorted({own for folder in self.folders for own in language_files(folder)})
        if code not in (choices := [AUTOMATIC, NO_LANGUAGE, *known]):
            raise UsageError(f"there is no language model for {code!r}: choose from {', '.join(choices)}")
