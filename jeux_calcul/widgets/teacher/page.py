"""What the pages of the teacher's desk share."""

from collections.abc import Callable
from typing import TypedDict

from ...errors import InvalidInput
from ...i18n import Phrase
from ...station.station import Station
from ...storage.pupils import Pupil
from ..part import Part
from ..settings import Settings
from .uploads import Upload


class Step(TypedDict):
    """How far a long job has got. It is no part of the view, which would be drawn at each step."""

    label: str
    share: float


class Desktop:
    """What lies on the desk, for every page to use."""

    def __init__(self, station: Station, settings: Settings, post: Callable[[Step], None]) -> None:
        self.station, self.settings, self._post = station, settings, post
        self.upload = Upload()
        self.news: list[Phrase] = []
        """What the teacher's last action did."""

    def done(self, *news: Phrase) -> None:
        self.news = list(news)
        self.station.tell("taught")

    def show_step(self, label: Phrase, done: int, total: int) -> None:
        self._post({"label": label.words(self.settings["language"]), "share": done / (total or 1)})


class DeskPage(Part):
    def __init__(self, desktop: Desktop) -> None:
        self._desktop, self._classroom = desktop, desktop.station.classroom

    @property
    def _language(self) -> str:
        return str(self._desktop.settings["language"])

    def _known(self, identity: object) -> Pupil:
        for pupil in self._classroom.pupils():
            if pupil.id == identity:
                return pupil
        raise InvalidInput("teacher.choose-a-pupil")
