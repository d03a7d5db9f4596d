"""The standard model's characters and their class numbers."""

import string
from collections.abc import Iterable

BLANK = 0
_ACCENTED = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœăąćčďđęěĺľłńňőŕřśšșťțůűźżž"
LATIN = f" {string.ascii_letters}{string.digits}{string.punctuation}{_ACCENTED}{_ACCENTED.upper()}ß«»°§€£¿¡–—÷±"


class Alphabet:
    def __init__(self, characters: str) -> None:
        self.characters = characters
        self.classes = {character: number for number, character in enumerate(characters, BLANK + 1)}

    def __len__(self) -> int:
        """The number of classes, blank included."""
        return len(self.characters) + 1

    def covers(self, text: str) -> bool:
        return all(character in self.classes for character in text)

    def encode(self, text: str) -> list[int]:
        return [self.classes[character] for character in text]

    def decode(self, classes: Iterable[int]) -> str:
        return "".join(self.characters[number - 1] for number in classes)
