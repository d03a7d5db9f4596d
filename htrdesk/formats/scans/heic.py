"""Decode HEIC in a process of its own, with limits.

The only build of libheif without a GPL encoder is no longer kept up, and has known flaws. A crash or a runaway there
then costs one page, and where the system allows it the decoder can open no file or socket.
"""

import io
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from PIL import Image

from htrdesk.document.errors import FileError
from htrdesk.formats.scans.limits import MOST_MEGAPIXELS, too_large

DECODER_ARGUMENT = "--decode-heic"
_MOST_SECONDS, _MOST_BYTES = 60, 4 << 30
_TOO_LARGE = 3


def as_tiff(path: Path, content: bytes) -> bytes:
    """Upright and uncompressed."""
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "htrdesk"]
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        done = subprocess.run(
            [*program, DECODER_ARGUMENT],
            input=content,
            capture_output=True,
            timeout=_MOST_SECONDS,
            creationflags=no_console,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise FileError(path, "the image is damaged or cut short") from error
    if done.returncode == _TOO_LARGE:
        raise too_large(path)
    if done.returncode:
        raise FileError(path, "the image is damaged or cut short")
    return done.stdout


def run_decoder() -> int:
    """The other process: from standard input to standard output."""
    import pi_heif
    from PIL import TiffImagePlugin  # noqa: F401  (Nothing can be imported later.)

    Image.preinit()
    # By their numbers, since a windowed program on Windows has no sys.stdin.
    with open(0, "rb") as source, open(1, "wb") as target:  # noqa: PTH123
        _limit_this_process()
        picture = pi_heif.open_heif(source.read())
        if picture.size[0] * picture.size[1] > MOST_MEGAPIXELS * 1e6:
            return _TOO_LARGE
        tiff = io.BytesIO()
        Image.frombytes(picture.mode, picture.size, picture.data, "raw", picture.mode, picture.stride).save(
            tiff, "TIFF"
        )
        target.write(tiff.getbuffer())
    return 0


def _limit_this_process() -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_DATA: _MOST_BYTES,
            resource.RLIMIT_CPU: _MOST_SECONDS,
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_FSIZE: 0,
            resource.RLIMIT_NOFILE: 0,
        }
        for name, most in limits.items():
            with suppress(ValueError):  # It is lower already.
                resource.setrlimit(name, (most, most))
