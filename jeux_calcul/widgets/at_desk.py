"""A widget that knows who is using it: their name, their record, and their teacher's settings."""

from typing import TYPE_CHECKING, Any

from ..errors import InvalidInput
from ..i18n import Phrase
from ..names import checked_name
from ..storage.pupils import file_stem
from .base import View, intent, query
from .desk import PAUSE_SECONDS, News
from .form import Field, switch
from .listener import Listener
from .settings import Switch

if TYPE_CHECKING:
    from .learner import Learner

_PASSIVE = ("knock", "compare-copy", "poll")
"""Intents that the page sends by itself."""


class DeskWidget(Listener):
    guest = Switch()
    """For the projector and the teacher's trials: no name is asked, and nothing is recorded."""

    def __init__(self, **settings: object) -> None:
        self._given = set(settings)
        self._taught: dict[str, object] = {}
        self._own: dict[str, object] = {}
        self._class_locks: set[str] = set()
        self._class_trouble: Phrase | None = None
        super().__init__(**settings)

    def _prepare(self) -> None:
        self._follow_teacher()

    @property
    def _pupil(self) -> "Learner | None":
        """Whoever gave their name, unless this widget records nothing."""
        learner = self._desk.learner
        return learner if learner and not (learner.is_guest or self.guest) else None

    def _recorded(self) -> "list[Learner]":
        """Everyone whose answers this widget records."""
        return [self._pupil] if self._pupil else []

    def _desk_changed(self, news: News) -> None:
        if news not in ("recorded", "checking"):
            with self._lock:
                self._follow_teacher()
                self._publish()

    def _handle(self, message: dict[str, Any]) -> dict[str, object]:
        # Whatever this changes makes the intent stale, so it cannot land on the wrong question.
        if self._desk.is_occupied:
            self._desk.stir(active=message.get("intent") not in _PASSIVE)
            self._follow_teacher()
        return super()._handle(message)

    # The teacher's settings

    def _follow_teacher(self) -> None:
        """A pupil's adjustments come first, then the notebook's keywords, then the class's."""
        pupil = self._pupil.pupil if self._pupil else None
        try:
            shared, personal = self._desk.classroom.settings(pupil)
            wanted = {name: shared[name] for name in shared.keys() - self._given} | personal
            wanted = {name: wanted[name] for name in wanted.keys() & self._setting_names()}
            self._class_locks = {*shared, *personal, "guest"}
            if wanted != self._taught:
                own = {name: getattr(self, name) for name in wanted} | self._own
                self._set(own | wanted)
                self._taught, self._own = wanted, {name: own[name] for name in wanted}
            self._class_trouble = None
        except InvalidInput as error:
            self._class_trouble = Phrase("record.bad-settings", cause=error.phrase)

    def _is_locked(self, name: str) -> bool:
        return super()._is_locked(name) or bool(self._pupil and name in self._class_locks)

    def _comfort_fields(self) -> list[Field]:
        return [*super()._comfort_fields(), switch(self, "guest", "record")]

    # The view

    def _shared_view(self) -> View:
        pupil, copies, notice = self._pupil, [], self._class_trouble
        if not self._desk.is_hosted and (learners := self._recorded()):
            from .browser_copy import summary

            copies = [summary(self._desk.classroom, learner.record) for learner in learners]
        if pupil and (damaged := pupil.record.damaged + pupil.progress.unreadable):
            notice = Phrase("record.damaged", count=damaged)
        desk = {
            "pupil": pupil and pupil.pupil._asdict(),
            "asks": not self.guest,
            "hosted": self._desk.is_hosted,
            "reserved": self._desk.is_reserved,
            "trying": bool(self._desk.learner) and not pupil and not self.guest,
            "copies": copies,
            "pause": PAUSE_SECONDS,
            "notice": notice,
        }
        return super()._shared_view() | {"desk": desk}

    # Intents

    @query
    def _open_door(self) -> View:
        classroom = self._desk.classroom
        pupils = [pupil._asdict() for pupil in classroom.listed()]
        return {"pupils": pupils, "typing": not classroom.roster, "trial": self._may_try_out()}

    def _may_try_out(self) -> bool:
        return not self._desk.is_hosted

    @intent
    def _sign_in(self, pupil: object = None, name: object = None) -> None:
        classroom = self._desk.classroom
        if name is not None:
            self._desk.sign_in(classroom.pupil_named(checked_name(name)))
        elif known := [known for known in classroom.listed() if known.id == pupil]:
            self._desk.sign_in(known[0])
        else:
            raise InvalidInput("record.no-such-pupil")

    @intent
    def _try_out(self) -> None:
        if not self._may_try_out():
            raise InvalidInput("widget.locked")
        self._desk.sign_in(None)

    @query
    def _sign_out(self) -> None:
        self._desk.sign_out()

    @query
    def _knock(self) -> None:
        """The page asks whether the pause is over. Any intent finds that out."""

    @query
    def _hand_in(self) -> View:
        self._check_not_hosted()
        if not self._pupil:
            raise InvalidInput("record.no-such-pupil")
        record = self._pupil.record
        record.refresh()
        return {"name": f"{file_stem(record.pupil)}.jsonl", "text": record.text()}

    @query
    def _compare_copy(self, pupil: object, ids: object) -> View:
        from .browser_copy import compared

        return compared(self._recorded_as(pupil).record, ids)

    @query
    def _restore_copy(self, pupil: object, entries: object) -> None:
        from .browser_copy import restore

        restore(self._recorded_as(pupil).record, entries)
        self._desk.tell("restored")

    def _check_not_hosted(self) -> None:
        if self._desk.is_hosted:
            raise InvalidInput("widget.locked")

    def _recorded_as(self, pupil: object) -> "Learner":
        self._check_not_hosted()
        for learner in self._recorded():
            if learner.pupil.id == pupil:
                return learner
        raise InvalidInput("record.no-such-pupil")
