import json
import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from drawing import STORY, as_page, drawn
from fakes import ink
from rapidfuzz.distance import Levenshtein

from htrdesk.document.matching import folded
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.pipeline.exporting import render
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.pipeline.page import transcribe_page
from htrdesk.recognition.choices import LineChoices
from htrdesk.recognition.kept_ink import NOT_KEPT, unpacked_ink


def test_choices_come_from_the_ink_the_language_and_the_writer(engine):
    english, unsure = engine.languages["en"], ink("the ", {"c": 0.6, "e": 0.3, "o": 0.1}, "at, harbuur Lefebure")
    choices = LineChoices("the cat, harbuur Lefebure", unsure, english, {"Lefeburg"})
    assert choices.of(4, 8)[:2] == ["eat,", "oat,"] and len(choices.of(4, 8)) == 4
    assert choices.of(9, 16)[0] == "harbour" and "Lefeburg" in choices.of(17, 25)
    assert LineChoices("far too long a text for it", ink("a"), english).of(0, 3) == []


def test_the_ink_alone_gives_its_next_best_paths_in_order():
    unsure = ink("the ", {"c": 0.6, "e": 0.3, "o": 0.1}, {"a": 0.9, "u": 0.1}, "t")
    assert LineChoices("the cat", unsure, None).of(4, 7, widely=False) == ["eat", "oat", "cut", "eut"]


def test_a_fix_costs_what_ctc_says():
    rng = random.Random(1)
    for _ in range(30):
        kept = ink(*({each: rng.random() + 0.01 for each in "abé"} for _ in range(5)))
        word, other = ("".join(rng.choices(letters, k=rng.randint(1, 4))) for letters in ("abé", "abéZ"))
        letters, frames, _ = unpacked_ink(kept, "Z")
        spare = np.exp(-NOT_KEPT * (np.arange(frames.shape[1]) > 0))
        scores = torch.from_numpy(np.log([*frames, spare]))
        ours, theirs = (
            torch.nn.functional.ctc_loss(
                scores, torch.tensor([letters.index(each) + 1 for each in text]), [len(scores)], [len(text)], 0, "sum"
            )
            for text in (word, other)
        )
        assert LineChoices(word, kept, None).cost_of(0, len(word), other) == pytest.approx(
            float(theirs - ours), abs=1e-3
        )


def test_a_word_with_any_one_slip_is_found_in_the_lexicon(engine):
    lexicon, rng = engine.languages["fr"].lexicon, random.Random(2)
    for word in ("maison", "testament", "république", "soldat", "recherche", "constitutionnel", "février") * 20:
        at = rng.randrange(len(word))
        slip = word[:at] + rng.choice(["", "n", "u" + word[at]]) + word[at + 1 :]
        found = lexicon.nearest(slip, 30)
        assert word in found, (slip, found)
        assert Levenshtein.distance(folded(slip), folded(found[0])) <= 1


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
