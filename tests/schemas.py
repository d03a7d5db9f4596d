from functools import cache

from lxml import etree

FILES = {"page": "page/pagecontent-2019-07-15.xsd", "alto": "alto/alto-4-4.xsd"}


@cache
def schema(folder, name):
    class LocalXlink(etree.Resolver):
        def resolve(self, url, _, context):
            return self.resolve_filename(str(folder / "alto/xlink.xsd"), context) if "xlink" in url else None

    if name == "tei":
        return etree.RelaxNG(file=str(folder / "tei/tei_all.rng"))
    parser = etree.XMLParser()
    parser.resolvers.add(LocalXlink())
    return etree.XMLSchema(etree.parse(folder / FILES[name], parser))
