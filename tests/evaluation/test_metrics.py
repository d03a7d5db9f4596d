import itertools
import random
from operator import attrgetter

import pytest
from fakes import guesses
from rapidfuzz.distance import Levenshtein

from htrdesk.document.accuracy import Tally, mistakes
from htrdesk.evaluation import controls
from htrdesk.evaluation.language_study import LanguageStudy
from htrdesk.evaluation.metrics import CharacterScores, bootstrap_interval
from htrdesk.evaluation.vote_study import majority_vote
from htrdesk.models.context_tokenizer import ContextTokenizer


def test_error_rates_of_a_worked_example():
    # "cat" became "cot", and " up" was added: 4 edits in 11 characters, 2 in 3 words, and 2 words are right.
    tally = Tally.of("the cot sat up", "the cat sat")
    assert (tally.cer, tally.wer, tally.word_accuracy) == pytest.approx((400 / 11, 200 / 3, 200 / 3))
    assert Tally.total([tally, Tally.of("", "a")]).cer == pytest.approx(500 / 12)
    assert [each[:2] for each in mistakes("cxtsy", "cats")] == [("a", "x"), ("", "y")]


def test_precision_and_recall_of_a_worked_example():
    scores = CharacterScores()
    scores.add("aaab", "abcb")  # Three read, one written, one right.
    assert scores.precision_recall_f1("a") == pytest.approx((100 / 3, 100, 50))
    assert scores.precision_recall_f1("b") == pytest.approx((100, 50, 200 / 3))


def test_the_interval_is_over_writers():
    # Of three draws, none is the poor writer 8 times in 27, and all are once in 27, which is over 2.5%.
    writers = [Tally(0, 100), Tally(0, 100), Tally(30, 100)]
    assert bootstrap_interval(writers, attrgetter("cer")) == (0, 30)
    assert bootstrap_interval(writers * 100, attrgetter("cer")) == pytest.approx((8.4, 11.6), abs=0.2)


def test_tokens_go_by_first_appearance():
    tokenizer = ContextTokenizer("banana")
    assert (tokenizer.encode("nab z"), tokenizer.decode([2, 1, 4])) == ([4, 3, 2, 1, 1], "b\ufffdn")


def test_the_published_vote_keeps_the_surer_character_and_never_ooc():
    places = controls.choices(guesses("zott", 0.2, 0.5, 1, 1), guesses("\ufffdatts", 1, 0.7, 1, 1, 0.7), "aots")
    assert controls.by_confidence(places) == "zatt"


def test_the_oracle_is_the_best_of_all_choices():
    rng = random.Random(0)
    for _ in range(60):
        standard, context, truth = ("".join(rng.choices("abc", k=rng.randint(1, 6))) for _ in range(3))
        places = controls.choices(guesses(standard), guesses(context), "abc")
        texts = ("".join(guess.text for guess in picked) for picked in itertools.product(*places))
        assert controls.oracle_errors(places, truth) == min(Levenshtein.distance(text, truth) for text in texts)


def test_errors_are_attributed_to_the_sequences_that_hold_them():
    study = LanguageStudy(["abab" * 50, "cd"])
    study.add("abxy", "abzy")  # Of the bigrams, only "ab" is known from training; "bz" and "zy" hold the error.
    rows = next(study.tables()).rows[:3]
    assert [(row["kind"], round(row["percent of the text"]), row["percent misread"]) for row in rows] == [
        ("dominant in training", 0, None),
        ("neutral", 33, 0),
        ("dominant here", 67, 100),
    ]


@pytest.mark.parametrize(
    ("texts", "winner"),
    [
        (["cot", "cat", "cat"], "cat"),
        (["ct", "cat", "cat"], "cat"),
        (["cart", "cat", "cat"], "cat"),
        (["bat", "cot", "cab"], "cat"),
        (["at", "cats", "cats"], "cats"),
        (["cot", "cat"], "cot"),
        (["", "a", "a"], "a"),
    ],
)
def test_a_majority_vote_goes_place_by_place(texts, winner):
    assert majority_vote(texts) == winner
