"""Open a page in a real browser, with no network."""

import os
import shutil
import subprocess
import tempfile

import pytest
from lxml import html

_QUIET = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"


def shown(address):
    """The page once its scripts have run."""
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not installed")
    flags = [*_QUIET.split(), "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [program, *flags, f"--user-data-dir={profile}", "--dump-dom", address]
        return html.fromstring(subprocess.run(command, capture_output=True, check=True, timeout=90).stdout.decode())
