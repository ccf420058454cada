"""What the panel and a file do to a game that is under way."""

from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jeux_calcul import Awale, AwaleBoard, Sumo, SumoBoard
from tests.games.support import play, seen
from tests.widgets.page import Page

NAMES = ["Léa", "Tom", "Zoé", "Ali"]


@pytest.fixture(autouse=True)
def _in_a_notebooks_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def clock(monkeypatch):
    def set_to(seconds):
        monkeypatch.setattr("jeux_calcul.widgets.sumo.board.monotonic", lambda: seconds)

    return set_to


def sumo(**settings):
    page = Page(SumoBoard(players=NAMES, seed=1, open_hands=True, **settings))
    page.do("draw")
    return page


def rows(names):
    return {"players": [{"name": name, "opponent": None} for name in names]}


def hands(page):
    return dict(zip(page.widget.players, page.widget.game.hands, strict=True))


@given(st.permutations([*NAMES, "Noé", "Inès"]))
def test_whoever_stays_keeps_their_hand_unless_the_panel_asks_first(names):
    page, names = sumo(), names[: len(NAMES)]
    before = hands(page)
    warning = page.do("save-settings", values=rows(names), sure=False)
    assert bool(warning) == (sorted(names) == sorted(NAMES) and names != NAMES)
    assert set(page.widget.players) == set(names)
    assert all(hands(page)[name] == before[name] for name in names if name in before)


def test_players_in_another_order_get_a_new_deal():
    page = sumo()
    dealt = page.widget._match.start.hands
    page.do("save-settings", values=rows(NAMES[::-1]))
    assert (page.widget.players, page.view["started"]) == (NAMES[::-1], False)
    assert page.widget._match.start.hands != dealt


def test_a_pupil_of_the_class_keeps_their_hand_too():
    page = Page(SumoBoard(players=3, pupils=NAMES[:3]))
    seats = [{"name": "", "opponent": f"pupil:{name}"} for name in NAMES[1:]]
    page.do("save-settings", values={"players": seats})
    assert page.widget.pupils == ["Ali", "Tom", "Zoé"]


@pytest.mark.parametrize("seats", [None, [1, 2, 3, 4], [{"name": 1, "opponent": None}] * 4])
def test_seats_that_make_no_sense_are_refused(seats):
    assert "pas compris" in sumo().ask("save-settings", values={"players": seats})["refusal"]


def test_only_what_erases_a_game_under_way_is_asked_about():
    page, rules = Page(AwaleBoard()), {"rules": ["must_feed"]}
    assert page.do("save-settings", values=rules, sure=False) is None
    page.do("play", pit="A")
    assert page.do("save-settings", values={"hints": True}, sure=False) is None
    assert "effacée" in page.do("save-settings", values={"rules": [], "hints": False}, sure=False)
    assert (page.widget.game.moves, page.widget.hints) == (["A"], True)


def ogn(game):
    return {"file": "partie.ogn", "content": b64encode(game.to_ogn().encode()).decode()}


@pytest.mark.parametrize(
    ("intent", "fields"),
    [
        ("new-game", {}),
        ("save-settings", {"values": {"rules": ["must_feed"]}}),
        ("load-game", ogn(play(Awale("abapa", players=NAMES[:2]), "F"))),
    ],
)
def test_an_erased_game_can_be_brought_back_until_a_child_plays(intent, fields):
    board = AwaleBoard(opponent="easy", pupils=["Zoé", None])
    page = Page(board)
    page.do("play", pit="A")
    before = seen(board.game), board.opponent, page.view["seats"]
    page.do(intent, **fields)
    page.do("bring-back")
    assert (seen(board.game), board.opponent, page.view["seats"]) == before
    page.do(intent, **fields)
    page.do("play", pit=page.view["playable"][0])
    assert "refusal" in page.ask("bring-back")


def test_the_next_child_cannot_bring_the_last_ones_game_back():
    page = Page(SumoBoard(opponent="easy"))
    page.do("sign-in", name="Léa")
    page.do("draw")
    page.do("new-game")
    assert page.view["erased"]
    page.do("sign-out")
    assert not page.view["erased"]


