import subprocess
import sys
from pathlib import Path

from lxml import etree
from PySide6.QtCore import QTranslator

FRENCH = {"the PDF is damaged or cut short": "le PDF est abîmé", "Could not be added: {}": "Non ajoutés : {}"}


def test_a_translation_reaches_the_window_and_its_messages_about_files(launch, qapp, tmp_path):
    script, source = Path(__file__).parents[2] / "packaging/extract_strings.py", tmp_path / "fr.ts"
    subprocess.run([sys.executable, script, source], check=True)
    tree = etree.parse(source)
    assert {"the project is already open in another window", "the image is larger than {} megapixels"} < set(
        tree.xpath("//source/text()")
    )
    for english, french in FRENCH.items():
        (translation,) = tree.xpath("//message[source = $text]/translation", text=english)
        translation.text = french
    tree.write(source)
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), source], check=True)
    translator = QTranslator()
    assert translator.load(str(source.with_suffix(".qm"))) and qapp.installTranslator(translator)
    (tmp_path / "{0}.pdf").write_bytes(b"%PDF-1.4 cut")
    app = launch()
    app.drop(tmp_path / "{0}.pdf")
    app.settle()
    qapp.removeTranslator(translator)
    assert app.messages() == [f"Non ajoutés : 1\n\n{tmp_path / '{0}.pdf'}: le PDF est abîmé."]
