"""A pupil's game, kept after every move so that they can come back to it."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256

from ..errors import InvalidInput
from ..play import saving
from ..play.seats import Opponent
from ..storage import files, saved_games
from ..storage.pupils import Pupil
from ..storage.record_lines import new_entry
from ..storage.saved_games import SavedGame
from .learner import Learner
from .shelf import with_levels
from .station import Station


def keep(
    station: Station,
    learners: Mapping[int, Learner],
    match: saving.AnyMatch,
    opponents: list[Opponent],
) -> None:
    game, outcome = with_levels(match, opponents), match.state.outcome
    for seat, learner in learners.items():
        path = station.classroom.game_file(learner.pupil, game.kind)
        if not outcome:
            saving.save(game, path)
            continue
        with files.about(path.name):
            path.unlink(missing_ok=True)
        if outcome.winner == seat and outcome.reason != "stopped":
            _record_victory(learner, game)
    station.tell("recorded")


def waiting(station: Station, pupil: Pupil, kind: str) -> SavedGame | None:
    with suppress(InvalidInput, OSError):
        path = station.classroom.game_file(pupil, kind)
        game = saved_games.parse(files.read_text(path, saved_games.LARGEST))
        return game if game.kind == kind else None
    return None


def _record_victory(learner: Learner, game: SavedGame) -> None:
    for level in set(filter(None, game.opponents or [])):
        # Its id comes from the moves, so that undoing and winning again counts once.
        identity = sha256(repr((level, game.actions)).encode()).hexdigest()[:16]
        learner.write(new_entry("victory", game=game.kind, opponent=level) | {"id": identity})
