"""A served tablet: the names, then what the teacher has opened, then the work itself."""

from contextlib import suppress
from time import time

from ...assignments import stored
from ...errors import InvalidInput, Refusal
from ...play.game_tables import GameTable, GameTables
from ...storage.visits import HEARTBEAT_SECONDS, Visit, Visits
from ..base import STATIC, View, intent, query
from ..desk import PAUSE_SECONDS, News, the_desk
from ..form import Form
from ..home import Home
from ..opener import Opener
from ..quiz.assigned import AssignmentQuiz
from .lesson_page import parts_of
from .offers import HOME, TABLE, Offer, opened_in
from .shared_boards import BOARDS, SharedBoard


class Tablet(Opener):
    """It is made before any pupil comes, in a kernel that waits for one."""

    _esm = STATIC / "tablet.js"
    _css = STATIC / "tablet.css"

    def __init__(self, **settings: object) -> None:
        desk = the_desk()
        desk.is_hosted, desk.check_name = True, self._heed_correction
        self._visits, self._tables = Visits(desk.classroom), GameTables(desk.classroom)
        self._visit: Visit | None = None
        self._resumed: Visit | None = None
        self._table_seen = ""
        super().__init__(**settings)

    # The visit

    def _desk_changed(self, news: News) -> None:
        if news == "left" and self._visit:
            self._show()
            self._visit.ended = True
            self._save()
            self._visit = None
        elif news == "came" and self._pupil:
            self._begin_visit(self._pupil.pupil.id)
        super()._desk_changed(news)

    def _begin_visit(self, pupil: str) -> None:
        """A pupil comes back to where they were, on this tablet or another."""
        earlier = [visit.opened for visit in self._visits.all() if visit.pupil == pupil]
        visit = self._visit = self._resumed or Visit(pupil, opened=earlier[-1] if earlier else "")
        visit.pupil, visit.ended, self._resumed, self._table_seen = pupil, False, None, ""
        assert self._pupil
        self._pupil.stamp = {"visit": visit.id}
        wanted, visit.opened = visit.opened, ""
        self._save()
        with suppress(Refusal):
            self._open(wanted)
        self._follow_table()

    def _save(self) -> None:
        # A full disk is said where it matters: when an answer cannot be kept.
        with suppress(InvalidInput):
            if self._visit:
                self._visit.active = self._desk.last_seen
                self._visits.save(self._visit)

    def _heed_correction(self) -> None:
        """Before each intent, so that no answer goes to a name that the teacher has undone."""
        visit, wrong = self._visit, self._pupil
        if visit and wrong and self._visits.rightful(visit) != visit.pupil:
            self._take_up(visit)

    def _take_up(self, visit: Visit) -> None:
        pupils = {pupil.id: pupil for pupil in self._desk.classroom.pupils()}
        if right := pupils.get(self._visits.rightful(visit)):
            if right.id != visit.pupil and visit.pupil in pupils:
                self._visits.move_answers(visit, pupils[visit.pupil], right)
            self._resumed = visit
            self._desk.sign_in(right)

    @query
    def _resume(self, visit: object) -> None:
        """After a reload. Past a pause, another child may be holding the tablet."""
        known = self._visits.get(visit)
        if known and not (self._visit or known.ended) and time() - known.active < PAUSE_SECONDS:
            self._take_up(known)

    @query
    def _poll(self) -> None:
        if not self._visit:
            return
        if time() - self._visit.seen >= HEARTBEAT_SECONDS:
            self._save()
        if self._visit.opened not in ("", HOME, TABLE) and not self._offer(self._visit.opened):
            self._back()
        self._follow_table()

    # What is open

    def _offer(self, key: object) -> Offer | None:
        return next((o for o in opened_in(self._desk.classroom) if o.key == key), None)

    @intent
    def _open(self, what: object) -> None:
        classroom, offer = self._desk.classroom, self._offer(what)
        if not (self._visit and (offer or what in (HOME, TABLE))):
            raise InvalidInput("tablet.closed")
        if not offer:
            self._show(*([Home(language=self.language)] if what == HOME else []))
        elif offer.is_lesson:
            self._show(*parts_of(classroom.folder / offer.key))
        else:
            assignment = next(a for a in stored.kept(classroom)[0] if a.id == offer.key)
            self._show(AssignmentQuiz(stored.code_of(assignment), language=self.language))
        self._visit.opened = str(what)
        self._save()
        self._follow_table()

    @query
    def _back(self) -> None:
        if self._visit:
            self._show()
            self._visit.opened = ""
            self._save()

    # Shared games

    @property
    def _table(self) -> GameTable | None:
        return self._tables.of(self._pupil.pupil) if self._pupil else None

    def _follow_table(self) -> None:
        """A new game calls a pupil from the menu, and never out of a lesson."""
        visit, table, board = self._visit, self._table, self._opened
        if not (visit and self._pupil):
            return
        if table and table.started and table.id != self._table_seen and not visit.opened:
            visit.opened = TABLE
            self._save()
        if visit.opened != TABLE:
            return
        seat = table.seat_of(self._pupil.pupil) if table and table.started else None
        if not table or seat is None:
            self._show()
        elif isinstance(board, SharedBoard) and board.table.id == table.id:
            with suppress(Refusal):  # closed this instant: the next poll will tell
                board.catch_up()
        else:
            self._table_seen = table.id
            self._show(BOARDS[table.kind](self._tables, table, seat, language=self.language))

    @query
    def _sit(self, kind: object = None, table: object = None) -> None:
        if not (self._pupil and self._desk.classroom.read_or_blank()["free_tables"]):
            raise InvalidInput("tablet.closed")
        if table is not None:
            self._tables.join(table, self._pupil.pupil)
        elif not self._table:
            self._tables.seat(kind, [self._pupil.pupil], start=False)
        self._follow_table()

    @query
    def _start_table(self) -> None:
        if self._pupil:
            self._tables.start(self._pupil.pupil)
            self._follow_table()

    @query
    def _leave_table(self) -> None:
        if self._pupil:
            self._tables.leave(self._pupil.pupil)
            self._follow_table()

    # The view

    def _view(self) -> View:
        visit, classroom = self._visit, self._desk.classroom
        if not visit:
            return {"visit": None, "screen": "door", "door": self._open_door()}
        view: View = {"visit": visit.id, "key": visit.opened}
        if self._parts:
            playing = isinstance(self._opened, SharedBoard)
            return view | {"screen": "game" if playing else "work"}
        if visit.opened == TABLE:
            return view | {"screen": "tables"} | self._tables_view()
        offers = [offer._asdict() for offer in opened_in(classroom)]
        together = classroom.read_or_blank()["free_tables"] or bool(self._table)
        return view | {"screen": "menu", "offers": offers, "together": together}

    def _tables_view(self) -> View:
        own, free = self._table, self._desk.classroom.read_or_blank()["free_tables"]
        shown = [own] if own else [table for table in self._tables.all() if free and table.has_room]
        tables = [{"id": t.id, "kind": t.kind, "names": [p.name for p in t.seats]} for t in shown]
        return {"tables": tables, "seated": bool(own), "free": free}

    def _form(self) -> Form:
        return {"widget.section-display": self._comfort_fields()}
