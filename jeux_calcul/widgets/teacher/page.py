"""What the pages of the teacher's desk share."""

from typing import Any

from ...errors import InvalidInput
from ...i18n import Label, Phrase
from ...storage.pupils import Pupil
from ..base import View, Widget, query
from ..desk import the_desk
from ..form import Field, choices
from .uploads import Upload


class TeacherPage(Widget):
    def __init__(self, **settings: object) -> None:
        self._desk = the_desk()
        self._classroom = self._desk.classroom
        self._upload = Upload()
        self._news: list[Phrase] = []
        """What the teacher's last action did."""
        super().__init__(**settings)

    def _known(self, identity: object) -> Pupil:
        for pupil in self._classroom.pupils():
            if pupil.id == identity:
                return pupil
        raise InvalidInput("teacher.choose-a-pupil")

    def _done(self, *news: Phrase) -> None:
        self._news = list(news)
        self._desk.tell("taught")

    def _show_progress(self, label: Phrase, done: int, total: int) -> None:
        """Not in the view, which the page would draw again at each step."""
        self.send({"progress": {"label": label.words(self.language), "share": done / (total or 1)}})

    @query
    def _send_part(self, start: object, part: object, name: object, size: object) -> None:
        self._upload.add(start, part, name, size)


def answers_in(values: object, *fields: Field) -> dict[str, Any]:
    """A form sends only what was changed."""
    before = {field.name: field.value for field in fields}
    if not isinstance(values, dict) or not values.keys() <= before.keys():
        raise InvalidInput("widget.bad-intent")
    return before | values


def text_field(name: str, value: object) -> Field:
    return Field(name, "text", Phrase(f"teacher.field-{name}"), value)


def choice_field(name: str, value: object, labels: list[tuple[Any, Any]]) -> Field:
    details = {"choices": choices(labels)}
    return Field(name, "choice", Phrase(f"teacher.field-{name}"), value, details)


def boxes_field(name: str, value: list[Any], labels: list[tuple[Any, Any]]) -> Field:
    details: View = {"choices": choices(labels), "presets": []}
    return Field(name, "options", Phrase(f"teacher.field-{name}"), value, details)


def consent_field(label: Label) -> Field:
    return Field("sure", "switch", label, False)


def require_consent(values: object) -> None:
    if answers_in(values, consent_field(""))["sure"] is not True:
        raise InvalidInput("teacher.tick-to-confirm")
