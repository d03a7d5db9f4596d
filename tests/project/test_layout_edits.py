"""Regions and tables can be changed and changed back, and no typed word is lost on the way."""

import random
from collections import Counter, deque
from dataclasses import replace
from functools import partial

import pytest
from drawing import REGISTER, STORY, drawn, error_rate, register
from PIL import Image

from htrdesk.document import kinds
from htrdesk.document.geometry import corners
from htrdesk.document.tables import Axis, lines_by_region, tables_of
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.layouts.layout_file import layout_loaders
from htrdesk.pipeline.exporting import render
from htrdesk.project.edits import regions, tables
from htrdesk.project.edits.lines import save_text
from htrdesk.project.edits.pages import find_lines_again
from htrdesk.project.importing import add_files
from htrdesk.project.reader import ProjectReader


@pytest.fixture
def catch_up(project, engine):
    reader = ProjectReader(project, engine)
    return lambda: [deque(reader.read_page(page), 0) for page in reader.backlog()]


@pytest.fixture
def add(project, catch_up, tmp_path):
    def added(*images):
        images[0].save(tmp_path / "scans.tif", save_all=True, append_images=images[1:])
        pages = [each.page for each in add_files(project, [tmp_path / "scans.tif"])]
        catch_up()
        return pages

    return added


def cells(project, page):
    whole = regions.laid_out(project, page)
    (table,), lines = tables_of(whole), lines_by_region(whole.lines)
    texts = [" ".join(line.text for line in lines[cell.id]) for cell in table.regions[1:]]
    return [texts[at : at + table.shape[1]] for at in range(0, len(texts), table.shape[1])]


def state(project, page):
    whole = regions.laid_out(project, page)
    return whole.regions, [(line.id, line.region, line.transcript, line.baseline) for line in whole.lines]


def type_all(project, page, texts):
    for line, text in zip(project.lines(page), texts, strict=True):
        save_text(project, replace(line, transcript=text, accepted=True))


def test_borders_are_added_moved_and_removed(project, add):
    (page,) = add(register())
    type_all(project, page, [cell for row in REGISTER for cell in row])
    tables.remove_border(project, page, "table1", Axis.COLUMNS, 1)
    assert cells(project, page)[1] == ["1872 Peter Williams", *REGISTER[1][2:]]
    tables.add_border(project, page, "table1", Axis.COLUMNS, (165, 200))
    assert cells(project, page) == list(map(list, REGISTER))
    tables.add_border(project, page, "table1", Axis.COLUMNS, (268, 200))
    assert cells(project, page)[0][1:3] == ["Mary", "Johnson"]
    tables.move_border(project, page, "table1", Axis.ROWS, 1, (0, 9999))
    assert [row[0] for row in cells(project, page)[:3]] == ["1871 1872", "", "1873"]


def test_an_empty_cell_takes_text(project, add):
    (page,) = add(register([("1870", "", "", "York"), *REGISTER]))
    tables.type_in_cell(project, page, "table1r1c3", ["none"])
    assert cells(project, page)[0][1:3] == ["", "none"] and project.lines(page)[1].text == "none"


def test_finding_lines_again_keeps_a_table_that_was_worked_in_and_can_be_undone(project, add, catch_up):
    (page,) = add(register())
    before = state(project, page)
    project.record(find_lines_again(project, [page]))
    catch_up()
    project.undo()
    assert state(project, page) == before
    tables.remove_border(project, page, "table1", Axis.COLUMNS, 3)
    tables.set_column_kind(project, page, "table1", 0, kinds.FIGURES)
    tables.type_in_cell(project, page, "table1r2c2", ["my own words"])
    catch_up()
    edited = cells(project, page), project.page(page).regions
    find_lines_again(project, [page])
    catch_up()
    again = cells(project, page)
    assert project.page(page).regions == edited[1] and again[1][1] == "my own words"
    assert error_rate(list(map("|".join, again)), list(map("|".join, edited[0]))) < 0.02  # Untyped cells are read anew.


