import json
from dataclasses import replace

from drawing import STORY, as_page, drawn
from fakes import ink

from htrdesk.formats.exports.options import ExportOptions
from htrdesk.pipeline.exporting import render
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.recognition.choices import LineChoices


def test_choices_come_from_the_ink_the_language_and_the_writer(engine):
    english, unsure = engine.languages["en"], ink("the ", {"c": 0.6, "e": 0.3, "o": 0.1}, "at, harbuur Lefebure")
    choices = LineChoices("the cat, harbuur Lefebure", unsure, english, {"Lefeburg"})
    assert choices.of(4, 8)[:2] == ["eat,", "oat,"] and len(choices.of(4, 8)) == 4
    assert choices.of(9, 16)[0] == "harbour" and "Lefeburg" in choices.of(17, 25)
    assert LineChoices("far too long a text for it", ink("a"), english).of(0, 3) == []


def test_json_has_choices_for_each_word_unless_the_ink_may_tell_too_much(engine):
    page = transcribe_page(engine, as_page(drawn(STORY[:2])[0]), ReadingOptions())

    def choices(page):
        lines = json.loads(render([page], "json", ExportOptions()))["lines"]
        assert all([word["text"] for word in line["words"]] == line["text"].split() for line in lines)
        return [[word["choices"] for word in line["words"]] for line in lines]

    assert all(0 < len(own) <= 4 for line in choices(page) for own in line)
    changed = replace(page, lines=(replace(page.lines[0], transcript=STORY[0].replace("Friday", "X")), page.lines[1]))
    assert not any(choices(changed)[0]) and any(choices(changed)[1])
    assert not any(map(any, choices(replace(page, hidden=((0, 60, 300, 125),)))))
