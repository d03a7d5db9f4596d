"""Find originals that have moved, and put a better scan under a page's text."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import numpy as np

from htrdesk.document.errors import FileError
from htrdesk.document.geometry import Box, Polyline, as_path, bounds, corners
from htrdesk.document.text import clean
from htrdesk.formats.scans.scan_file import read_scan, scan_frames
from htrdesk.imaging.pictures import small_copy, working_copy
from htrdesk.imaging.worksheet import Impression, moved
from htrdesk.project.originals import checksum
from htrdesk.project.project import Project
from htrdesk.project.store.changes import Change, editing
from htrdesk.project.store.lines import kind_columns, page_lines, shape_columns, text_columns
from htrdesk.project.store.regions import pack_carried, pack_unread, page_regions, region_columns
from htrdesk.project.store.schema import origin_key
from htrdesk.system.archives import on_disk


def relink(project: Project, folder: Path, check_cancelled: Callable[[], None] = lambda: None) -> tuple[Change, int]:
    """With the number of pages that still lack their original. A file is known by its content, whatever its name."""
    rows = project.database.query("SELECT id, scan, checksum FROM pages WHERE NOT removed AND checksum != ''")
    scans = {page: (os.fsdecode(scan), own) for page, scan, own in rows}
    lost = {page: each for page, each in scans.items() if not os.path.lexists(on_disk(Path(each[0])))}
    names = {PureWindowsPath(scan).name for scan, _ in lost.values()}
    suffixes, wanted, found = (
        {Path(each).suffix.lower() for each in names},
        {own for _, own in lost.values()},
        dict[str, Path](),
    )
    files = [each for each in folder.absolute().rglob("*") if each.suffix.lower() in suffixes and each.is_file()]
    for file in sorted(files, key=lambda each: each.name not in names):
        if wanted <= found.keys():
            break
        check_cancelled()
        with suppress(FileError):
            found.setdefault(checksum(file), file)
    with editing(project.database) as edit:
        for page, (_, own) in lost.items():
            if own in found:
                edit.set("pages", page, scan=os.fsencode(found[own]))
    return edit.change, len(lost) - len(edit.change.pages)


def replace_scan(project: Project, page: int, path: Path) -> Change:
    """Its lines, regions and hidden parts follow their ink, though the new scan be larger, cropped or turned."""
    project.insist_on_having(page)
    if len(frames := list(scan_frames(path))) > 1:
        raise FileError(path, "it has several pages; choose a file with just this one")
    old, new, database = project.original(page), read_scan(path, frames[0]), project.database
    before, after, lines = Impression(old), Impression(replace(new, turns=0)), page_lines(database, page, True)
    if (onto := before.onto(after)) is not None:
        matrix = after.to_scan @ onto @ np.linalg.inv(before.to_scan)
    elif any(not each.removed for each in lines) or old.hidden:
        raise FileError(path, "it does not seem to show the same page, so nothing was changed")
    else:
        matrix = np.diag([new.size[0] / old.size[0], new.size[1] / old.size[1], 1])

    def move(points: Polyline) -> Polyline:
        return as_path(moved(points, matrix).round(1)) if points else points

    def move_box(box: Box) -> str:
        return json.dumps(bounds(move(corners(box))))

    across = np.diff(move(((0, old.size[1] / 2), (old.size[0], old.size[1] / 2))), axis=0)[0]
    growth, turned = float(np.hypot(*across) / old.size[0]), round(np.arctan2(across[1], across[0]) / (np.pi / 2))
    picture, own_checksum = new.picture(), checksum(path)
    jpeg, scale = working_copy(picture)
    with editing(database, with_history=False) as edit:
        edit.set(
            "pages",
            page,
            picture_id=database.insert("pictures", thumbnail=small_copy(picture), jpeg=jpeg),
            label=project.summaries([page])[0].name,
            scan=os.fsencode(path.absolute()),
            checksum=own_checksum,
            origin=origin_key(f"{own_checksum} 0 {clean(path.name)}"),
            frame=new.frame,
            width=new.size[0],
            height=new.size[1],
            scale=new.scale * scale,
            dpi=new.dpi and json.dumps(new.dpi),
            turns=((old.turns or 0) - turned) % 4,
            area=old.area and move_box(old.area),
            pitch=(database.value("SELECT pitch FROM pages WHERE id = ?", page) or 0) * growth or None,
            unread=pack_unread(each.moved(move) for each in old.unread),
            carried=pack_carried(old.with_geometry_scaled(growth, growth).carried),
        )
        for each in lines:
            line = each.line.moved(move)
            # What a person has checked must not be read anew.
            kept = text_columns(replace(line, transcript=line.text)) if old.status.is_finished and line.text else {}
            edit.set(
                "lines", each.id, pinned=each.pinned or bool(kept), **shape_columns(line), **kind_columns(line), **kept
            )
        for row, region in page_regions(database, page).items():
            edit.set("regions", row, outline=region_columns(region.moved(move))["outline"])
        for hidden in (False, True):
            for row, box in project.ignored_regions(page, hidden).items():
                edit.set("ignored_regions", row, box=move_box(box))
    return edit.change
