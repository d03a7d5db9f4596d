import json

from PIL import Image

import htrdesk
from htrdesk.cli.main import run_command
from htrdesk.system.paths import resource


def test_every_way_in_reads_a_scan_alike(launch, tmp_path):
    """To the last confidence, which a reduced copy would change even where the text stayed."""
    with Image.open(resource("sample/Sample page.jpg")) as sample:
        sample.resize((2480, 3508)).save(scan := tmp_path / "scan.jpg", dpi=(300, 300))
    app = launch()
    app.drop(scan)
    app.settle()
    app.export(tmp_path / "window", "json")
    project, options = str(tmp_path / "night.htrdesk"), ["--format", "json", "--output"]
    assert run_command(["add", project, str(scan)]) == 0
    assert run_command(["export", project, *options, str(tmp_path / "add")]) == 0
    assert run_command(["transcribe", str(scan), *options, str(tmp_path / "transcribe")]) == 0
    (page,) = htrdesk.transcribe(scan)
    (expected,) = htrdesk.export(page, tmp_path / "api.json")
    assert len(page.lines) > 10 and app.texts() == page.text.splitlines()
    for door in ("window", "add", "transcribe"):
        (file,) = (tmp_path / door).rglob("*.json")
        assert confidences(file) == confidences(expected), door


def confidences(file):
    lines = json.loads(file.read_bytes())["lines"]
    return [(each["text"], each["confidence"]) for line in lines for each in line["characters"]]
