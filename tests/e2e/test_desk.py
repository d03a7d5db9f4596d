"""The three views of the text, a word's other readings, the marks, and the kinds of project."""

import re
from dataclasses import replace

import pytest
from drawing import STORY, drawn
from PIL import Image
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent, QGuiApplication, QInputMethodEvent
from PySide6.QtWidgets import QAbstractItemView, QAbstractSlider, QApplication, QLineEdit, QTextEdit, QTreeWidget

from htrdesk.document.words import words
from htrdesk.pipeline.options import ProjectKind
from htrdesk.project.store.lines import page_lines, save_reading
from htrdesk.system.paths import guides_folder, resource
from htrdesk.ui.app import FileOpener
from htrdesk.ui.dialogs.kind_choice import KindChoice
from htrdesk.ui.text.highlights import Highlight, looks_of

PAGES = [["we saw the boats come in", "and the wind was cold", "so we went home"], ["then the boats went out again"]]


@pytest.fixture
def app(launch, tmp_path):
    """Each `boats` is misread as `beats`, and that and `cold` need checking."""
    images = [drawn(texts, height=400)[0] for texts in PAGES]
    images[0].save(tmp_path / "scans.tif", save_all=True, append_images=images[1:])
    app = launch()
    app.drop(tmp_path / "scans.tif")
    app.settle()
    database = app.session.project.database
    for each in (each for page in app.session.pages for each in page_lines(database, page)):
        text, reading = each.line.text.replace("boats", "beats"), each.line.reading
        doubts = [text.find(word) + 1 for word in ("beats", "cold") if word in text]
        own = tuple(old._replace(text=text[at], doubtful=at in doubts) for at, old in enumerate(reading.characters))
        save_reading(database, each.line, replace(reading, characters=own), each.pitch, each.read_with)
    app.session.refresh()
    app.settle()
    return app


def texts(app, page=1):
    app.session.save()
    return [line.text for line in app.session.project.lines(page)]


def test_a_choice_is_shown_beside_the_ink_taken_with_one_key_and_offered_elsewhere(app):
    bar = app.desk.word_bar
    assert app.desk.legend.count.text() == "Words to check: 2 here, 3 in all" and not bar.buttons[0].isVisible()
    app.press("Tab")
    app.qtbot.waitUntil(lambda: bar.buttons[0].isVisible() and not bar.ink.pixmap().isNull())
    assert bar.buttons[0].text().split() == ["F9", "boats"]
    app.press("F9")
    app.settle()
    assert texts(app)[0] == PAGES[0][0] and texts(app, 2) == ["then the beats went out again"]
    app.take_offer("same")
    app.desk.search.confirm.click()
    assert texts(app, 2) == PAGES[1]
    app.session.focus_wanted.emit(list(app.session.lines)[2], 7, 7)
    app.press("F4")
    app.qtbot.waitUntil(bar.buttons[0].isVisible)


def test_going_through_the_words_takes_a_key_each(app):
    app.press("Ctrl+Shift+W")
    assert app.editor.textCursor().selectedText() == "beats"
    app.press("F9", "Return")
    app.settle()
    app.type("coats")
    app.press("Return")
    assert texts(app) + texts(app, 2) == [*PAGES[0], "then the coats went out again"]
    assert app.desk.texts.words.heading.text() == "No word of this document needs checking."
    assert not any(line.accepted for line in app.session.project.lines(1))


def test_the_page_as_text_follows_the_scan_and_is_edited_across_lines(app):
    app.press("Ctrl+Shift+P")
    first, second, _ = app.session.lines
    app.desk.page_view.line_items[second]._chosen(second)
    assert app.editor.line.id == second
    app.press("Backspace", "Up")
    assert app.session.line_id == first and len(app.editor.toPlainText().splitlines()) == 3
    app.press("Ctrl+A", "Ctrl+C")
    assert QGuiApplication.clipboard().text().splitlines() == (before := texts(app))
    app.editor.select(7, 7, 0)
    app.press("Shift+End", "Shift+Right", *["Shift+Right"] * 4)
    app.type("it")
    assert texts(app) == ["we saw it", "the wind was cold", before[2]]
    app.paste("one\ntwo")
    assert texts(app)[1] == "the wind was cold" and "Select them first" in app.window.statusBar().currentMessage()
    app.press("Ctrl+A")
    app.paste("one\r\ntwo\r\n\r\nthree\r\n")
    assert texts(app) == app.editor.toPlainText().splitlines() == ["one", "two", "three"]
    app.press("Ctrl+Z")
    assert texts(app) == ["we saw it", "the wind was cold", before[2]]
    app.editor.select(0, 0, 0)
    app.press("Return")
    assert app.session.lines[first].accepted and app.session.line_id == second


