import ast
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest
from lxml import etree
from PySide6.QtCore import QTranslator

from htrdesk.system.paths import resource

ROOT = Path(__file__).parents[2]


def fields(text):
    return [(form, conversion) for _, name, form, conversion in Formatter().parse(text) if name is not None]


def test_every_string_is_translated_and_compiled(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging/translate.py", folder := tmp_path / "now"], check=True)
    calls = (node for file in (ROOT / "htrdesk/ui").rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes())))
    asked = {
        node.args[0].value for node in calls if isinstance(node, ast.Call) and ast.unparse(node.func)[-3:] == ".tr"
    }
    for language in ("fr", "de"):
        messages, shipped = list(etree.parse(folder / f"htrdesk_{language}.ts").iter("message")), QTranslator()
        assert shipped.load(str(resource(f"translations/htrdesk_{language}.qm")))
        assert asked < {each.findtext("source") for each in messages}
        assert [each.findtext("source") for each in messages if each.find("translation").get("type")] == []
        for each in messages:
            source, own = each.findtext("source"), each.findtext("translation")
            assert fields(own) == fields(source), source
            assert shipped.translate(each.getparent().findtext("name"), source) == own, source


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("fr", "Non ajoutés\xa0: 1\n\n{}: le PDF est abîmé ou incomplet."),
        ("de", "Nicht hinzugefügt: 1\n\n{}: das PDF ist beschädigt oder unvollständig."),
    ],
)
def test_a_translation_reaches_the_messages_about_files(launch, qapp, tmp_path, language, said):
    translator = QTranslator()
    assert translator.load(str(resource(f"translations/htrdesk_{language}.qm"))) and qapp.installTranslator(translator)
    (tmp_path / "{0}.pdf").write_bytes(b"%PDF-1.4 cut")
    app = launch()
    app.drop(tmp_path / "{0}.pdf")
    app.settle()
    qapp.removeTranslator(translator)
    assert app.messages() == [said.format(tmp_path / "{0}.pdf")]
