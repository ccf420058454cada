"""A board in a class: which pupil sits where, what goes on their record, and their saved games.

The code for files is imported at first use, so that a board with no pupil starts sooner.
"""

from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any, NamedTuple

from traitlets import validate

from ..errors import IllegalMove, InvalidInput
from ..i18n import Label, Phrase
from ..names import default_name, folded, is_default
from ..play.game import Game
from ..play.match import Change, Event, Match, State
from . import seats
from .base import View, intent, query
from .board import Board
from .desk import News
from .form import Field
from .settings import InvalidSetting, Setting

if TYPE_CHECKING:
    from ..exercises.stored import AnyQuestion
    from ..storage.saved_games import SavedGame
    from .learner import Learner

_ERASING = ("new-game", "save-settings", "load-game")


class _Erased(NamedTuple):
    """A game that was under way when another took its place."""

    match: Match[Any, Any]
    opponent: seats.Opponents
    pupils: list[str | None]
    held_seat: int | None


class ClassBoard(Board[State, Event]):
    pupils = Setting[list[str | None]]([], seats.checked_pupils)
    """The pupil in each seat. ``None`` is a guest, or whoever gave their name at this screen."""

    def __init__(self, game: Game[State, Event], **settings: object) -> None:
        self._seated: dict[int, Learner] = {}
        self._kept_for_a_pupil = False
        self._erased: _Erased | None = None
        self._held_seat: int | None = None
        super().__init__(game, **settings)
        self._take_up_unfinished()

    # What each board provides

    @property
    def _is_whole_game(self) -> bool:
        """Whether it began as a game does, and not from a teacher's position."""
        raise NotImplementedError

    @property
    def _is_projected(self) -> bool:
        return self.guest

    # Who sits where

    @validate("pupils")
    def _pupils_have_records(self, proposal: dict[str, Any]) -> object:
        desk = self._desk
        try:
            if any(proposal["value"]):
                self._check_not_hosted()
            self._seated = {
                seat: desk.learner_of(desk.classroom.pupil_named(name))
                for seat, name in enumerate(proposal["value"])
                if name
            }
        except InvalidInput as error:
            raise InvalidSetting(error.code, **error.phrase.values) from None
        return proposal["value"]

    @property
    def _learners(self) -> "dict[int, Learner]":
        """Whoever gave their name takes the seat that bears it, or the first that bears none."""
        if self._is_projected or not (self.pupils or self._pupil):
            return {}
        seated = {seat: self._seated[seat] for seat in self._children if seat in self._seated}
        if self._pupil and self._pupil not in seated.values():
            names, own = self._match.names, folded(self._pupil.pupil.name)
            free = [seat for seat in self._children if seat not in seated]
            theirs = [seat for seat in free if folded(names[seat]) == own]
            blank = [seat for seat in free if is_default(names[seat], seat)]
            if choice := theirs + [seat for seat in blank if self._held_seat in (None, seat)]:
                seated[choice[0]] = self._pupil
        return seated

    def _hold_pupils_seat(self) -> None:
        """For the rest of this game, whoever gave their name takes no other nameless seat."""
        own = (seat for seat, learner in self._learners.items() if learner is self._pupil)
        self._held_seat = next(own, self._held_seat)

    def _recorded(self) -> "list[Learner]":
        return list(dict.fromkeys([*super()._recorded(), *self._learners.values()]))

    @property
    def _names(self) -> list[Label]:
        names = super()._names
        for seat, learner in self._learners.items():
            names[seat] = learner.pupil.name
        return names

    def _seats_field(self) -> Field:
        listed = [] if self._desk.is_hosted else self._desk.classroom.listed()
        pupils = [pupil.name for pupil in listed]
        sitters = {seat: learner.pupil.name for seat, learner in self._learners.items()}
        return seats.with_pupils(super()._seats_field(), self.pupils, pupils, sitters)

    def _desk_changed(self, news: News) -> None:
        if news == "left":
            self.pupils, self._erased, self._held_seat = [], None, None
            if self._kept_for_a_pupil:
                self._kept_for_a_pupil = False
                self._restart(self._next_start(rematch=False))
        super()._desk_changed(news)
        if news == "came":
            self._take_up_unfinished()

    # The record

    def _record(
        self, seat: int, question: "AnyQuestion", typed: object, ms: object, helps: list[str]
    ) -> None:
        from .learner import answer_entry

        self._learners[seat].write(answer_entry(question, typed, ms, self._kind, helps))
        self._desk.tell("recorded")

    def _handle(self, message: dict[str, Any]) -> dict[str, object]:
        before, start, standing = self._changes, self._match.steps, None
        worth_keeping = not self._erased and self._is_under_way and self._has_begun
        if worth_keeping and message.get("intent") in _ERASING:
            standing = _Erased(copy(self._match), self.opponent, self.pupils, self._held_seat)
        reply = super()._handle(message)
        if standing and self._match.steps is not start:
            self._erased = standing
            self._publish()
        played = self._changes != before and self._change != "restarted"
        if played and self._learners and self._is_whole_game and self._has_begun:
            from . import unfinished

            unfinished.keep(self._desk, self._learners, self._match, self._opponents)
            self._kept_for_a_pupil = True
            self._publish()
        return reply

    @property
    def _has_begun(self) -> bool:
        return any(step.before.turn in self._children for step in self._match.steps)

    def _take_up_unfinished(self) -> None:
        """A pupil's game comes back on a board that is set as it was, and is not in use."""
        if self._pupil not in self._learners.values() or self._has_begun or not self._is_whole_game:
            return
        from . import shelf, unfinished

        game = self._pupil and unfinished.waiting(self._desk, self._pupil.pupil, self._kind)
        if game and (game.start.rules, game.opponents) == (
            self._match.start.rules,
            self._opponents,
        ):
            with suppress(InvalidInput):
                self._resume(game, shelf.replayed("", game, self._kind))
                self._kept_for_a_pupil = True

    # A game erased by mistake

    def _game_changed(self, change: Change) -> None:
        if change == "restarted":
            self._held_seat = None
        elif change == "played" and self._match.steps[-1].before.turn in self._children:
            self._erased = None
        super()._game_changed(change)

    def _table_view(self) -> View:
        return super()._table_view() | {"erased": bool(self._erased)}

    @intent
    def _bring_back(self) -> None:
        erased, self._erased = self._erased, None
        if not erased:
            raise IllegalMove("common.nothing-to-undo")
        self._mirror({"players": list(erased.match.names), "opponent": erased.opponent})
        self._match.resume(erased.match)
        self._held_seat, self.pupils = erased.held_seat, erased.pupils
        self._publish()

    # Saved games

    @query
    def _open_games(self) -> View:
        from . import shelf

        self._check_not_hosted()
        return {"games": shelf.labels(self._kind), "largest": shelf.LARGEST}

    @intent
    def _save_game(self) -> Phrase:
        from . import shelf

        self._check_not_hosted()
        return Phrase("board.saved", path=str(shelf.put(self._match, self._opponents)))

    @intent
    def _load_game(self, file: object, content: object = None) -> None:
        from . import shelf

        self._check_not_hosted()
        game = shelf.take(file, self._kind) if content is None else shelf.uploaded(file, content)
        self._resume(game, shelf.replayed(file, game, self._kind))
        if not self._is_locked("pupils"):
            self.pupils = seats.still_seated(self.pupils, self._match.names)

    def _resume(self, game: "SavedGame", match: Match[State, Event]) -> None:
        """A file changes no setting that the teacher has locked."""
        other_rules = match.start.rules != self._match.start.rules
        if other_rules and any(map(self._is_locked, self._rule_settings)):
            raise InvalidInput("board.locked-rules")
        if self._is_locked("players"):
            if len(match.names) != len(self._match.names):
                raise InvalidInput("board.locked-rules")
            match.names = self._match.names
        present = seats.by_seat(self.opponent, len(match.names))
        wanted = seats.opponents_in(game.opponents, match.names, present, self._levels)
        if self._is_locked("opponent"):
            # The computer stays where it is, but not under a child's name.
            match.names = tuple(
                default_name(seat) if present[seat] and not wanted[seat] else name
                for seat, name in enumerate(match.names)
            )
        elif game.opponents or wanted != present:
            # The seats first, or a view in between could show a hand to the wrong child.
            self._mirror({"players": list(match.names), "opponent": wanted})
        self._match.resume(match)
        self._match.let_respond()
