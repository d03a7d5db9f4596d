"""Choose the characters that a person is asked to check."""

from htrdesk.domain.reading import Character, Reading, Source

_SURE = 0.9  # Chosen on writers held back from training.


def mark_doubts(reading: Reading) -> Reading:
    return Reading(tuple(each._replace(doubtful=True) if _is_doubtful(each) else each for each in reading.characters))


def _is_doubtful(character: Character) -> bool:
    return character.confidence < _SURE or character.gap_doubt > 0 or character.source == Source.LANGUAGE_MODEL
