"""Start the command line or the window."""

import multiprocessing
import sys

from htrdesk.cli.main import names_a_command, run_command, window_arguments, with_wildcards_expanded
from htrdesk.system.atomic_write import remove_abandoned_drafts


def main() -> int:
    multiprocessing.freeze_support()
    words = with_wildcards_expanded(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
    if words == ["--decode-heic"]:
        from htrdesk.formats.scans.heic import run_decoder

        return run_decoder()
    remove_abandoned_drafts()
    if names_a_command(words):
        return run_command(words)
    arguments = window_arguments(words)
    from htrdesk.ui.app import run_window

    return run_window(arguments.project, arguments.scans, arguments.models)


if __name__ == "__main__":
    sys.exit(main())
