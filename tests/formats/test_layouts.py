import random
from urllib.parse import quote

import pytest
from drawing import STORY, drawn, save_with_layout
from PIL import Image

from htrdesk.document.errors import FileError
from htrdesk.formats.layouts.layout_file import layout_loaders

PAGE = """<?xml version="1.0" encoding="UTF-8"?>
<PcGts xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15">
<Page imageFilename="scan.png" imageWidth="400" imageHeight="200"><TextRegion id="r"><TextLine id="a">
<Coords points="10,20 310,20 310,60 10,60"/><Baseline points="10,50 310,50"/>
<TextEquiv><Unicode>l'été ſec</Unicode></TextEquiv></TextLine></TextRegion></Page></PcGts>"""
ALTO = """<?xml version="1.0" encoding="UTF-8"?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#"><Description><MeasurementUnit>pixel</MeasurementUnit>
<sourceImageInformation><fileName>scan.png</fileName></sourceImageInformation></Description>
<Layout><Page ID="p" WIDTH="400" HEIGHT="200"><PrintSpace><TextBlock ID="b">
<TextLine ID="a" HPOS="10" VPOS="20" WIDTH="300" HEIGHT="40" BASELINE="10 50 310 50">
<String CONTENT="l'été"/><SP/><String CONTENT="ſec"/></TextLine></TextBlock></PrintSpace></Page></Layout></alto>"""
WORDS = "".join(f"<Word><TextEquiv><Unicode>{word}</Unicode></TextEquiv></Word>" for word in ("l'été", "ſec"))
TENTHS = 'HPOS="20" VPOS="40" WIDTH="600" HEIGHT="80" BASELINE="100"'
AS_WRITTEN = {
    "PAGE": PAGE,
    "PAGE 2013": PAGE.replace("2019-07-15", "2013-07-15"),
    "extra elements": PAGE.replace("<Page ", "<TranskribusMetadata docId='1'/><!-- x --><Page ").replace(
        "<Coords", "<Odd/><Coords"
    ),
    "an empty line": PAGE.replace("</TextRegion>", "<TextLine><Coords points=''/></TextLine></TextRegion>"),
    "spaces between numbers": PAGE.replace("10,50 310,50", "10 50 310 50"),
    "negative and fractional": PAGE.replace("10,20 310,20", "-3,-2.5 310.4,20").replace("10,50 ", "10.2,50.1 "),
    "only a box": PAGE.replace('<Baseline points="10,50 310,50"/>', ""),
    "only a baseline": PAGE.replace('<Coords points="10,20 310,20 310,60 10,60"/>', ""),
    "one-point baseline": PAGE.replace("10,50 310,50", "10,50"),
    "words": PAGE.replace("<TextEquiv><Unicode>l'été ſec</Unicode></TextEquiv>", WORDS),
    "prefix": PAGE.replace("</", "[")
    .replace("<", "<p:")
    .replace("[", "</p:")
    .replace("<p:?", "<?")
    .replace("xmlns", "xmlns:p"),
    "decomposed": PAGE.replace("é", "e\u0301"),
    "byte-order mark": "\ufeff" + PAGE,
    "UTF-16": PAGE.replace("UTF-8", "UTF-16").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + PAGE.replace("UTF-8", "UTF-16")).encode("utf-16-be"),
    "another extension": PAGE.replace("scan.png", "scan.tif"),
    "a Windows path": PAGE.replace("scan.png", r"C:\Users\me\scan.png"),
    "ALTO": ALTO,
    "ALTO 2": ALTO.replace("ns-v4", "ns-v2").replace("10 50 310 50", "50"),
    "ALTO with commas": ALTO.replace("10 50 310 50", "10,50 310,50"),
    "ALTO with only a box": ALTO.replace(' BASELINE="10 50 310 50"', ""),
    "ALTO in tenths of a millimetre": ALTO.replace("pixel", "mm10")
    .replace('"400" HEIGHT="200"', '"800" HEIGHT="400"')
    .replace('HPOS="10" VPOS="20" WIDTH="300" HEIGHT="40" BASELINE="10 50 310 50"', TENTHS),
}


def load(folder, content, inside=""):
    Image.new("L", (400, 200), "white").save(folder / "scan.png")
    path = folder / inside / "layout.xml"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return layout_loaders(path)[0]()


