"""The edition's files. They work from a folder or any web host, and ask for nothing from anywhere else."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from lxml import html
from lxml.html import HtmlElement

from htrdesk.document.collection import Document
from htrdesk.document.name_index import name_index
from htrdesk.document.page import Page
from htrdesk.document.spans import without_struck
from htrdesk.document.tags import Version, detail, in_version
from htrdesk.document.text import unused_name
from htrdesk.formats.edition.iiif import iiif_files
from htrdesk.formats.edition.leaves import Leaf, leaf_of
from htrdesk.formats.edition.page_text import blocks, element, entry_anchor, notes
from htrdesk.formats.exports.options import ExportOptions
from htrdesk.formats.xml_tree import points
from htrdesk.system.locales import system_locale
from htrdesk.system.paths import resource
from htrdesk.system.working_ahead import ahead

_PICTURES_AT_ONCE = 3


def write_edition(pages: Iterable[Page], options: ExportOptions, name: str) -> Iterator[tuple[str, bytes]]:
    """Each file's path in the folder, and its content. `name` is the title, unless all is in one collection."""
    leaves, names = list[Leaf](), set[str]()
    for making in ahead(leaf_of, pages, _PICTURES_AT_ONCE):
        leaf, picture = making.result()
        leaves.append(leaf := replace(leaf, name=unused_name(leaf.name, names)))
        names.add(leaf.name)
        yield f"scans/{leaf.name}.jpg", picture
    site = _Site(leaves, name, (options.locale or system_locale())[:2], bool(options.address))
    for at, leaf in enumerate(leaves):
        yield f"pages/{leaf.name}.html", site.page(at)
    yield from {"index.html": site.contents(), "names.html": site.names(), "search.html": site.search()}.items()
    yield "text.js", site.text()
    for file in ("edition.css", "edition.js"):
        yield file, resource(f"edition/{file}").read_bytes()
    if options.address and leaves:
        yield from iiif_files(site.title, site.items, options.address)


