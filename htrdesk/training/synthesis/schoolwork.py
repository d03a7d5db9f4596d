"""Text that prose lacks and pupils write: sums, short answers and programs."""

import re
import string
from collections.abc import Callable, Sequence

import numpy as np

_UNITS = ["cm", "m", "km", "kg", "g", "ml", "s", "min", "%", "°", "°C", "p", "€", "m/s", "h"]
_SUMS = [
    *["N + N = N", "N - N = N", "N x N = N", "N ÷ N = N", "N / N = N", "N : N = N", "N + N + N = N", "= N"] * 2,
    *["N% of N = N", "(N + N) x N = N", "N < N", "N > N", "N ± N", "L = N", "NL + N = N", "L = NL - N", "N U"],
    *["N U + N U = N U", "L(L) = NL + N", "N, N, N, N", "$N", "£N", "N * N = N", "-N + N = N"],
]
_ANSWERS = ["D", "D", "N", "N", "N", "C", "C", "C", "L", "W", "W", "W", "W", "D. C", "D) W", "D. W W", "L) N", "N U"]
_PROGRAM = [
    *["def V(V):", "def V(V, V):", "def V():", "for V in V:", "for L in range(N):", "for L in range(len(V)):"],
    *["if V == N:", "if V % D == D:", "if V != V:", "elif V <= N:", "if V[L] > V:", "else:", "while V < N:"],
    *["while True:", "if V not in V:", "return V", "return False", "V = N", "V += D", "V = V * V", "V = V - D"],
    *["V = []", "V = {}", "V[V] = V", "V = V[D:-D]", "V.append(V)", "V.V()", "V = V(V)", "V()", "print(V)"],
    *['print("W W")', 'print(f"W {V}")', 'V = int(input("W W: "))', "V = 'W'", "# W W W", "import V", "V = V // D"],
    *["if (V >= N) {", "V(V, N);", "}", 'if __name__ == "__V__":'],
    *["V_V()", "V_V()", "V_V_V()", "def V_V():", "while V_V():", "V_V = V(V_V)", "from V import *", "import V.V"],
    *['"""', '""" W W W """', "V = [D, D, D, D]", "V = [L for L in V]", 'print("W W:", V)', "if V == 'W':"],
]


def sum_line(words: Sequence[str], rng: np.random.Generator) -> str:
    text = _filled(_SUMS, words, rng)
    return re.sub(r" ([-+=x÷/:<>*±]) ", r"\1", text) if rng.random() < 0.15 else text


def short_answer(words: Sequence[str], rng: np.random.Generator) -> str:
    return _filled(_ANSWERS, words, rng)


def program_line(words: Sequence[str], rng: np.random.Generator) -> str:
    return _filled(_PROGRAM, words, rng)


def _filled(patterns: Sequence[str], words: Sequence[str], rng: np.random.Generator) -> str:
    """A capital that starts no word stands for a Number, Digit, Letter, Capital, Unit, Word or Variable."""

    def one_of(choices: Sequence[str]) -> str:
        return choices[int(rng.integers(len(choices)))]

    def word() -> str:
        return re.sub(r"\W", "", one_of(words)) or "a"

    def variable() -> str:
        style = rng.random()
        return "_".join(word().lower()[:8] for _ in range(1 + (style < 0.3))) if style < 0.8 else one_of("ijknxyabs")

    def number() -> str:
        whole, part = (int(10 ** rng.uniform(0, most)) - rng.integers(2) for most in (3.3, 2))
        return one_of([*[f"{whole}"] * 7, f"{part - 1 if part else 0}.{whole % 100}", f"{part % 10}/{whole % 12 + 1}"])

    makers: dict[str, Callable[[], str]] = {
        "N": number,
        "D": lambda: one_of(string.digits),
        "L": lambda: one_of("abcdxynt" * 3 + string.ascii_lowercase),
        "C": lambda: one_of("ABCDTF" * 6 + string.ascii_uppercase),
        "U": lambda: one_of(_UNITS),
        "W": word,
        "V": variable,
    }
    return re.sub("[NDLCUWV]", lambda match: makers[match[0]](), one_of(patterns))
