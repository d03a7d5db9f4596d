"""A TEI file's header: the manuscripts, their hands, the names in them, and who is responsible for the text."""

from collections.abc import Sequence

from lxml.etree import _Element as Element

from htrdesk.document import tags
from htrdesk.document.collection import USUAL_FIELDS, Document
from htrdesk.formats.xml_tree import add, program_version

XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
MACHINE = "htrdesk"


class Register:
    """Gives ids to the hands and the people who checked the text, as they turn up."""

    def __init__(self) -> None:
        self.hands: dict[tuple[Document, str], str] = {}
        self.checkers: dict[str, str] = {}

    def hand(self, document: Document, name: str) -> str:
        return "#" + self.hands.setdefault((document, name), f"hand{len(self.hands) + 1}")

    def checker(self, name: str) -> str:
        return "#" + self.checkers.setdefault(name, f"checker{len(self.checkers) + 1}")


def fill_header(header: Element, documents: Sequence[Document], register: Register) -> None:
    file, roots = add(header, "fileDesc"), dict.fromkeys(each.lineage[0].title for each in documents)
    titles = add(file, "titleStmt")
    add(titles, "title", "; ".join(roots))
    duties = [("Machine reading", MACHINE, MACHINE)]
    duties += [("Checking against the scans", name or "Unnamed", key) for name, key in register.checkers.items()]
    for duty, name, key in duties:
        statement = add(titles, "respStmt", **{XML_ID: key})
        add(statement, "resp", duty)
        add(statement, "name", name)
    publication = add(file, "publicationStmt")
    for rights in list(dict.fromkeys(filter(None, (each.value("rights") for each in documents)))) or ["Transcription."]:
        add(publication, "p", rights)
    sources = add(file, "sourceDesc")
    for document in dict.fromkeys(documents):
        _describe(add(sources, "msDesc"), document, register)
    program = add(add(add(header, "encodingDesc"), "appInfo"), "application", ident=MACHINE, version=program_version())
    add(program, "label", MACHINE)


def _describe(manuscript: Element, document: Document, register: Register) -> None:
    identifier, fields = add(manuscript, "msIdentifier"), dict(document.fields)
    if repository := document.value("repository"):
        add(identifier, "repository", repository)
    for collection in document.lineage[:-1]:
        add(identifier, "collection", collection.title, n=collection.reference or None)
    add(identifier, "idno", document.reference or document.title, type=None if document.reference else "title")
    contents = add(manuscript, "msContents")
    if fields.get("description"):
        add(contents, "summary", fields["description"])
    item = add(contents, "msItem")
    add(item, "title", document.title)
    if document.creator:
        add(item, "author", document.creator)
    for name, value in fields.items():
        if name not in USUAL_FIELDS:
            add(item, "note", value, n=name)
    physical = add(manuscript, "physDesc")
    if fields.get("extent"):
        add(add(add(physical, "objectDesc"), "supportDesc"), "extent", fields["extent"])
    if hands := {name: key for (own, name), key in register.hands.items() if own == document}:
        described = add(physical, "handDesc", hands=len(hands))
        for name, key in hands.items():
            add(described, "handNote", name, **{XML_ID: key})
    if document.date:
        when = document.date if tags.is_a_normal_date(document.date) else None
        add(add(add(manuscript, "history"), "origin"), "origDate", document.date, when=when)
