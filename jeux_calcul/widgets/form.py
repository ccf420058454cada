"""The settings panel, described here and drawn by the page."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from ..i18n import Label, Phrase


class Field(NamedTuple):
    """One control. Most set the trait of the same name; ``read`` is for those that do more."""

    name: str
    kind: Literal["switch", "choice", "options", "seats", "text"]
    label: Label
    value: object
    details: Mapping[str, object] = MappingProxyType({})
    read: Callable[[Any], dict[str, object]] | None = None

    def settings(self, answer: object) -> dict[str, object]:
        return self.read(answer) if self.read else {self.name: answer}


Form = dict[str, list[Field]]
"""The fields of each section, under the code of its title."""


def choices(labels: Iterable[tuple[object, Label]]) -> list[dict[str, object]]:
    return [{"value": value, "label": label} for value, label in labels]


def switch(widget: object, name: str, domain: str) -> Field:
    return Field(name, "switch", _label(domain, name), getattr(widget, name))


def choice(widget: object, name: str, domain: str, labels: Iterable[tuple[object, Label]]) -> Field:
    details = {"choices": choices(labels)}
    return Field(name, "choice", _label(domain, name), getattr(widget, name), details)


def for_page(form: Form) -> list[dict[str, object]]:
    return [
        {
            "title": Phrase(title),
            "fields": [
                {"name": f.name, "kind": f.kind, "label": f.label, "value": f.value, **f.details}
                for f in fields
            ],
        }
        for title, fields in form.items()
        if fields
    ]


def _label(domain: str, name: str) -> Phrase:
    return Phrase(f"{domain}.setting-{name}")
