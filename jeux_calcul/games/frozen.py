"""Frozen dataclasses that are quick to define.

Python compiles each method of a dataclass as it is imported, and that was a third of a board's
start. Here three of the six are written once.
"""

from dataclasses import dataclass, fields
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True)
def frozen(kind: type[Kind]) -> type[Kind]:
    """As ``dataclass(frozen=True)``, with slower comparisons."""
    for name, method in {"__eq__": _equal, "__hash__": _hash, "__repr__": _repr}.items():
        setattr(kind, name, method)
    return dataclass(frozen=True, eq=False, repr=False)(kind)


def _values(one: Any) -> dict[str, object]:
    return {field.name: getattr(one, field.name) for field in fields(one)}


def _equal(one: object, other: object) -> object:
    return _values(one) == _values(other) if type(other) is type(one) else NotImplemented


def _hash(one: object) -> int:
    return hash(tuple(_values(one).values()))


def _repr(one: object) -> str:
    shown = ", ".join(f"{name}={value!r}" for name, value in _values(one).items())
    return f"{type(one).__qualname__}({shown})"
