"""The tree of moves: mine, the reply, and mine again. A branch unfolds when it is tapped."""

from collections.abc import Sequence

from ...errors import InvalidInput
from ...games.awale.position import START, read_position
from ...games.awale.rules import PRESETS
from ...games.awale.state import begin, legal_moves
from ...i18n import Phrase
from ...narration import awale as narration
from ...players.awale.counting import Move, played
from ...station.station import Station
from ..base import keywords
from ..intents import intent
from ..jupyter import Layout
from .manipulative import Manipulative
from .sower import position_setting
from .views import Branch, TreeScene

DEPTH = 3


class MoveTree(Manipulative):
    """An Awalé move, its replies and the next moves, which unfold when tapped: ``MoveTree()``.

    ``position`` is written as ``Awale.position`` is. Each keyword is also a trait.
    """

    position = position_setting(str(START))

    @keywords
    def __init__(
        self,
        *,
        position: str = str(START),
        language: str = "fr",
        sounds: bool = False,
        locked: bool | Sequence[str] = False,
        layout: Layout = None,
        station: Station | None = None,
    ) -> None:
        super().__init__(station)

    def _apply_settings(self) -> None:
        self._root = begin(PRESETS["classroom"], read_position(self.position))
        self._line: list[Move] = []
        self._tried: dict[tuple[str, ...], int] = {}
        """What each move that was tried took, under the moves that lead to it."""

    def _scene(self) -> TreeScene:
        line = self._line
        states, pits = [self._root, *(move.after for move in line)], [move.pit for move in line]
        floors: list[list[Branch]] = [
            [
                {
                    "pit": pit,
                    "chosen": pits[depth : depth + 1] == [pit],
                    "taken": self._tried.get((*pits[:depth], pit)),
                }
                for pit in legal_moves(state)
            ]
            for depth, state in enumerate(states[:DEPTH])
        ]
        return {
            "kind": "tree",
            "floors": floors,
            "seeds": narration.seeds(states[-1].position),
            "last": narration.scene(line[-1].before.position, line[-1].events) if line else None,
            "lines": self._told(len(floors[-1])),
        }

    def _told(self, choices: int) -> list[Phrase]:
        line = self._line
        lines = [
            Phrase(
                f"hands.move-{depth}",
                pit=move.pit,
                taken=Phrase("hands.seeds", count=move.taken)
                if move.taken
                else Phrase("hands.none"),
            )
            for depth, move in enumerate(line)
        ]
        if len(line) == DEPTH:
            return lines
        return [
            *lines,
            Phrase(f"hands.choices-{len(line)}" if choices else "hands.over", count=choices),
        ]

    @intent.never_stale
    def _branch(self, depth: int, pit: str) -> None:
        if depth not in range(min(DEPTH, len(self._line) + 1)):
            raise InvalidInput("widget.bad-intent")
        state = self._line[depth - 1].after if depth else self._root
        if pit not in legal_moves(state):
            raise InvalidInput("widget.bad-intent")
        self._line = [*self._line[:depth], played(state, pit)]
        self._tried[tuple(move.pit for move in self._line)] = self._line[-1].taken

    @intent.never_stale
    def _start_over(self) -> None:
        self._line = []
