"""What the manipulatives share: one bundle, counters with − and +, and a cover for exit checks."""

from typing import ClassVar

from ...errors import InvalidInput
from ...i18n import Phrase
from ..base import STATIC, View, query
from ..desk import News
from ..form import Form
from ..listener import Listener


class Manipulative(Listener):
    _esm = STATIC / "hands.js"
    _css = STATIC / "hands.css"
    _kind: ClassVar[str]

    def _desk_changed(self, news: News) -> None:
        if news == "checking":
            self._publish()

    def _scene(self) -> View:
        """What there is to see, and ``lines`` that say it in words."""
        raise NotImplementedError

    def _counters(self) -> dict[str, tuple[int, range]]:
        """The numbers that the pupil can change, and their bounds."""
        return {}

    def _count(self, name: str, value: int) -> None:
        self._set({name: value})

    def _view(self) -> View:
        counters = [
            {
                "name": name,
                "label": Phrase(f"hands.counter-{name}"),
                "value": value,
                "less": value - 1 in span,
                "more": value + 1 in span,
            }
            for name, (value, span) in self._counters().items()
        ]
        # It would do the exit check's arithmetic for the pupil.
        scene = None if self._desk.checks else {"kind": self._kind} | self._scene()
        return {"title": Phrase(f"hands.title-{self._kind}"), "counters": counters, "scene": scene}

    def _form(self) -> Form:
        return {"widget.section-display": self._comfort_fields()}

    @query
    def _step(self, name: object, by: object) -> None:
        """Never stale, so that each of several quick taps counts."""
        if not isinstance(name, str) or name not in self._counters() or by not in (-1, 1):
            raise InvalidInput("widget.bad-intent")
        value, span = self._counters()[name]
        if (wanted := value + (1 if by == 1 else -1)) in span:
            self._count(name, wanted)
