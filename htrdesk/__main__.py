"""Start the command line or the window."""

import multiprocessing
import sys

from htrdesk.cli.main import names_a_command, run_command, scans_for_window


def main() -> int:
    multiprocessing.freeze_support()
    words = sys.argv[1:]
    if names_a_command(words):
        return run_command(words)
    scans = scans_for_window(words)
    from htrdesk.ui.app import run_window

    return run_window(scans)


if __name__ == "__main__":
    sys.exit(main())
