"""The jobs that people come for, from start to end, with the shipped models."""

import docx
from drawing import STORY, drawn, error_rate, write
from PIL import Image

from htrdesk.document.reading import Source
from htrdesk.ui.text.highlights import Highlight, looks_of


def sources(line):
    return {each.source for each in line.reading.characters}


def test_a_newcomer_reads_corrects_and_exports_the_sample(launch, tmp_path):
    app = launch()
    assert app.desk.welcome.isVisible()
    app.desk.welcome.sample_button.click()
    app.settle()
    assert error_rate(app.texts()[1:], STORY) < 0.03
    assert len(app.desk.page_view.line_items) == 16 and app.editor.hasFocus()
    assert not any(Source.AGREED in sources(line) for line in app.session.lines.values())

    app.press("Down")
    typed = [STORY[0].replace("harbour", "harbur"), *STORY[1:3]]
    for text in typed:
        app.retype(text)
    app.settle()
    assert all(Source.AGREED in sources(line) for line in list(app.session.lines.values())[4:])
    editor = list(app.desk.texts.lines.rows.values())[6].editor
    marked = [look.start for look in looks_of(editor.line, False) if Highlight.OUT_OF_CONTEXT in look.highlights]
    assert marked == [at for at, each in enumerate(editor.toPlainText()) if each not in "".join(typed)] != []

    app.export(tmp_path / "out")
    lines = (tmp_path / "out/Sample page.txt").read_text("utf-8").splitlines()
    assert lines[1:4] == typed and error_rate(lines[4:], STORY[3:]) < 0.03


def class_pdf(path, answers):
    sheets = []
    for number, (text, face) in enumerate(answers):
        sheets.append(Image.new("L", (1100, 600), "white"))
        if number % 2 == 0:
            write(sheets[-1], ["Question 4: describe a day out with your class."], top=90, face="print", size=36)
        write(sheets[-1], text, top=220 if number % 2 == 0 else 90, face=face, size=40)
    sheets[0].save(path, save_all=True, append_images=sheets[1:], resolution=150)
    return path


def split_into_pupils(app, class_list):
    app.press("Ctrl+U")
    app.dialog().size_box.setValue(2)
    app.dialog().names.setFocus()
    app.paste(class_list + "\nAbsent Pupil")
    assert not app.dialog().confirm.isEnabled()
    app.dialog().names.setPlainText(class_list)
    app.confirm()


def test_a_teacher_turns_one_pdf_into_a_document_a_pupil(launch, tmp_path):
    faces = ["Caveat"] * 2 + ["LaBelleAurore"] * 2
    app = launch()
    app.drop(class_pdf(tmp_path / "week 1.pdf", zip([STORY[at : at + 2] for at in (0, 2, 4, 6)], faces, strict=True)))
    app.settle()
    split_into_pupils(app, "Zoé <b>Martin\nSam Lee")
    app.press("Ctrl+G")
    app.drag((80, 80), (1900, 240))
    app.confirm()
    assert error_rate(app.texts(), STORY[:2]) < 0.05

    for number, text in enumerate(STORY[:8]):
        app.retype(text)
        app.press(*["Ctrl+D"] * (number % 2))
        app.settle()
    assert [page.accepted for page in app.session.pages.values()] == [2] * 4
    app.export(tmp_path / "out", "docx")
    written = {
        file.stem: "\n".join(each.text for each in docx.Document(file).paragraphs).split()
        for file in (tmp_path / "out").iterdir()
    }
    assert written == {"Zoé _b_Martin": " ".join(STORY[:4]).split(), "Sam Lee": " ".join(STORY[4:8]).split()}
    app.window.close()

    app = launch()
    app.drop(class_pdf(tmp_path / "week 2.pdf", zip([STORY[8:10]] * 4, faces[::-1], strict=True)))
    app.settle()
    app.press("Ctrl+PgDown", "Ctrl+PgDown", "Ctrl+Shift+U", "Ctrl+U")
    assert app.dialog().by_marks.isChecked()
    app.dialog().names.setPlainText("sam lee\nZoé <b>Martin")
    app.confirm()
    assert [(each.pages, each.examples) for each in app.session.writers.values()] == [(4, 4), (4, 4)]
    assert Source.AGREED in sources(list(app.session.lines.values())[-1])


def test_an_archivist_enrols_a_hand_searches_and_carries_on_the_next_day(launch, tmp_path):
    (diary := tmp_path / "diary").mkdir()
    pages = {1: STORY[:6], 2: STORY[6:12], 10: [*STORY[12:], "and then we met Mr Henderson at the gate."]}
    for number, texts in pages.items():
        drawn(texts)[0].save(diary / f"{number}.png")
    truth = [text for texts in pages.values() for text in texts]
    app = launch()
    app.drop(diary)
    app.settle()
    assert [each.name for each in app.session.pages.values()] == ["1", "2", "10"]

    app.press("Ctrl+N")
    app.dialog()
    app.type("The diarist")
    app.confirm()
    for number in range(1, 6):
        assert app.desk.enrolment.message.text().startswith(f"Line {number} of 5")
        app.retype(min(truth, key=lambda text: error_rate([app.editor.toPlainText()], [text])))
        app.settle()
    assert not app.desk.enrolment.isVisible()
    assert [(each.name, each.pages, each.examples) for each in app.session.writers.values()] == [("The diarist", 3, 5)]

    app.press("Ctrl+F")
    app.type("hendersen")
    app.press("Return")
    app.settle()
    app.press("Return")
    app.qtbot.waitUntil(lambda: app.editor is not None)
    assert app.editor.hasFocus() and app.editor.textCursor().selectedText().startswith("Henders")
    app.qtbot.waitUntil(lambda: bool(app.desk.search.hits.entries[0].ink))
    app.press("End")
    app.type(" unfinish")
    place = app.session.page_id, app.session.line_id
    app.window.close()

    diary.rename(tmp_path / "moved")
    app = launch()
    app.settle()
    assert (app.session.page_id, app.session.line_id) == place
    assert app.editor.hasFocus() and app.editor.toPlainText().endswith("gate. unfinish")
