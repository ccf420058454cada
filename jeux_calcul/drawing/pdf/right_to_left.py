"""Arabic and Hebrew names, for a PDF that sets separate letters from left to right."""

import re
import unicodedata
from itertools import pairwise

_LETTERS = "\u05d0-\u05ea\u0621-\u064a\u0671-\u06d3"
_VOWEL_SIGNS = re.compile("[\u0591-\u05c7\u064b-\u0652]")
_RUN = re.compile(f"[{_LETTERS}]+(?:[ -][{_LETTERS}]+)*")
_LAM_ALEF = re.compile("(\u0644[\u0622\u0623\u0625\u0627]|.)")
# Unicode says which letters each joined shape stands for, as in "<initial> 0628".
_SHAPES = {
    (parts[0].strip("<>"), "".join(chr(int(code, 16)) for code in parts[1:])): shape
    for shape in map(chr, (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD)))
    if (parts := unicodedata.decomposition(shape).split())
}
_FORMS = {
    (False, False): "isolated",
    (False, True): "initial",
    (True, True): "medial",
    (True, False): "final",
}


def in_visual_order(text: str) -> str:
    """Enough for a name within a French or English line. Vowel signs are left out."""
    return _RUN.sub(lambda run: _joined(run[0])[::-1], _VOWEL_SIGNS.sub("", text))


def _joined(run: str) -> str:
    letters = _LAM_ALEF.findall(run)
    joins = [("initial", a) in _SHAPES and ("final", b) in _SHAPES for a, b in pairwise(letters)]
    sides = pairwise([False, *joins, False])
    return "".join(
        _SHAPES.get((_FORMS[side], letter), letter)
        for letter, side in zip(letters, sides, strict=True)
    )
