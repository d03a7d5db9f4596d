"""What comes in as PAGE or ALTO goes out again."""

import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from drawing import drawn
from lxml import etree
from schemas import schema

import htrdesk
from htrdesk.cli.main import run_command
from htrdesk.document.line_edits import retyped
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.exporting import render
from htrdesk.project.edits import lines as edit_lines
from htrdesk.project.importing import add_files

TAGGED = [("Ann Hale", "person"), ("Hale of", "unclear"), ("York", "place"), ("bapt", "abbrev")]
REAL = [("tags", "page"), ("lineorder", "page"), ("machine-page", "page"), ("machine-alto", "alto")]
REAL += [("transkribus-tags", "page2013"), ("transkribus-table", "page2013")]


@pytest.fixture
def register(tmp_path):
    drawn(["Ann Hale of York", "bapt in May", "two shillings", "vide infra"])[0].save(tmp_path / "scan.png")
    return lambda kind="page": shutil.copy(Path(__file__).with_name(f"register.{kind}.xml"), tmp_path / "scan.xml")


def facts(file):
    """Every attribute, text and `custom` tag, under the nearest id."""
    found = Counter()
    for node in etree.parse(file).iter("{*}*"):
        owner = node.xpath("string(ancestor-or-self::*[@id or @ID][1]/@*[name()='id' or name()='ID'])")
        name = etree.QName(node).localname
        values = [(key, value) for key, value in node.items() if not key.endswith(("custom", "TAGREFS", "Location"))]
        values += [("TAGREFS", each) for each in node.get("TAGREFS", "").split()]
        for tag, inside in re.findall(r"(\w+) *\{(.*?)\}", node.get("custom", "")):
            values.append((tag, frozenset(each.strip() for each in inside.split(";") if each.strip())))
        if name != "LastChange":
            found.update((owner, name, *value) for value in [*values, ("", (node.text or "").strip())])
    return found


def through(door, file, name, folder):
    if door == "project":
        assert run_command(["add", str(folder / "p.htrdesk"), str(file)]) == 0
    command = ["export", str(folder / "p.htrdesk")] if door == "project" else ["transcribe", str(file)]
    assert run_command([*command, "--format", name, "--output", str(folder / "out")]) == 0
    (written,) = (folder / "out").rglob("*.xml")
    return written


def tagged(lines):
    return [(line.text[span.start : span.end], span.kind) for line in lines for span in line.spans]


def loaded(file):
    return layout_loaders(Path(file))[0]()


@pytest.mark.parametrize("door", ["project", "transcribe"])
@pytest.mark.parametrize("kind", ["page", "alto"])
def test_a_file_loses_nothing(register, tmp_path, door, kind):
    before = facts(file := register(kind))
    assert len(before) > 60 and not before - facts(through(door, file, kind, tmp_path))


@pytest.mark.parametrize(("name", "kind"), REAL)
def test_a_real_file_loses_nothing(shared, tmp_path, name, kind):
    file = shared(f"cases/layouts/{name}.xml")
    (tmp_path / "out.xml").write_bytes(render([loaded(file)], kind, ExportOptions()))
    assert not facts(file) - facts(tmp_path / "out.xml")


def test_the_model_holds_regions_cells_and_tags(register):
    page = loaded(register())
    regions = {region.id: region for region in page.regions}
    assert [line.id for line in page.lines] == list("abcd") and tagged(page.lines) == TAGGED
    assert (regions["note"].kind, regions["seal"].kind, regions["wide"].parent) == ("marginalia", "stamp", "table")
    assert (regions["wide"].cell.columns, regions["empty"].cell.row, regions["empty"].cell.column) == (2, 1, 1)


@pytest.mark.parametrize("name", ["page", "page2013", "alto"])
def test_another_format_keeps_what_the_model_holds(register, name):
    page = loaded(file := register())
    Path(file).write_bytes(render([page], name, ExportOptions()))
    back = loaded(file)
    assert (back.lines, set(back.regions)) == (page.lines, set(page.regions))


@pytest.mark.parametrize("source", ["page", "alto"])
@pytest.mark.parametrize("name", ["page", "alto", "tei"])
def test_every_conversion_is_valid(register, shared, source, name):
    page = loaded(register(source))
    edited = replace(page, lines=tuple(retyped(line, f"Item {line.text}") for line in page.lines))
    for each in (page, edited):
        schema(shared("formats"), name).assertValid(etree.fromstring(render([each], name, ExportOptions())))


