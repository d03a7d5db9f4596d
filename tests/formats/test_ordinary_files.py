import io
import unicodedata
import zipfile

import docx
import numpy as np
import pillow_heif
import pytest
from drawing import STORY, drawn, save_with_layout
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject

from htrdesk.document.errors import FileError, PassedOver
from htrdesk.formats.exports.pdf import _to_pdf
from htrdesk.formats.inputs import Input, open_inputs
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.formats.scans.scan_file import read_scan
from htrdesk.pipeline.model_files import ModelFiles
from htrdesk.system import archives

IMAGE = drawn(STORY[:1], mode="RGB")[0]
PAGE = """<PcGts><Metadata>{metadata}</Metadata><Page imageFilename="{scan}" imageWidth="1100" imageHeight="242">
<TextRegion>{lines}</TextRegion></Page></PcGts>"""
ALTO = """<alto><Description><sourceImageInformation><fileName>scan.png</fileName></sourceImageInformation>
</Description><Layout><Page WIDTH="1100" HEIGHT="242">{}</Page></Layout></alto>"""


def page_line(text="one two", equiv="", words="", custom=""):
    shape = '<Baseline points="70,110 900,110"/>'
    return (
        f'<TextLine custom="{custom}">{shape}{words}<TextEquiv {equiv}><Unicode>{text}</Unicode></TextEquiv></TextLine>'
    )


def alto_line(inside, attributes=""):
    return f'<TextLine BASELINE="70 110 900 110" {attributes}>{inside}</TextLine>'


def page(lines=None, scan="scan.png", metadata=""):
    return PAGE.format(lines=lines or page_line(), scan=scan, metadata=metadata)


def loaded(folder, content):
    IMAGE.save(folder / "scan.png")
    (folder / "scan.xml").write_text(content, "utf-8")
    return layout_loaders(folder / "scan.xml")[0]()


def as_bytes(kind, **options):
    IMAGE.save(buffer := io.BytesIO(), kind, **options)
    return buffer.getvalue()


def word_file(*pictures):
    document = docx.Document()
    for picture in pictures:
        document.add_picture(io.BytesIO(picture))
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def is_the_image(picture):
    return np.abs(np.asarray(Image.fromarray(picture).convert("L"), int) - IMAGE.convert("L")).mean() < 3


@pytest.mark.parametrize("in_zip", [False, True])
def test_every_file_of_a_folder_is_read_or_named(tmp_path, in_zip):
    pillow_heif.from_pillow(IMAGE).save(heic := io.BytesIO())
    read = {"a.gif": as_bytes("GIF"), "b.avif": as_bytes("AVIF", speed=10), "c.jfif": as_bytes("JPEG")}
    read |= {"d.hif": heic.getvalue(), "e.docx": word_file(as_bytes("PNG")), "f": as_bytes("PNG")}
    failed = {"g.djvu": b"AT&TFORM\0\0\0\0DJVU", "h.jxl": b"\xff\x0a..", "i.jpg": b"no picture", "j.png": b""}
    passed = {"k.txt": b"notes", "l.docx": word_file(), "mets.xml": b"<mets/>", ".m.png": as_bytes("PNG")}
    files = read | failed | passed | dict.fromkeys((".DS_Store", "Thumbs.db", "._a.gif", "~$e.docx"), b"litter")
    (folder := tmp_path / "class").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    results = {each.path.name: each for each in open_inputs([zipped(tmp_path / "a.zip", files) if in_zip else folder])}
    kinds = {
        name: isinstance(each, Input) or ("note" if isinstance(each, PassedOver) else "failure")
        for name, each in results.items()
    }
    assert kinds == dict.fromkeys(read, True) | dict.fromkeys(failed, "failure") | dict.fromkeys(passed, "note")
    assert all(is_the_image(load().picture()) for name in read for load in results[name].pages)
    assert "DjVu files; save it as" in str(results["g.djvu"]) and "JPEG XL" in str(results["h.jxl"])


def test_a_damaged_heic_fails_alone(tmp_path):
    pillow_heif.from_pillow(IMAGE).save(heic := io.BytesIO())
    (tmp_path / "cut.heic").write_bytes(heic.getvalue()[:600])
    with pytest.raises(FileError, match="damaged"):
        read_scan(tmp_path / "cut.heic")


def test_what_word_crops_from_a_picture_stays_out(tmp_path):
    document = docx.Document(io.BytesIO(word_file(as_bytes("PNG"))))
    (blip,) = document.element.iter("{*}blip")
    blip.addnext(blip.makeelement(blip.tag.replace("blip", "srcRect"), r="50000"))
    document.save(tmp_path / "a.docx")
    assert read_scan(tmp_path / "a.docx", 0).size == (550, 242)


def test_a_zip_of_layouts_is_read_in_place_and_no_name_leads_out_of_it(tmp_path):
    IMAGE.save(tmp_path / "outside.png")
    files = {"doc/scan.png": as_bytes("PNG"), "doc/page/1.xml": page(), "../../up.png": as_bytes("PNG")}
    path = zipped(tmp_path / "export.zip", files | {"2.xml": page(scan="../outside.png")})
    stray, layout, up = open_inputs([path])
    assert (layout.name, layout.pages[0]().lines[0].text, up.name) == ("doc/page/1", "one two", "up")
    with pytest.raises(FileError, match="not beside it"):
        stray.pages[0]()
    assert sorted(each.name for each in tmp_path.iterdir()) == ["export.zip", "outside.png"]


def test_a_zip_past_the_limits_or_cut_short_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MOST_MEMBER_MEGABYTES", 1)
    (error,) = open_inputs([path := zipped(tmp_path / "a.zip", {"a.png": bytes(2_000_000)})])
    assert "unpacks to more than 1 MB" in str(error)
    path.write_bytes(path.read_bytes()[:-30])
    assert "damaged or cut short" in str(*open_inputs([path]))


