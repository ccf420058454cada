from playwright.sync_api import expect

from jeux_calcul.games.sumo.cards import PRODUCTS
from tests.browser.boards import Board


def sumo(open_page, hands, settings="", rules="", **options):
    game = f"game = Sumo.from_position({hands}, [10, 12, 14], 24, (3, 8), {rules})"
    cells = [f"{game}; board = SumoBoard(game, {settings}); board"]
    shown = open_page(cells, **options)
    return shown, Board(shown, "sumo")


def test_the_product_shows_only_as_a_help_and_a_wrong_card_is_explained(open_page):
    shown, board = sumo(open_page, [[54, 9], [21, 42]], "opponent='easy'")
    for choice in ('[data-card="54"]', '[data-sumo="0"]', '[data-square="7"]'):
        board.press(choice)
    assert board.texts(".jc-equation") == ["7 × 8 = 54"]
    assert "56" not in board.root.inner_text()
    expect(board["[data-fits]"]).to_have_count(0)

    shown.run("board.show_product = board.show_playable = True")
    expect(board[".jc-equation"]).to_have_text("7 × 8 = 56")
    assert board.texts("[data-fits]") == ["9"]
    board.act("lay")
    assert board.texts(".jc-mistake") == ["7 × 8 = 56, pas 54."]
    expect(board.root.locator("[role=log]")).to_contain_text("pas 54")
    expect(board['[data-card="54"]']).to_have_count(1)


def test_a_pupil_may_change_their_mind_and_only_one_sumo_moves(open_page):
    shown, board = sumo(open_page, [[54, 15], [21]], "open_hands=True", reduced_motion=True)
    board.press('[data-square="7"]')
    expect(board[".jc-notice"]).to_contain_text("le sumo qui va bouger")
    for choice in ('[data-card="54"]', '[data-sumo="0"]', '[data-square="7"]'):
        board.press(choice)
    board.lay(15, 1, 5)
    assert shown.python("(game.top, game.sumos)") == [15, [3, 5]]


def test_the_dealer_sets_the_sumos_and_a_zero_cuts_in(open_page):
    hands = [[54, 15], [21, "zero-even"]]
    shown, board = sumo(open_page, hands, rules="cut_in=True", reduced_motion=True)
    board.press('[data-action="place"]')
    for sumo_, square in enumerate((6, 4)):
        board.press(f'[data-sumo="{sumo_}"]')
        board.press(f'[data-square="{square}"]')
    board.act("ready")
    board.act("call-zero")
    expect(board["[data-card]"]).to_have_count(1)
    board.lay("zero-even", 1, 0)
    expect(board[".jc-even"]).to_contain_text("pair")
    assert shown.python("(game.sumos, game.turn)") == [[6, 0], 0]


def test_25_cards_can_each_be_tapped_on_a_phone(open_page):
    hands = [list(PRODUCTS[:25]), [21]]
    _, board = sumo(open_page, hands, "opponent='easy'", viewport=(360, 1200))
    assert board.flaws() == []
    for card in board["[data-card]"].all():
        card.click()
        expect(card).to_have_attribute("aria-pressed", "true")
        assert card.bounding_box()["width"] >= 44
