"""The web edition, IIIF, TEI, and the diplomatic and reading texts."""

import json
from dataclasses import replace

import jsonschema
import pytest
from archive import add_collection, retype, tag
from browser import shown
from drawing import as_page, drawn
from lxml import etree, html
from schemas import schema

from htrdesk.document.errors import UsageError
from htrdesk.document.spans import Mark, Span
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.pipeline.exporting import render
from htrdesk.pipeline.options import FilePer
from htrdesk.project.catalogue.arranging import set_note, set_withheld
from htrdesk.project.edits.documents import describe_document
from htrdesk.project.edits.lines import save_text
from htrdesk.project.exporting import export_project

HOSTILE = "Mr Zoé </script><img src=//x> 9 Mar."


@pytest.fixture
def pages(project, tmp_path):
    pages = add_collection(project, tmp_path)
    retype(project, pages["a"], 0, HOSTILE)
    tag(project, pages["a"], 0, "Zoé", "person", entry="Martin, Zoé", authority="https://example.org/id/1 2")
    tag(project, pages["a"], 0, "Mr", "abbrev", expansion="Mister")
    tag(project, pages["a"], 0, "9 Mar.", "date", when="1871-03-09")
    tag(project, pages["a"], 1, "see", "comment", comment="blotted")
    save_text(project, replace(project.lines(pages["a"])[2], accepted=False))
    set_note(project, pages["a"], "Torn at the foot")
    for number, each in project.documents().items():
        fields = ("rights", "https://creativecommons.org/licenses/by/4.0/"), ("extent", "2 leaves"), ("Box", "3")
        describe_document(project, number, replace(each, date="1871", creator="Zoé", fields=fields))
    return pages


def export(project, folder, format_name, **options):
    return export_project(
        project, project.summaries(), folder, format_name, FilePer.PROJECT, ExportOptions(**options)
    ).written[0]


def test_an_edition_links_only_to_itself_and_says_what_was_checked(project, pages, tmp_path):
    home = export(project, tmp_path / "out", "html", locale="en_GB").parent
    for file in home.rglob("*.html"):
        for _, _, link, _ in html.parse(file).getroot().iterlinks():
            path, _, anchor = link.partition("#")
            if not link.startswith(("data:", "https://example.org/id")):
                target = file.parent / path if path else file
                assert target.is_file() and (not anchor or f'id="{anchor}"' in target.read_text("utf-8"))
    assert "2 leaves" in (contents := (home / "index.html").read_text("utf-8")) and "Box" not in contents
    (page,) = (html.parse(each).getroot() for each in home.glob("pages/*") if "Torn at" in each.read_text("utf-8"))
    assert page.get_element_by_id("l1").text_content() == HOSTILE and len(page.findall(".//img")) == 1
    assert "checked 2 of these 3 lines" in page.text_content() and len(page.find_class("unchecked")) == 1


def test_a_browser_finds_a_word_by_its_expansion_whatever_its_accents(project, pages, tmp_path):
    home = export(project, tmp_path / "out", "html").parent
    (hit,) = shown(f"{(home / 'search.html').as_uri()}?q=mister+zoe").get_element_by_id("hits")
    assert hit.text == HOSTILE
    page = shown(f"{home.as_uri()}/{hit[0].get('href')}")
    assert len(page.find_class("lit")) == 2 and [each.get("hidden") for each in page.iter("button")] == [None, None]


def test_a_page_keeps_its_address_and_one_that_is_withheld_later_goes(project, pages, tmp_path):
    home = export(project, tmp_path / "out", "html", address="https://example.org/papers").parent
    (home / "CNAME").write_text("theirs")
    before = set(home.glob("pages/*"))
    set_withheld(project, [pages["a"]], True)
    assert export(project, tmp_path / "out", "html").parent == home and (home / "CNAME").exists()
    assert len(before - set(home.glob("pages/*"))) == 1 and len(list(home.glob("scans/*"))) == 3
    assert not any(b"Martin" in each.read_bytes() or b"Mister" in each.read_bytes() for each in home.rglob("*.*"))
    (home / "edition.css").write_text("their own style")
    assert export(project, tmp_path / "out", "html").parent == home
    assert (home / "edition.css").read_text() == "their own style"
    (home / "index.html").write_text("their own words")
    assert export(project, tmp_path / "out", "html").parent != home


def test_iiif_and_tei_are_valid(project, pages, tmp_path, shared):
    home = export(project, tmp_path / "out", "html", address="https://example.org/papers/").parent
    files = [json.loads(each.read_bytes()) for each in home.glob("iiif/*.json")]
    for content in files:
        jsonschema.validate(content, json.loads(shared("formats/iiif/iiif_3_0.json").read_bytes()))
    assert sorted(each["type"] for each in files) == ["Collection", *["Manifest"] * 3]
    assert (
        sum(len(page["annotations"][0]["items"]) for each in files if "rights" in each for page in each["items"]) == 12
    )
    for with_writers in (False, True):
        tei = etree.parse(export(project, tmp_path / "out", "tei", with_writers=with_writers))
        schema(shared("formats"), "tei").assertValid(tei)
        assert (project.user in [each.text for each in tei.iter("{*}name")]) == with_writers
        assert tei.find(".//{*}persName").get("key") == "Martin, Zoé" and len(tei.findall(".//{*}handNote")) == 3


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({}, "Yr frend is here now xxx"),
        ({"text": "reading"}, "Your friend is here now xxx"),
        ({"text": "diplomatic", "convention": "leiden"}, "Yr frend [sic] ⟦was⟧ ⟨is⟩ here(?) \\now/ […]"),
        ({"convention": "loc"}, "Yr frend [was] is [here?] now [?]"),
        ({"convention": "struck_out=<{}>{0}; illegible=…; unclear={}; inserted={}"}, "Yr frend <was>{0} is here now …"),
    ],
)
def test_versions_and_conventions(options, text):
    image, (line,) = drawn(["Yr frend was is here now xxx"])
    spans = Span(0, 2, "abbrev", (("expansion", "Your"),)), Span(3, 8, "sic", (("correction", "friend"),))
    spans += Span(9, 12, Mark.STRUCK_OUT), Span(13, 15, "supplied"), Span(16, 20, Mark.UNCLEAR)
    spans += Span(21, 24, Mark.INSERTED), Span(25, 28, Mark.ILLEGIBLE)
    assert (
        render([as_page(image, [replace(line, spans=spans)])], "txt", ExportOptions(**options)).decode() == f"{text}\n"
    )


@pytest.mark.parametrize("options", [{"convention": "lco"}, {"address": "example.org"}, {"text": "plain"}])
def test_a_wrong_option_is_refused(options):
    with pytest.raises(UsageError):
        ExportOptions(**options)
