"""Make a language model for each language in the material, with the ground truth that is in that language."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import safetensors.numpy
from tqdm import tqdm

from htrdesk.document.errors import FileError
from htrdesk.recognition.language.language_model import LanguageModel, language_file, likeliest_language
from htrdesk.recognition.language.lexicon import lexicon_file, packed_lexicon
from htrdesk.system.atomic_write import write_atomically
from htrdesk.training.data.corpus import EDITORIAL_MARKS, plain_text, true_pages
from htrdesk.training.data.writer_split import is_held_back
from htrdesk.training.synthesis.texts import read_paragraphs
from htrdesk.training.tasks.ngrams import count_language_model

_FEWEST_CHARACTERS, _MUCH_TEXT, _MANY_WORDS = 500_000, 12_000_000, 10_000
_USUAL_GRAMS, _GRAMS_FOR_SORTING = 1_500_000, 100_000  # About 3.5 bytes each.
_FORM_WORDS, _FORM_WRITERS = 7, 30


def make_language_models(corpus: Path, material: Path, output: Path) -> None:
    texts = material / "texts"
    paragraphs = {file.stem: read_paragraphs(file) for file in sorted(texts.glob("*.txt"))}
    paragraphs = {code: text for code, text in paragraphs.items() if sum(map(len, text)) >= _FEWEST_CHARACTERS}
    if not paragraphs:
        raise FileError(texts, "this folder has no LANGUAGE.txt of {:,} characters or more", _FEWEST_CHARACTERS)
    sorters = {
        code: LanguageModel(count_language_model(text[::8], _GRAMS_FOR_SORTING)) for code, text in paragraphs.items()
    }
    folders: dict[str, list[str]] = defaultdict(list)
    for truth in true_pages(corpus, with_crops=False):
        if not is_held_back(truth.folder):
            folders[truth.folder] += " ".join(map(plain_text, truth.lines)).split()
    for file in sorted(corpus.rglob("*.gt.txt")):
        if (
            not is_held_back(folder := file.parent.relative_to(corpus).as_posix())
            and len(lines := read_paragraphs(file)) > 1
        ):
            folders[folder] += [word for line in lines if not EDITORIAL_MARKS.search(line) for word in line.split()]
    in_ground_truth = Counter[str]()
    for words in without_forms(list(folders.values())):
        if code := likeliest_language(sorters, [word for word in words if word.isalpha() and word.islower()][:300]):
            paragraphs[code].append(" ".join(words))
            in_ground_truth[code] += len(words)
    for code, text in paragraphs.items():
        word_list = material / "words" / f"{code}.txt"
        text += read_paragraphs(word_list) if word_list.exists() else []
        share = 0.5 if in_ground_truth[code] < _MANY_WORDS else 2 if sum(map(len, text)) > _MUCH_TEXT else 1
        tables = count_language_model(text, int(share * _USUAL_GRAMS))
        write_atomically(language_file(output, code), safetensors.numpy.save(tables))
        if (common := material / "common" / f"{code}.txt").exists():
            write_atomically(lexicon_file(output, code), make_lexicon(common))
        tqdm.write(f"{code}: {sum(map(len, text)):,} characters, with {in_ground_truth[code]:,} words of ground truth.")


def make_lexicon(file: Path) -> bytes:
    return packed_lexicon({word: float(own) for word, own in map(str.split, read_paragraphs(file))})


def without_forms(writers: list[list[str]]) -> Iterator[list[str]]:
    """Leave out passages that many writers copied word for word, such as a consent form."""
    passages = [
        [" ".join(words[start : start + _FORM_WORDS]).lower() for start in range(len(words))] for words in writers
    ]
    copies = Counter(passage for own in passages for passage in set(own))
    for words, own in zip(writers, passages, strict=True):
        starts = [start for start, passage in enumerate(own) if copies[passage] >= _FORM_WRITERS]
        copied = {start + offset for start in starts for offset in range(_FORM_WORDS)}
        yield [word for place, word in enumerate(words) if place not in copied]
