"""What only native libraries can do: load torch gently, tune the allocator, and hide a file."""

import ctypes
import os
import platform
import sys
from importlib.util import find_spec
from pathlib import Path

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_HIDDEN = 2


def preload_torch() -> None:
    """`import torch` holds the interpreter's lock while its main library starts up; a call through ctypes does not.

    On Windows torch already loads its libraries this way.
    """
    spec = find_spec("torch")
    if os.name == "posix" and spec and spec.origin:
        for library in Path(spec.origin).parent.glob("lib/libtorch_cpu.*"):
            ctypes.CDLL(None).dlopen(bytes(library), os.RTLD_NOW)


def keep_freed_memory() -> None:
    """glibc hands each large array back to the system, which must then clear fresh memory for the next."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, 96 << 20)
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)  # Otherwise each thread keeps its own, and none can use another's.


def release_freed_memory() -> None:
    """What is kept breaks into pieces too small to use, which would add up over thousands of pages."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def hide(file: Path) -> None:
    """On Windows a leading dot hides nothing."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetFileAttributesW(str(file), _HIDDEN)
