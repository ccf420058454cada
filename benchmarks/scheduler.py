"""The scheduler on simulated pupils: ``python -m benchmarks.scheduler``.

The simulator was fixed before the scheduler was tuned. It says nothing about real children.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, product
from random import Random
from statistics import fmean, geometric_mean

import click

from jeux_calcul.exercises.tables import Fact
from jeux_calcul.learning.mastery import FACTS, Mastery
from jeux_calcul.learning.scheduler import easiest_first, next_fact

MODELS = ("all or none", "spacing", "repetition")
KNOWN_AT_FIRST = (0, 0.4, 0.7)
QUESTIONS_A_DAY = 30
DAYS_APART = 10 / 86_400
GOAL = 0.9
MOST_ON_AVERAGE, MOST = 0.75, 1.3


class SimulatedPupil:
    def __init__(self, model: str, known: float, seed: int) -> None:
        self._model = model
        self._chance = chance = Random(seed)
        self._ease = {fact: chance.lognormvariate(0, 0.6) for fact in FACTS}
        self._known_at_first = {fact for fact in FACTS if chance.random() < known}
        self._half_life = dict.fromkeys(self._known_at_first, 10_000.0)
        self._asked = dict.fromkeys(FACTS, 0.0)

    def recall(self, fact: Fact, now: float) -> float:
        if fact not in self._half_life:
            return 0
        if self._model == "all or none":
            return 1
        return float(2 ** ((self._asked[fact] - now) / self._half_life[fact]))

    def answer(self, fact: Fact, now: float) -> bool:
        recall, ease = self.recall(fact, now), self._ease[fact]
        if self._model == "all or none":
            if self._chance.random() < min(0.9, 0.25 * ease):
                self._half_life[fact] = 1
        elif fact not in self._half_life:
            self._half_life[fact] = ease
        else:
            growth = 3 * (1 - recall) if self._model == "spacing" else 0.5
            self._half_life[fact] *= 1 + growth * ease
        self._asked[fact] = now
        return self._chance.random() < 0.05 + 0.9 * recall

    def sleep(self) -> None:
        if self._model == "all or none":
            for fact in FACTS:
                if fact not in self._known_at_first and self._chance.random() < 0.005:
                    self._half_life.pop(fact, None)


def reshuffled_deck(seed: int) -> Iterator[Fact]:
    chance = Random(f"deck {seed}")
    while True:
        yield from chance.sample(FACTS, len(FACTS))


def questions_needed(model: str, known: float, scheduled: bool, seed: int) -> int:
    pupil, deck = SimulatedPupil(model, known, seed), reshuffled_deck(seed)
    mastery, facts = Mastery(), easiest_first(FACTS)
    for day in count():
        for place in range(QUESTIONS_A_DAY):
            fact = next_fact(mastery, facts, day) if scheduled else next(deck)
            mastery.learn(fact, pupil.answer(fact, day + place * DAYS_APART), False, day)
        pupil.sleep()
        if fmean(pupil.recall(fact, day + 1) for fact in FACTS) >= GOAL:
            break
    return mastery.turns


def compared(case: tuple[str, float], seeds: range) -> tuple[float, float]:
    deck, ours = (
        fmean(map(partial(questions_needed, *case, flag), seeds)) for flag in (False, True)
    )
    return deck, ours


@click.command(help=__doc__)
@click.option("--seeds", type=click.IntRange(1), default=200)
def main(seeds: int) -> None:
    cases = list(product(MODELS, KNOWN_AT_FIRST))
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(compared, seeds=range(seeds)), cases))
    click.echo("| Model | Known at the start | Deck | Scheduler | Ratio |\n" + "| --- " * 5 + "|")
    for (model, known), (deck, ours) in zip(cases, results, strict=True):
        click.echo(f"| {model} | {known:.0%} | {deck:.0f} | {ours:.0f} | {ours / deck:.0%} |")
    ratios = [ours / deck for deck, ours in results]
    click.echo(f"Geometric mean: {geometric_mean(ratios):.0%}")
    sys.exit(geometric_mean(ratios) > MOST_ON_AVERAGE or max(ratios) > MOST)


if __name__ == "__main__":
    main()
