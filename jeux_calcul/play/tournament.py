"""A pupil's strategy against the computer's levels, and the chart of how it went."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import StringIO
from typing import Any, NamedTuple

from ..errors import InvalidInput, quoted
from ..exercises.marking import checked_kind, checked_number
from ..games.chance import Chance, Seed, checked_seed
from ..i18n import DEFAULT_LANGUAGE, LANGUAGES, say
from .awale import Awale
from .awale_player import AwalePlayer
from .strategy import move_of, name_of

_GAMES = range(1, 201)
_RANDOM_MOVES = 2
_EXPERT_SECONDS = 0.05
_COLOURS = (("#1d7a44", "white"), ("#ffd24a", "black"), ("#d9cdb8", "black"))


class Tally(NamedTuple):
    won: int
    tied: int
    lost: int


@dataclass(frozen=True)
class Tournament:
    """It draws itself at the end of a cell."""

    name: str
    results: dict[str, Tally]
    language: str

    def _repr_svg_(self) -> str:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(7, 1.3 + 0.55 * len(self.results)), layout="constrained")
        axes = figure.subplots()
        levels = [say(self.language, f"board.level-{level}") for level in self.results]
        for part, (fill, ink) in enumerate(_COLOURS):
            counts = [tally[part] for tally in self.results.values()]
            before = [sum(tally[:part]) for tally in self.results.values()]
            label = say(self.language, f"hands.games-{Tally._fields[part]}")
            bars = axes.barh(levels, counts, left=before, color=fill, label=label)
            shown = [str(count or "") for count in counts]
            axes.bar_label(bars, shown, label_type="center", color=ink, fontsize=13)
        axes.invert_yaxis()
        axes.set(xticks=[], frame_on=False)
        axes.tick_params(length=0, labelsize=13)
        title = say(self.language, "hands.tournament", name=self.name)
        axes.set_title(title, fontsize=15, parse_math=False)
        figure.legend(loc="outside lower center", ncols=len(_COLOURS), frameon=False, fontsize=12)
        figure.savefig(svg := StringIO(), format="svg", metadata={"Date": None, "Title": title})
        return svg.getvalue()


def tournament(
    strategy: Callable[[Awale], object],
    levels: Iterable[str] = ("beginner", "easy", "medium"),
    games: int = 10,
    seed: Seed = 0,
    language: str = DEFAULT_LANGUAGE,
) -> Tournament:
    """The sides take turns to start. With one seed, every strategy meets the same openings."""
    if not callable(strategy):
        raise InvalidInput("hands.not-a-function", value=quoted(strategy))
    checked_number("games", games, _GAMES)
    checked_kind(language, LANGUAGES, "language")
    chosen: list[Any] = list(levels) if isinstance(levels, list | tuple) and levels else [levels]
    rivals = [AwalePlayer(level, _EXPERT_SECONDS, checked_seed(seed)) for level in chosen]
    results = {}
    for rival in rivals:
        ends = [_play(strategy, rival, n % 2, Chance(seed, n // 2)) for n in range(games)]
        results[rival.level] = Tally(*map(ends.count, Tally._fields))
    return Tournament(name_of(strategy), results, language)


def _play(
    strategy: Callable[[Awale], object], rival: AwalePlayer, seat: int, chance: Chance
) -> str:
    game = Awale()
    for _ in range(_RANDOM_MOVES):
        game.play(chance.pick(game.legal_moves()))
    while not (outcome := game.outcome):
        game.play(move_of(strategy, game) if game.turn == seat else rival.choose(game))
    return "tied" if outcome.winner is None else "won" if outcome.winner == seat else "lost"
