"""A transcript's words land on their lines, however it was typed."""

import random
from dataclasses import replace

import docx
import pytest
from drawing import FRENCH, STORY

from htrdesk.document.errors import FileError
from htrdesk.document.page import Line, Origin
from htrdesk.document.reading import Character, Reading, Source
from htrdesk.document.transcript import Transcript, drafts_among
from htrdesk.formats.transcripts import is_transcript, read_transcript

TEXT = STORY[:8]


def read(texts, wrong=0.0, seed=0, confidence=0.9):
    rng = random.Random(seed)
    misread = ("".join(rng.choice("aeimnrs") if rng.random() < wrong else each for each in text) for text in texts)
    readings = (Reading(tuple(Character(each, confidence, Source.AGREED, 0) for each in text)) for text in misread)
    return [Line(str(row), ((0, 50 * row), (900, 50 * row)), (), reading=each) for row, each in enumerate(readings)]


def texts(lines):
    return [line.transcript for line in lines]


@pytest.mark.parametrize("between", ["\n", " ", "\r\n\r\n"])
@pytest.mark.parametrize("seed", range(4))
def test_a_page_is_found_in_a_long_transcript_with_or_without_line_breaks(between, seed):
    whole = between.join([*FRENCH * 60, *TEXT, *FRENCH * 60])
    placed = Transcript(whole).placed(read(TEXT, 0.1, seed))
    assert texts(placed) == TEXT and {line.origin for line in placed} == {Origin.TRANSCRIPT}
    assert sum(line.accepted for line in placed) >= 6


def test_what_either_side_lacks_is_skipped_and_notes_are_left_out():
    noted = TEXT[4].replace(" ", " [sic] ", 1)
    whole = " ".join(["[Page 2]", *TEXT[:2], *TEXT[3:4], noted, "The editor could not find this woman in the census."])
    placed = Transcript(f"{whole} {' '.join(TEXT[5:])} [torn]").placed(read(TEXT, 0.05))
    assert texts(placed) == [*TEXT[:2], None, *TEXT[3:]]


def test_a_doubtful_word_in_brackets_stays_where_the_ink_has_it():
    assert texts(Transcript("\n".join(TEXT).replace("harbour", "[harbour?]")).placed(read(TEXT))) == TEXT


def test_lines_in_another_order_get_their_text():
    moved = [TEXT[6], *TEXT[:6], TEXT[7]]
    assert texts(Transcript(" ".join(TEXT)).placed(read(moved, 0.05))) == moved


def test_a_broken_word_is_broken_again():
    lines = ["we walked down to the old har-", "bour to see the fishing boats"]
    assert texts(Transcript("we walked down to the old harbour to see the fishing boats").placed(read(lines))) == lines


def test_another_pages_transcript_gives_nothing():
    lines = read([*TEXT, FRENCH[0]])
    assert Transcript("\n".join(FRENCH)).placed(lines) == lines


def test_a_corrected_spelling_or_an_added_word_is_only_a_draft_and_a_persons_text_stays():
    lines = read([TEXT[0].replace("Friday", "Fryday"), TEXT[1].replace("fishing ", ""), *TEXT[2:]], confidence=0.999)
    lines[2] = replace(lines[2], transcript=TEXT[2].upper())
    placed = Transcript("\n".join(TEXT)).placed(lines)
    assert drafts_among(placed) == [1, 2] and placed[2] == lines[2]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["\n".join(FRENCH), "Größe, für 5 € – “déjà”", "café"])
def test_text_files_as_editors_save_them(tmp_path, encoding, text):
    (path := tmp_path / "notes.TXT").write_bytes(text.encode(encoding))
    assert is_transcript(path) and read_transcript(path) == text


def test_a_word_file_gives_its_paragraphs_breaks_and_tables(tmp_path):
    document = docx.Document()
    document.add_paragraph(TEXT[0]).add_run(f"\n{TEXT[1]}").bold = True
    document.add_table(1, 1).cell(0, 0).text = TEXT[2]
    document.save(path := tmp_path / "notes.docx")
    assert is_transcript(path) and read_transcript(path).splitlines() == TEXT[:3]


@pytest.mark.parametrize(
    "content", [b"", b" \n", b"{\\rtf1 some words}", b"\xd0\xcf\x11\xe0\xa1\xb1" + bytes(99) + b"x"]
)
def test_what_is_no_text_is_refused(tmp_path, content):
    (path := tmp_path / "notes.txt").write_bytes(content)
    with pytest.raises(FileError, match="transcript"):
        read_transcript(path)


@pytest.mark.parametrize(
    "typed",
    [
        "|".join(TEXT),
        " / ".join(TEXT),
        "\n".join(f"{number} {text}" for number, text in enumerate(TEXT, 1)),
        "\n".join(TEXT).replace("harbour", "harbour¹"),
        "\n".join([TEXT[0], f"[{' '.join(TEXT[1:7])}]", TEXT[7]]),
    ],
)
def test_an_editions_marks_are_in_no_accepted_line(typed):
    placed = Transcript(typed).placed(read(TEXT, 0.03))
    assert sum(line.accepted for line in placed) >= 5
    assert all(line.text == text for line, text in zip(placed, TEXT, strict=True) if line.accepted)


def test_a_revised_transcript_replaces_the_first():
    first = Transcript("\n".join(TEXT).replace("harbour", "harbor")).placed(read(TEXT))
    assert texts(Transcript("\n".join(TEXT)).placed(first)) == TEXT != texts(first)


def test_a_page_is_found_where_every_page_has_the_same_few_words():
    rng, words = random.Random(3), " ".join(STORY).split()
    pages = [[" ".join(rng.sample(words, 8)) for _ in range(25)] for _ in range(200)]
    transcript = Transcript(" ".join(map(" ".join, pages)))
    for page in pages[::10]:
        assert texts(transcript.placed(read(page, 0.02))).count(None) == 0


def test_a_transcript_may_end_near_the_top_of_a_page_but_a_passage_from_its_middle_is_not_enough():
    page, before = read([*TEXT[:2], *STORY[4:] * 3]), FRENCH * 10
    assert texts(Transcript(" ".join([*before, *TEXT[:2]])).placed(page))[:3] == [*TEXT[:2], None]
    assert not any(texts(Transcript(" ".join([*before, *TEXT[:2], *before])).placed(page)))