@pytest.mark.parametrize("inside", ["", "page"])
@pytest.mark.parametrize("name", AS_WRITTEN)
def test_files_as_other_programs_write_them(tmp_path, name, inside):
    (line,) = load(tmp_path, AS_WRITTEN[name], inside).lines
    assert (line.id, line.transcript, line.accepted) == ("a", "l'été ſec", True)
    assert [*line.baseline[0], *line.baseline[-1]] == pytest.approx([10, 50, 310, 50], abs=1)
    assert len(line.outline) >= 4


def test_an_escaped_path_does_not_lead_out_of_the_usual_folders(tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    Image.new("L", (400, 200)).save(elsewhere / "scan.png")
    named = quote(str(elsewhere / "scan.png"), safe="")
    assert load(tmp_path, PAGE.replace("scan.png", named)).scan == tmp_path / "scan.png"


def test_regions_come_in_their_reading_order(tmp_path):
    start, end = PAGE.index("<TextRegion"), PAGE.index("</Page>")
    second = PAGE[start:end].replace('"r"', '"s"').replace("ſec", "premier")
    references = '<RegionRefIndexed index="1" regionRef="r"/><RegionRefIndexed index="0" regionRef="s"/>'
    order = f"<ReadingOrder><OrderedGroup>{references}</OrderedGroup></ReadingOrder>"
    lines = load(tmp_path, PAGE[:start] + order + PAGE[start:end] + second + PAGE[end:]).lines
    assert [line.text for line in lines] == ["l'été premier", "l'été ſec"]
    assert len({line.id for line in lines}) == 2


@pytest.mark.parametrize("scan_scale", [0.5, 2])
@pytest.mark.parametrize("follows", ["declared size", "scan"])
def test_coordinates_are_right_whichever_size_they_follow(tmp_path, scan_scale, follows):
    image, lines = drawn(STORY[:6], height=1200)
    path = save_with_layout(tmp_path, image, lines)
    other = round(1100 * scan_scale), round(1200 * scan_scale)
    if follows == "scan":
        path.write_text(
            path.read_text("utf-8").replace('"1100" imageHeight="1200"', f'"{other[0]}" imageHeight="{other[1]}"'),
            "utf-8",
        )
    else:
        image.resize(other).save(tmp_path / "scan.png")
    scale = 1 if follows == "scan" else scan_scale
    assert layout_loaders(path)[0]().lines[0].baseline[0] == pytest.approx((70 * scale, 110 * scale))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PAGE.replace('"400" imageHeight="200"', '"800" imageHeight="400"'), "ambiguous"),
        (PAGE.replace("scan.png", "lost.png"), r"lost\.png, is not beside it"),
        (PAGE[:-9], "not well-formed"),
        (PAGE.replace("10,50 310,50", "ten,nan"), "coordinates"),
        (PAGE.replace("ſec", "x" * 3000), "longer than"),
        ("<html/>", "neither a PAGE nor an ALTO"),
        (
            PAGE.replace("<PcGts", '<!DOCTYPE PcGts [<!ENTITY e SYSTEM "scan.png">]><PcGts').replace("ſec", "&e;"),
            "entities",
        ),
        (ALTO.replace("<alto", '<!DOCTYPE alto [<!ENTITY e "text">]><alto').replace("ſec", "&e;"), "entities"),
    ],
)
def test_a_file_that_cannot_be_trusted_says_why(tmp_path, content, cause):
    with pytest.raises(FileError, match=rf"layout\.xml: .*{cause}"):
        load(tmp_path, content)


@pytest.mark.parametrize("kind", ["page", "alto"])
def test_damaged_files_load_or_give_a_plain_error(tmp_path, kind):
    image, lines = drawn(STORY[:1], height=130)
    path = save_with_layout(tmp_path, image, lines, kind)
    whole, rng, refused = path.read_text("utf-8"), random.Random(7), 0
    for _ in range(250):
        start = rng.randrange(len(whole))
        junk = rng.choice(["", "-", "9" * 12, "nan", '"', " ", ",", "<", "1e999", "null", "[]"])
        path.write_text(whole[:start] + junk + whole[start + rng.choice([0, 1, 3, 40]) :], "utf-8")
        try:
            assert all(len(line.baseline) >= 2 for each in layout_loaders(path) for line in each().lines or ())
        except FileError:
            refused += 1
    assert 50 < refused < 250
