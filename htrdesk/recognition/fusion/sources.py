"""Say where each character of a reading came from, and what each model read in its place."""

from collections.abc import Sequence

from htrdesk.document.reading import Character, Guess, Source
from htrdesk.document.text import OUT_OF_CONTEXT
from htrdesk.recognition.fusion.align import align


def attribute(
    chosen: Sequence[Guess], standard: Sequence[Guess] | None, context: Sequence[Guess] | None, typed_characters: str
) -> list[Character]:
    """`standard` and `context` are each model's own reading, or None where it did not read the line."""
    text = spelled(chosen)
    # Spelled in the context's tokens, a character that it lacks lines up with the context model's <ooc>.
    tokens = as_tokens(text, typed_characters)
    pairs = zip(chosen, _beside(chosen, text, standard), _beside(chosen, tokens, context), strict=True)
    return [
        Character(own.text, own.confidence, _source(own.text, left, right, typed_characters), own.place, left, right)
        for own, left, right in pairs
    ]


def credit_language(characters: Sequence[Character], by_ink: Sequence[Guess], plain: float) -> list[Character]:
    """Mark what the language model added or changed.

    Where it overruled ink that was `plain`, it may have put a writer's spelling right, so that always needs checking.
    """
    credited, dropped = list(characters), False
    for old, new in align(spelled(by_ink), "".join(each.text for each in characters)):
        if new is not None and (old is None or by_ink[old].text != characters[new].text):
            overruled = 1 - characters[new].confidence if old is None else by_ink[old].confidence
            credited[new] = characters[new]._replace(
                source=Source.LANGUAGE_MODEL, doubtful=dropped or overruled > plain
            )
        elif new is not None and dropped:
            credited[new] = characters[new]._replace(doubtful=True)
        dropped = new is None and old is not None and by_ink[old].confidence > plain
    if dropped and credited:
        credited[-1] = credited[-1]._replace(doubtful=True)
    return credited


def as_tokens(text: str, typed: str) -> str:
    return "".join(each if each in typed else OUT_OF_CONTEXT for each in text)


def spelled(guesses: Sequence[Guess]) -> str:
    return "".join(guess.text for guess in guesses)


def _beside(chosen: Sequence[Guess], text: str, other: Sequence[Guess] | None) -> Sequence[Guess | None]:
    if other is None:
        return [None] * len(chosen)
    return [
        Guess("", round(1 - chosen[own].confidence, 3), chosen[own].place) if theirs is None else other[theirs]
        for own, theirs in align(text, spelled(other))
        if own is not None
    ]


def _source(text: str, standard: Guess | None, context: Guess | None, typed_characters: str) -> Source:
    if context is None:
        return Source.STANDARD_ONLY
    if standard is not None and text not in typed_characters:
        return Source.OUT_OF_CONTEXT
    if standard is not None and standard.text == text:
        return Source.AGREED if context.text == text else Source.STANDARD
    return Source.CONTEXT
