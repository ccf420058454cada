"""An id is in every link and record that was handed out, so no later choice may change it."""

from dataclasses import dataclass, fields
from itertools import chain

from jeux_calcul.assignments import setting
from jeux_calcul.assignments.setting import RECIPE_VERSIONS, Choices, from_recipe, set_assignment

# As release 3eddafe made it.
CHOSEN, SEED, ID = ("T", [7, 6], 4, ["danger"], 1, 6, "abapa"), "1", "eba88a29ca52"


@dataclass(frozen=True)
class LaterChoices(Choices):
    divisions: int = 0


def test_every_choice_is_in_one_version_of_the_recipe():
    assert sorted(chain(*RECIPE_VERSIONS)) == sorted(field.name for field in fields(Choices))


def test_a_new_field_changes_no_id_and_no_recipe(monkeypatch):
    before = set_assignment(Choices(*CHOSEN), seed=SEED)
    monkeypatch.setattr(setting, "Choices", LaterChoices)
    assert before.id == ID
    assert set_assignment(LaterChoices(*CHOSEN), seed=SEED) == from_recipe(before.recipe) == before


def test_a_new_version_changes_only_the_ids_of_those_who_use_it(monkeypatch):
    monkeypatch.setattr(setting, "Choices", LaterChoices)
    monkeypatch.setattr(setting, "RECIPE_VERSIONS", (*RECIPE_VERSIONS, ("divisions",)))
    unused, used = (set_assignment(LaterChoices(*CHOSEN, divisions=n), seed=SEED) for n in (0, 3))
    assert unused.id == ID != used.id
    assert from_recipe(used.recipe) == used
