"""The models, loaded together."""

import gc
from pathlib import Path

import cv2
import torch

from htrdesk.layout.line_finder import LineFinder
from htrdesk.models.weights import SEGMENTER_FILE, STANDARD_FILE
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.recognition.confidence.calibration import CALIBRATION_FILE, Calibration
from htrdesk.recognition.language.language_model import load_languages
from htrdesk.recognition.recogniser import Recogniser
from htrdesk.system.native_libraries import keep_freed_memory


class Engine:
    def __init__(self, folder: Path | None = None, threads: int | None = None) -> None:
        keep_freed_memory()
        if threads:
            torch.set_num_threads(threads)
            cv2.setNumThreads(threads)
        self.files = files = ModelFiles(folder)
        self.version = files.version
        self.line_finder = LineFinder(files.by_name[SEGMENTER_FILE].parent)
        self.recogniser = Recogniser(files.by_name[STANDARD_FILE].parent)
        self.languages = {code: model for each in files.folders for code, model in load_languages(each).items()}
        self.calibration = Calibration.load(files.by_name[CALIBRATION_FILE])
        gc.freeze()  # Otherwise each full collection walks all of torch's objects, and stalls the window.
