"""From the names of one class to its pupils: an id, and a name that no classmate has."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

from ...names import LONGEST_NAME, folded
from ..pupils import Pupil, id_for
from .names import Name


def pupils_named(names: Sequence[Name]) -> tuple[Pupil, ...]:
    return tuple(map(Pupil, _ids(names), _display_names(names)))


def _ids(names: Sequence[Name]) -> list[str]:
    """The first of two homonyms keeps the id that they would have alone."""
    taken = {folded(name.whole) for name in names}
    ids: list[str] = []
    for name in names:
        identity = id_for(name.whole)
        ids.append(id_for(_numbered(name.whole, taken, 2)) if identity in ids else identity)
    return ids


def _display_names(names: Sequence[Name]) -> list[str]:
    shortest = _shortest(names)
    shown = [shortest[name] for name in names]
    bearers = Counter(map(folded, shown))
    taken = set(bearers)
    room = LONGEST_NAME - len(f" {len(names)}")
    return [
        text if bearers[folded(text)] == 1 else _numbered(text[:room].rstrip(), taken, 1)
        for text in shown
    ]


def _shortest(names: Sequence[Name]) -> dict[Name, str]:
    """Those who look alike each show one more letter, until they differ or have none left."""
    forms = {name: _forms(name) for name in names}
    people = {name: folded(name.whole) for name in names}  # no letter would part homonyms
    while True:
        looks = {name: folded(left[0]) for name, left in forms.items()}
        alike = Counter(look for look, _ in {(looks[name], people[name]) for name in forms})
        growing = [left for name, left in forms.items() if alike[looks[name]] > 1 and left[1:]]
        if not growing:
            return {name: left[0] for name, left in forms.items()}
        for left in growing:
            del left[0]


def _forms(name: Name) -> list[str]:
    """« Léa », « Léa R. », « Léa Ro. », « Léa Roy »."""
    family = name.family.title() if name.family.isupper() else name.family
    ends = [end for end in range(1, len(family))[:LONGEST_NAME] if family[end - 1].isalnum()]
    endings = [*(f"{family[:end]}." for end in ends), family]
    longer = (f"{name.first} {ending}" for ending in endings if ending)
    return [name.first, *(form for form in longer if len(form) <= LONGEST_NAME)]


def _numbered(text: str, taken: set[str], start: int) -> str:
    """The text with the first number that is free, which is then taken."""
    key = folded(f"{text} 0")[:-1]
    number = next(number for number in count(start) if f"{key}{number}" not in taken)
    taken.add(f"{key}{number}")
    return f"{text} {number}"
