"""What htrdesk keeps outside projects that may tell of a person: receipts, notes of batches, and its log."""

import json
from collections.abc import Callable
from contextlib import suppress

from htrdesk.document.errors import FileError
from htrdesk.system.atomic_write import remove_abandoned_drafts
from htrdesk.system.paths import batch_notes, export_receipts, log_file


def erase_traces(mentions: Callable[[str], bool]) -> None:
    """Those that mention them, and all text that waits for the rest of a batch, since it may be theirs."""
    remove_abandoned_drafts()
    logs = list(log_file().parent.glob(f"{log_file().name}*"))
    for path in (*export_receipts().glob("*"), *batch_notes().glob("*"), *logs):
        try:
            text = path.read_text("utf-8", "replace")
            holds_pages = path.parent == batch_notes()
            with suppress(ValueError):
                text = json.dumps(json.loads(text), ensure_ascii=False)
                holds_pages &= '"pages": [' in text
            if holds_pages or mentions(text):
                path.write_bytes(b"") if path in logs else path.unlink()  # The log is open.
        except FileNotFoundError:
            continue
        except OSError as error:
            raise FileError.from_system(path, error) from error
