"""Load torch's native code without holding up other threads."""

import ctypes
import os
from importlib.util import find_spec
from pathlib import Path


def preload_torch() -> None:
    """`import torch` holds the interpreter's lock while its main library starts up; a call through ctypes does not.

    On Windows torch already loads its libraries this way.
    """
    spec = find_spec("torch")
    if os.name == "posix" and spec and spec.origin:
        for library in Path(spec.origin).parent.glob("lib/libtorch_cpu.*"):
            ctypes.CDLL(None).dlopen(bytes(library), os.RTLD_NOW)
