from playwright.sync_api import expect

from tests.browser.boards import IMPORT, Board

CHAIN = "1-0-0-0-0-5-1-3-1-2-1-4-15-15-S"
WATCH_COUNTING = """(root) => {
    window.counted = [];
    new MutationObserver(() => {
        const marks = [...root.querySelectorAll('[data-ring="sown"]')];
        const now = marks.map((pit) => pit.dataset.pit + pit.querySelector(".jc-mark").textContent);
        if (now.length && now.join(" ") !== counted.at(-1)) counted.push(now.join(" "));
    }).observe(root, { attributes: true, subtree: true });
}"""


def awale(open_page, arguments="", **options):
    shown = open_page([f"board = AwaleBoard({arguments}); board"], **options)
    return shown, Board(shown, "awale")


def test_seeds_are_sown_and_counted_one_by_one_then_replayed_and_undone(open_page):
    shown, board = awale(open_page, f"position={CHAIN!r}, speed='fast'")
    counting = ["a1", "a1 b2", "a1 b2 c3", "a1 b2 c3 d4", "a1 b2 c3 d4 e5"]
    board.root.evaluate(WATCH_COUNTING)
    board['[data-pit="F"]'].focus()
    board.sow("F")
    assert shown.page.evaluate("counted.splice(0)")[:5] == counting
    assert board.texts('[data-ring="taken"] .jc-mark') == ["+2", "+3", "+2"]
    assert board.texts(".jc-score") == ["22", "15"]
    expect(board['[data-pit="F"]']).to_be_focused()
    expect(board.root.locator("[role=log]")).to_contain_text("Joueur 1 a 22 graines.")

    board.press('[data-action="replay"]')
    expect(board.root).to_have_attribute("data-busy", "")
    board.settle()
    assert shown.page.evaluate("counted")[:5] == counting
    board.act("undo")
    assert board.texts(".jc-score") == ["15", "15"]
    assert shown.python("board.position") == CHAIN


def test_a_double_click_plays_once_and_a_later_click_hurries_the_seeds(open_page):
    shown, board = awale(open_page, "opponent='easy', speed='slow'")
    board['[data-pit="A"]'].dblclick()
    expect(board.root).to_have_attribute("data-rev", "3")
    board.press('[data-pit="f"]')
    board.settle()
    assert shown.python("board.game.moves[::2]") == ["A"]
    assert board.texts(".jc-notice") == [""]


def test_a_refused_move_says_why(open_page):
    _, board = awale(open_page, f"position={CHAIN!r}")
    board.press('[data-pit="B"]')
    expect(board[".jc-notice"]).to_have_text(
        "Le trou B est vide. Choisis un trou qui a des graines."
    )


def test_each_score_is_on_its_players_side(open_page):
    arguments = "position='4-4-4-4-4-4-1-1-1-1-1-1-5-13-N', opponent=['easy', None]"
    _, board = awale(open_page, arguments)
    middle = board[".jc-frieze"].bounding_box()["y"]
    south, north = (plate.bounding_box()["y"] for plate in board[".jc-plate"].all())
    assert board.texts(".jc-score") == ["5", "13"]
    assert south < board['[data-pit="A"]'].bounding_box()["y"] < middle
    assert north > board['[data-pit="a"]'].bounding_box()["y"] > middle


def test_letters_and_arrows_play_and_no_key_reaches_the_notebook(open_notebook):
    for host in ("lab", "notebook"):
        cells = [f"{IMPORT}; board = AwaleBoard(); board"]
        notebook = open_notebook(cells, host=host, reduced_motion=True)
        board = Board(notebook, "awale")
        board.sow("A")
        for key in ("m", "x", "ArrowUp", "ArrowRight"):
            notebook.page.keyboard.press(key)
        expect(board['[data-pit="e"]']).to_be_focused()
        for key in ("b", "D"):
            with board.changing():
                notebook.page.keyboard.press(key)
        assert notebook.python("board.game.moves") == ["A", "b", "D"]
        expect(notebook.page.locator(".jp-Notebook .jp-Cell")).to_have_count(1)


def test_counts_and_letters_can_be_hidden_and_the_game_stopped(open_page):
    shown, board = awale(open_page, reduced_motion=True)
    expect(board[".jc-count, .jc-letter"]).to_have_count(24)
    shown.run("board.show_counts = board.show_letters = False")
    expect(board[".jc-count, .jc-letter"]).to_have_count(0)
    board.sow("A")
    board.open("stop")
    board.act("confirm")
    assert board.texts(".jc-dialog-title") == ["Égalité entre Joueur 1 et Joueur 2 !"]
