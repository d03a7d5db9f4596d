"""Hand-made readings and projects, for tests that need no models."""

import numpy as np
from drawing import STORY, drawn, save_with_layout, untyped

from htrdesk.document.reading import Character, Guess, Posteriors, Reading, Source
from htrdesk.project.importing import add_files
from htrdesk.project.store.lines import save_reading
from htrdesk.recognition.kept_ink import packed_ink


def guesses(text, *confidences):
    confidences = confidences or [0.9] * len(text)
    return [
        Guess(each, sure, (at + 0.5) / len(text)) for at, (each, sure) in enumerate(zip(text, confidences, strict=True))
    ]


def reading_of(text, doubtful=()):
    characters = [
        Character(
            each.text,
            0.4 if at in doubtful else 1.0,
            Source.STANDARD_ONLY,
            round(each.place, 3),
            doubtful=at in doubtful,
        )
        for at, each in enumerate(guesses(text))
    ]
    return Reading(tuple(characters), "v1")


def add_read_page(project, name="scan", texts=STORY[:4]):
    """A page whose lines have been read, and none typed."""
    image, lines = drawn(texts)
    (added,) = add_files(project, [save_with_layout(project.path.parent, image, untyped(lines), name=name)])
    for line, text in zip(project.lines(added.page), texts, strict=True):
        save_reading(project.database, line, reading_of(text, [1]), 15, "test")
    return added.page


def ink(*slots):
    """Each is a text, or the chances of one letter."""
    letters = " ,abcdeéfghijklmnopqrstuüvwxyzLM"
    chances = [own for slot in slots for own in ([slot] if isinstance(slot, dict) else [{each: 1} for each in slot])]
    frames = np.zeros((2 * len(chances) + 1, len(letters) + 1), np.float32)
    frames[::2, 0] = 1
    for at, own in enumerate(chances):
        frames[2 * at + 1, [letters.index(each) + 1 for each in own]] = list(own.values())
    return packed_ink(Posteriors(letters, frames))