def test_each_mark_can_be_switched_off_and_a_doubt_covers_its_word(app):
    line = next(iter(app.session.lines.values()))
    (word,) = (each for each in words(line) if each.doubtful)
    loud = [look.start for look in looks_of(line, False) if Highlight.DOUBTFUL in look.highlights]
    assert loud == list(range(word.start, word.end))
    app.press("Ctrl+Shift+M", "Space")
    assert not any(Highlight.DOUBTFUL in look.highlights for look in looks_of(line, False))


def test_a_kind_sets_the_words_the_menus_and_the_export(app, launch):
    for kind, word, hidden, usual in (
        (ProjectKind.CLASS, "Pupils", "train", "docx"),
        (ProjectKind.COLLECTION, "Writers", "pupils", "pdf"),
    ):
        app.choose("kind")
        app.dialog().findChild(KindChoice).buttons[kind].click()
        app.confirm()
        assert app.desk.tabs.tabText(1) == word
        assert [name for name in ("train", "pupils") if not app.window.commands.by_name[name].isVisible()] == [hidden]
        app.press("Ctrl+E")
        assert app.dialog().format.value == usual
        app.dialog().reject()
        app.activate(app.window)
        app.choose("shortcuts")
        keys = app.dialog().findChild(QTreeWidget)
        groups = {keys.topLevelItem(row).text(0) for row in range(keys.topLevelItemCount())}
        assert word[:-1] in groups and ("Tags" in groups) == (kind == ProjectKind.COLLECTION)
        app.dialog().reject()
        app.activate(app.window)
    assert launch("another").session.kind == ProjectKind.COLLECTION


def test_a_line_is_drawn_and_a_part_ignored_from_the_keyboard(app):
    app.press("Ctrl+L", *["Down"] * 7, "Return", *["Right"] * 9, "Return")
    app.settle()
    assert len(app.session.lines) == 4 and app.editor.hasFocus()
    app.press("Ctrl+G", "Return", "Right", "Right", "Down", "Down", "Return")
    app.confirm()
    assert len(app.session.page.ignored) == 1


def test_zooming_in_shows_the_originals_own_pixels(launch, tmp_path):
    drawn(STORY[:1])[0].resize((6600, 1452), Image.Resampling.NEAREST).save(tmp_path / "large.png")
    app = launch()
    app.drop(tmp_path / "large.png")
    app.settle()
    assert app.desk.picture.halvings[0].shape[1] < 6600
    app.desk.page_view.magnify(12)
    app.desk.page_view.magnify(2)
    app.settle()
    assert app.desk.picture.halvings[0].shape[1] == 6600


def test_it_fits_a_small_laptop_and_every_control_has_a_name(app):
    app.desk.legend.toggle()
    assert app.window.minimumSizeHint().width() <= 1366 and app.window.minimumSizeHint().height() <= 690
    controls = (
        each
        for kind in (QAbstractItemView, QAbstractSlider, QLineEdit, QTextEdit)
        for each in app.desk.findChildren(kind)
    )
    assert not [
        each
        for each in controls
        if not each.accessibleName() and not each.inherits("QScrollBar") and not each.inherits("QHeaderView")
    ]


def test_no_two_commands_have_one_key(launch):
    keys = [key.toString() for action in launch().window.commands.by_name.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 60


def test_quitting_by_the_menu_with_a_page_open(launch):
    app = launch()
    app.desk.welcome.sample_button.click()
    app.settle()
    app.choose("quit")
    assert not app.window.isVisible() and app.messages() == []


def test_f1_opens_the_guides_and_their_links_lead_somewhere(launch):
    app = launch()
    app.press("F1")
    guides = app.dialog()
    for name in guides.pages:
        for link in re.findall(r"\]\(([^)]+)\)", (guides_folder() / name).read_text("utf-8")):
            file, _, anchor = link.partition("#")
            assert (guides_folder() / (file or name)).is_file()
            assert file.endswith(".png") or (file or name) in guides.pages
            if anchor:
                guides.follow(QUrl(f"{file or name}#{anchor}"))
                assert guides.tabs.currentWidget().textCursor().block().text().lower().replace(" ", "-") == anchor


def test_a_file_that_the_system_hands_over_is_opened(launch):
    app = launch()
    FileOpener(app.window).eventFilter(None, QFileOpenEvent(str(resource("sample/Sample page.jpg"))))
    app.settle()
    assert len(app.session.pages) == 1


def test_a_half_typed_accent_outlives_a_new_reading(launch):
    app = launch()
    app.desk.welcome.sample_button.click()
    app.settle()
    line = app.editor.line
    QApplication.sendEvent(app.editor, QInputMethodEvent("^", []))
    app.editor.show_lines([replace(line, transcript="another reading")], False)
    (typed := QInputMethodEvent()).setCommitString("ê")
    QApplication.sendEvent(app.editor, typed)
    assert app.editor.toPlainText() == f"ê{line.text}"


def test_azertys_row_of_digits_needs_no_shift(launch):
    app = launch()
    app.desk.welcome.sample_button.click()
    app.settle()
    app.press("Ctrl+&")
    assert [span.kind for span in app.editor.line.spans] == ["unclear"]