class _Site:
    def __init__(self, leaves: Sequence[Leaf], name: str, language: str, has_iiif: bool) -> None:
        known = json.loads(resource("edition/words.json").read_bytes())
        self._leaves, self._language, self._has_iiif = leaves, language if language in known else "en", has_iiif
        self._words: dict[str, str] = known[self._language]
        self.items = [list(own) for _, own in groupby(leaves, lambda leaf: leaf.document)]
        roots = {item[0].document.lineage[0] for item in self.items}
        self._root = roots.pop() if len(roots) == 1 else Document(name)
        self.title = self._root.title

    def page(self, at: int) -> bytes:
        leaf, words = self._leaves[at], self._words
        width, height = leaf.size
        outlines = (
            element("a", element("polygon", points=points(line.outline)), href=f"#l{number}", tabindex=-1)
            for number, line in enumerate(leaf.lines, 1)
        )
        scan = f"../scans/{leaf.name}.jpg"
        picture = element("img", src=scan, alt=f"{words['scan']}: {leaf.label}", width=width, height=height)
        sheet = element("div", picture, element("svg", *outlines, viewBox=f"0 0 {width} {height}", aria_hidden="true"))
        zoom = (
            element("button", sign, data_zoom=factor, aria_label=words[name], hidden="")
            for sign, factor, name in (("−", 0.7, "zoom out"), ("+", 1 / 0.7, "zoom in"))
        )
        tools = element("figcaption", *zoom, element("a", words["full size"], href=scan))
        text = element("article", *blocks(leaf, words), element("ul", *notes(leaf), kind="notes"), lang="")
        steps = (
            element("a", words[name], href=f"{self._leaves[other].name}.html", rel=name)
            for name, other in (("prev", at - 1), ("next", at + 1))
            if 0 <= other < len(self._leaves)
        )
        entry = leaf.document
        heading = element("h1", " · ".join(dict.fromkeys(filter(None, (entry.reference, entry.title, leaf.label)))))
        return self._file(
            heading.text or "",
            element("div", heading, element("nav", *steps), kind="heading"),
            element("p", self._statement([leaf]), kind="statement"),
            element("div", element("figure", element("div", sheet, kind="scan", tabindex=0), tools), text, kind="leaf"),
            element("p", entry.value("rights"), kind="statement"),
            up="../",
        )

    def contents(self) -> bytes:
        parts, shown = [element("h1", self.title), self._description(self._root)], {self._root}
        parts.append(element("p", f"{self._statement(self._leaves)} {self._words['machine']}", kind="statement"))
        for leaves in self.items:
            lineage = [each for each in leaves[0].document.lineage if each != self._root]
            for depth, entry in enumerate(lineage, 2):
                if entry not in shown:
                    shown.add(entry)
                    parts += [element(f"h{min(depth, 6)}", entry.title), self._description(entry)]
            links = [element("li", element("a", leaf.label, href=f"pages/{leaf.name}.html")) for leaf in leaves]
            links += [element("li", element("a", "IIIF", href=f"iiif/{leaves[0].name}.json"))] * self._has_iiif
            parts.append(element("ul", *links, kind="pages"))
        return self._file(self._words["contents"], element("div", *parts, kind="prose"))

    def names(self) -> bytes:
        lines = (((leaf, number), line) for leaf in self._leaves for number, line in enumerate(leaf.lines, 1))
        parts = [element("h1", self._words["index"])]
        for kind, entries in groupby(name_index(lines), lambda each: each.kind):
            parts += [element("h2", self._words.get(f"kind {kind}", kind)), listed := element("dl", kind="names")]
            for entry in entries:
                places = {leaf.name: (leaf, number) for (leaf, number), _, _ in reversed(entry.places)}
                links = (
                    element("li", element("a", self._place(leaf), href=f"pages/{leaf.name}.html#l{number}"))
                    for leaf, number in reversed(places.values())
                )
                address = entry.authority if re.match("https?://", entry.authority) else None
                others = ", ".join(each for each in entry.spellings if each != entry.name)
                about = element("small", f" {others} ", element("a", entry.authority, href=address, rel="noreferrer"))
                listed.append(element("dt", entry.name, about, id=entry_anchor(kind, entry.name)))
                listed.append(element("dd", element("ul", *links, kind="pages")))
        parts += [element("p", self._words["no names"])] * (len(parts) == 1)
        return self._file(self._words["index"], element("div", *parts, kind="prose"))

    def search(self) -> bytes:
        words = self._words
        field = element("input", type="search", name="q", aria_label=words["search"], autofocus="")
        parts = element("h1", words["search"]), element("form", field, element("button", words["search"]))
        found = element("p", id="count", role="status", data_text=words["found"]), element("ol", id="hits")
        without = element("noscript", element("p", words["no script"]))
        return self._file(
            words["search"], element("div", *parts, without, *found, kind="prose"), element("script", src="text.js")
        )

    def text(self) -> bytes:
        """A script, since a page that is opened from a folder may fetch nothing. Expansions and names are found too."""

        def searched(leaf: Leaf) -> Iterator[tuple[str, str]]:
            for line in leaf.lines:
                shown, read = without_struck(line.text, line.spans), in_version(line, Version.READING).text
                yield shown, " ".join([read * (read != shown), *map(detail, line.spans)]).strip()

        pages = [(leaf.name, self._place(leaf), list(searched(leaf))) for leaf in self._leaves]
        return f"const PAGES = {json.dumps(pages, separators=(',', ':'))};".encode()

    def _place(self, leaf: Leaf) -> str:
        item = (leaf.document.reference or leaf.document.title) * (len(self.items) > 1)
        return ", ".join(dict.fromkeys(filter(None, (item, leaf.label))))

    def _statement(self, leaves: Sequence[Leaf]) -> str:
        checked, lines = sum(leaf.checked for leaf in leaves), sum(len(leaf.lines) for leaf in leaves)
        which = "no text" if not lines else "all" if checked == lines else "some" if checked else "none"
        return self._words[which].format(checked, lines)

    def _description(self, entry: Document) -> HtmlElement:
        fields = entry.public_fields
        pairs = (
            (element("dt", self._words.get(f"field {name}", name)), element("dd", value))
            for name, value in fields.items()
        )
        return element("dl", *(each for pair in pairs for each in pair), kind="entry")

    def _file(self, title: str, *parts: HtmlElement, up: str = "") -> bytes:
        head = element(
            "head",
            element("meta", charset="utf-8"),
            element("meta", name="viewport", content="width=device-width, initial-scale=1"),
            element("title", f"{title} – {self.title}"),
            element("link", rel="icon", href="data:,"),
            element("link", rel="stylesheet", href=f"{up}edition.css"),
            element("script", src=f"{up}edition.js", defer=""),
        )
        links = (
            element("a", self._words[name], href=f"{up}{file}.html")
            for name, file in (("contents", "index"), ("index", "names"), ("search", "search"))
        )
        top = element("header", element("a", self.title, href=f"{up}index.html"), element("nav", *links))
        whole = element("html", head, element("body", top, element("main", *parts)), lang=self._language)
        return str(html.tostring(whole, doctype="<!DOCTYPE html>", encoding="unicode")).encode()
