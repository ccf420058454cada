import json

import pytest

from jeux_calcul import Sumo, SumoBoard
from tests.widgets.page import Page, plain


def table(hands, top=24, sumos=(3, 8), pile=(10, 12), cut_in=False, **settings):
    names = ["Léa", "Tom", "Inès"][: len(hands)]
    game = Sumo.from_position(hands, pile, top, sumos, players=names, cut_in=cut_in)
    return Page(SumoBoard(game, **settings))


def said(page):
    return plain(" ".join(page.view["said"]))


def test_a_cover_hides_each_hand_between_turns():
    page = table([[56, 9], [21, 42]])
    assert page.view["hand"] is None
    assert "pas ton tour" in page.ask("draw")["refusal"]
    page.do("uncover")
    assert page.view["hand"]["cards"] == [9, 56]
    page.do("lay", card=56, sumos=[7, 8])
    assert page.view["hand"] is None
    page.do("uncover")
    assert page.view["hand"]["cards"] == [21, 42]


@pytest.mark.parametrize("settings", [{}, {"opponent": [None, "easy", "easy"]}])
def test_nothing_that_reaches_the_page_depends_on_a_hidden_card(settings):
    def everything_sent(others, pile):
        page = table([["zero-draw", 9, 54], *others], pile=[10, *pile], **settings)
        page.do("uncover")
        page.do("draw")
        page.do("lay", card="zero-draw", sumos=[0, 8])
        page.do("open-settings")
        page.do("open-rules")
        return json.dumps(page.messages)

    # None of these can be laid beside a sumo on 8, so the computer acts alike with either.
    one = everything_sent([[21, 35], [49, 63]], [81, 45, 27, 25, 15])
    assert one == everything_sent([[1, 3], [5, 7]], [15, 25, 27, 45, 81])


def test_against_the_computer_the_childs_hand_stays_in_sight():
    page = table([[56, 9], [21, 42]], opponent="medium")
    page.do("lay", card=56, sumos=[7, 8])
    assert [view["hand"]["seat"] for view in page.views] == [0, 0, 0]
    assert page.widget.game.top in (21, 42)


def test_open_hands_show_everyones_cards():
    page = table([[56, 9], [21, 42]], open_hands=True)
    assert page.view["open"] == [[9, 56], [21, 42]]
    assert page.view["hand"]["seat"] == 0


def test_the_cards_that_fit_are_sent_only_as_a_help():
    page = table([[56, 35], [21]], opponent="easy")
    assert page.view["hand"]["fitting"] is None
    page.widget.show_playable = True
    assert page.view["hand"]["fitting"] == [False, True]


def test_a_wrong_card_stays_explained_while_the_computer_plays():
    page = table([[54, 9], [21, 42]], opponent="medium")  # which overlooks no card
    page.do("lay", card=54, sumos=[7, 8])
    assert (page.view["turn"], page.widget.game.top) == (0, 21)
    assert plain(page.view["mistake"]) == "7 × 8 = 56, pas 54."
    page.do("draw")
    assert page.view["mistake"] is None


def test_a_true_product_refused_for_being_odd_is_explained_as_just_that():
    page = table([["zero-even", 9], [21, 42]], open_hands=True)
    page.do("lay", card="zero-even", sumos=[3, 0])
    assert page.view["even"]
    assert said(page).endswith("Zéro paire ! Tom doit poser un nombre pair.")
    page.do("lay", card=21, sumos=[3, 7])
    assert plain(page.view["mistake"]) == (
        "Ton calcul est juste : 3 × 7 = 21. Mais 21 est impair, et il fallait un nombre pair."
    )


def test_a_zero_draw_and_a_reversal_are_said():
    page = table([["zero-draw", 9], [64, 42], [5]], open_hands=True)
    page.do("lay", card="zero-draw", sumos=[0, 8])
    assert said(page).endswith("Zéro piochez ! Tom et Inès piochent une carte.")
    page.do("lay", card=64, sumos=[8, 8])
    assert said(page).endswith("le jeu change de sens !")
    assert (page.view["direction"], page.view["turn"]) == (-1, 0)


def test_who_plays_again_keeps_their_hand_in_sight():
    page = table([[64, 9], [21]])
    page.do("uncover")
    page.do("lay", card=64, sumos=[8, 8])
    assert said(page).endswith("Léa rejoue !")
    assert page.view["hand"]["cards"] == [9]


def test_cutting_in_shows_only_the_callers_zeros():
    page = table([[56, 9], [21, 42], [35, "zero-even"]], cut_in=True)
    assert page.view["callers"] == [1, 2]
    assert "avoir un zéro" in page.ask("call-zero", seat=1)["refusal"]
    page.do("call-zero", seat=2)
    assert page.view["hand"]["cards"] == ["zero-even"]
    page.do("lay", card="zero-even", sumos=[0, 8])
    assert (page.view["turn"], page.view["even"], page.view["hand"]) == (0, True, None)


def test_the_dealer_sets_the_sumos_before_the_first_turn():
    page = table([[56, 9], [21]])
    assert page.view["placeable"]
    assert plain(page.ask("place", sumos=[5, 5])["refusal"]).startswith("5 × 5 = 25, pas 24.")
    page.do("place", sumos=[6, 4])
    assert page.widget.position == {"top": 24, "sumos": (6, 4), "hands": [2, 1], "pile": 2}
    page.widget.game.draw()
    assert not page.view["placeable"]


def test_once_the_time_is_up_the_turn_in_progress_is_the_last(monkeypatch):
    page = table([[56, 9], [21, 35]], open_hands=True, minutes=5)
    monkeypatch.setattr("jeux_calcul.widgets.sumo.board.monotonic", lambda: 1000)
    page.do("lay", card=56, sumos=[7, 8])
    monkeypatch.setattr("jeux_calcul.widgets.sumo.board.monotonic", lambda: 1300)
    page.do("draw")
    assert not page.view["ending"]
    page.do("pass")
    assert (page.widget.outcome.winner, page.widget.outcome.reason) == (0, "stopped")


def test_a_new_game_tries_a_teachers_position_again():
    page = table([[56], [21]], opponent="easy")
    page.do("lay", card=56, sumos=[7, 8])
    page.do("new-game")
    assert page.widget.game.hands == [[56], [21]]


def test_a_rematch_deals_afresh_and_the_next_seat_starts():
    page = Page(SumoBoard(players=3, seed=1, deck=[7]))
    game, hands = page.widget.game, page.widget.game.hands
    assert hands == Sumo(3, 1, deck=[7]).hands
    page.do("rematch")
    assert game.hands != hands
    assert game.turn == 1
    assert all(card % 7 == 0 for hand in game.hands for card in hand if isinstance(card, int))


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("players", range(2, 7))
def test_computers_play_a_whole_game_and_every_step_is_told(players, language):
    page = Page(SumoBoard(players=players, seed=1, opponent=["easy"] * players, language=language))
    while not page.view["ending"]:
        page.do("step")
        assert page.view["said"]
        assert page.view["hand"] is None
    assert page.widget.game.hands[page.widget.outcome.winner] == []
