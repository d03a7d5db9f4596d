import re
import shutil
import subprocess
import sys
from pathlib import Path

import docx
import pytest
from drawing import STORY, drawn, error_rate

import htrdesk
from htrdesk.system.paths import resource

MANUAL = Path(__file__).parents[2] / "docs/reference.md"


def test_the_manuals_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("letter.jpg", "another letter.jpg"):
        shutil.copy(resource("sample/Sample page.jpg"), name)
    names = {}
    for example in re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL):
        exec(example, names)
    assert names["page"].lines[1].accepted
    assert docx.Document(*names["files"]).paragraphs[1].text.startswith(STORY[0])
    assert next(Path("texts").iterdir()).read_text("utf-8").splitlines()[1] == STORY[0]
    (other,) = names["pages"]
    assert other.writer == "First hand" and error_rate(other.text.splitlines()[1:], STORY) < 0.05
    assert any(each.context for each in other.lines[2].reading.characters)


def test_importing_loads_nothing_heavy_and_reading_leaves_the_process_as_it_was(tmp_path):
    drawn(STORY[:2])[0].save(tmp_path / "scan.png")
    script = """
import gc, logging, os, sys, warnings
import htrdesk
assert not {"numpy", "torch", "PySide6", "PIL"} & set(sys.modules)
import cv2, torch, PIL.Image
def state():
    return (
        torch.get_num_threads(), torch.is_grad_enabled(), torch.get_rng_state().tolist(), cv2.getNumThreads(),
        dict(os.environ), PIL.Image.MAX_IMAGE_PIXELS, gc.isenabled(), gc.get_threshold(), logging.root.handlers[:],
    )
before = state()
assert len(htrdesk.transcribe(sys.argv[1])[0].lines) == 2
assert state() == before and "PySide6" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "scan.png"], check=True)


def test_mistakes_raise_our_error_and_name_the_cause(tmp_path):
    drawn(STORY[:2])[0].save(scan := tmp_path / "scan.png")
    (page,) = htrdesk.transcribe(scan)
    for mistake, cause in [
        (lambda: htrdesk.transcribe(tmp_path / "missing.png"), "no such file"),
        (lambda: htrdesk.transcribe(scan, language="xx"), "xx"),
        (lambda: htrdesk.type_lines(page, {2: "text"}), "no line 2"),
        (lambda: htrdesk.export(page, tmp_path / "out.xml"), "choose from"),
    ]:
        with pytest.raises(htrdesk.HtrdeskError, match=cause):
            mistake()
