"""The computer, the coach and the saved games, on real boards."""

from playwright.sync_api import expect

from jeux_calcul import Awale
from tests.browser.boards import IMPORT, Board
from tests.games.support import position

TRAP = position((10, 10), A=1, B=1, D=5, a=5, f=2)
FINISH = """
while not board.outcome:
    board.game.play(AwalePlayer("beginner", seed=1).choose(board.game))
"""


def opened(open_page, kind, code, **options):
    shown = open_page([f"board = {code}; board"], **options)
    return shown, Board(shown, kind)


def test_a_pupil_plays_the_computer_takes_a_hint_sees_a_refutation_and_reviews(open_page):
    helps = "hints=True, show_threats=True, try_again=True, review=True"
    code = f"AwaleBoard(position={TRAP!r}, opponent='medium', speed='fast', {helps})"
    shown, board = opened(open_page, "awale", code)
    assert board.texts("[data-danger] .jc-letter") == ["A", "B"]
    expect(board[".jc-arrow-line"]).to_have_count(1)

    board.press('[data-pit="D"]')
    expect(board[".jc-tray[data-imagined]"]).to_be_visible()
    board.settle()
    expect(board[".jc-coach"]).to_contain_text("Robot peut jouer le trou f et prendre 4 graines")
    assert board.texts(".jc-score") == ["10", "14"]
    assert shown.python("board.game.moves") == ["D"]
    expect(board['[data-action="try-again"]']).to_be_focused()
    assert board.flaws() == []
    board.act("try-again")

    for said in ("Quel coup", "Regarde le trou B", "à l’abri"):
        board.act("hint")
        expect(board[".jc-coach"]).to_contain_text(said)
    assert board.texts(".jc-mark") == ["1"]
    shown.page.emulate_media(reduced_motion="reduce")
    board.sow("D")
    board.act("keep")
    shown.run(FINISH)
    board.press('[data-action="open-review"]')

    twin = Awale(position=TRAP)
    for number, move in enumerate(shown.python("board.game.moves")[:3], start=1):
        twin.play(move)
        board.press('[data-action="next"]')
        expect(board[".jc-status"]).to_contain_text(f"Coup {number} sur")
        expect(board[".jc-count"]).to_have_text(list(map(str, twin.pits.values())))
    expect(board.root.locator(".jc-chart path")).to_have_count(2)
    board.press('[data-moment="0"]')
    expect(board[".jc-said"]).to_contain_text("Robot peut jouer le trou f")
    board.press('[data-action="what-if"]')
    expect(board[".jc-said"]).to_contain_text("du trou B")
    assert board.flaws() == []
    board.act("play-from")
    assert shown.python("board.position") == TRAP


def test_a_prediction_by_keyboard_alone(open_page):
    shown, board = opened(open_page, "awale", "AwaleBoard(predict=True)", reduced_motion=True)
    board['[data-pit="A"]'].focus()
    for key in ("f", "c"):
        with board.changing():
            shown.page.keyboard.press(key)
    expect(board[".jc-coach"]).to_contain_text("la dernière tombe en d")
    assert board.texts(".jc-mark") == ["1", "2", "3", "4"]
    for key in ("Enter", "c", "A"):
        with board.changing():
            shown.page.keyboard.press(key)
    expect(board[".jc-coach"]).to_contain_text("tombe en B")


def test_the_board_stays_alive_while_the_computer_thinks(open_notebook):
    code = "AwaleBoard(opponent=AwalePlayer('expert', seconds=5))"
    notebook = open_notebook([f"{IMPORT}; board = {code}; board"], reduced_motion=True)
    board = Board(notebook, "awale")
    board.press('[data-pit="A"]')
    expect(board.root).to_have_attribute("data-thinking", "true")
    board.press('[data-action="undo"]')
    expect(board[".jc-status"]).to_contain_text("Joueur 1, à toi")
    expect(board['[data-pit="A"] .jc-count']).to_have_text("4")
    assert notebook.python("board.game.moves") == []

    notebook.run("board.opponent = lambda game: 1 / 0")
    board.sow("A")
    expect(board[".jc-notice"]).to_contain_text("ZeroDivisionError")


def test_sumo_gives_a_hint_dots_and_a_private_recap(open_page):
    game = "Sumo.from_position([[54, 9], [21, 42]], [10, 12], 24, (3, 8), players=['Léa', 'Tom'])"
    code = f"SumoBoard({game}, hints=True, show_dots=True, open_hands=True)"
    shown, board = opened(open_page, "sumo", code, reduced_motion=True)
    for said in ("table de 3 ou dans la table de 8", "poser le 9", "sumo bleu sur la case 3"):
        board.act("hint")
        expect(board[".jc-coach"]).to_contain_text(said)
    board.lay(54, 0, 7)
    board.open("dots")
    expect(board[".jc-dots i"]).to_have_count(56)
    assert board.flaws() == []
    board.press('[data-action="close"]')

    shown.run("board.game.stop()")
    board.press('[data-recap="0"]')
    expect(board["[role=dialog]"]).not_to_contain_text("54")
    board.press('[data-action="reveal"]')
    expect(board["[role=dialog]"]).to_contain_text("7 × 8 = 56, pas 54")
    board.press('[data-action="close"]')
    expect(board['[data-recap="1"]']).to_be_visible()


def test_a_game_is_saved_downloaded_resumed_and_opened_from_a_file(open_page, tmp_path):
    shown, board = opened(open_page, "awale", "AwaleBoard()", reduced_motion=True)
    board.sow("F")
    board.open("games")
    board.press('[data-action="save-game"]')
    expect(board["[data-file]"]).to_contain_text("Joueur 1 et Joueur 2, 1 coup")
    assert board.flaws() == []
    with shown.page.expect_download() as download:
        board.press('[data-action="export"]')
    assert Awale.from_ogn(download.value.path()).moves == ["F"]

    for moves, refusal in (("1. A A", "coup 1"), ("1. A a 2. B", None)):
        (tmp_path / "a.ogn").write_text(moves, encoding="utf-16")
        board.root.locator("input[type=file]").set_input_files(tmp_path / "a.ogn")
        if refusal:
            expect(board[".jc-dialog .jc-notice"]).to_contain_text(refusal)
    expect(board['[data-pit="B"] .jc-count']).to_have_text("0")
    board.open("games")
    with board.changing():
        board.press("[data-file]")
    assert shown.python("(board.game.moves, board.rules)") == [["F"], "classroom"]
