"""The models, loaded together."""

import pkgutil
from pathlib import Path
from typing import Any

from htrdesk.document.errors import FileError
from htrdesk.layout.analyser import LayoutAnalyser, StructureAnalyser
from htrdesk.models.manifest import SEGMENTER_FILE, STANDARD_FILE, STRUCTURE_FILE, LayoutManifest, manifest_of
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.recognition.confidence.calibration import CALIBRATION_FILE, Calibration
from htrdesk.recognition.language.language_model import load_languages, shipped_languages
from htrdesk.recognition.recogniser import Recogniser

# A manifest only chooses among these, so that no file can name code to run. Each is imported when it is asked for.
KINDS = {
    "convolutional": "htrdesk.recognition.convolutional:ConvolutionalRecogniser",
    "published": "htrdesk.research.recogniser:PublishedRecogniser",
    "u-net": "htrdesk.layout.line_finder:LineFinder",
    "graph": "htrdesk.layout.structure:Structure",
}


class Engine:
    def __init__(self, folder: Path | None = None) -> None:
        self.files = files = ModelFiles(folder)
        self.version = files.version
        segmenter = files.by_name[SEGMENTER_FILE]
        self.analyser: LayoutAnalyser = _built(manifest_of(segmenter, LayoutManifest()).kind, segmenter)
        self.structure: StructureAnalyser = _built("graph", files.by_name[STRUCTURE_FILE])
        self.recogniser: Recogniser = _built(files.manifest.kind, files.by_name[STANDARD_FILE])
        self.geometry = self.recogniser.manifest.geometry
        self.languages = shipped_languages() | (load_languages(folder) if folder else {})
        self.calibration = Calibration.load(files.by_name[CALIBRATION_FILE])


def _built(kind: str, file: Path) -> Any:
    if kind not in KINDS:
        raise FileError(file, "this model was made by a newer htrdesk; update to use it")
    return pkgutil.resolve_name(KINDS[kind])(file.parent)
