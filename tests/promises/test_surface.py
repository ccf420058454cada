"""A program written against release 3eddafe keeps working. More may be added, and nothing taken."""

import re

import pytest
from ipywidgets import Layout

import jeux_calcul
from tests.promises import surface
from tests.promises.release import SAMPLE, class_in, python, recorded

THEN = recorded("surface")
KEYWORDS = [(name, keyword) for name, own in THEN["keywords"].items() for keyword in own]

# For each keyword, a value that is nobody's default. A switch is turned the other way.
VALUES = {
    "columns": 7,
    "count": 4,
    "deck": "hard",
    "difficulty": 2,
    "kinds": ["danger"],
    "language": "en",
    "lesson": 3,
    "level": 2,
    "locked": ["sounds"],
    "minutes": 5,
    "mode": "test",
    "opponent": "easy",
    "page": "results",
    "pit": "C",
    "players": ["Léa", "Tom"],
    "position": "1-3-2-2-2-1-0-0-2-0-3-3-0-0-S",
    "pupils": ["Léa", None],
    "rows": 6,
    "rules": "abapa",
    "seconds": 6,
    "shows": "parity",
    "speed": "fast",
    "tables": [6, 7],
    "title": "Bilan",
    ("SumoQuiz", "kinds"): ["all-pairs"],
}


@pytest.fixture(autouse=True)
def _in_a_notebooks_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def built(name, **keywords):
    if name == "AssignmentQuiz":
        cell = (SAMPLE / "assignment-en.ipynb").read_text(encoding="utf-8").partition("grade_a")[0]
        keywords["code"] = "".join(re.findall(r'    \\"([\w+/=]+)\\"', cell))
    return getattr(jeux_calcul, name)(**keywords)


def test_every_name_and_member_is_there():
    assert set(THEN["names"]) <= set(jeux_calcul.__all__)
    for name, members in THEN["members"].items():
        thing = built(name) if name in THEN["keywords"] else getattr(jeux_calcul, name)
        assert [member for member in members if member not in dir(thing)] == [], name


def test_every_parameter_has_its_name_place_and_default_and_no_new_one_is_required():
    functions = surface.functions()
    for name, then in THEN["functions"].items():
        now = functions[name]
        placed = [parameter for parameter in then if parameter[1] != "KEYWORD_ONLY"]
        assert now[: len(placed)] == placed, name
        defaults, promised = ({each[0]: each[2] for each in some} for some in (now, then))
        assert promised.items() <= defaults.items(), name
        assert "required" not in {defaults[new] for new in defaults.keys() - promised}, name


@pytest.mark.parametrize("name", THEN["traits"])
def test_a_widget_has_its_traits_with_their_defaults_and_takes_a_layout(name):
    widget = built(name, layout=Layout(width="300px"))
    now = surface.traits(widget)
    assert {trait: now.get(trait) for trait in THEN["traits"][name]} == THEN["traits"][name]
    assert (widget.layout.width, widget.has_trait("view")) == ("300px", True)


@pytest.mark.parametrize(("name", "keyword"), KEYWORDS)
def test_a_setting_is_a_keyword_and_a_trait_that_can_be_set_and_observed(name, keyword):
    switched = THEN["traits"][name][keyword] == "False"
    value = VALUES.get((name, keyword), VALUES.get(keyword, switched))
    assert getattr(built(name, **{keyword: value}), keyword) == value
    widget, seen = built(name), []
    widget.observe(lambda change: seen.append(change.new), keyword)
    setattr(widget, keyword, value)
    assert (getattr(widget, keyword), seen[-1]) == (value, value)


@pytest.mark.parametrize("name", THEN["keywords"])
def test_a_wrong_keyword_or_value_is_an_invalid_input(name):
    for keywords in ({"colour": "red"}, {"sounds": "loud"}):
        with pytest.raises(jeux_calcul.InvalidInput):
            built(name, **keywords)


def test_a_sumo_board_takes_a_seed_and_both_boards_a_game():
    assert built("SumoBoard", seed=7).game.hands == jeux_calcul.Sumo(seed=7).hands
    for name in ("Awale", "Sumo"):
        game = built(name)
        assert built(f"{name}Board", game=game).game is game


def test_what_calls_return_has_its_members():
    def fields(thing, names):
        return [getattr(thing, name) for name in names.split()]

    game = jeux_calcul.Awale()
    (sown,) = game.play("F")
    assert type(sown).__name__ == "Sown"
    assert fields(sown, "seat pit path") == [0, "F", ("a", "b", "c", "d")]
    game.stop()
    assert fields(game.outcome, "winner winners scores reason") == [
        None,
        (0, 1),
        (24, 24),
        "stopped",
    ]
    (question,) = jeux_calcul.table_questions([7], 1, seed=1)
    assert fields(question, "text answer") == ["7 × … = 0", 0]
    assert fields(question.mark(question.answer), "correct diagnosis") == [True, None]
    (puzzle,) = jeux_calcul.counting_puzzles("last-pit", 1, seed=1)
    assert fields(puzzle, "kind position move difficulty answers") == [
        "last-pit",
        "4-4-0-0-6-6-6-0-7-5-5-5-0-0-S",
        "A",
        1,
        ["E"],
    ]
    assert (puzzle.rules, puzzle.mark(puzzle.answers[0]).correct) == (game.rules, True)
    played = jeux_calcul.tournament(lambda game: game.legal_moves()[0], ["beginner"], 2)
    assert fields(played.results["beginner"], "won tied lost") == [0, 0, 2]


def test_every_command_takes_its_flags():
    commands = surface.commands()
    for name, flags in THEN["commands"].items():
        for flag, then in flags.items():
            now, then = commands[name][flag], dict(then)
            assert set(then.pop("choices", [])) <= set(now.pop("choices", [])), (name, flag)
            assert now == then, (name, flag)
        assert not any(commands[name][new].get("required") for new in commands[name].keys() - flags)


@pytest.mark.parametrize(
    ("line", "made"),
    [
        (
            "assign T --tables 6,7 --questions 4 --seconds 6 --puzzles 1 --kinds danger"
            " --rules abapa --more-time Tom --fewer-questions Tom --out t.ipynb --folder ."
            " --seed 1 --language en",
            "devoirs/eba88a29ca52.json",
        ),
        ("lessons new --language en", "new/00-welcome.ipynb"),
        ("print tables --tables 6 --questions 10 --each-pupil --seed 1 --out a.pdf", "a.pdf"),
        ("print counting --puzzles 2 --kinds danger --rules abapa --out a.pdf", "a.pdf"),
        ("print lesson --lesson 2 --folder . --out a.pdf", "a.pdf"),
        ("print sumo-kit --deck 6,7 --out a.pdf", "a.pdf"),
        ("print awale-board --out a.pdf", "a.pdf"),
        ("report eleves --folder . --cut-offs 30,60,90 --hide-names --out a.pdf", "a.pdf"),
        ("report --sample --out a.csv", "a.csv"),
        ("roster list.csv --class CE2 --into new", "new/classe.json"),
    ],
)
def test_a_command_line_still_makes_its_file(tmp_path, line, made):
    folder = class_in(tmp_path)
    (folder / "list.csv").write_text("Prénom;Classe\nLéa;CE2\nTom;CM1\n", encoding="utf-8")
    python(folder, "-m", "jeux_calcul", *line.split())
    assert (folder / made).stat().st_size
