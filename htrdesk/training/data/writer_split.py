"""Hold whole folders back for validation, chosen by name so that every run agrees on them."""

import zlib
from collections import defaultdict
from typing import Generic, TypeVar

Item = TypeVar("Item")
_HELD_BACK_ONE_IN = 25


def is_held_back(folder: str) -> bool:
    return zlib.crc32(folder.encode()) % _HELD_BACK_ONE_IN == 1


class WriterSplit(Generic[Item]):
    def __init__(self) -> None:
        self._folders: dict[str, list[Item]] = defaultdict(list)

    def add(self, folder: str, item: Item) -> None:
        self._folders[folder].append(item)

    def training_and_held_back(self) -> tuple[dict[str, list[Item]], dict[str, list[Item]]]:
        training = {folder: items for folder, items in self._folders.items() if not is_held_back(folder)}
        held_back = {folder: items for folder, items in self._folders.items() if is_held_back(folder)}
        return (training, held_back) if training else (held_back, {})