@pytest.mark.parametrize(
    ("players", "settings", "seats"),
    [
        (NAMES[:2], {}, [("Léa", False), ("Tom", False)]),
        (NAMES[:2], {"pupils": ["Zoé"]}, [("Léa", False), ("Tom", False)]),
        (NAMES[:2], {"locked": ["opponent"]}, [("Léa", False), ("Robot", True)]),
        (None, {}, [("Joueur 1", False), ("Robot", True)]),
    ],
)
def test_a_file_opens_at_its_position_and_no_robot_bears_a_childs_name(players, settings, seats):
    page, game = Page(AwaleBoard(opponent="easy", **settings)), play(Awale(players=players), "F")
    page.do("load-game", **ogn(game))
    assert page.widget.position == game.position
    assert [(seat["name"], seat["computer"]) for seat in page.view["seats"]] == seats
    assert page.view["waiting"] == seats[1][1]


def test_a_resumed_game_has_the_time_that_it_had_left(clock):
    clock(1000)
    page = sumo(minutes=5)
    clock(1060)
    page.do("pass")
    page.do("save-game")
    clock(5000)
    page.do("load-game", file=page.do("open-games")["games"][0]["file"])
    assert page.view["clock"] == {"left": 240_000, "whole": 300_000, "running": False}
    for now, over in ((6000, False), (6239, False), (6240, True)):
        clock(now)
        page.do("draw")
        page.do("pass")
        assert bool(page.view["ending"]) == over
    assert "temps est écoulé" in page.view["ending"]["why"][0]


def test_a_limit_set_during_a_game_counts_from_then_and_a_stop_is_not_the_bell(clock):
    clock(0)
    page = sumo()
    clock(1000)
    page.widget.minutes = 5
    page.do("pass")
    assert page.view["clock"]["left"] == 300_000
    page.do("stop")
    assert "temps" not in page.view["ending"]["why"][0]


def test_another_limit_starts_afresh_and_two_boards_do_not_hurry_each_other(clock):
    clock(0)
    game = Sumo(2, 1)
    _, page = (Page(SumoBoard(game, minutes=20, open_hands=True)) for _ in range(2))
    page.do("draw")
    clock(400)
    page.do("pass")
    assert page.view["clock"]["left"] == 800_000
    page.do("save-game")
    shorter = Page(SumoBoard(minutes=5))
    shorter.do("load-game", file=page.do("open-games")["games"][0]["file"])
    page.do("save-settings", values={"minutes": 5})
    assert [one.view["clock"]["left"] for one in (page, shorter)] == [300_000, 300_000]
    assert not game.outcome


@pytest.mark.parametrize(
    ("leaving", "seats"), [(0, ["Joueur 1", "Léa", "Zoé"]), (1, ["Tom", "Ali", "Zoé"])]
)
def test_whoever_gave_their_name_keeps_their_hand_or_leaves_with_it(leaving, seats):
    page = Page(SumoBoard(players=["Tom", "Joueur 2", "Zoé"]))
    page.do("sign-in", name="Léa")
    drawn = [row | {"seat": seat} for seat, row in enumerate(page.fields()["players"]["value"])]
    assert drawn[1]["sitter"] == "Léa"
    del drawn[leaving]
    newcomer = {"name": "Ali" * leaving, "opponent": None}
    page.do("save-settings", values={"players": [*drawn, newcomer]}, sure=False)
    assert [seat["name"] for seat in page.view["seats"]] == seats


def test_two_children_can_swap_places_beside_a_nameless_robot():
    page = Page(SumoBoard(players=["Léa", "Tom", "Joueur 3"], opponent=[None, None, "easy"]))
    drawn = [row | {"seat": seat} for seat, row in enumerate(page.fields()["players"]["value"])]
    drawn[0]["name"], drawn[1]["name"] = "Tom", "Léa"
    page.do("save-settings", values={"players": drawn}, sure=False)
    assert page.widget.players[:2] == ["Tom", "Léa"]


def test_the_erased_game_outlasts_a_second_file_and_the_robots_move():
    page = Page(AwaleBoard(opponent="easy"))
    page.do("play", pit="A")
    moves = page.widget.game.moves
    for pit in "EF":
        page.do("load-game", **ogn(play(Awale(), pit)))
    page.do("step")
    page.do("bring-back")
    assert page.widget.game.moves == moves


def test_a_robot_that_takes_the_other_childs_seat_uncovers_no_hand():
    page = Page(SumoBoard(players=NAMES[:2], seed=1))
    for intent in ("uncover", "draw", "pass"):
        page.do(intent)
    sent = len(page.views)
    seats = [{"name": "Léa", "opponent": None}, {"name": "Tom", "opponent": "easy"}]
    page.do("save-settings", values={"players": seats})
    assert {view["hand"] for view in page.views[sent:]} == {None}
    for intent in ("uncover", "draw", "pass"):
        page.do(intent)
    assert page.view["hand"]["seat"] == 0
