"""The Context-Aware Tokenizer: a token is a character's order of first appearance in the typed text."""

from collections.abc import Iterable
from itertools import repeat

from htrdesk.document.text import OUT_OF_CONTEXT

OOC = 1
"""`<ooc>`, for any character that the context lacks. Token 0 is the CTC blank."""
FIRST_TOKEN = 2


class ContextTokenizer:
    def __init__(self, context: str) -> None:
        self.characters = "".join(dict.fromkeys(context))
        self._tokens = {character: token for token, character in enumerate(self.characters, FIRST_TOKEN)}

    def __len__(self) -> int:
        """The number of tokens, blank and `<ooc>` included."""
        return FIRST_TOKEN + len(self.characters)

    def encode(self, text: str) -> list[int]:
        return list(map(self._tokens.get, text, repeat(OOC)))

    def decode(self, tokens: Iterable[int]) -> str:
        return "".join(OUT_OF_CONTEXT if token == OOC else self.characters[token - FIRST_TOKEN] for token in tokens)
