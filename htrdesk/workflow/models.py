"""The models, loaded together from one folder."""

import hashlib
from pathlib import Path

import torch

from htrdesk.recognise.language_model import load_languages
from htrdesk.recognise.readers import Readers
from htrdesk.segment.line_finder import LineFinder
from htrdesk.system.paths import resource


class Models:
    def __init__(self, folder: Path | None = None, threads: int | None = None) -> None:
        if threads:
            torch.set_num_threads(threads)
        folder = folder or resource("models")
        self.line_finder = LineFinder(folder)
        self.readers = Readers(folder)
        self.languages = load_languages(folder)
        digest = hashlib.sha256()
        for file in sorted(folder.glob("*.safetensors")):
            digest.update(file.read_bytes())
        self.version = digest.hexdigest()[:12]
