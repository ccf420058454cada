"""The tree of moves: mine, the reply, and mine again. A branch unfolds when it is tapped."""

from ...errors import InvalidInput
from ...games.awale.position import START, read_position
from ...games.awale.rules import PRESETS
from ...games.awale.state import begin, legal_moves
from ...i18n import Phrase
from ...narration import awale as narration
from ...players.awale.counting import Move, played
from ..base import View, query
from .manipulative import Manipulative
from .sower import position_setting

DEPTH = 3


class MoveTree(Manipulative):
    """``MoveTree(position="…")``"""

    _kind = "tree"

    position = position_setting(str(START))

    def _apply_settings(self) -> None:
        self._root = begin(PRESETS["classroom"], read_position(self.position))
        self._line: list[Move] = []
        self._tried: dict[tuple[str, ...], int] = {}
        """What each move that was tried took, under the moves that lead to it."""

    def _scene(self) -> View:
        line = self._line
        states, pits = [self._root, *(move.after for move in line)], [move.pit for move in line]
        floors = [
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

    @query
    def _branch(self, depth: object, pit: object) -> None:
        if type(depth) is not int or depth not in range(min(DEPTH, len(self._line) + 1)):
            raise InvalidInput("widget.bad-intent")
        state = self._line[depth - 1].after if depth else self._root
        if pit not in legal_moves(state):
            raise InvalidInput("widget.bad-intent")
        self._line = [*self._line[:depth], played(state, str(pit))]
        self._tried[tuple(move.pit for move in self._line)] = self._line[-1].taken

    @query
    def _start_over(self) -> None:
        self._line = []
