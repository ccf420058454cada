"""What each lesson asks, at three levels. The screen and the worksheets both draw from here."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, cycle, islice

from ..exercises.kinds.contract import Kind, Q, Wanted
from ..exercises.kinds.registry import kind_of
from ..exercises.kinds.sumo import ALL_PAIRS, EVEN_CARDS, WHERE_TO, WHICH_CARDS
from ..exercises.marking import Question
from ..exercises.puzzles import Puzzle, puzzles_at
from ..exercises.tables import FORMS, TableQuestion, forms_for
from ..games.awale.position import PITS, read_position
from ..games.awale.rules import PRESETS
from ..games.chance import Chance

Source = Callable[[Chance], Iterator[Question]]
"""Questions without end."""

LEVELS = (1, 2, 3)
CHECK = (1, 1, 2, 2, 3)
"""The levels of an exit check's questions."""
PREFIX = "lecon-"

_ALL = range(2, 11)
_EASY, _SMALL, _HARD = (2, 5, 10), (2, 3, 4, 5), (6, 7, 8, 9)
_BATCH = 5
_TRIES = 40
_KEPT_IF_A_IS_RIGHT = 0.15


def _facts(pairs: Iterable[tuple[int, int]], *forms: str) -> Source:
    listed = list(pairs)

    def questions(chance: Chance) -> Iterator[TableQuestion]:
        while True:
            for a, b in chance.shuffled(listed):
                yield TableQuestion(a, b, chance.pick([f for f in forms if f in forms_for(a)]))

    return questions


def _tables(tables: Iterable[int], *forms: str, by: Iterable[int] = _ALL) -> Source:
    return _facts(((a, b) for a in tables for b in by), *forms)


def _of(
    kind: Kind[Q], tables: Iterable[int] = _ALL, fits: Callable[[Q], object] = bool, level: int = 1
) -> Source:
    """Any kind, as it draws itself."""
    return lambda chance: filter(fits, kind.questions(Wanted(tuple(tables), level), chance))


def _awale(kind: str, difficulty: int, seeds: range | None = None) -> Source:
    """``seeds`` are those of the pit that is sown."""

    def fits(puzzle: Puzzle, chance: Chance) -> bool:
        # In play, pit A is the one most often in danger. Tapping it every time must not pay.
        if not puzzle.move and "A" in puzzle.answers:
            return chance.happens(_KEPT_IF_A_IS_RIGHT)
        pits = read_position(puzzle.position).pits
        return seeds is None or pits[PITS.index(puzzle.move or "")] in seeds

    def batches(chance: Chance) -> Iterator[list[Puzzle]]:
        while True:
            yield puzzles_at([difficulty] * _BATCH, kind, PRESETS["classroom"], chance)

    return lambda chance: (p for p in chain.from_iterable(batches(chance)) if fits(p, chance))


_SQUARES = [(n, n) for n in _ALL]
_BESIDE_SQUARES = [pair for n in range(3, 9) for pair in ((n, n + 1), (n + 1, n))]

# For each level, the sources that take turns.
LESSONS: dict[int, tuple[list[Source], list[Source], list[Source]]] = {
    1: (
        [_tables(_EASY, "product", by=range(1, 6))],
        [_tables(_SMALL, "product"), _tables(_ALL, "product", by=_EASY)],
        [_tables(_HARD, "product", by=_SMALL), _tables((3, 4), "product", by=_HARD)],
    ),
    2: (
        [_tables(_EASY, "factor")],
        [_tables(_SMALL, "factor"), _of(WHERE_TO, _SMALL)],
        [_tables(_HARD, "reversed"), _of(WHERE_TO, _HARD)],
    ),
    3: (
        [_tables(_ALL, "product", by=(0, 1)), _tables((0, 1), "product")],
        [_tables(_ALL, "factor", "reversed", by=(0, 1)), _of(EVEN_CARDS, _SMALL)],
        [_of(EVEN_CARDS, _HARD)],
    ),
    4: (
        [_facts(_SQUARES, "product")],
        [_facts(_BESIDE_SQUARES, "product"), _facts(_SQUARES, "factor", "reversed")],
        [_tables(_HARD, *FORMS, by=_HARD)],
    ),
    5: (
        [_of(ALL_PAIRS, _SMALL, lambda question: question.cards[0] <= 12)],
        [_of(WHICH_CARDS, _SMALL), _of(ALL_PAIRS, _SMALL, lambda q: q.cards[0] > 12)],
        [_of(WHICH_CARDS, _HARD), _of(ALL_PAIRS, _HARD, lambda q: len(q.answers) > 1)],
    ),
    6: (
        [_awale("last-pit", 1, range(2, 5))],
        [_awale("last-pit", 2, range(6, 9))],
        [_awale("last-pit", 2, range(9, 12))],
    ),
    7: (
        [_awale("how-many", 1)],
        [_awale("best-capture", 1), _awale("how-many", 2)],
        [_awale("how-many", 3, range(12)), _awale("best-capture", 2)],
    ),
    8: (
        [_awale("danger", 1)],
        [_awale("danger", 2), _awale("defend", 1)],
        [_awale("defend", 2)],
    ),
    9: (
        [_awale("last-pit", 3, range(12, 15))],
        [_awale("last-pit", 3, range(15, 24))],
        [_awale("how-many", 3, range(12, 36))],
    ),
    10: ([_awale("defend", 1)], [_awale("two-ahead", 1)], [_awale("two-ahead", 2)]),
    11: ([_awale("best-capture", 1)], [_awale("best-capture", 2)], [_awale("defend", 2)]),
}


@lru_cache(maxsize=32)
def lesson_questions(lesson: int, level: int, count: int, seed: str) -> list[Question]:
    return _drawn(lesson, [level] * count, seed)


@lru_cache(maxsize=32)
def check_questions(lesson: int, seed: str) -> list[Question]:
    return _drawn(lesson, CHECK, seed)


def _drawn(lesson: int, levels: Sequence[int], seed: str) -> list[Question]:
    """A level's sources take turns. 7 × 7 gives 49 = 7 × … away, so a fact seldom comes twice."""
    turns = {
        level: cycle([source(Chance(seed, lesson, level, n)) for n, source in enumerate(sources)])
        for level, sources in zip(LEVELS, LESSONS[lesson], strict=True)
    }
    questions: list[Question] = []
    for level in levels:
        asked, source = set(map(_gist, questions)), next(turns[level])
        new = (question for question in islice(source, _TRIES) if _gist(question) not in asked)
        questions.append(next(new, None) or next(source))
    return questions


def _gist(question: Question) -> object:
    return kind_of(question).fact(question) or question


def check_key(lesson: int) -> str:
    """What records call a lesson's exit check."""
    return f"{PREFIX}{lesson}-bilan"
