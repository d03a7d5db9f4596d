"""Examples that have no page: those of an imported writer, and those that outlived theirs."""

import json
from typing import Any

from htrdesk.imaging.pictures import decode, encode
from htrdesk.imaging.specimens import Specimen
from htrdesk.project.store.database import Database


def specimen_columns(specimen: Specimen) -> dict[str, Any]:
    return {"png": encode(specimen.picture, "PNG"), "baseline": json.dumps(specimen.baseline), "pitch": specimen.pitch}


def load_specimen(database: Database, sample: int) -> Specimen:
    png, baseline, pitch = database.query("SELECT png, baseline, pitch FROM samples WHERE id = ?", sample)[0]
    return Specimen(decode(png), tuple(map(tuple, json.loads(baseline))), pitch)
