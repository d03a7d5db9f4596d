"""Every export format, by the name that --format takes. Exporters are imported when used, to keep --help quick."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Format:
    suffix: str
    exporter: str
    """As `module:function`. It takes the pages and the ExportOptions, and returns the file's bytes."""
    one_page: bool = False
    names_scan: bool = False
    """Other programs open such a file together with an image of its page."""
    gives_coordinates: bool = False
    states_language: bool = False
    holds_tables: bool = False
    places_lines: bool = False
    """Each line stays where its ink is, so an insertion is a line of its own."""
    is_published: bool = False
    """Pages that are withheld stay out of it."""
    is_a_folder: bool = False
    """Its exporter is given a title too, and yields each file's path and bytes."""


FORMATS = {
    "txt": Format(".txt", "htrdesk.formats.exports.text:write_text"),
    "docx": Format(".docx", "htrdesk.formats.exports.word:write_word", states_language=True, holds_tables=True),
    "pdf": Format(".pdf", "htrdesk.formats.exports.pdf:write_pdf", places_lines=True),
    "page": Format(
        ".xml",
        "htrdesk.formats.layouts.page_writer:write_page_xml",
        one_page=True,
        names_scan=True,
        gives_coordinates=True,
        holds_tables=True,
        places_lines=True,
    ),
    "page2013": Format(
        ".xml",
        "htrdesk.formats.layouts.page_writer:write_page_2013",
        one_page=True,
        names_scan=True,
        gives_coordinates=True,
        holds_tables=True,
        places_lines=True,
    ),
    "alto": Format(
        ".xml",
        "htrdesk.formats.layouts.alto_writer:write_alto",
        one_page=True,
        names_scan=True,
        gives_coordinates=True,
        places_lines=True,
    ),
    "tei": Format(
        ".xml", "htrdesk.formats.exports.tei:write_tei", gives_coordinates=True, holds_tables=True, is_published=True
    ),
    "html": Format(
        "", "htrdesk.formats.edition.site:write_edition", holds_tables=True, is_published=True, is_a_folder=True
    ),
    "csv": Format(".csv", "htrdesk.formats.exports.csv_table:write_csv", holds_tables=True),
    "xlsx": Format(".xlsx", "htrdesk.formats.exports.workbook:write_workbook", holds_tables=True),
    "json": Format(
        ".json",
        "htrdesk.formats.exports.json_page:write_json",
        one_page=True,
        gives_coordinates=True,
        holds_tables=True,
    ),
}
