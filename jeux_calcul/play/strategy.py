"""An opponent that a pupil wrote: any function from a game to a move."""

from collections.abc import Callable
from traceback import extract_tb

from ..errors import IllegalMove, Refusal, quoted
from .awale import Awale

_LONGEST_CAUSE = 200


def name_of(function: object) -> str:
    return str(getattr(function, "__name__", None) or quoted(function))


def move_of(strategy: Callable[[Awale], object], game: Awale) -> str:
    """It gets a copy, so nothing that it does can spoil the game."""
    name = name_of(strategy)
    try:
        move = strategy(game.copy())
    except (Exception, SystemExit) as error:
        cause = error.phrase if isinstance(error, Refusal) else _described(error)
        if line := _line_in(strategy, error):
            raise IllegalMove(
                "awale.strategy-failed-at", name=name, line=line, cause=cause
            ) from None
        raise IllegalMove("awale.strategy-failed", name=name, cause=cause) from None
    legal = game.legal_moves()
    if move is None:
        raise IllegalMove("awale.strategy-silent", name=name, moves=legal)
    if not isinstance(move, str) or move not in legal:
        raise IllegalMove("awale.strategy-illegal", name=name, value=quoted(move), moves=legal)
    return move


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_CAUSE]


def _line_in(strategy: object, error: BaseException) -> int | None:
    """The last line of the pupil's own cell that the error went through."""
    source = getattr(getattr(strategy, "__code__", None), "co_filename", None)
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == source]
    return lines[-1] if lines else None
