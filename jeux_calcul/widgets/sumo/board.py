"""The Sumo board."""

from functools import partial
from time import monotonic
from typing import Any

from traitlets import Dict

from ...errors import IllegalMove
from ...games.chance import Chance
from ...games.sumo import events as told
from ...games.sumo.cards import Card, Sumos, factor_pairs, in_order, value
from ...games.sumo.deal import PLAYERS, deal
from ...games.sumo.deck import Deck, checked_deck
from ...games.sumo.fits import fitting_moves
from ...games.sumo.state import Rules, State, view_from
from ...games.sumo.turns import apply
from ...i18n import Phrase
from ...narration import sumo as narration
from ...play.match import Change
from ...play.sumo import Sumo, seated
from ...players.sumo import LEVELS, choose
from ..base import STATIC, View, intent, query
from ..board import check_given_game
from ..class_board import ClassBoard
from ..form import Field, Form, choice, switch
from ..seats import Computer, Opponents, checked_opponents
from ..settings import Number, Setting, Switch
from . import advice, seating
from .clock import Clock
from .panel import deck_field, time_caps
from .screen import Screen

_OF_THE_DEAL = ["players", "deck", "cut_in", "seed"]
HELPS = ("show_product", "show_playable", "hints", "show_dots")


class SumoBoard(ClassBoard[State, told.Event]):
    """``SumoBoard(players=3)`` seats three children; ``opponent="easy"`` seats the computer.

    Every setting below is also a keyword, and so is the ``seed`` of the first deal.
    Setting ``deck``, ``cut_in`` or another number of ``players`` deals again.
    """

    _esm = STATIC / "sumo.js"
    _css = STATIC / "sumo.css"
    _kind = "sumo"
    _rule_settings = ("deck", "cut_in")
    _levels = LEVELS
    _seats = PLAYERS

    players = Setting[list[str]]([], lambda players: list(seated(players)))
    opponent = Setting[Opponents](None, partial(checked_opponents, levels=LEVELS))
    deck = Setting[Deck]("standard", checked_deck)
    cut_in = Switch()
    minutes = Number(None, range(1, 121))
    open_hands = Switch()
    show_product = Switch()
    show_playable = Switch()
    hints = Switch()
    show_dots = Switch()
    position = Dict(read_only=True)

    def __init__(self, game: Sumo | None = None, **settings: Any) -> None:
        if game is None:
            game = Sumo(**{name: settings.pop(name) for name in _OF_THE_DEAL if name in settings})
        check_given_game(game, Sumo, settings, _OF_THE_DEAL)
        self._game = game
        self._screen = Screen()
        self._clock: Clock | None = None
        super().__init__(game, **settings)

    @property
    def game(self) -> Sumo:
        """The game on the board. It stays the same object from one rematch to the next."""
        return self._game

    def _mirrored(self) -> dict[str, object]:
        state = self._match.state
        hands = list(map(len, state.hands))
        position = {"top": state.top, "sumos": state.sumos, "hands": hands, "pile": len(state.pile)}
        rules = {"deck": state.rules.deck, "cut_in": state.rules.cut_in}
        return super()._mirrored() | rules | {"position": position}

    @property
    def _is_whole_game(self) -> bool:
        return not self._match.start.arranged

    @property
    def _is_projected(self) -> bool:
        return self.guest or self.open_hands

    def _needs_new_deal(self) -> bool:
        start = self._match.start
        return Rules(self.deck, self.cut_in) != start.rules or len(self.players) != len(start.hands)

    def _apply_settings(self) -> None:
        match, names = self._match, tuple(self.players)
        if self._needs_new_deal():
            match.restart(self._next_start(rematch=False), names)
        elif names != match.names:
            match.rename(names)
        if self.minutes != (self._clock and self._clock.minutes):
            self._wind_clock()

    def _wind_clock(self) -> None:
        self._clock = Clock(self._match, self.minutes) if self.minutes else None

    @property
    def _time_is_up(self) -> bool:
        return bool(self._clock and self._clock.is_up)

    def _seats_field(self) -> Field:
        return seating.keeping_seats(super()._seats_field())

    def _reseats(self, settings: dict[str, Any]) -> bool:
        """In another order, the players would hold each other's cards."""
        return any(
            seating.moves_someone(getattr(self, name), settings.get(name, []))
            for name in ("players", "pupils")
        )

    def _restarts(self, settings: dict[str, Any]) -> bool:
        more_or_fewer = len(settings.get("players", self.players)) != len(self.players)
        return super()._restarts(settings) or more_or_fewer or self._reseats(settings)

    def _take_from_panel(self, settings: dict[str, Any]) -> None:
        start, reseats = self._match.start, self._reseats(settings)
        shared, alone = len(self._children) > 1, self._screen.left_alone
        if self._is_under_way or shared:
            self._hold_pupils_seat()
        # Beforehand, since each setting may send a view.
        self._screen.left_alone = alone or (shared and self._is_under_way)
        super()._take_from_panel(settings)
        if reseats and self._match.start is start:
            self._restart(self._next_start(rematch=False))

    def _game_changed(self, change: Change) -> None:
        state = self._match.state
        self._screen.follow(state, played=change == "played")
        if change == "restarted":
            self._screen.left_alone = False
            self._wind_clock()
        elif change == "played" and self._clock and state.started:
            self._clock.note_move(monotonic())
        super()._game_changed(change)

    def _respond(self) -> bool:
        """S16: once the time is up, the turn in progress is the last."""
        state = self._match.state
        if self._time_is_up and self._change == "played" and not state.drew and not state.outcome:
            self._game.stop()
        return super()._respond()

    def _computer_action(self, computer: Computer) -> object:
        state = self._match.state
        return choose(view_from(state, state.turn), str(computer), self._chance)

    def _next_start(self, rematch: bool) -> State:
        """A new game tries a teacher's position again. Anything else is a fresh deal."""
        start, players = self._match.start, len(self.players)
        if start.arranged and not rematch and not self._needs_new_deal():
            return start
        seed = Chance(start.seed, "next game").below(1 << 48)
        return deal(Rules(self.deck, self.cut_in), players, seed, (start.turn + rematch) % players)

    # The view

    @property
    def _viewer(self) -> int | None:
        return self._screen.viewer(self._match.state, self._children, self.open_hands)

    def _view(self) -> View:
        state, names = self._match.state, self._names
        events = self._match.steps[-1].events if self._match.steps else []
        wrong = self._last_wrong_card()
        view = self._table_view() | {
            "top": state.top,
            "sumos": state.sumos,
            "pile": len(state.pile),
            "sizes": list(map(len, state.hands)),
            "open": list(map(in_order, state.hands)) if self.open_hands else None,
            "hand": self._hand_view(),
            "direction": state.direction,
            "drew": state.drew,
            "even": state.even,
            "placeable": not state.started and len(factor_pairs(value(state.top))) > 1,
            "callers": self._callers(),
            "cutting_in": self._screen.cutting_in is not None,
            "scene": narration.scene(events),
            "said": narration.sentences(events, names),
            "mistake": wrong and narration.explanation(wrong),
            "ending": state.outcome and narration.ending(state.outcome, names, self._time_is_up),
            "clock": self._clock and self._clock.view(),
            "coverable": self._screen.uncovered is not None and self._may_hide(),
            "product": self.show_product,
            "dots": wrong.sumos if wrong and self.show_dots and all(wrong.sumos) else None,
            "hints": self.hints,
        }
        if self._screen.cutting_in is not None:
            view["status"] = Phrase("sumo.calls-zero", name=names[self._screen.cutting_in])
        return view

    def _may_hide(self) -> bool:
        return len(self._children) > 1 and not (self.open_hands or self._match.state.outcome)

    def _hand_view(self) -> View | None:
        state, seat = self._match.state, self._viewer
        if seat is None:
            return None
        cards = self._screen.hand(state, seat)
        step = self._screen.hint_step if self.hints and seat == state.turn else 0
        fitting = {card for card, _ in fitting_moves(view_from(state, seat))}
        return {
            "seat": seat,
            "cards": cards,
            "fitting": [card in fitting for card in cards] if self.show_playable else None,
            "drawn": state.hands[seat][-1] if state.drew and seat == state.turn else None,
            "hint": advice.hint(view_from(state, seat), step) if step else None,
        }

    def _last_wrong_card(self) -> told.WrongCard | None:
        """A wrong card stays explained until a child plays again, whatever the computer does."""
        children = self._children
        last = next((s for s in reversed(self._match.steps) if s.before.turn in children), None)
        return last.events[0] if last and isinstance(last.events[0], told.WrongCard) else None

    def _callers(self) -> list[int]:
        """S9: who may call a zero. It does not depend on their cards, which it would give away."""
        state = self._match.state
        may_call = self.cut_in and value(state.top) and not state.outcome
        return [seat for seat in self._children if seat != state.turn] if may_call else []

    def _form(self) -> Form:
        return {
            "board.section-players": [self._seats_field()],
            "board.section-rules": [
                deck_field(self.deck),
                switch(self, "cut_in", "sumo"),
                choice(self, "minutes", "sumo", time_caps(self.minutes)),
            ],
            "board.section-helps": [switch(self, name, "sumo") for name in HELPS],
            "widget.section-display": [switch(self, "open_hands", "sumo"), *self._comfort_fields()],
        }

    # Intents

    def _acting_seat(self) -> int:
        seat = self._viewer
        if seat is None or seat not in self._children:
            raise IllegalMove("common.not-your-turn")
        return seat

    @intent
    def _uncover(self) -> None:
        self._check_child_to_move()
        self._screen.uncovered, self._screen.left_alone = self._game.turn, False

    @query
    def _cover(self) -> None:
        self._screen.uncovered = None

    @intent
    def _lay(self, card: Card, sumos: Sumos, ms: object = 0) -> None:
        seat = self._acting_seat()
        if seat in self._learners:
            self._record_card(seat, card, sumos, ms)
        self._game.play(card, sumos, seat=seat)

    def _record_card(self, seat: int, card: Card, sumos: Sumos, ms: object) -> None:
        """A card is a claim that the sumos make it. If that is true, being odd is no mistake."""
        from ...exercises.tables import TableQuestion
        from ...learning.progress import ZERO_CARD

        apply(self._match.state, {"do": "lay", "seat": seat, "card": card, "sumos": sumos})
        helps = {
            "hint": self._screen.hint_step,
            "product": self.show_product,
            "playable": self.show_playable,
            ZERO_CARD: not value(card),
        }
        used = [name for name in helps if helps[name]]
        self._record(seat, TableQuestion(*sumos), value(card), ms, used)

    @intent
    def _draw(self) -> None:
        self._game.draw(seat=self._acting_seat())

    @intent
    def _pass(self) -> None:
        self._game.pass_turn(seat=self._acting_seat())

    @intent
    def _place(self, sumos: Sumos) -> None:
        self._game.place_sumos(sumos)

    @intent
    def _call_zero(self, seat: int | None) -> None:
        """A seat of ``None`` takes the call back."""
        if seat is not None:
            if type(seat) is not int or seat not in self._callers():
                raise IllegalMove("common.not-your-turn")
            if all(map(value, self._match.state.hands[seat])):
                raise IllegalMove("sumo.no-zero")
        self._screen = Screen()
        self._screen.cutting_in = seat

    @intent
    def _stop(self) -> None:
        self._game.stop()

    @intent
    def _hint(self) -> None:
        self._check_help("hints")
        if self._acting_seat() != self._game.turn or self._game.outcome:
            raise IllegalMove("common.not-your-turn")
        self._screen.hint_step = min(self._screen.hint_step + 1, advice.HINT_STEPS)

    @intent
    def _open_recap(self, seat: object) -> View:
        """One pupil's slips, sent only when that pupil asks for them."""
        if type(seat) is not int or seat not in self._children or not self._game.outcome:
            raise IllegalMove("coach.not-now")
        return advice.recap(self._match.steps, seat)

    @query
    def _open_rules(self) -> list[View]:
        from .rule_book import rule_book

        return rule_book(self._match.state.rules, self.language)
