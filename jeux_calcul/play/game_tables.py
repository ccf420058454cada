"""Games shared between tablets. A table is its seats, and a saved game that each kernel reads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ..errors import IllegalMove, InvalidInput
from ..games.sumo.deal import PLAYERS
from ..storage import files, saved_games
from ..storage.classroom import Classroom
from ..storage.live import NoteFolder, new_name
from ..storage.pupils import Pupil
from ..storage.saved_games import SavedGame
from . import saving
from .awale import SEATS, Awale
from .game import GameKind, match_of
from .sumo import Sumo

SIZES: dict[GameKind, range] = {"sumo": PLAYERS, "awale": SEATS}


@dataclass(frozen=True)
class GameTable:
    id: str
    kind: GameKind
    seats: tuple[Pupil, ...]
    started: bool

    def seat_of(self, pupil: Pupil) -> int | None:
        return next((seat for seat, other in enumerate(self.seats) if other.id == pupil.id), None)

    @property
    def has_room(self) -> bool:
        return not self.started and len(self.seats) + 1 in SIZES[self.kind]


class GameTables:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._notes = NoteFolder(classroom, "tables")

    def all(self) -> list[GameTable]:
        return [
            GameTable(
                name, note["kind"], tuple(Pupil(*seat) for seat in note["seats"]), note["started"]
            )
            for name, note in self._notes.all().items()
        ]

    def of(self, pupil: Pupil) -> GameTable | None:
        return next((table for table in self.all() if table.seat_of(pupil) is not None), None)

    def seat(self, kind: object, pupils: Sequence[Pupil], start: bool) -> None:
        """A new table. Its pupils leave any other."""
        if not isinstance(kind, str) or kind not in SIZES:
            raise InvalidInput("widget.bad-intent")
        table = GameTable(new_name(), kind, tuple(pupils), started=False)
        with self._notes.locked():
            if start:
                _check_size(table)
            for pupil in pupils:
                self._leave(pupil)
            self._save(table, start)

    def join(self, identity: object, pupil: Pupil) -> None:
        with self._notes.locked():
            table = next((table for table in self.all() if table.id == identity), None)
            if not (table and table.has_room) or self.of(pupil):
                raise IllegalMove("tablet.table-full")
            table = GameTable(table.id, table.kind, (*table.seats, pupil), started=False)
            self._save(table, start=not table.has_room)

    def start(self, pupil: Pupil) -> None:
        with self._notes.locked():
            if (table := self.of(pupil)) and not table.started:
                _check_size(table)
                self._save(table, start=True)

    def leave(self, pupil: Pupil) -> None:
        with self._notes.locked():
            self._leave(pupil)

    def close(self, identity: str) -> None:
        with self._notes.locked():
            self._notes.remove(identity)

    def tidy(self) -> None:
        self._notes.tidy()

    def _leave(self, pupil: Pupil) -> None:
        """A game cannot go on without one of its players, so it goes with them."""
        if table := self.of(pupil):
            others = tuple(other for other in table.seats if other.id != pupil.id)
            if table.started or not others:
                self._notes.remove(table.id)
            else:
                self._save(GameTable(table.id, table.kind, others, started=False), start=False)

    def _save(self, table: GameTable, start: bool) -> None:
        if start:
            self.write(table, self._new_game(table))
        self._notes.put(table.id, {"kind": table.kind, "seats": table.seats, "started": start})

    def _new_game(self, table: GameTable) -> SavedGame:
        """The seats hold the names, so the game keeps the default ones."""
        if table.kind == "awale":
            return saving.saved(match_of(Awale()))
        deck = self._classroom.read_or_blank()["settings"].get("tables", "standard")
        return saving.saved(match_of(Sumo(len(table.seats), deck=deck)))

    # The game

    @contextmanager
    def holding(self, table: GameTable) -> Iterator[SavedGame]:
        """The table's game, which no other kernel can change meanwhile."""
        with self._notes.locked():
            path = self._notes.path(table.id, ".game")
            if not path.exists():
                raise IllegalMove("tablet.table-closed")
            yield saved_games.parse(files.read_text(path, saved_games.LARGEST))

    def write(self, table: GameTable, game: SavedGame) -> None:
        saving.save(game, self._notes.path(table.id, ".game"))


def _check_size(table: GameTable) -> None:
    sizes = SIZES[table.kind]
    if len(table.seats) not in sizes:
        raise InvalidInput(f"tablet.size-{table.kind}", least=sizes[0], most=sizes[-1])
