"""What a child does at a Sumo board."""

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from ...games.sumo.cards import Card, Sumos, value
from ...games.sumo.turns import apply
from ...play.game import match_of
from ..boards.recorder import Recorder
from ..boards.seating import Seating
from ..boards.views import RulePage
from ..intents import intent
from ..part import Part
from . import advice
from .screen import Screen
from .views import Recap

if TYPE_CHECKING:
    from .board import SumoBoard


class SumoMoves(Part):
    """What one player may do without asking the others."""

    def __init__(
        self, board: "SumoBoard", seating: Seating, screen: Screen, recorder: Recorder
    ) -> None:
        self._board, self._game, self._match = board, board.game, match_of(board.game)
        self._seating, self._screen, self._recorder = seating, screen, recorder

    @property
    def viewer(self) -> int | None:
        return self._screen.viewer(
            self._match.state, self._seating.children, self._board.open_hands
        )

    def _acting_seat(self) -> int:
        seat = self.viewer
        if seat is None or seat not in self._seating.children:
            raise IllegalMove("common.not-your-turn")
        return seat

    @intent
    def lay(self, card: Card, sumos: Sumos, ms: int = 0) -> None:
        seat = self._acting_seat()
        if self._recorder.follows(seat):
            self._record_card(seat, card, sumos, ms)
        self._game.play(card, sumos, seat=seat)

    def _record_card(self, seat: int, card: Card, sumos: Sumos, ms: int) -> None:
        """A card is a claim that the sumos make it. If that is true, being odd is no mistake."""
        from ...exercises.tables import TableQuestion
        from ...learning.attempts import ZERO_CARD

        apply(self._match.state, {"do": "lay", "seat": seat, "card": card, "sumos": sumos})
        helps = {
            "hint": self._screen.hint_step,
            "product": self._board.show_product,
            "playable": self._board.show_playable,
            ZERO_CARD: not value(card),
        }
        used = [name for name in helps if helps[name]]
        self._recorder.record(seat, TableQuestion(*sumos), value(card), ms, used)

    @intent
    def draw(self) -> None:
        self._game.draw(seat=self._acting_seat())

    @intent
    def pass_(self) -> None:
        self._game.pass_turn(seat=self._acting_seat())

    @property
    def may_place(self) -> bool:
        """At one screen anyone may help the dealer."""
        return not (self._match.shared and self._seating.other_to_move)

    @intent
    def place(self, sumos: Sumos) -> None:
        if not self.may_place:
            raise IllegalMove("common.not-your-turn")
        self._game.place_sumos(sumos)

    @intent
    def hint(self) -> None:
        if not self._board.hints:
            raise IllegalMove("board.help-off")
        if self._acting_seat() != self._game.turn or self._game.outcome:
            raise IllegalMove("common.not-your-turn")
        self._screen.hint_step = min(self._screen.hint_step + 1, advice.HINT_STEPS)

    @intent
    def open_recap(self, seat: int) -> Recap:
        """One pupil's slips, sent only when that pupil asks for them."""
        if seat not in self._seating.children or not self._game.outcome:
            raise IllegalMove("coach.not-now")
        return advice.recap(self._match.steps, seat)

    @intent.never_stale
    def open_rules(self) -> list[RulePage]:
        from .rule_book import rule_book

        return rule_book(self._match.state.rules, self._board.language)


class SumoAtOneScreen(Part):
    """The cover, and what the players must see or agree to together."""

    def __init__(self, board: "SumoBoard", seating: Seating, screen: Screen) -> None:
        self._game, self._match = board.game, match_of(board.game)
        self._seating, self._screen = seating, screen

    @property
    def callers(self) -> list[int]:
        """S9: who may call a zero. It does not depend on their cards, which it would give away."""
        state = self._match.state
        may_call = state.rules.cut_in and value(state.top) and not state.outcome
        return [seat for seat in self._seating.children if seat != state.turn] if may_call else []

    @intent
    def uncover(self) -> None:
        self._seating.check_child_to_move()
        self._screen.uncovered, self._screen.left_alone = self._game.turn, False

    @intent.never_stale
    def cover(self) -> None:
        self._screen.uncovered = None

    @intent
    def call_zero(self, seat: int | None) -> None:
        """A seat of ``None`` takes the call back."""
        if seat is not None:
            if seat not in self.callers:
                raise IllegalMove("common.not-your-turn")
            if all(map(value, self._match.state.hands[seat])):
                raise IllegalMove("sumo.no-zero")
        self._screen.uncovered, self._screen.hint_step, self._screen.cutting_in = None, 0, seat

    @intent
    def stop(self) -> None:
        self._game.stop()
