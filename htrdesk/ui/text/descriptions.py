"""What each model read at a character, in words."""

from PySide6.QtCore import QObject

from htrdesk.document.page import Line
from htrdesk.document.reading import Character, Guess, Source
from htrdesk.document.tags import detail
from htrdesk.document.text import OUT_OF_CONTEXT
from htrdesk.document.words import unchecked_characters
from htrdesk.ui.qt.wording import Wording


class Descriptions(QObject):
    def of(self, line: Line, offset: int) -> str:
        characters = unchecked_characters(line)
        character = characters[offset] if 0 <= offset < len(characters) else None
        spans = (span for span in line.spans if not span.is_mark and span.start <= offset < span.end)
        said = [": ".join(filter(None, (Wording().kind(span.kind), detail(span)))) for span in spans]
        return "\n".join(said + (self._descriptions(character) if character else []))

    def _descriptions(self, character: Character) -> list[str]:
        def named(guess: Guess) -> str:
            if guess.text == OUT_OF_CONTEXT:
                return self.tr("a character in no typed line")
            shown = {"": self.tr("nothing"), " ": self.tr("a space")}.get(guess.text, f"“{guess.text}”")
            return f"{shown} ({guess.confidence:.0%})" if guess.text else shown

        readers = (
            (self.tr("Standard model: {}"), character.standard),
            (self.tr("From the typed lines: {}"), character.context),
        )
        said = [label.format(named(guess)) for label, guess in readers if guess]
        if character.source == Source.LANGUAGE_MODEL:
            said.append(self.tr("Chosen to fit the language"))
        if character.struck:
            said.append(self.tr("This word is struck out, and is left out of the text. Ctrl+3 keeps it."))
        elif character.looks_struck:
            said.append(self.tr("This word looks struck out. Ctrl+3 marks it so."))
        elif character.doubtful:
            said.append(self.tr("Chance that it is right: {:.0%}").format(character.confidence))
        if character.doubtful and character.gap_doubt > 1 - character.confidence:
            said.append(self.tr("A character may be missing here"))
        return said
