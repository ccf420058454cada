"""One move of Awalé, sown by hand, seed by seed."""

from collections.abc import Sequence
from dataclasses import replace

from ...errors import InvalidInput
from ...games.awale.position import ALL_SEEDS, PITS, ROW, SOUTH, Position, read_position
from ...games.awale.rules import PRESETS
from ...games.awale.state import State
from ...i18n import Phrase
from ...narration import counting
from ...players.awale.counting import Move, played
from ...station.station import Station
from ..base import keywords
from ..intents import intent
from ..jupyter import Layout
from ..settings import Choice, Setting
from .manipulative import Manipulative
from .views import SowerScene

_MOST_SEEDS = 30
_ONE_PIT = "0-4-0-0-0-0-0-0-0-0-0-0-0-0-S"


def position_setting(default: str) -> Setting[str]:
    """The pupil is South, and is to move."""
    return Setting[str](default, lambda text: str(replace(read_position(text), turn=SOUTH)))


class Sower(Manipulative):
    """One pit of Awalé to sow by hand, seed by seed: ``Sower(pit="C")``.

    ``position`` is written as ``Awale.position`` is. Each keyword is also a trait.
    """

    position = position_setting(_ONE_PIT)
    pit = Choice("B", PITS[:ROW])

    @keywords
    def __init__(
        self,
        *,
        position: str = _ONE_PIT,
        pit: str = "B",
        language: str = "fr",
        sounds: bool = False,
        locked: bool | Sequence[str] = False,
        layout: Layout = None,
        station: Station | None = None,
    ) -> None:
        super().__init__(station)

    def _apply_settings(self) -> None:
        self._board = read_position(self.position)
        self._from = PITS.index(self.pit)
        self._sown = 0

    @property
    def _seeds(self) -> int:
        return self._board.pits[self._from]

    def _counters(self) -> dict[str, tuple[int, range]]:
        spare = ALL_SEEDS - sum(self._board.pits) - sum(self._board.stores)
        return {"seeds": (self._seeds, range(1, min(_MOST_SEEDS, self._seeds + spare) + 1))}

    def _count(self, name: str, value: int) -> None:
        self._board, self._sown = _with(self._board, self._from, value), 0

    def _scene(self) -> SowerScene:
        pit, pits = PITS[self._from], list(self._board.pits)
        marks = [counting.pit_mark(pit, "from", "➜")]
        lines = [Phrase("hands.to-sow", pit=pit, count=self._seeds)]
        if self._sown:
            move = played(State(PRESETS["classroom"], self._board), pit)
            path = move.sown.path[: self._sown]
            pits = [path.count(p) + (p != pit) * held for p, held in zip(PITS, pits, strict=True)]
            left = self._seeds - self._sown
            so_far = move._replace(sown=replace(move.sown, path=path), captured=None)
            marks = counting.counting_marks(so_far if left else move)
            sowing = Phrase("hands.sown", number=self._sown, pit=path[-1], count=left)
            lines = [sowing] if left else _landed(move)
        return {
            "kind": "sower",
            "seeds": {"pits": pits, "stores": self._board.stores},
            "marks": marks,
            "left": self._seeds - self._sown,
            "lines": lines,
        }

    @intent.never_stale
    def _sow(self, everything: bool = False) -> None:
        self._sown = self._seeds if everything else min(self._sown + 1, self._seeds)

    @intent.never_stale
    def _choose(self, pit: str) -> None:
        """An empty pit is lent the seeds of the one that was chosen."""
        if pit not in PITS[:ROW]:
            raise InvalidInput("hands.own-row")
        chosen = PITS.index(pit)
        if not self._board.pits[chosen]:
            self._board = _with(_with(self._board, self._from, 0), chosen, self._seeds)
        self._from, self._sown = chosen, 0

    @intent.never_stale
    def _start_over(self) -> None:
        self._sown = 0


def _with(board: Position, pit: int, seeds: int) -> Position:
    return replace(board, pits=(*board.pits[:pit], seeds, *board.pits[pit + 1 :]))


def _landed(move: Move) -> list[Phrase]:
    path = move.sown.path
    lines = [Phrase("hands.landed", pit=path[-1])]
    lines += counting.lap_lines(move)
    if move.taken:
        lines += [*counting.capture_lines(move), Phrase("coach.so-capture", count=move.taken)]
    return lines
