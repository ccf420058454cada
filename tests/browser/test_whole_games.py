"""Each game to its end, with Python agreeing at every move."""

import pytest
from playwright.sync_api import expect

from jeux_calcul import Awale, Sumo
from tests.browser.boards import IMPORT, Board


@pytest.fixture
def open_in(request):
    def open_cell(host, code, by):
        options = {"touch": by == "touch", "reduced_motion": True}
        if host == "plain":
            return request.getfixturevalue("open_page")([code], **options)
        return request.getfixturevalue("open_notebook")([f"{IMPORT}; {code}"], host=host, **options)

    return open_cell


def awale_on_the_page(board):
    counts = board.root.evaluate("""(root) => [
        ...[...root.querySelectorAll(".jc-bowl"), ...root.querySelectorAll(".jc-store")]
            .map((bowl) => bowl.childElementCount),
        root.querySelector(".jc-plate").hasAttribute("aria-current") ? "S" : "N",
    ]""")
    return "-".join(map(str, counts))


@pytest.mark.parametrize(
    ("host", "by", "moves"),
    [
        ("plain", "mouse", "EaDcAaCfEeFcCaDdBfFaAdFaEcAdDeDfEaFa"),
        ("plain", "touch", "DaEcFdCbCeBaAeBfF"),
        ("plain", "keyboard", "EbDeFdCeAaBcFbEaFa"),
        ("notebook", "mouse", "DdFbEcAaDeFfE"),
    ],
)
def test_two_children_play_awale_to_the_end(open_in, host, by, moves):
    notebook = open_in(host, "game = Awale(); AwaleBoard(game)", by)
    board, twin = Board(notebook, "awale", by), Awale()
    board['[data-pit="A"]'].focus()
    for move in moves:
        assert awale_on_the_page(board) == twin.position
        twin.play(move)
        board.sow(move)
        assert notebook.python("game.position") == twin.position
        assert by != "keyboard" or board.has_focus

    assert board.texts(".jc-dialog-title") == [f"Joueur {twin.outcome.winner + 1} gagne !"]
    scores = [int(text.split()[-2]) for text in board.texts(".jc-scores span")]
    assert scores == list(twin.outcome.scores)
    board.act("rematch")
    expect(board["[role=dialog]"]).to_have_count(0)
    assert notebook.python("(game.turn, game.moves)") == [1, []]
    assert by != "keyboard" or board.has_focus


def sumo_turn(board, twin):
    if not twin.legal_moves():
        twin.draw()
        board.act("draw")
    if not twin.legal_moves():
        twin.pass_turn()
        board.act("pass")
        return
    card, sumos = twin.legal_moves()[-1]
    sumo = 0 if sumos[0] != twin.sumos[0] else 1
    twin.play(card, sumos)
    board.lay(card, sumo, sumos[sumo])


@pytest.mark.parametrize(
    ("host", "by", "seed"),
    [
        pytest.param("plain", "mouse", 29, marks=pytest.mark.full),
        ("plain", "touch", 7),
        ("plain", "keyboard", 81),
        pytest.param("notebook", "mouse", 26, marks=pytest.mark.full),
    ],
)
def test_two_children_play_sumo_to_the_end(open_in, host, by, seed):
    notebook = open_in(host, f"game = Sumo(['Léa', 'Tom'], {seed}); SumoBoard(game)", by)
    board, twin = Board(notebook, "sumo", by), Sumo(["Léa", "Tom"], seed)
    board['[data-action="uncover"]'].focus()
    mover = None
    while not twin.outcome:
        if twin.turn != mover:
            assert board.root.locator("[data-card]").count() == 0
            board.act("uncover")
        mover = twin.turn
        held = board["[data-card]"].evaluate_all("(all) => all.map((card) => card.dataset.card)")
        assert sorted(held) == sorted(map(str, twin.hands[mover]))
        sumo_turn(board, twin)
        assert board.texts(".jc-belly") == list(map(str, twin.sumos))
        assert notebook.python("(game.hands, game.top, game.turn)") == [
            twin.hands,
            twin.top,
            twin.turn,
        ]
        assert by != "keyboard" or board.has_focus

    winner = twin.players[twin.outcome.winner]
    expect(board["[role=dialog]"]).to_contain_text(f"{winner} a posé toutes ses cartes.")
    board.act("rematch")
    assert notebook.python("(game.turn, game.outcome)") == [1, None]
