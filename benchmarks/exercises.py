"""Making puzzles, and answering with a long record: ``python -m benchmarks.exercises``."""

import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import click

from benchmarks.ratios import HEADER, Comparison, interleaved
from jeux_calcul import Awale, AwalePlayer, Home, TablesQuiz, counting_puzzles, table_questions
from jeux_calcul.exercises.solver import KINDS
from jeux_calcul.station.learner import answer_entry
from jeux_calcul.station.policy import Policy
from jeux_calcul.station.station import Station
from jeux_calcul.storage.classroom import Classroom
from jeux_calcul.storage.record import FiledRecord
from tests.widgets.pupil import asked, started

SIZES = {"200 answers": 200, "20,000 answers": 20_000}


def puzzles(rounds: int) -> Comparison:
    seeds = count()

    def measure(subject: str) -> float:
        start, seed = perf_counter(), next(seeds)
        if subject in KINDS:
            counting_puzzles(subject, 10, seed, ("classroom", "abapa")[seed % 2])
        else:
            AwalePlayer("expert").choose(Awale())
        return (perf_counter() - start) * 1000

    samples = interleaved(["the expert's move", *KINDS], rounds, measure)
    click.echo(f"Slowest ten puzzles: {max(max(samples[kind]) for kind in KINDS):.0f} ms")
    return Comparison("Ten puzzles", "ms", 1, samples)


def answering(folder: Path, rounds: int) -> Comparison:
    """From the page's message to its reply, with the disk's sync and the home screen."""
    pages = {}
    for subject, size in SIZES.items():
        (folder / subject).mkdir()
        classroom = Classroom(folder / subject)
        questions = table_questions(count=200, seed=1) * (size // 200)
        FiledRecord(classroom.records, classroom.pupil_named("Léa")).append(
            answer_entry(question, question.answer, 3000, "practice", [], f"old#{n // 20}", n % 20)
            for n, question in enumerate(questions)
        )
        station = Station(classroom, Policy())
        Home(station=station)
        pages[subject] = started(TablesQuiz(count=200, station=station))

    def measure(subject: str) -> float:
        page, start = pages[subject], perf_counter()
        page.do("answer", typed=asked(page).answer, ms=3000)
        return (perf_counter() - start) * 1000

    return Comparison("One answer", "ms", 1.5, interleaved(list(SIZES), rounds, measure))


@click.command(help=__doc__)
def main() -> None:
    with TemporaryDirectory() as folder:
        comparisons = [puzzles(20), answering(Path(folder), 150)]
    print(HEADER, *(comparison.rows() for comparison in comparisons), sep="\n")
    sys.exit(not all(comparison.holds for comparison in comparisons))


if __name__ == "__main__":
    main()
