"""How strong the opponents are: ``python -m benchmarks.opponents``."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import sqrt
from statistics import fmean

import click

from benchmarks.open_spiel import mcts_move
from jeux_calcul import Awale, AwalePlayer, Sumo
from jeux_calcul.games.awale.rules import PRESETS
from jeux_calcul.games.chance import Chance
from jeux_calcul.games.sumo.state import view_from
from jeux_calcul.play.game import match_of
from jeux_calcul.players import sumo
from jeux_calcul.players.awale.levels import LEVELS

SECONDS = 0.05
OPENING = 4
Z = 1.96


@dataclass(frozen=True)
class Duel:
    player: str
    rival: str
    rules: str
    least: float
    most: float = 1

    @property
    def is_timed(self) -> bool:
        return self.player == "expert"

    @property
    def weight(self) -> int:
        """More games where the target is close, or where luck counts for much."""
        return 4 if self.rules == "Sumo" else 2 if self.rival == "MCTS" else 1


def duels() -> Iterator[Duel]:
    for rules in PRESETS:
        yield Duel("beginner", "random", rules, 0.5)
        yield Duel("beginner", "greedy", rules, 0, 0.3)
        yield from (Duel(higher, lower, rules, 0.7) for lower, higher in pairwise(LEVELS))
    yield Duel("expert", "MCTS", "abapa", 0.95)
    yield from (Duel(higher, lower, "Sumo", 0.6) for lower, higher in pairwise(sumo.LEVELS))


def awale_player(name: str, seed: int) -> Callable[[Awale], str]:
    chance = Chance(seed, name)

    def greedy(game: Awale) -> str:
        def store_after(move: str) -> int:
            trial = game.copy()
            trial.play(move)
            return match_of(trial).state.position.stores[game.turn]

        return max(chance.shuffled(game.legal_moves()), key=store_after)

    rivals: dict[str, Callable[[Awale], str]] = {
        "random": lambda game: chance.pick(game.legal_moves()),
        "greedy": greedy,
        "MCTS": partial(mcts_move, seconds=SECONDS, seed=seed),
    }
    return rivals.get(name) or AwalePlayer(name, SECONDS, seed)


def score(duel: Duel, number: int) -> float:
    """Games go in pairs: the same opening or deal, with the seats exchanged."""
    pair, seat = divmod(number, 2)
    names = [duel.rival, duel.player] if seat else [duel.player, duel.rival]
    winner = sumo_winner(names, pair) if duel.rules == "Sumo" else awale_winner(duel, names, pair)
    return 0.5 if winner is None else winner == seat


def awale_winner(duel: Duel, names: list[str], seed: int) -> int | None:
    game, opener = Awale(duel.rules), awale_player("random", -1 - seed)
    players = [awale_player(name, seed) for name in names]
    for _ in range(OPENING):
        game.play(opener(game))
    while not game.outcome:
        game.play(players[game.turn](game))
    return game.outcome.winner


def sumo_winner(levels: list[str], seed: int) -> int | None:
    match, chance = match_of(Sumo(2, seed)), Chance(seed, "players")
    while not (state := match.state).outcome:
        match.act(sumo.choose(view_from(state, state.turn), levels[state.turn], chance))
    return state.outcome.winner


def wilson(share: float, games: int) -> tuple[float, float]:
    spread = Z * sqrt(share * (1 - share) / games + (Z / games / 2) ** 2)
    middle, scale = share + Z**2 / games / 2, 1 + Z**2 / games
    return (middle - spread) / scale, (middle + spread) / scale


def report(duel: Duel, games: int, pool: Executor) -> bool:
    share = fmean(pool.map(partial(score, duel), range(games), chunksize=4))
    low, high = wilson(share, games)
    holds = duel.least <= share <= duel.most
    target = f"≥ {duel.least:.0%}" if duel.least else f"≤ {duel.most:.0%}"
    cells = [duel.player, duel.rival, duel.rules, games, f"{share:.1%} ({low:.1%}–{high:.1%})"]
    click.echo(f"| {' | '.join(map(str, cells))} | {target}{'' if holds else ', missed'} |")
    return holds


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=1000, help="For each duel.")
@click.option("--timed-games", type=click.IntRange(2), default=100, help="For the expert.")
@click.option("--only", default="", help="Only the duels with this player, rival or rules.")
def main(games: int, timed_games: int, only: str) -> None:
    click.echo("| Player | Against | Rules | Games | Score (95% interval) | Target |")
    click.echo("| --- " * 6 + "|")
    with ProcessPoolExecutor() as pool:
        held = [
            report(duel, (timed_games if duel.is_timed else games) * duel.weight, pool)
            for duel in duels()
            if only in ("", duel.player, duel.rival, duel.rules)
        ]
    sys.exit(not all(held))


if __name__ == "__main__":
    main()
