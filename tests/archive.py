"""A small collection whose text is known, so that no model need read it."""

from collections import deque
from dataclasses import replace

from drawing import STORY, drawn, save_with_layout

from htrdesk.document.spans import Span
from htrdesk.document.tags import with_tag
from htrdesk.project.edits.lines import save_text
from htrdesk.project.importing import add_files

SCANS = {
    "Letters/1871/a": STORY[:3],
    "Letters/1871/b": STORY[3:6],
    "Letters/1872/c": STORY[6:9],
    "Diary/d": STORY[9:12],
}


def add_collection(project, folder):
    for name, texts in SCANS.items():
        save_with_layout((folder / "Papers" / name).parent, *drawn(texts), name=name[-1])
    deque(add_files(project, [folder / "Papers"]), 0)
    return {each.name: each.id for each in project.summaries()}


def tag(project, page, number, words, kind, **values):
    line = project.lines(page)[number]
    start = line.text.index(words)
    return save_text(project, with_tag(line, Span(start, start + len(words), kind, tuple(values.items()))))


def retype(project, page, number, text):
    return save_text(project, replace(project.lines(page)[number], transcript=text, accepted=True, spans=()))
