"""A served tablet: the names, then what the teacher has opened, then the work itself."""

from contextlib import suppress

from ...assignments import stored
from ...errors import InvalidInput, Refusal
from ...station.offers import HOME, TABLE, Offer, opened_in
from ...station.station import News, Station, as_default
from ..base import Widget, keywords
from ..door import Door
from ..home import Home
from ..intents import intent
from ..jupyter import STATIC, Column, Shown
from ..quiz.assigned import AssignmentQuiz
from ..settings import Switch
from .lesson_page import parts_of
from .together import Together
from .views import OfferView, TabletView, VisitView, game_table_view
from .visiting import Visiting


class Tablet(Widget):
    """It is made before any pupil comes, in a kernel that waits for one."""

    _esm = STATIC / "tablet.js"
    _css = STATIC / "tablet.css"
    _column: Column

    guest = Switch()

    @keywords
    def __init__(self, *, language: str = "fr", station: Station | None = None) -> None:
        super().__init__(station)
        station = self._station
        if not station.policy.served:
            raise ValueError("a tablet needs a served station, or its page could reach any file")
        self._column = Column()
        self._door = self._hold(Door(station, self._settings))
        self._visiting = self._hold(Visiting(station, self._door, self._reopen))
        self._together = self._hold(Together(station, self._settings, self._visiting, self._column))

    def _hear(self, news: News) -> None:
        if news == "left":
            self._column.show()
        super()._hear(news)

    def _reopen(self, what: str) -> None:
        with suppress(Refusal):
            self._open(what)
        self._together.follow()

    def _offer(self, key: str) -> Offer | None:
        return next((o for o in opened_in(self._station.classroom) if o.key == key), None)

    @intent.automatic
    def _poll(self) -> None:
        self._visiting.beat()
        opened = self._visiting.opened
        if opened not in ("", HOME, TABLE) and not self._offer(opened):
            self._back()
        self._together.follow()

    @intent
    def _open(self, what: str) -> None:
        offer = self._offer(what)
        if not (self._visiting.visit and (offer or what in (HOME, TABLE))):
            raise InvalidInput("tablet.closed")
        with as_default(self._station):
            home = [Home(language=self.language)] if what == HOME else []
            self._column.show(*(self._widgets_of(offer) if offer else home))
        self._visiting.note_opened(what)
        self._together.follow()

    def _widgets_of(self, offer: Offer) -> list[Shown]:
        classroom = self._station.classroom
        if offer.is_lesson:
            return list(parts_of(classroom.folder / offer.key))
        assignment = next(a for a in stored.kept(classroom)[0] if a.id == offer.key)
        return [AssignmentQuiz(stored.code_of(assignment), language=self.language)]

    @intent.never_stale
    def _back(self) -> None:
        self._column.show()
        self._visiting.note_opened("")

    def _view(self) -> TabletView:
        visit, together = self._visiting.visit, self._together
        view: VisitView = {
            **super()._view(),
            "station": self._door.view(),
            "visit": visit.id if visit else None,
            "key": self._visiting.opened,
        }
        if not visit:
            return {**view, "screen": "door", "door": self._door.open_door()}
        if self._column.below:
            return {**view, "screen": "game" if together.playing else "work"}
        own, free = together.table, together.is_free
        if visit.opened == TABLE:
            tables = list(map(game_table_view, [own] if own else together.with_room))
            return {**view, "screen": "tables", "tables": tables, "seated": bool(own), "free": free}
        offers: list[OfferView] = [
            {"key": key, "title": title, "is_lesson": is_lesson}
            for key, title, is_lesson in opened_in(self._station.classroom)
        ]
        return {**view, "screen": "menu", "offers": offers, "together": free or bool(own)}
