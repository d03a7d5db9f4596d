"""What K typed lines add, with no language model and no tuning."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz.distance import Levenshtein

from htrdesk.document.accuracy import percent
from htrdesk.document.text import OUT_OF_CONTEXT
from htrdesk.evaluation import controls
from htrdesk.evaluation.metrics import CharacterScores
from htrdesk.evaluation.table import Cell, Plot, Table
from htrdesk.pipeline.engine import Engine
from htrdesk.pipeline.hands import Hand, TypedLine
from htrdesk.pipeline.line_reader import LineReader
from htrdesk.pipeline.options import ReadingOptions
from htrdesk.recognition.decoding.decode import best_path
from htrdesk.recognition.fusion.sources import as_tokens, spelled

_COUNTS = (0, 1, 3, 5, 7, 9)
_SHORTEST_TYPED, _FEWEST_READ = 10, 4
_TYPO_SHARES = {"fused, 10% typos": 0.1, "fused, 20% typos": 0.2}
_SWAP = str.maketrans("ea", "ae")
_CONTROLS = ("fused", "by confidence", "at random", "oracle", *_TYPO_SHARES)


class ContextStudy:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._rng = engine, np.random.default_rng(0)
        self._errors: dict[str, dict[int, Counter[str]]] = {}
        """By writer, K and way of reading."""
        self._characters: Counter[str] = Counter()
        self._tokens: defaultdict[int, CharacterScores] = defaultdict(CharacterScores)

    def add(self, writer: str, lines: Sequence[TypedLine]) -> None:
        recogniser = self._engine.recogniser
        typeable = (line for line in lines if len(line.text) >= _SHORTEST_TYPED and recogniser.example(*line))
        typed = [line for line, _ in zip(typeable, range(_COUNTS[-1]), strict=False)]
        rest = [line for line in lines if line not in typed]
        if len(rest) >= _FEWEST_READ and len(typed) == _COUNTS[-1]:
            self._characters[writer] = sum(len(line.text) for line in rest)
            self._errors[writer] = {count: self._count_errors(typed[:count], rest) for count in _COUNTS}

    def tables(self) -> Iterator[Table]:
        def rates(count: int, *ways: str) -> dict[str, Cell]:
            return {way: self._rate(list(self._errors), count, way) for way in ways}

        counts = _COUNTS if self._errors else ()
        yield Table(
            "context",
            "Typed lines",
            f"CER when K lines are typed, with no language model and no tuning, on the other lines of the "
            f"{len(self._errors)} writers who have enough. For the context model alone each <ooc> is an error.",
            [{"K": count} | rates(count, "standard", "context", "fused") for count in counts],
            Plot("K", ["standard", "fused"]),
        )
        yield Table(
            "tokens",
            "The context model's tokens",
            "The token error rate is CER once every untyped character is <ooc>. The <ooc> rate is their share. "
            "Swapped is the token error rate when e and a change places in both the typed text and the truth.",
            [{"K": count} | rates(count, "token error rate", "swapped") | self._ooc(count) for count in counts[1:]],
            Plot("K", ["token error rate", "<ooc> rate"]),
        )
        yield Table(
            "controls",
            "Other ways to fuse, and wrong context",
            "CER. By confidence is the published vote. The oracle chooses between the same two readings.",
            [{"K": count} | rates(count, *_CONTROLS) for count in counts[1:]],
            Plot("K", _CONTROLS),
        )
        rows: list[dict[str, Cell]] = []
        for writer in self._errors:
            own = {way: self._rate([writer], _COUNTS[-1], way) or 0 for way in ("standard", "context", "fused")}
            best = " = ".join(way for way, rate in own.items() if rate == min(own.values()))
            rows.append({"writer": writer, **own, "best": best})
        yield Table("winners", "Which model wins", f"CER with {_COUNTS[-1]} typed lines.", rows)

    def _rate(self, writers: list[str], count: int, way: str) -> float | None:
        if way not in self._errors[writers[0]][count]:
            return None
        errors = sum(self._errors[writer][count][way] for writer in writers)
        return percent(errors, sum(self._characters[writer] for writer in writers))

    def _ooc(self, count: int) -> dict[str, Cell]:
        scores = self._tokens[count]
        written = scores.written[OUT_OF_CONTEXT]
        f1 = scores.precision_recall_f1(OUT_OF_CONTEXT)[2] if written else None
        return {"<ooc> rate": percent(written, scores.written.total()), "<ooc> F1": f1}

    def _count_errors(self, typed: Sequence[TypedLine], rest: Sequence[TypedLine]) -> Counter[str]:
        engine, errors = self._engine, Counter[str]()
        hands = {"fused": Hand().taught_by(engine.recogniser, typed)}
        for way, share in _TYPO_SHARES.items():
            hands[way] = Hand().taught_by(
                engine.recogniser, [TypedLine(line, self._mistyped(text, share)) for line, text in typed]
            )
        readers = {way: LineReader(engine, hand, None, ReadingOptions()) for way, hand in hands.items()}
        all_typed = "".join(line.text for line in typed)
        context = typed and engine.recogniser.context(hands["fused"].examples)
        swapped_lines = (
            Hand()
            .taught_by(engine.recogniser, [TypedLine(line, text.translate(_SWAP)) for line, text in typed])
            .examples
        )
        swapped = typed and engine.recogniser.context(swapped_lines)
        for line, truth in rest:
            texts = {"standard": spelled(line.guesses)} | {way: each.read(line).text for way, each in readers.items()}
            if swapped:
                wanted = as_tokens(truth.translate(_SWAP), swapped.tokenizer.characters)
                errors["swapped"] += Levenshtein.distance(
                    spelled(best_path(engine.recogniser.read_in_context(line, swapped))), wanted
                )
            if context:
                matched = best_path(engine.recogniser.read_in_context(line, context))
                places = controls.choices(line.guesses, matched, all_typed)
                texts["context"] = spelled(matched)
                texts["by confidence"] = controls.by_confidence(places)
                texts["at random"] = controls.at_random(places, self._rng)
                tokens = as_tokens(truth, all_typed)
                self._tokens[len(typed)].add(texts["context"], tokens)
                errors["token error rate"] += Levenshtein.distance(texts["context"], tokens)
                errors["oracle"] += controls.oracle_errors(places, truth)
            errors.update({way: Levenshtein.distance(text, truth) for way, text in texts.items()})
        return errors

    def _mistyped(self, text: str, share: float) -> str:
        """Each wrong character is another letter of the same line."""
        letters = sorted(set(text) - {" "})
        wrong = self._rng.random(len(text)) < share
        return "".join(
            str(self._rng.choice([other for other in letters if other != each] or ["?"])) if is_wrong else each
            for each, is_wrong in zip(text, wrong, strict=True)
        )
