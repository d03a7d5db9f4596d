"""Fusion as published: align the two models' readings and keep the more confident character."""

from collections.abc import Iterable, Sequence

from htrdesk.domain.reading import Character, Guess, Reading, Source
from htrdesk.domain.text import OUT_OF_CONTEXT
from htrdesk.fuse.align import align

_LONE_CONFIDENCE = 0.75  # A character that only one model saw is kept above this.


def standard_alone(guesses: Sequence[Guess]) -> Reading:
    return tidy(Character(each.text, each.confidence, Source.STANDARD_ONLY, each.place, each) for each in guesses)


def context_alone(guesses: Sequence[Guess]) -> Reading:
    return tidy(Character(each.text, each.confidence, Source.CONTEXT, each.place, None, each) for each in guesses)


def fuse(standard: Sequence[Guess], context: Sequence[Guess], typed_characters: str) -> Reading:
    # Spelled in the context's tokens, a character that it lacks lines up with the context model's <ooc>.
    tokens = "".join(guess.text if guess.text in typed_characters else OUT_OF_CONTEXT for guess in standard)
    characters = []
    for left, right in align(tokens, "".join(guess.text for guess in context)):
        place = standard[left].place if left is not None else context[right or 0].place
        nothing = Guess("", _LONE_CONFIDENCE, place)
        ours, theirs = nothing if left is None else standard[left], nothing if right is None else context[right]
        characters.append(_vote(ours, theirs, ours.text in typed_characters))
    return tidy(characters)


def _vote(standard: Guess, context: Guess, in_context: bool) -> Character:
    if context.text == OUT_OF_CONTEXT:
        winner, source = standard, Source.STANDARD if in_context else Source.OUT_OF_CONTEXT
    elif standard.text == context.text:
        winner, source = max(standard, context, key=lambda guess: guess.confidence), Source.AGREED
    elif context.confidence > standard.confidence:
        winner, source = context, Source.CONTEXT
    else:
        winner, source = standard, Source.STANDARD if in_context else Source.OUT_OF_CONTEXT
    gap_doubt = 0.0 if winner.text else (standard if standard.text else context).confidence
    return Character(winner.text, winner.confidence, source, winner.place, standard, context, gap_doubt)


def tidy(characters: Iterable[Character]) -> Reading:
    """Drop empty characters and spare spaces. An empty one leaves its doubt with its neighbour."""
    kept: list[Character] = []
    waiting = 0.0
    for character in characters:
        if not character.text:
            waiting = max(waiting, character.gap_doubt)
        elif character.text != " " or (kept and kept[-1].text != " "):
            kept.append(character._replace(gap_doubt=waiting) if waiting > character.gap_doubt else character)
            waiting = 0.0
    if kept and kept[-1].text == " ":
        kept.pop()
    if kept and waiting > kept[-1].gap_doubt:
        kept[-1] = kept[-1]._replace(gap_doubt=waiting)
    return Reading(tuple(kept))
