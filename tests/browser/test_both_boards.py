import pytest
from playwright.sync_api import expect

from tests.browser.boards import IMPORT, Board

BOARDS = {
    "awale": "AwaleBoard(sounds=True, players=['Maximilienne-Alexandrine de la Tour', 'Tom'])",
    "sumo": "SumoBoard(sounds=True, players=6, seed=1, cut_in=True, open_hands=True)",
}
FIRST_MOVE = {"awale": '[data-pit="C"]', "sumo": '[data-action="draw"]'}
both_games = pytest.mark.parametrize("kind", BOARDS)


def opened(open_page, kind, **options):
    shown = open_page([f"board = {BOARDS[kind]}; board"], **options)
    return shown, Board(shown, kind)


@both_games
def test_the_panel_changes_names_and_language_and_names_stay_text(open_page, kind):
    shown, board = opened(open_page, kind, reduced_motion=True)
    name = "<img src=x onerror=alert(1)>"
    board.open("settings")
    for field in board[".jc-seat-row input"].all()[:2]:
        field.clear()
        field.press_sequentially(name)
    board.root.get_by_label("English").check()
    board.press('[data-action="save"]')
    expect(board[".jc-dialog .jc-notice"]).to_contain_text("Deux joueurs")
    board[".jc-seat-row input"].nth(1).fill("Zoé")
    board.act("save")
    expect(board[".jc-status"]).to_have_text(f"Your turn, {name}!")
    expect(board['[data-action="new-game"]']).to_have_text("New game")
    expect(board.root.locator("img")).to_have_count(0)
    assert shown.python("(board.game.players[:2], board.language)") == [[name, "Zoé"], "en"]


@both_games
def test_escape_closes_a_dialog_and_gives_the_focus_back(open_page, kind):
    shown, board = opened(open_page, kind, viewport=(1920, 1080), reduced_motion=True)
    with board.changing():
        board.press(FIRST_MOVE[kind])
    assert board.flaws() == []
    for action in ("settings", "rules", "stop"):
        board.open(action)
        assert board.flaws() == []
        board[".jc-content"].evaluate("(behind) => { behind.inert = false; behind.focus() }")
        expect(board["[role=dialog]"]).to_be_focused()  # even in a browser with no `inert`
        shown.page.keyboard.press("Escape")
        expect(board[f'[data-action="{action}"]']).to_be_focused()


def test_a_reopened_page_draws_both_games_and_a_lost_kernel_shows_one_banner(open_notebook):
    cells = [f"{IMPORT}; display({', '.join(BOARDS.values())})"]
    notebook = open_notebook(cells, viewport=(1280, 1900), reduced_motion=True, fresh=True)
    boards = {kind: Board(notebook, kind) for kind in BOARDS}
    for kind, board in boards.items():
        with board.changing():
            board.press(FIRST_MOVE[kind])
    before = [board.texts(".jc-content") for board in boards.values()]
    notebook.reload()
    assert [Board(notebook, kind).texts(".jc-content") for kind in BOARDS] == before

    notebook.restart()
    for board in boards.values():
        board.press('[data-action="rules"]')
    notebook.page.wait_for_timeout(6000)  # the longer of the two boards' patience
    expect(notebook.page.locator(".jc-banner:not(:empty)")).to_contain_text(["relancer la cellule"])
    expect(notebook.page.locator(".jc-banner:not(:empty)")).to_have_count(1)


def test_two_boards_and_two_views_do_not_disturb_each_other(open_page):
    cells = ["one, two = AwaleBoard(), AwaleBoard(); display(one, one, two, SumoBoard())"]
    shown = open_page(cells, viewport=(1000, 2400), reduced_motion=True)
    first, again, other = (Board(shown, "awale", nth=nth) for nth in range(3))
    first.sow("A")
    again.sow("a")
    shown.run("one.game.play('B')")
    for board, seeds in ((first, "0"), (again, "0"), (other, "4")):
        expect(board['[data-pit="B"] .jc-count']).to_have_text(seeds)
    first.open("settings")
    expect(again["[role=dialog]"]).to_have_count(0)
    assert shown.python("(one.game.moves, two.game.moves)") == [["A", "a", "B"], []]


def test_full_screen_fills_the_screen_and_sounds_can_be_muted(open_page):
    shown, board = opened(open_page, "awale", viewport=(1920, 1080), reduced_motion=True)
    shown.page.evaluate("""() => {
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (...at) { notes++; start.apply(this, at); };
    }""")
    board.press('[data-action="full-screen"]')
    shown.page.wait_for_function("document.fullscreenElement")
    box = board[".jc-frame"].bounding_box()
    assert box["width"] > 1700
    assert box["height"] <= 1080
    board.sow("A")
    board.press('[data-action="mute"]')
    board.sow("a")
    assert shown.page.evaluate("notes") == 1
