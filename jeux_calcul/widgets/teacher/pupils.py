"""The page of pupils: the class list, and each pupil's settings."""

from typing import Any, TypedDict

from ...errors import InvalidInput
from ...i18n import Phrase
from ...names import checked_name
from ...storage import class_lists, register
from ..door import named
from ..form import Field, Section, for_page
from ..intents import intent
from ..settings import Values
from . import adjustments
from .fields import answers_in, ask_one
from .page import DeskPage
from .views import (
    PupilsContent,
)


class ListRead(TypedDict):
    several: bool


class PupilsPage(DeskPage):
    _lists: tuple[class_lists.ClassList, ...] = ()

    def content(self) -> PupilsContent:
        document = self._classroom.read()
        own, roster = document["adjustments"], document["roster"]
        return {
            "settings": adjustments.summary(document["settings"]),
            "listed": bool(roster),
            "pupils": [
                {
                    **named(pupil),
                    "settings": adjustments.summary(own.get(pupil.id, {})),
                    "unlisted": bool(roster) and pupil.id not in roster,
                }
                for pupil in self._classroom.pupils()
            ],
        }

    # The list

    @intent.never_stale
    def add_pupil(self, name: str) -> None:
        register.add(self._classroom, checked_name(name))
        self._desktop.done()

    @intent.never_stale
    def read_list(self) -> ListRead:
        """A file of several classes waits for the teacher to choose."""
        self._lists = tuple(class_lists.classes_in(*self._desktop.upload.take()))
        if len(self._lists) == 1:
            self.save_class({"class": 0})
        return {"several": len(self._lists) > 1}

    def _class_field(self) -> Field:
        labels = [
            (number, Phrase("teacher.class-size", name=name, count=len(pupils)))
            for number, (name, pupils) in enumerate(self._lists)
        ]
        return ask_one("class", None, labels)

    @intent.never_stale
    def open_class(self) -> list[Section]:
        return for_page({"teacher.several-classes": [self._class_field()]})

    @intent.never_stale
    def save_class(self, values: Values) -> None:
        number = answers_in(values, self._class_field())["class"]
        if type(number) is not int or number not in range(len(self._lists)):
            raise InvalidInput("teacher.choose-a-class")
        chosen, self._lists = self._lists[number], ()
        register.take_list(self._classroom, *chosen)
        self._desktop.done(Phrase("teacher.list-taken", count=len(chosen.pupils)))

    @intent.never_stale
    def drop_list(self) -> None:
        register.drop_list(self._classroom)
        self._desktop.done(Phrase("teacher.list-dropped"))

    # Settings

    @intent.never_stale
    def open_adjustments(self, pupil: str | None) -> list[Section]:
        shared, own = self._classroom.settings(None if pupil is None else self._known(pupil))
        return for_page(adjustments.form(shared if pupil is None else own, pupil is not None))

    @intent.never_stale
    def save_adjustments(self, pupil: str | None, values: Values) -> None:
        with self._classroom.changing() as document:
            part: dict[str, Any] = document if pupil is None else document["adjustments"]
            key = "settings" if pupil is None else self._known(pupil).id
            part[key] = adjustments.changed(part.get(key, {}), values)
        self._desktop.done()
