"""Arguments that must be one of a few words, or a whole number within bounds."""

from collections.abc import Sequence

from .errors import InvalidInput, quoted


def checked_number(name: str, number: object, span: range) -> int:
    if type(number) is not int or number not in span:
        bounds = {"least": span[0], "most": span[-1]}
        raise InvalidInput("widget.bad-number", name=name, value=quoted(number), **bounds)
    return number


def checked_kind(kind: object, kinds: Sequence[str], name: str = "kind") -> str:
    if not isinstance(kind, str) or kind not in kinds:
        choices = [repr(known) for known in kinds]
        raise InvalidInput("widget.bad-choice", name=name, value=quoted(kind), choices=choices)
    return kind
