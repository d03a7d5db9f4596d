import math
from types import SimpleNamespace

import numpy as np
import pytest
from drawing import FRENCH, STORY
from fakes import guesses

from htrdesk.document.reading import Posteriors
from htrdesk.models.manifest import Decoding
from htrdesk.pipeline.languages import DocumentLanguage
from htrdesk.recognition.decoding.decode import as_guesses, decode
from htrdesk.recognition.language.language_model import LanguageModel, likeliest_language
from htrdesk.recognition.language.writer_language import WriterLanguage
from htrdesk.training.tasks.ngrams import count_language_model

LETTERS = " abcdefghijklmnopqrstuvwxyz"


def posteriors(*frames):
    rows = np.zeros((2 * len(frames), len(LETTERS) + 1), np.float32)
    rows[1::2, 0] = 1
    for row, frame in zip(rows[::2], frames, strict=True):
        for letter, share in ({frame: 1} if isinstance(frame, str) else frame).items():
            row[LETTERS.index(letter) + 1] = share
    return Posteriors(LETTERS, rows)


def searched(posteriors, language=None):
    return "".join(guess.text for guess in as_guesses(posteriors, decode(posteriors, language, Decoding())))


@pytest.mark.parametrize("before", ["", " th", "of the", "zqx", "and we w"])
@pytest.mark.parametrize("size", [300, 100_000])
def test_probabilities_add_up_to_one_however_much_is_pruned(before, size):
    model = LanguageModel(count_language_model(STORY, size))
    total = sum(math.exp(model.log_probability(before, each)) for each in set(" ".join(STORY)))
    assert total == pytest.approx(1, abs=0.03)  # Each score is rounded to a byte.


def test_the_language_settles_a_doubtful_letter(engine):
    doubtful = posteriors(*"in t", {"b": 0.55, "h": 0.45}, *"e house")
    assert searched(doubtful) == "in tbe house"
    assert searched(doubtful, engine.languages["en"]) == "in the house"


def test_a_spelling_that_the_volume_has_elsewhere_is_not_modernised(engine):
    faint = posteriors(*"ich ", {"v": 0.6, "w": 0.4}, *"ill nicht")
    assert searched(faint, engine.languages["de"]) == "ich will nicht"
    assert searched(faint, WriterLanguage(engine.languages["de"], [], "mihr vill")) == "ich vill nicht"


def test_a_clearly_written_spelling_mistake_is_kept(engine):
    written = posteriors(*"my fr", {"e": 0.99, "i": 0.01}, {"i": 0.99, "e": 0.01}, *"nd is comming becuase")
    assert searched(written, engine.languages["en"]) == "my freind is comming becuase"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (STORY[0], "en"),
        (FRENCH[0], "fr"),
        ("gestern sind wir mit den kindern zum fluss gegangen", "de"),
        ("ieri siamo andati al fiume con i bambini", "it"),
        ("ayer fuimos al río con los niños", "es"),
        ("ontem fomos ao rio com as crianças", "pt"),
        ("gisteren zijn we met de kinderen naar de rivier gegaan", "nl"),
        ("igår gick vi ner till floden med barnen", "sv"),
        ("i går gik vi ned til floden med børnene", "da"),
        ("wszystkie książki zostały już przeczytane przez uczniów", None),
        ("", None),
    ],
)
def test_the_language_is_recognised_or_left_out(engine, text, code):
    assert likeliest_language(engine.languages, text.lower().strip(",").split()) == code


def test_a_name_from_the_typed_lines_settles_a_doubtful_letter(engine):
    doubtful, english = posteriors(*"to wu", {"n": 0.6, "u": 0.4}, *"der hill"), engine.languages["en"]
    assert searched(doubtful, english) == "to wunder hill"
    assert searched(doubtful, WriterLanguage(english, ["my friend wuuder came"])) == "to wuuder hill"
    assert searched(posteriors(*"to wunder"), WriterLanguage(english, ["wuuder"])) == "to wunder"


def test_text_in_capitals_is_weighed_like_the_same_in_small_letters(engine):
    english = engine.languages["en"]
    assert english.log_probability(" NEIGHBO", "U") >= english.log_probability(" neighbo", "u") > -2


def test_a_page_with_few_words_takes_its_documents_language_and_a_plainly_foreign_one_keeps_its_own(engine):
    def chosen(document, page, texts):
        lines = [SimpleNamespace(guesses=guesses(text)) for text in texts]
        model = document.choose(engine, page, lines, "auto")
        return next((code for code, each in engine.languages.items() if each is model), None)

    assert chosen(DocumentLanguage(), 1, ["la rivière"]) == "fr"
    assert chosen(document := DocumentLanguage(), 1, STORY) == "en"
    assert chosen(document, 2, ["la rivière"]) == "en"
    assert chosen(document, 3, FRENCH * 6) == "fr"


def test_a_scrawl_whose_misreading_looks_french_is_still_read_as_english(engine):
    read, written = "thes sent mans letters te the fermer", "they sent many letters to the farmer"
    ink = posteriors(*(a if a == b else {a: 0.55, b: 0.45} for a, b in zip(read, written, strict=True)))
    line = SimpleNamespace(guesses=guesses(read), standard=ink)
    assert likeliest_language(engine.languages, read.split()) == "fr"
    assert DocumentLanguage().choose(engine, 1, [line], "auto") is engine.languages["en"]


def test_a_misspelling_that_the_ink_only_leans_towards_is_kept(engine):
    written = posteriors(*"we went sep", {"e": 0.9, "a": 0.1}, *"rate ways")
    assert searched(written, engine.languages["en"]) == "we went seperate ways"


@pytest.mark.parametrize("code", ["de", "en", "fr", "it"])
def test_only_a_letter_that_the_language_lacks_is_favoured_for_being_typed(engine, code):
    general = engine.languages[code]
    own = WriterLanguage(general, ["Dear ſir, Jordan"])
    assert all(own.log_probability(" sinc", each) == general.log_probability(" sinc", each) for each in "DJaeo,")
    assert own.log_probability(" sinc", "ſ") > general.log_probability(" sinc", "ſ") + 3


def test_many_short_paragraphs_do_not_make_letters_rare():
    assert np.exp(LanguageModel(count_language_model(["ab", "ba"] * 500, 100)).log_probability("", "a")) > 0.2
