"""How an archive writes deletions, insertions, doubt and gaps in plain text."""

from htrdesk.document.errors import UsageError
from htrdesk.document.spans import Mark

CONVENTIONS = {
    "words": "struck_out=[struck out: {}]; inserted=[inserted: {}]; unclear=[unclear: {}]; illegible=[illegible: {}]",
    "loc": "struck_out=[{}]; inserted={}; unclear=[{}?]; illegible=[?]",
    "leiden": "struck_out=⟦{}⟧; inserted=\\{}/; unclear={}(?); illegible=[…]",
}


def signs_of(convention: str) -> dict[Mark, str]:
    """From a preset's name, or from rules like a preset's. A mark without a rule is spelt out in words."""
    rules = f"{CONVENTIONS['words']}; {CONVENTIONS.get(convention, convention)}".split(";")
    pairs = [rule.partition("=") for rule in rules if rule.strip()]
    if not all(name.strip() in list(Mark) and sign for name, sign, _ in pairs):
        raise UsageError(f"A convention is one of {', '.join(CONVENTIONS)}, or rules such as {CONVENTIONS['loc']!r}.")
    return {Mark(name.strip()): pattern.strip() for name, _, pattern in pairs}
