"""A widget's settings panel."""

from collections.abc import Callable
from typing import Protocol

from ..errors import InvalidInput
from ..i18n import Phrase
from .form import Form, Section, for_page
from .intents import intent
from .part import Part
from .settings import Settings, Values


class Guard(Protocol):
    """For settings that can destroy work."""

    def warning(self, values: Values) -> Phrase | None: ...
    def change(self, values: Values) -> None: ...


class Panel(Part):
    def __init__(self, settings: Settings, form: Callable[[], Form]) -> None:
        self._settings, self._form = settings, form
        self.guard: Guard | None = None

    @intent.never_stale
    def open_settings(self) -> list[Section]:
        form = {
            title: [field for field in fields if not self._settings.is_locked(field.name)]
            for title, fields in self._form().items()
        }
        return for_page(form)

    @intent
    def save_settings(self, values: Values, sure: bool = True) -> Phrase | None:
        """Unless the page is ``sure``, what would destroy work is answered with a warning."""
        fields = {field.name: field for section in self._form().values() for field in section}
        if not values.keys() <= fields.keys():
            raise InvalidInput("widget.bad-intent")
        chosen: Values = {}
        for name, answer in values.items():
            chosen |= fields[name].settings(answer)
        if any(map(self._settings.is_locked, chosen)):
            raise InvalidInput("widget.locked")
        if not sure and self.guard and (warning := self.guard.warning(chosen)):
            return warning
        (self.guard or self._settings).change(chosen)
        return None
