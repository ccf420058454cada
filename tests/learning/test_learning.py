from statistics import geometric_mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.scheduler import KNOWN_AT_FIRST, MODELS, compared
from jeux_calcul.exercises.tables import TableQuestion
from jeux_calcul.learning import scheduler
from jeux_calcul.learning.mastery import FACTS, Mastery
from jeux_calcul.learning.progress import Progress
from jeux_calcul.learning.scheduler import easiest_first, next_fact
from jeux_calcul.station.learner import answer_entry

ORDERED = easiest_first(FACTS)
RANKS = ["unseen", "weak", "growing", "known"]


def practise(mastery, knows, count, day=0, facts=ORDERED):
    asked = []
    for _ in range(count):
        asked.append(fact := next_fact(mastery, facts, day))
        mastery.learn(fact, knows(fact), False, day)
    return asked


def entry(a, b, typed, day=1, **more):
    written = answer_entry(TableQuestion(a, b), typed, 2000, "practice", [])
    return written | {"at": f"2026-09-{day:02}T09:00:00"} | more


def test_a_fact_is_known_after_two_days_and_not_by_repeating():
    mastery, levels = Mastery(), []
    for right, day in [(0, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 3), (0, 4)]:
        mastery.learn((6, 7), bool(right), False, day)
        levels.append(mastery.level((6, 7)))
    assert levels == ["weak", "weak", "weak", "growing", "growing", "known", "weak"]


@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.integers(0, 1))))
def test_help_never_raises_a_level_and_a_right_answer_never_lowers_one(answers):
    mastery, day = Mastery(), 0
    for right, helped, night in answers:
        before, day = RANKS.index(mastery.level((6, 7))), day + night
        mastery.learn((6, 7), right, helped, day)
        after = RANKS.index(mastery.level((6, 7)))
        assert not right or (after == before if helped else after >= before)
        assert mastery.known == (after == 3)


def test_the_placement_spans_the_tables_and_sets_where_new_facts_start():
    strong = practise(Mastery(), lambda fact: True, 12)
    places = [ORDERED.index(fact) for fact in strong]
    assert places[:10] == sorted(places[:10])
    assert (places[0], places[9] > 44, places[10]) == (0, True, 54)
    modest = practise(Mastery(), lambda fact: 1 in fact or 10 in fact, 40)
    assert (8, 8) not in modest


def test_a_missed_fact_comes_back_a_little_later():
    mastery = Mastery()
    practise(mastery, lambda fact: True, 12)
    (missed,) = practise(mastery, lambda fact: False, 1)
    assert practise(mastery, lambda fact: True, 10).index(missed) == scheduler.COMEBACK


def test_a_pupil_who_struggles_is_given_no_more_new_facts():
    assert len(set(practise(Mastery(), lambda fact: False, 90))) == scheduler.PLACEMENT


def test_weak_facts_come_more_often_and_every_fact_comes_in_the_end():
    mastery, asked = Mastery(), []
    for day in range(10):
        asked += practise(mastery, lambda fact: fact != (7, 8), 30, day)
    assert set(asked) == set(FACTS)
    assert asked.count((7, 8)) > 3 * asked.count((2, 5))


@given(st.integers(1, 10), st.lists(st.booleans(), min_size=2, max_size=40))
def test_one_table_alone_never_gives_the_same_fact_twice_running(table, answers):
    facts = easiest_first([fact for fact in FACTS if table in fact])
    replies = iter(answers)
    asked = practise(Mastery(), lambda fact: next(replies), len(answers), facts=facts)
    assert all(fact != before for fact, before in zip(asked[1:], asked, strict=False))


def test_a_few_simulated_pupils_need_fewer_questions_than_with_a_deck():
    results = [compared((model, known), range(3)) for model in MODELS for known in KNOWN_AT_FIRST]
    assert geometric_mean(ours / deck for deck, ours in results) < 0.8


def test_a_belt_that_was_won_is_kept():
    progress = Progress()
    for day, slip in ((1, 0), (2, 0), (3, 1)):
        for b in range(1, 6):
            progress.add(entry(2, b, 2 * b + slip, day))
    assert (progress.mastery.known, progress.belt) == (0, "yellow")


@pytest.mark.parametrize(
    "damage",
    [{"at": "x"}, {"ms": -1}, {"ms": "3"}, {"helps": None}, {"place": None}, {"question": 3},
     {"question": {"kind": "table", "a": 0, "b": 3, "form": "factor"}}, {"question": {"kind": []}},
     {"question": {"kind": "danger"}}],
)  # fmt: skip
def test_a_damaged_entry_is_counted_and_teaches_nothing(damage):
    progress = Progress()
    progress.add(entry(6, 7, 42) | damage)
    assert (progress.unreadable, progress.mastery.turns) == (1, 0)
