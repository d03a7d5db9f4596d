"""Write an export that is a whole folder of files which name one another."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from htrdesk.document.errors import FileError
from htrdesk.system.atomic_write import write_atomically

LIST_OF_FILES = ".htrdesk-files.json"


def write_folder(wish: Path, files: Iterable[tuple[str, bytes]], source: str, theirs: str = "") -> Path:
    """An earlier export from this source is replaced, with the files that it no longer has. Other files there stay.

    If a person has changed one of its files, or it is any other folder, the new one gets a number.
    The one file that is `theirs` to change is kept as they have it.
    """
    try:
        wish.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".htrdesk-", dir=wish.parent) as scratch:
            new = {}
            for name, content in files:
                (draft := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(content)
                new[name] = _checksum(content)
            numbered = (wish if number == 1 else wish.with_name(f"{wish.name} ({number})") for number in count(1))
            target, old = next(
                (each, own) for each in numbered if (own := _ours(each, new, source, theirs)) is not None
            )
            target.mkdir(exist_ok=True)
            # Both are listed meanwhile, so that a run that is killed leaves a folder that the next can finish.
            both = {name: [*old.get(name, ()), *([new[name]] if name in new else ())] for name in old | new}
            write_atomically(target / LIST_OF_FILES, json.dumps([_checksum(source.encode()), both]).encode())
            for name in old.keys() - new.keys():
                (target / name).unlink(missing_ok=True)
            restyled = (target / theirs).is_file() and _checksum((target / theirs).read_bytes()) not in both[theirs]
            for name in new.keys() - {theirs} if restyled else new:
                (target / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.move(Path(scratch, name), target / name)
            listed = {name: [own] for name, own in new.items()}
            write_atomically(target / LIST_OF_FILES, json.dumps([_checksum(source.encode()), listed]).encode())
    except OSError as error:
        raise FileError.from_system(wish, error) from error
    return target


def _ours(folder: Path, new: dict[str, str], source: str, theirs: str) -> dict[str, list[str]] | None:
    """The files of the earlier export, or None if the folder is not free."""
    if not os.path.lexists(folder):
        return {}
    try:
        origin, listed = json.loads((folder / LIST_OF_FILES).read_bytes())
        inside = all((folder / name).resolve().is_relative_to(folder.resolve()) for name in listed)
        present = (name for name in listed | new if name != theirs and (folder / name).exists())
        unchanged = all(_checksum((folder / name).read_bytes()) in listed.get(name, ()) for name in present)
    except (OSError, ValueError, TypeError):
        return None
    return listed if inside and unchanged and origin == _checksum(source.encode()) else None


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]