def test_columns_follow_the_next_pages_shift_and_skew(project, add, catch_up):
    moved = register(REGISTER[::-1]).rotate(2, Image.Resampling.BICUBIC, translate=(-28, 15), fillcolor=255)
    first, second, letter = add(register(), moved, drawn(STORY[:6])[0])
    tables.remove_border(project, first, "table1", Axis.COLUMNS, 2)
    tables.set_column_kind(project, first, "table1", 0, kinds.FIGURES)
    change, unlike = tables.apply_columns(project, first, "table1")
    catch_up()
    wanted = [cell for year, name, work, town in REGISTER[::-1] for cell in (year, f"{name} {work}", town)]
    assert error_rate([cell for row in cells(project, second) for cell in row], wanted) < 0.05
    assert (change.pages, unlike) == ({second}, [letter])
    assert {each.cell.column for each in project.page(second).regions if each.kind == kinds.FIGURES} == {0}


def test_regions_are_split_reordered_retyped_and_outlast_a_new_search(project, add, catch_up, tmp_path):
    (page,) = add(drawn(STORY[:6])[0])
    lines = project.lines(page)
    regions.split_region(project, page, lines[4])
    regions.move_region(project, page, lines[4], -1)
    regions.retype_region(project, page, lines[4], kinds.HEADING)
    find_lines_again(project, [page])
    catch_up()
    assert [line.id for line in project.lines(page)] == [line.id for line in (*lines[4:], *lines[:4])]
    assert [each.kind for each in project.page(page).regions] == [kinds.HEADING, ""]
    regions.merge_region(project, page, lines[4])
    assert len(project.page(page).regions) == 1


@pytest.mark.parametrize("name", ["page", "alto"])
def test_edits_to_an_imported_table_reach_its_own_format(project, add, tmp_path, name):
    def exported(page):
        (path := tmp_path / f"{page}.xml").write_bytes(
            render([replace(project.with_lines(page), scan=tmp_path / "one.png", frame=None)], name, ExportOptions())
        )
        return path

    register().save(tmp_path / "one.png")
    (imported,) = add_files(project, [exported(*add(register()))])
    tables.remove_border(project, imported.page, "table1", Axis.COLUMNS, 1)
    tables.set_column_kind(project, imported.page, "table1", 2, kinds.NAMES)
    back = layout_loaders(exported(imported.page))[0]()
    assert [(each.id, each.cell, each.kind) for each in back.regions] == [
        (each.id, each.cell, each.kind) for each in project.page(imported.page).regions
    ]
    assert back.regions[1].outline[1][0] == pytest.approx(440, abs=10)


def test_any_edits_keep_every_typed_word_and_undo_restores_the_page(project, add):
    (page,) = add(register())
    type_all(project, page, texts := [cell for row in REGISTER for cell in row])
    rng, states = random.Random(1), []

    def point():
        return rng.uniform(20, 1080), rng.uniform(40, 480)

    def box():
        (x, y), (other_x, other_y) = point(), point()
        return corners((min(x, other_x), min(y, other_y), max(x, other_x), max(y, other_y)))

    for _ in range(80):
        whole, line, axis = regions.laid_out(project, page), rng.choice(project.lines(page)), rng.choice(list(Axis))
        edits = [partial(edit, line=line) for edit in (regions.split_region, regions.merge_region)]
        edits += [partial(edit, outline=box()) for edit in (regions.draw_region, tables.draw_table)]
        edits += [partial(regions.move_region, line=line, step=rng.choice([-1, 1]))]
        edits += [
            partial(regions.reshape_region, name=each.id, outline=box())
            for each in whole.regions
            if not each.cell and each.content == "text"
        ][:1]
        for table in tables_of(whole)[:1]:
            border = {"table": table.region.id, "axis": axis, "index": rng.randint(0, table.shape[axis])}
            edits += [partial(tables.move_border, **border, shift=(rng.uniform(-90, 90), rng.uniform(-50, 50)))] * 2
            edits += [
                partial(tables.remove_border, **border),
                partial(tables.add_border, table=table.region.id, axis=axis, point=point()),
            ] * 2
        before = state(project, page)
        if change := rng.choice(edits)(project, page):
            project.record(change)
            states.append(before)
        after = regions.laid_out(project, page)
        assert Counter(after.text.split()) == Counter(" ".join(texts).split())
        assert len({each.id for each in after.regions}) == len(after.regions) and render(
            [after], "page", ExportOptions()
        )
    assert len(states) > 40
    for before in reversed(states):
        project.undo()
        assert state(project, page) == before
