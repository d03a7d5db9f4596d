"""Fifty real pages: from a folder to a catalogued, tagged collection, through two volunteers, to an edition."""

import shutil

from browser import shown
from PySide6.QtWidgets import QFileDialog

from htrdesk.pipeline.options import ProjectKind
from htrdesk.project.volunteers import review


def fifty_pages(shared, folder):
    for name, item in (("fr-celestine", "Cahier"), ("fr-copiste", "Copies"), ("fr-poilus", "Testaments")):
        (folder / item).mkdir(parents=True)
        for number, scan in enumerate(sorted(shared(f"corpus/dev/{name}").rglob("*.webp")), 1):
            shutil.copy(scan, folder / item / f"{item[:2]}{number}.webp")
    return folder


def close_dialog(app):
    app.dialog().reject()
    app.activate(app.window)


def correct_as_a_volunteer(launch, file, texts):
    app = launch(file.relative_to(file.parents[1]).with_suffix(""))
    app.settle()
    assert "send this same file back" in app.notice("handout")
    assert not app.window.commands.by_name["add"].isVisible()
    app.look("volunteer")
    for line, text in zip(list(app.session.lines), texts, strict=False):
        if text:
            app.session.open_page(app.session.page_id, line)
            app.retype(text)
    app.window.close()


def test_an_archive_from_a_folder_to_an_edition(launch, shared, tmp_path, monkeypatch):
    app = launch("Fonds")
    app.session.set_kind(ProjectKind.COLLECTION)
    app.drop(fifty_pages(shared, tmp_path / "Fonds Martin"))
    app.settle()
    pages = {each.name: each.id for each in app.session.pages.values()}
    assert len(pages) == 50
    for name in ("Te4", "Te9"):
        app.session.open_page(pages[name])
        app.press("Ctrl+Shift+S")
    app.session.open_page(pages["Ca1"])
    app.choose("folios")
    app.confirm()
    assert [each.name for each in app.session.pages.values()][:4] == ["1r", "1v", "2r", "Co1"]

    (tmp_path / "list.csv").write_text(
        "Cote;Titre;Date;Fichier\nM/1;Cahier de Célestine;1906;Ca1\nM/4;Testament;1914;Te4"
    )
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "list.csv"), ""))
    app.press("Ctrl+Shift+C")
    catalogue = app.dialog()
    catalogue.buttons["import"].click()
    app.settle()
    catalogue.fields["rights"].setFocus()
    app.type("Public domain")
    app.press("Tab")
    catalogue.reload()
    assert [(each.text(1), each.text(2)) for each in catalogue.items.values()] == [
        *(("", "50"), ("M/1", "3"), ("", "30"), ("", "3"), ("M/4", "5"), ("", "9"))
    ]
    app.look("catalogue")
    close_dialog(app)

    app.session.open_page(pages["Te1"])
    app.settle()
    app.retype("Fait a Paris le 2 aout 1914")
    app.press("Up")
    app.editor.select(8, 8)
    app.press("Ctrl+6")
    app.settle()
    app.press("Shift+F7")
    app.look("occurrences")
    app.confirm()
    app.editor.select(16, 27)
    app.press("Ctrl+8")
    app.dialog()
    app.type("1914-08-02")
    app.look("tag")
    app.confirm()
    app.look("tagged")
    app.press("Ctrl+Shift+I")
    (paris,) = app.dialog().entries
    assert paris.name == "Paris" and len(paris.places) > 3
    app.look("index")
    close_dialog(app)

    app.session.open_page(pages["Ca1"])
    for name in ("Ann", "Bo"):
        app.choose("hand_out")
        app.dialog()
        app.type(name)
        monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path / "post"))
        next(each for each in app.dialog().findChildren(type(app.dialog().confirm)) if "Choose" in each.text()).click()
        app.look("hand_out")
        app.confirm()
    assert "With Ann, Bo" in app.desk.pages.pages.index(0).data()
    files = sorted((tmp_path / "post").glob("*.htrdesk"))
    correct_as_a_volunteer(launch, files[0], ["Mon cahier", "Lundi matin"])
    correct_as_a_volunteer(launch, files[1], ["", "Lundi soir", "Il pleut"])
    app.activate(app.window)
    app.drop(*files)
    app.settle()
    assert "two people have changed: 1" in app.notice("merged")
    app.choose("volunteers")
    app.dialog().buttons["undo"].click()
    app.settle()
    close_dialog(app)
    assert app.texts()[:2] == ["Mon cahier", "Lundi matin"] and "Il pleut" not in app.texts()
    app.drop(files[1])
    app.settle()
    app.take_offer("merged")
    changes = app.dialog()
    changes.versions.setCurrentIndex(
        changes.versions.model().index([each.text for each in changes.shown].index("Lundi matin"), 0)
    )
    app.look("conflict")
    changes.buttons["keep"].click()
    close_dialog(app)
    assert app.texts()[:3] == ["Mon cahier", "Lundi matin", "Il pleut"] and review.conflicts(app.session.project) == []

    app.session.open_page(pages["Co2"])
    app.choose("withhold")
    app.export(tmp_path / "out", "html")
    home = tmp_path / "out/Fonds"
    assert len(list(home.glob("pages/*"))) == 49
    (hit,) = shown(f"{(home / 'search.html').as_uri()}?q=lundi+matin").get_element_by_id("hits")
    page = shown(f"{home.as_uri()}/{hit[0].get('href')}")
    assert page.find(".//h1").text == "M/1 · Cahier de Célestine · 1r" and "Public domain" in page.text_content()
