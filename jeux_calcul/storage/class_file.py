"""``classe.json``: all that the teacher has decided. See docs/administrator/files.md."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from ..errors import InvalidInput
from . import versioned
from .pupils import ID
from .versioned import Document

FORMAT = versioned.Format("class", 1)
CUT_OFFS = (40, 70, 90)
"""The percentages at which the second, third and fourth levels begin. They are not official."""
ABSENT = "absent"
MOST_POINTS = 1000

Check = Callable[[Any], object]


def blank() -> Document:
    return {
        "name": "",
        "settings": {},
        "adjustments": {},
        "roster": {},
        "renamed": {},
        "merged": {},
        "retakes": {},
        "cut_offs": list(CUT_OFFS),
        "papers": {},
        "repository": "",
        "opened": {},
        "free_tables": True,
    }


def read(text: str) -> Document:
    document = blank() | FORMAT.read(text)
    for name, is_sound in _CHECKS.items():
        if not is_sound(document[name]):
            raise InvalidInput("file.damaged-field", name=name)
    return document


def are_cut_offs(value: Any) -> bool:
    whole = isinstance(value, list) and len(value) == 3 and all(type(n) is int for n in value)
    return whole and 0 < value[0] < value[1] < value[2] <= 100


def _table(is_key: Check, is_value: Check) -> Check:
    return lambda table: (
        isinstance(table, dict) and all(is_key(k) and is_value(v) for k, v in table.items())
    )


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_switch(value: object) -> bool:
    return isinstance(value, bool)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(ID.fullmatch(value))


def _are_times(value: Any) -> bool:
    try:
        return isinstance(value, list) and all(datetime.fromisoformat(at).tzinfo for at in value)
    except (TypeError, ValueError):
        return False


def _is_paper(paper: Any) -> bool:
    if not isinstance(paper, dict) or type(out_of := paper.get("out_of")) not in (int, float):
        return False
    scores = _table(_is_id, lambda n: n == ABSENT or (type(n) in (int, float) and 0 <= n <= out_of))
    named = _is_text(paper.get("title"))
    return named and 0 < paper["out_of"] <= MOST_POINTS and bool(scores(paper.get("scores")))


_CHECKS: dict[str, Check] = {
    "name": _is_text,
    "repository": _is_text,
    "settings": lambda settings: isinstance(settings, dict),
    "adjustments": _table(_is_id, lambda settings: isinstance(settings, dict)),
    "roster": _table(_is_id, _is_text),
    "renamed": _table(_is_id, _is_text),
    "merged": _table(_is_id, _is_id),
    "retakes": _table(_is_id, _table(_is_text, _are_times)),
    "cut_offs": are_cut_offs,
    "papers": _table(_is_text, _is_paper),
    "opened": _table(_is_text, _is_switch),
    "free_tables": _is_switch,
}
