"""Putting slips right, from a pupil's card."""

from ...errors import InvalidInput
from ...i18n import Phrase
from ...names import checked_name
from ...storage import register
from ...storage.pupils import Pupil
from ...storage.record import record_of
from ..form import Field, Section, for_page
from ..intents import intent
from ..settings import Values
from . import sittings
from .fields import answers_in, ask_consent, ask_one, ask_several, ask_text, require_consent
from .page import DeskPage


class Corrections(DeskPage):
    def _other_field(self, pupil: Pupil) -> Field:
        others = [(p.id, p.name) for p in self._classroom.pupils() if p != pupil]
        if not others:
            raise InvalidInput("teacher.nobody-else")
        return ask_one("other", None, others)

    def _other(self, pupil: Pupil, identity: object) -> Pupil:
        return self._known(None if identity == pupil.id else identity)

    @intent.never_stale
    def open_rename(self, pupil: str) -> list[Section]:
        return for_page({"teacher.rename": [ask_text("name", self._known(pupil).name)]})

    @intent.never_stale
    def save_rename(self, pupil: str, values: Values) -> None:
        known = self._known(pupil)
        name = answers_in(values, ask_text("name", known.name))["name"]
        register.rename(self._classroom, known, checked_name(name))
        self._desktop.done()

    @intent.never_stale
    def open_merge(self, pupil: str) -> list[Section]:
        return for_page({"teacher.merge": [self._other_field(self._known(pupil))]})

    @intent.never_stale
    def save_merge(self, pupil: str, values: Values) -> None:
        known = self._known(pupil)
        into = self._other(known, answers_in(values, self._other_field(known))["other"])
        register.merge(self._classroom, known, into)
        self._desktop.done(Phrase("teacher.merged", name=known.name, other=into.name))

    @intent.never_stale
    def open_erase(self, pupil: str) -> list[Section]:
        sure = Phrase("teacher.erase-sure", name=self._known(pupil).name)
        return for_page({"teacher.erase": [ask_consent(sure)]})

    @intent.never_stale
    def save_erase(self, pupil: str, values: Values) -> None:
        known = self._known(pupil)
        require_consent(values)
        register.erase(self._classroom, known)
        self._desktop.done(Phrase("teacher.erased", name=known.name))

    def _sittings(self, pupil: Pupil) -> list[sittings.PastSitting]:
        return sittings.latest(self._classroom, record_of(self._classroom, pupil).entries)

    def _give_back_fields(self, pupil: Pupil) -> list[Field]:
        labels = [(sitting.ids[0], sitting.label) for sitting in self._sittings(pupil)]
        if not labels:
            raise InvalidInput("teacher.no-sitting", name=pupil.name)
        return [ask_several("sittings", [], labels), self._other_field(pupil)]

    @intent.never_stale
    def open_give_back(self, pupil: str) -> list[Section]:
        return for_page({"teacher.give-back": self._give_back_fields(self._known(pupil))})

    @intent.never_stale
    def save_give_back(self, pupil: str, values: Values) -> None:
        wrong = self._known(pupil)
        answers = answers_in(values, *self._give_back_fields(wrong))
        chosen = answers["sittings"] if isinstance(answers["sittings"], list) else []
        ids = {
            i for sitting in self._sittings(wrong) if sitting.ids[0] in chosen for i in sitting.ids
        }
        if not ids:
            raise InvalidInput("teacher.choose-a-sitting")
        right = self._other(wrong, answers["other"])
        count = register.give_back(self._classroom, ids, wrong, right)
        self._desktop.done(Phrase("teacher.given-back", count=count, name=right.name))

    def _tests(self, pupil: Pupil) -> dict[str, Phrase]:
        tests = {
            sitting.test: sitting.label for sitting in self._sittings(pupil)[::-1] if sitting.test
        }
        if not tests:
            raise InvalidInput("teacher.no-test", name=pupil.name)
        return tests

    @intent.never_stale
    def open_retake(self, pupil: str) -> list[Section]:
        tests = list(self._tests(self._known(pupil)).items())
        return for_page({"teacher.retake": [ask_one("test", None, tests)]})

    @intent.never_stale
    def save_retake(self, pupil: str, values: Values) -> None:
        known = self._known(pupil)
        test = answers_in(values, ask_one("test", None, []))["test"]
        if not isinstance(test, str) or test not in self._tests(known):
            raise InvalidInput("teacher.choose-a-sitting")
        register.allow_retake(self._classroom, known, test)
        self._desktop.done(Phrase("teacher.retake-allowed", name=known.name))
