"""The expert's speed and timekeeping: ``python -m benchmarks.search``."""

import sys
from statistics import median
from time import perf_counter

import click

from benchmarks.open_spiel import state_after
from jeux_calcul import Awale, AwalePlayer
from jeux_calcul.games.awale.position import PITS
from jeux_calcul.play.game import match_of
from jeux_calcul.players.awale.evaluation import evaluation_for
from jeux_calcul.players.awale.search import Search

LEAST_RATIO = 0.5
MOST_OVERRUN = 1.2
_WALK = 7


def positions(count: int) -> list[Awale]:
    """From the opening to the middle game, each from a different game."""
    games = [Awale("abapa") for _ in range(count)]
    for seed, game in enumerate(games):
        player = AwalePlayer("hard", seed=seed)
        while len(game.moves) < 40 * seed // count:
            game.play(player.choose(game))
    return games


def our_speed(game: Awale) -> tuple[float, int]:
    start = perf_counter()
    search = Search(match_of(game).state, evaluation_for(game.rules))
    search.best_pit(start + 1, list(range(len(PITS))))
    return search.nodes / (perf_counter() - start), search.depth


def their_speed(game: Awale) -> float:
    """``child`` is clone-and-apply in one call. The moves are listed before the clock starts."""
    states, pairs = [state_after(game.moves)], []
    for _ in range(_WALK):
        pairs += (level := [(state, move) for state in states for move in state.legal_actions()])
        states = [state.child(move) for state, move in level[:5000]]
    start, nodes = perf_counter(), 0
    while perf_counter() - start < 1:
        for state, move in pairs:
            state.child(move)
        nodes += len(pairs)
    return nodes / (perf_counter() - start)


def share_of_time(game: Awale, seconds: float) -> float:
    start = perf_counter()
    AwalePlayer("expert", seconds).choose(game)
    return (perf_counter() - start) / seconds


@click.command(help=__doc__)
@click.option("--count", type=click.IntRange(1), default=20, help="Positions.")
def main(count: int) -> None:
    games = positions(count)
    ours, depths, theirs = zip(*((*our_speed(g), their_speed(g)) for g in games), strict=True)
    ratio = median(ours) / median(theirs)
    click.echo(f"Nodes a second: {median(ours):,.0f} against {median(theirs):,.0f}: {ratio:.2f}")
    click.echo(f"Depth in a second: {median(depths):.0f} ({min(depths)}–{max(depths)})")
    overruns = {limit: max(share_of_time(game, limit) for game in games) for limit in (0.05, 1)}
    for seconds, overrun in overruns.items():
        click.echo(f"Longest move with {seconds} s: {overrun:.2f} of the time given")
    sys.exit(ratio < LEAST_RATIO or max(overruns.values()) > MOST_OVERRUN)


if __name__ == "__main__":
    main()