@pytest.mark.parametrize(
    ("named", "place"),
    [
        ("OCR-D-IMG/1.png", "OCR-D-IMG/1.png"),
        ("1.png", "images/1.png"),
        ("1.tif", "xml/img/1.PNG"),
        ("été.png", unicodedata.normalize("NFD", "xml/été.png")),
        (unicodedata.normalize("NFD", "Été/été.png"), "été/été.png"),
        ("https://example.org/media/a%20b.png?size=full", "a b.png"),
    ],
)
def test_a_layouts_scan_is_found_where_tools_put_it_and_is_not_read_twice(tmp_path, named, place):
    for path in (tmp_path / "xml/layout.xml", tmp_path / place):
        path.parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / "xml/layout.xml").write_text(page(scan=named), "utf-8")
    IMAGE.save(tmp_path / place, "PNG")
    (only,) = open_inputs([tmp_path])
    assert only.pages[0]().scan.samefile(tmp_path / place)


def test_another_volumes_scan_of_the_same_name_is_not_taken(tmp_path):
    for volume in "12":
        save_with_layout(tmp_path / volume, *drawn(STORY[:1]))
    (tmp_path / "2/scan.png").unlink()
    with pytest.raises(FileError, match="not beside it"):
        layout_loaders(tmp_path / "2/scan.xml")[0]()


WORDS = "".join(f'<Word><TextEquiv conf="0.7"><Unicode>{word}</Unicode></TextEquiv></Word>' for word in ("one", "two"))
STRINGS = '<String CONTENT="one" WC="0.7"/><String CONTENT="two" WC="0.95"/>'


@pytest.mark.parametrize(
    ("content", "typed"),
    [
        (page(), True),
        (page(page_line(equiv='conf="0.7"')), False),
        (page(page_line(words=WORDS)), False),
        (page(page_line(words=WORDS.replace("one", "ome"))), True),
        (page(page_line(equiv='conf="0.7"'), metadata='<TranskribusMetadata status="IN_PROGRESS"/>'), False),
        (page(page_line(equiv='conf="0.7"'), metadata='<TranskribusMetadata status="GT"/>'), True),
        (ALTO.format(alto_line(STRINGS)), False),
        (ALTO.format(alto_line(STRINGS, 'CS="true"')), True),
        (ALTO.format(alto_line('<String CONTENT="one two"/>')), True),
    ],
)
def test_text_with_a_confidence_is_a_machines_unless_a_person_checked_it(tmp_path, content, typed):
    (line,) = loaded(tmp_path, content).lines
    assert (line.text, line.accepted, line.transcript is not None, line.is_to_be_read) == (
        "one two",
        typed,
        typed,
        False,
    )


def test_lines_keep_their_order_and_their_hyphens_whatever_their_parent(tmp_path):
    lines = (page_line(str(index), custom=f"readingOrder {{index:{index};}}") for index in (0, 2, 1))
    assert [line.text for line in loaded(tmp_path, page("".join(lines))).lines] == ["0", "1", "2"]
    first, second, third = (
        alto_line(f'<String CONTENT="{text}"/><HYP CONTENT="-"/>') for text in ("sum-", "mer", "x¬")
    )
    blocks = f"<TextBlock><TextBlock>{first}</TextBlock></TextBlock><ComposedBlock>{second}</ComposedBlock>{third}"
    assert [line.text for line in loaded(tmp_path, ALTO.format(blocks)).lines] == ["sum-", "mer-", "x¬"]


def test_a_fax_is_read_in_its_true_shape(tmp_path):
    IMAGE.resize((1100, 121)).save(tmp_path / "fax.tif", dpi=(200, 100))
    fax = read_scan(tmp_path / "fax.tif")
    assert (fax.size, fax.picture().shape[:2]) == ((1100, 242), (242, 1100))


def test_ink_in_a_form_field_is_drawn(tmp_path):
    pdf, look = PdfWriter(), DecodedStreamObject()
    look.set_data(b"0 0 50 50 re f")
    look.update(_to_pdf({"/Subtype": "/Form", "/BBox": [0, 0, 50, 50]}))
    field = {"/Subtype": "/Widget", "/FT": "/Btn", "/Ff": 65536, "/T": "ink", "/F": 4, "/Rect": [0, 0, 50, 50]}
    widget = pdf._add_object(_to_pdf(field | {"/AP": {"/N": pdf._add_object(look)}}))
    pdf.add_blank_page(100, 100).update(_to_pdf({"/Annots": [widget]}))
    pdf.root_object.update(_to_pdf({"/AcroForm": {"/Fields": [widget]}}))
    pdf.write(tmp_path / "form.pdf")
    assert (read_scan(tmp_path / "form.pdf", 0).picture() < 100).mean() == pytest.approx(0.25, abs=0.02)


@pytest.mark.parametrize(
    ("names", "cause"),
    [(["context"], "only works with"), (["standard"], "only works with"), (["llama"], "no models"), ([], "no models")],
)
def test_half_a_pair_of_models_or_none_is_refused(tmp_path, names, cause):
    for name in names:
        (tmp_path / f"{name}.safetensors").touch()
    with pytest.raises(FileError, match=cause):
        ModelFiles(tmp_path)


def test_an_unrelated_file_does_not_change_the_models_version(tmp_path):
    shipped = ModelFiles()
    (tmp_path / "segmenter.safetensors").write_bytes(shipped.by_name["segmenter.safetensors"].read_bytes())
    (tmp_path / "llama.safetensors").write_bytes(b"other")
    assert ModelFiles(tmp_path).version == shipped.version
