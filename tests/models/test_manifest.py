import json
from dataclasses import replace

import pytest
import safetensors.torch
from drawing import STORY, as_page, drawn, untyped

from htrdesk.document.errors import FileError
from htrdesk.imaging.line_image import LineGeometry
from htrdesk.models.manifest import STANDARD_FILE, Decoding, RecogniserManifest
from htrdesk.models.networks.context_net import ContextNet
from htrdesk.models.networks.reading_nets import ReadingNets
from htrdesk.models.networks.standard_net import StandardNet
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page

TALL = RecogniserManifest(geometry=LineGeometry(64, 44, 16, 8), decoding=Decoding(lm_weight=0.1))


@pytest.fixture
def folder(tmp_path):
    ReadingNets(StandardNet(" abc", 32, 2, 0, TALL), ContextNet(64)).save(tmp_path)
    return tmp_path


def test_a_model_of_another_geometry_and_alphabet_needs_no_other_change(folder, monkeypatch):
    engine, heights = Engine(folder), set()
    encode = engine.recogniser.encode
    monkeypatch.setattr(engine.recogniser, "encode", lambda images: heights.update(map(len, images)) or encode(images))
    image, lines = drawn(STORY[:3])
    page = transcribe_page(engine, replace(as_page(image, untyped(lines, 1)), turns=0), ReadingOptions())
    assert engine.recogniser.manifest == TALL and heights == {64}
    assert page.lines[1].reading and set(page.lines[1].text) <= {*" abc", *STORY[0]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 99}, "newer htrdesk"), ({"kind": "os:system"}, "newer htrdesk"), ({"looks_struck": "x"}, "damaged")],
)
def test_a_manifest_that_cannot_be_followed_is_refused(folder, change, cause):
    with safetensors.safe_open(file := folder / STANDARD_FILE, "pt") as opened:
        manifest = json.loads(opened.metadata()["manifest"]) | change
    file.write_bytes(safetensors.torch.save(safetensors.torch.load_file(file), {"manifest": json.dumps(manifest)}))
    with pytest.raises(FileError, match=cause):
        Engine(folder)
