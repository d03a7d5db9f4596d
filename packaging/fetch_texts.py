"""Fetch the openly licensed texts that synthetic lines and language models are made from.

    python packaging/fetch_texts.py runs/material

Needs micromamba, and the project's `material` extra. NLTK's data takes 3 GB once unpacked; a copy that is already
on disk may be named second. The folder's layout is described in docs/training.md, and the credits in the model card.
"""

import random
import re
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

import numpy as np
import wordfreq
from faker import Faker

from htrdesk.training.synthesis.schoolwork import program_line
from htrdesk.training.synthesis.spellings import in_old_german

LANGUAGES = {  # Each one's locale for made-up names, and its folder in Europarl.
    "en": ("en_US", "english"),
    "fr": ("fr_FR", "french"),
    "de": ("de_DE", "german"),
    "it": ("it_IT", "italian"),
    "es": ("es_ES", "spanish"),
    "pt": ("pt_PT", "portuguese"),
    "nl": ("nl_NL", "dutch"),
    "sv": ("sv_SE", "swedish"),
    "da": ("da_DK", "danish"),
}
FOR_THEIR_LETTERS = ["is", "pl", "cs", "sk", "hu", "ro", "sl"]
BOOKS = ["austen-*", "bryant-*", "burgess-*", "carroll-*", "chesterton-*", "edgeworth-*", "melville-*"]
WORDS_FOR_SYNTHETIC_LINES, WORDS_FOR_LANGUAGE_MODELS, WORDS_FOR_LETTERS = 120_000, 400_000, 14_000
COMMON_WORDS = 60_000
PROGRAM_LINES = 20_000


def fetch_nltk_data(scratch: Path) -> Path:
    subprocess.run(
        ["micromamba", "create", "-y", "--no-deps", "-p", scratch / "env", "-c", "conda-forge", "nltk_data"], check=True
    )
    return next(scratch.glob("env/**/nltk_data"))


def joined(tokens: str, language: str) -> str:
    """Undo the spaces that a tokeniser put around punctuation."""
    text = re.sub(r'" (.*?) "', r'"\1"', tokens)
    text = re.sub(r" (?=[.,)])|(?<=[(]) " if language == "fr" else r" (?=[.,;:!?)%])|(?<=[($]) ", "", text)
    return re.sub(r" (?=(n't|'s|'re|'ll|'ve|'m|'d)\b)" if language == "en" else r" (?=' )|(?<=') ", "", text)


def english_prose(corpora: Path) -> list[str]:
    examples = [
        example[0].upper() + example[1:] + "."
        for file in sorted(corpora.glob("wordnet/data.*"))
        for example in re.findall(r'"([a-zA-Z][^"\n]{20,}[a-z])"', file.read_text("utf-8"))
    ]
    files = [file for book in BOOKS for file in sorted(corpora.glob(f"gutenberg/{book}"))]
    files += sorted(corpora.glob("inaugural/*.txt"))
    books = [
        " ".join(part.replace("_", "").split()) for file in files for part in file.read_text("latin-1").split("\n\n")
    ]
    modern = [
        joined(re.sub(r"_\S+", "", line), "en")
        for file in sorted(corpora.glob("masc_tagged/written/*.txt"))
        for line in file.read_text("utf-8", "ignore").splitlines()
    ]
    return examples + [text for text in books + modern if is_prose(text)]


def is_prose(text: str) -> bool:
    return text.isascii() and not re.search(r"[<>@#=|{}\\/^~`*]|\bOz\b", text) and bool(text.strip())


def debates(corpora: Path, language: str) -> list[str]:
    files = sorted(corpora.glob(f"europarl_raw/{LANGUAGES[language][1]}/*"))
    return [joined(line, language) for file in files for line in file.read_text("utf-8").splitlines()]


def sampled_words(language: str, count: int, flatness: float) -> list[str]:
    """Each a paragraph, since they say nothing of word order. Rare words come up more often than they really do."""
    rng = random.Random(f"{language} {count}")
    frequency = {word: share for word, share in wordfreq.get_frequency_dict(language).items() if word.isalpha()}
    # Single letters are mostly elisions that lost their apostrophe.
    common = [word for word in list(frequency)[:150_000] if len(word) > 1 or word in "aàyeoiuvwz"]
    words = rng.choices(common, [frequency[word] ** flatness for word in common], k=count)
    capitals = 0.45 if language == "de" else 0.1  # The list is all in lower case.
    return [word.capitalize() if rng.random() < capitals else word for word in words]


def names_and_places(language: str, count: int) -> list[str]:
    fake = Faker(LANGUAGES[language][0])
    fake.seed_instance(0)
    makers = [fake.name, fake.name, fake.street_address, fake.country]
    makers += [lambda: f"{fake.prefix()} {fake.first_name()[0]}. {fake.first_name()[0]}. {fake.last_name()},"]
    makers += [lambda: f"{fake.city()}, {int(fake.day_of_month())} {fake.month_name()} {fake.random_int(1750, 2035)}"]
    return [makers[number % len(makers)]() for number in range(count)]


def other_usage(language: str, prose: list[str], words: list[str]) -> list[str]:
    """What people rightly write, and a model of today's prose would correct."""
    rng = np.random.default_rng(0)
    if language == "en":
        return [program_line(words, rng) for _ in range(PROGRAM_LINES)]
    return [in_old_german(text, rng) for text in prose[::2] + words[::2]] if language == "de" else []


def write_texts(corpora: Path, target: Path) -> None:
    def write(name: str, paragraphs: list[str]) -> None:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text("\n".join(paragraphs), encoding="utf-8")

    for code in LANGUAGES:
        prose = english_prose(corpora) if code == "en" else debates(corpora, code)
        names = names_and_places(code, len("".join(prose)) // 600)
        write(f"texts/{code}.txt", prose + names + sampled_words(code, WORDS_FOR_SYNTHETIC_LINES, 0.75))
        words = sampled_words(code, WORDS_FOR_LANGUAGE_MODELS, 0.75)
        write(f"words/{code}.txt", words + other_usage(code, prose, words))
        common = (word for word in wordfreq.top_n_list(code, 2 * COMMON_WORDS) if word.isalpha())
        write(
            f"common/{code}.txt",
            [f"{word} {wordfreq.zipf_frequency(word, code)}" for word in islice(common, COMMON_WORDS)],
        )
    for code in FOR_THEIR_LETTERS:
        write(f"texts/{code}.txt", sampled_words(code, WORDS_FOR_LETTERS, 0.85))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch_folder:
        nltk_data = Path(sys.argv[2]) if sys.argv[2:] else fetch_nltk_data(Path(scratch_folder))
        write_texts(nltk_data / "corpora", Path(sys.argv[1]))
