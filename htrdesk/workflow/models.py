"""The models, loaded together. The shipped ones stand in for any that a chosen folder lacks."""

import hashlib
from pathlib import Path

import torch

from htrdesk.correct.calibration import CALIBRATION_FILE, Calibration
from htrdesk.domain.errors import FileError
from htrdesk.nets.weights import SEGMENTER_FILE, STANDARD_FILE
from htrdesk.recognise.language_model import load_languages
from htrdesk.recognise.readers import Readers
from htrdesk.segment.line_finder import LineFinder
from htrdesk.system.paths import resource


class Models:
    def __init__(self, folder: Path | None = None, threads: int | None = None) -> None:
        if threads:
            torch.set_num_threads(threads)
        if folder and not any(folder.glob("*.safetensors")):
            raise FileError(folder, "this folder holds no models")
        folders = [resource("models"), *([folder] if folder else [])]
        files = {file.name: file for each in folders for file in each.glob("*.safetensors")}
        self.line_finder = LineFinder(files[SEGMENTER_FILE].parent)
        self.readers = Readers(files[STANDARD_FILE].parent)
        self.languages = {code: model for each in folders for code, model in load_languages(each).items()}
        self.calibration = Calibration.load(files[CALIBRATION_FILE])
        digest = hashlib.sha256()
        for _, file in sorted(files.items()):
            digest.update(file.read_bytes())
        self.version = digest.hexdigest()[:12]