def test_tags_and_cells_reach_tei_and_json(register):
    page = loaded(register())
    tei = etree.fromstring(render([page], "tei", ExportOptions()))
    assert "".join(tei.find(".//{*}persName").itertext()) == "Ann Hale"
    assert [each.text for each in tei.find(".//{*}choice")] == ["bapt", "baptised"]
    assert [[cell.get("cols") for cell in row] for row in tei.find(".//{*}table")] == [["2"], [None, None]]
    first, second, *_ = json.loads(render([page], "json", ExportOptions()))["lines"]
    assert first["tags"][0] == {"start": 0, "end": 8, "kind": "person", "attributes": {"role": "bride"}}
    assert second["cell"] == {"table": "table", "row": 0, "column": 0, "rows": 1, "columns": 2}


def test_an_export_says_what_it_could_not_hold(register, tmp_path):
    with pytest.warns(UserWarning) as told:
        htrdesk.export(loaded(register()), tmp_path / "out.txt")
    assert ["no place for tags" in str(told[0].message), "rows and columns" in str(told[1].message)] == [True, True]


def test_tags_stay_on_their_words_through_typing_splitting_and_joining(register, project):
    (added,) = add_files(project, [Path(register())])
    edit_lines.save_text(project, retyped(project.lines(added.page)[0], "Mrs Ann Hale of York"))
    edit_lines.split_line(project, project.lines(added.page)[0], 16)
    assert [line.text for line in project.lines(added.page)[:2]] == ["Mrs Ann Hale of", "York"]
    assert tagged(project.lines(added.page)) == TAGGED
    edit_lines.join_lines(project, *project.lines(added.page)[:2])
    content = render([project.with_lines(added.page)], "page", ExportOptions()).decode()
    assert "person {offset:4; length:8; role:bride;}" in content and "place {offset:16; length:4;}" in content


@pytest.mark.parametrize("kind", ["page", "alto"])
def test_corrected_text_leaves_no_copy_of_the_old(register, kind):
    page = loaded(register(kind))
    page = htrdesk.type_lines(page, {0: page.lines[0].text.replace("York", "Hull")})
    assert tagged(page.lines[:1])[-1] == ("Hull", "place")
    assert b'CONTENT="York"' not in (content := render([page], kind, ExportOptions())) and b"of York" not in content


def test_an_edit_in_alto_leaves_the_other_words_and_the_hyphen_alone(register, tmp_path):
    page = htrdesk.type_lines(loaded(file := register("alto")), {0: "at York Min-"})
    (out,) = htrdesk.export(page, tmp_path / "out", "alto")
    assert {owner for owner, _, name, _ in facts(file) - facts(out) if name != "TAGREFS"} == {"w1"}
    assert etree.parse(out).find(".//{*}String[@ID='w2']").get("TAGREFS") == "NE1"


def test_accepting_a_line_keeps_its_alternatives_and_2013_says_that_it_cannot(register, tmp_path):
    page = htrdesk.type_lines(loaded(register()), {3: "vide infra"})
    assert b"vide intra" in render([page], "page", ExportOptions())
    with pytest.warns(UserWarning, match="PAGE 2013 has no place"):
        (out,) = htrdesk.export(iter([page]), tmp_path / "out", "page2013")
    assert b"<!-- Licence" in out.read_bytes() and not re.search(rb"<\w+:", out.read_bytes())


@pytest.mark.parametrize("text", ["typed whole", "typed\nwhole"])
def test_text_typed_for_a_region_is_never_read_over(register, tmp_path, text):
    tree = etree.parse(file := register())
    region, reading = (tree.find(f".//*[@id='head']{below}") for below in ("", "//{*}TextEquiv"))
    region.append(reading)
    reading[0].text = text
    tree.write(file)
    (page,) = htrdesk.transcribe(file)
    assert text.encode() in render([page], "page", ExportOptions())
    with pytest.warns(UserWarning) as told:
        htrdesk.export(page, tmp_path / "out.txt")
    assert (page.lines[0].transcript == text) != any("in no line" in str(each.message) for each in told)
