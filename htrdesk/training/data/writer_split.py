"""Hold whole folders back for validation, chosen by name so that every run agrees on them."""

import zlib
from collections import defaultdict
from typing import Generic, TypeVar

Item = TypeVar("Item")
_HELD_BACK_ONE_IN = 25


def is_held_back(folder: str, one_in: int = _HELD_BACK_ONE_IN) -> bool:
    return zlib.crc32(folder.encode()) % one_in == 1


class WriterSplit(Generic[Item]):
    def __init__(self, one_in: int = _HELD_BACK_ONE_IN) -> None:
        self._one_in = one_in
        self._folders: dict[str, list[Item]] = defaultdict(list)

    def add(self, folder: str, item: Item) -> None:
        self._folders[folder].append(item)

    def training_and_held_back(self) -> tuple[dict[str, list[Item]], dict[str, list[Item]]]:
        held_back = {folder: items for folder, items in self._folders.items() if is_held_back(folder, self._one_in)}
        training = {folder: items for folder, items in self._folders.items() if folder not in held_back}
        return (training, held_back) if training else (held_back, {})
