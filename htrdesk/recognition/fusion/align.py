"""Pair up two readings of a line, character by character."""

from collections.abc import Iterator

from rapidfuzz.distance import Levenshtein


def align(first: str, second: str) -> Iterator[tuple[int | None, int | None]]:
    """Offsets into each text, in order, with None where one has nothing to match the other's character."""
    for tag, first_start, first_end, second_start, second_end in Levenshtein.opcodes(first, second).as_list():
        for step in range(max(first_end - first_start, second_end - second_start)):
            yield None if tag == "insert" else first_start + step, None if tag == "delete" else second_start + step
