"""Train a whole set of models from nothing, as the shipped ones were.

    python packaging/train_models.py GROUND_TRUTH FOLDER [--hours N]

The models end in FOLDER/models. Run the same command again to resume.
"""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
# The kind, its share of the time, whether it builds on the models so far, and its own options.
STAGES = (
    ("language", 0, False, ""),
    ("structure", 0.002, False, "--learning-rate 3e-3"),
    ("segmenter", 0.07, False, "--learning-rate 3e-3"),
    ("readers", 0.05, False, ""),
    ("readers", 0.22, True, "--learning-rate 1.3e-3"),
    ("readers", 0.27, True, "--learning-rate 1e-3 --grow 2 12"),
    ("segmenter", 0.19, True, "--learning-rate 1e-3 --weight-decay 0.04"),
    ("readers", 0.178, True, "--learning-rate 8e-4"),
    ("readers", 0.02, True, "--learning-rate 1.4e-4 --polish"),
    ("calibration", 0, True, ""),
)


def train_all(truth: Path, folder: Path, hours: float, material: Path) -> None:
    (models := folder / "models").mkdir(parents=True, exist_ok=True)
    for number, (kind, share, goes_on, options) in enumerate(STAGES, 1):
        stage = folder / f"{number}-{kind}"
        if not (stage / "done").exists():
            words = [kind, truth, "--output", stage, "--material", material, "--shares", HERE / "shares.toml"]
            words += ["--seed", number, *["--minutes", 60 * hours * share] * bool(share), *["--init", models] * goes_on]
            subprocess.run([sys.executable, "-m", "htrdesk", "train", *map(str, words), *options.split()], check=True)
            (stage / "done").touch()
        for file in stage.glob("*.safetensors"):
            shutil.copy(file, models)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("truth", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hours", type=float, default=21, help="of processor time in the networks (default: 21)")
    parser.add_argument("--material", type=Path, help="fonts and texts, if they have been fetched already")
    given = parser.parse_args()
    material = given.material or given.folder / "material"
    if not given.material and not (material / "done").exists():
        for script in ("fetch_fonts.py", "fetch_texts.py"):
            subprocess.run([sys.executable, HERE / script, material], check=True)
        (material / "done").touch()
    train_all(given.truth, given.folder, given.hours, material)
