"""A first name and a family name, out of one cell or two."""

import re
from typing import NamedTuple

from ...names import folded

_PARTICLES = {"al", "ben", "da", "de", "del", "di", "dos", "du", "el", "la", "le", "van", "von"}
_WORD = re.compile(r"[^\W\d_]+(?:[-‐‑'’]+[^\W\d_]*)*")
# A letter for each word: C in capitals, p for a particle, w for any other.
_FAMILY_FIRST = re.compile(r"([Cp]*C)[wp]+")
_FAMILY_LAST = re.compile(r"(p?w+|p)p*C[Cp]*")


class Name(NamedTuple):
    first: str
    family: str = ""

    @property
    def whole(self) -> str:
        return f"{self.first} {self.family}".rstrip()


def split(text: str) -> Name:
    """Capitals mark the family name. Without them, the text is kept whole."""
    words = [word for word in text.replace(", ", " ").split() if word not in {"-", "–"}]
    shape = "".join(map(_shape, words))
    if found := _FAMILY_FIRST.fullmatch(shape):
        return Name(" ".join(words[found.end(1) :]), " ".join(words[: found.end(1)]))
    if found := _FAMILY_LAST.fullmatch(shape):
        return Name(" ".join(words[: found.end(1)]), " ".join(words[found.end(1) :]))
    return Name(text)


def without(first: str, whole: str) -> str:
    """What a whole name holds besides the first name."""
    return f" {whole} ".replace(f" {first} ", " ", 1).strip(" ,")


def _in_capitals(word: str) -> bool:
    """« MARTIN », « d’ORVANNE » and « McDONALD » are. An initial is not."""
    return len(word) > 1 and all(map(str.isupper, word[-2:]))


def _shape(word: str) -> str:
    if _WORD.fullmatch(word) and _in_capitals(word):
        return "C"
    return "p" if folded(word) in _PARTICLES or word in {"des", "der", "den"} else "w"
