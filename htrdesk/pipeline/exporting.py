"""Write pages in any format. The window and both commands export through here."""

import pkgutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from htrdesk.document.errors import Remark
from htrdesk.document.geometry import corners
from htrdesk.document.insertions import with_insertions
from htrdesk.document.page import Page
from htrdesk.document.tags import in_version
from htrdesk.formats.exports.catalogue import FORMATS
from htrdesk.formats.exports.disclosure import disclosed, with_numbered_hands
from htrdesk.formats.exports.losses import losses
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.imaging.blanking import outlines_of, with_only
from htrdesk.imaging.grey import resized
from htrdesk.imaging.pictures import encode
from htrdesk.pipeline.choosing import with_choices
from htrdesk.recognition.language.language_model import likeliest_language, shipped_languages
from htrdesk.system.output_files import OutputFiles
from htrdesk.system.output_folders import write_folder

_WORDS_FOR_A_LANGUAGE = 20, 120


def render(pages: Iterable[Page], format_name: str, options: ExportOptions) -> bytes:
    return bytes(pkgutil.resolve_name(FORMATS[format_name].exporter)(_prepared(pages, format_name, options), options))


def _prepared(pages: Iterable[Page], format_name: str, options: ExportOptions) -> Iterable[Page]:
    chosen = FORMATS[format_name]
    if format_name == "tei" and not options.with_writers:
        pages, options = with_numbered_hands(pages), replace(options, with_writers=True)
    pages = (disclosed(page, options) for page in pages)
    if not chosen.places_lines:
        pages = (replace(page, lines=tuple(with_insertions(page.lines or ()))) for page in pages)
    if options.text and not chosen.gives_coordinates:
        pages = (
            replace(page, lines=tuple(in_version(line, options.text) for line in page.lines or ())) for page in pages
        )
    if format_name == "json":
        pages = map(with_choices, pages)
    if chosen.gives_coordinates:
        pages = map(_in_pixels_of_the_file, pages)
    return _with_languages(pages) if chosen.states_language else pages


def export_file(
    pages: Iterable[Page], stem: Path, source: str, format_name: str, options: ExportOptions, files: OutputFiles
) -> None:
    """`stem` is the target without its suffix, and `source` names what it is made from. No pages give no file."""
    chosen = FORMATS[format_name]
    pages = _published(pages, stem, files) if chosen.is_published else iter(pages)
    if chosen.is_a_folder:  # Even with no pages, since those of an earlier edition may be withheld now.
        pages = _prepared(_watched(pages, stem, format_name, options, files), format_name, options)
        folder = write_folder(
            stem, pkgutil.resolve_name(chosen.exporter)(pages, options, stem.name), source, "edition.css"
        )
        files.written.append(folder / "index.html")
        if folder != stem:
            files.renamed.append((stem, folder))
            files.remarks.append(Remark(stem, "this folder is as it was, with anything that you have since withheld"))
        return
    if (first := next(pages, None)) is None:
        return
    if chosen.names_scan and not _is_a_plain_file(first):
        shown = disclosed(
            with_only(first, [corners(first.area), *outlines_of(first.lines or ())]) if first.area else first, options
        )
        image = encode(resized(shown.picture(), *first.size), quality=90)
        scan = files.write(stem.with_name(f"{stem.name}.jpg"), image, source, format_name)
        first = replace(first, scan=scan, frame=None, dpi=first.dpi and (max(first.dpi), max(first.dpi)))
    target = stem.with_name(stem.name + chosen.suffix)
    files.write(
        target, render_with_remarks(chain([first], pages), target, format_name, options, files), source, format_name
    )


def render_with_remarks(
    pages: Iterable[Page], subject: Path, format_name: str, options: ExportOptions, files: OutputFiles
) -> bytes:
    """What is left out is added to the remarks of `files`."""
    return render(_watched(pages, subject, format_name, options, files), format_name, options)


def _watched(
    pages: Iterable[Page], subject: Path, format_name: str, options: ExportOptions, files: OutputFiles
) -> Iterator[Page]:
    remarks: dict[str, Remark] = {}
    for page in pages:
        remarks |= {
            str(each): each for each in losses(page, format_name, subject, options, shows_ink(format_name, options))
        }
        yield page
    files.remarks += remarks.values()


def _published(pages: Iterable[Page], subject: Path, files: OutputFiles) -> Iterator[Page]:
    withheld = 0
    for page in pages:
        withheld += page.withheld
        if not page.withheld:
            yield page
    files.remarks += [Remark(subject, "pages that are withheld, and are left out: {}", withheld)] * bool(withheld)


def shows_ink(format_name: str, options: ExportOptions) -> bool:
    return (
        FORMATS[format_name].names_scan
        or format_name in ("pdf", "html")
        or (format_name == "docx" and options.with_scans)
    )


def _is_a_plain_file(page: Page) -> bool:
    """PAGE and ALTO can only name a whole image, which shows all that is on it."""
    whole = (
        page.frame is None and page.area is None and all(each.suffix.lower() != ".zip" for each in page.scan.parents)
    )
    return whole and not page.hidden and not page.blanked


def _in_pixels_of_the_file(page: Page) -> Page:
    across, down = page.stretch
    if across == down:
        return page
    return replace(page.with_geometry_scaled(1 / across, 1 / down), size=(page.size[0] / across, page.size[1] / down))


def _with_languages(pages: Iterable[Page]) -> Iterator[Page]:
    """A page with few words is in the language of the one before."""
    language = ""
    for page in pages:
        words = [word for line in page.lines or () for word in line.text.lower().split() if word.isalpha()]
        if page.language:
            language = page.language
        elif not language or len(words) >= _WORDS_FOR_A_LANGUAGE[0]:
            language = likeliest_language(shipped_languages(), words[: _WORDS_FOR_A_LANGUAGE[1]]) or language
        yield replace(page, language=language)
