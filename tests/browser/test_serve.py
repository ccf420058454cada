"""A lesson served to a class, in a real browser."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from jeux_calcul.games.chance import Chance
from jeux_calcul.games.sumo.cards import in_order
from jeux_calcul.games.sumo.state import view_from
from jeux_calcul.play import saving
from jeux_calcul.play.game_tables import GameTables
from jeux_calcul.players.sumo import choose
from jeux_calcul.reports.gathering import class_report
from jeux_calcul.storage.classroom import Classroom
from tests.browser.boards import IMPORT, Board
from tests.browser.chromium import watched_page
from tests.browser.served import served
from tests.browser.servers import wait_for
from tests.browser.working import work

NAMES = ("Léa", "Tom", "Zoé")


class Screen:
    def __init__(self, stack, browser, url, viewport=(800, 1100)):
        size = dict(zip(("width", "height"), viewport, strict=True))
        watched = watched_page(browser, viewport=size, reduced_motion="reduce")
        self.page, _ = stack.enter_context(watched)
        self.page.goto(url)

    def tap(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    @property
    def kernel(self):
        return re.search(r'"kernelId": "([\w-]+)"', self.page.content())[1]


def game_at(classroom):
    tables = GameTables(classroom)
    with tables.holding(tables.all()[0]) as game:
        return saving.replayed(game, "sumo")


def play_a_turn(screens, classroom):
    match = game_at(classroom)
    state, done = match.state, len(match.steps)
    board = Board(screens[state.turn], "sumo")
    expect(board[".jc-status"]).to_contain_text("à toi")
    hand = state.hands[state.turn]
    expect(board[".jc-held"]).to_have_count(len(hand))
    shown = board[".jc-held"].evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert shown == list(map(str, in_order(hand)))
    action = choose(view_from(state, state.turn), "hard", Chance(done))
    if action["do"] == "lay":
        sumo = int(action["sumos"][0] == state.sumos[0])
        board.lay(action["card"], sumo, action["sumos"][sumo])
    else:
        board.act(action["do"])
    wait_for(lambda: len(game_at(classroom).steps) > done, "the move")
    return action["do"] == "lay"


def restart(server, screens):
    """Each tablet comes back to the shared game by itself."""
    with screens[1].page.expect_navigation(timeout=120_000):
        assert server.interrupt() == 0
        server.start()
    for screen in screens:
        expect(screen.page.locator(".jc-banner:not(:empty)")).to_have_count(0, timeout=120_000)
        expect(screen.page.locator(".jc-sumo")).to_be_visible(timeout=120_000)


def test_a_lesson_from_the_class_code_through_a_shared_game_to_the_report(browser, tmp_path, full):
    (tmp_path / "liste.txt").write_text("\n".join([*NAMES, "Ali"]), encoding="utf-8")
    with (
        served(tmp_path / "classe", "--roster", tmp_path / "liste.txt") as server,
        ExitStack() as stack,
    ):
        classroom = Classroom(server.folder)
        projector = Screen(stack, browser, server.teacher_url, (1280, 900))
        teacher = Board(projector, "teacher")
        assert "token" not in projector.page.url
        code = teacher[".jc-code"].inner_text()
        assert (teacher.flaws(), teacher[".jc-poster img"].count()) == ([], 1)
        teacher.root.get_by_label("2. Le facteur").uncheck()

        screens = lea, _, zoe = [Screen(stack, browser, server.url) for _ in NAMES]
        for screen, name in zip(screens, ("Léa", "Tom", "Ali"), strict=True):
            screen.page.get_by_label("code").fill(code)
            screen.tap("J’entre")
            screen.tap(name)
        expect(lea.page.locator("[data-open]")).to_have_count(2 + 9)
        assert Board(lea, "tablet").flaws() == []

        # Zoé works under Ali's name, and is stuck.
        for screen, slips in ((lea, [0, 0]), (zoe, [1, 1, 1])):
            screen.page.click('[data-open^="01-"]')
            check = Board(screen, "quiz", nth=1)
            check.act("begin")
            work(check, slips)
        assert "import" not in lea.page.inner_text("body")
        teacher.press('[data-page="live"]')
        expect(teacher["[data-worry]"]).to_contain_text(re.compile("Ali.*3 erreurs de suite"))
        expect(teacher[".jc-missed b"].first).to_contain_text("×")
        teacher.press("[data-worry]")
        teacher.root.get_by_label("Zoé").check()
        teacher.press('[data-action="save"]')
        expect(zoe.page.locator(".jc-tablet .jc-badge")).to_contain_text("Zoé")

        # Léa's kernel dies. Her page comes back by itself, to the third question.
        with lea.page.expect_navigation():
            server.kernel(lea.kernel).kill()
        check = Board(lea, "quiz", nth=1)
        check.act("begin")
        work(check, [0, 0, 1])
        expect(check[".jc-screen"]).to_contain_text("4 bonnes réponses sur 5")

        for screen in (lea, zoe):
            screen.tap("Menu")
        teacher.open("new-table")
        for name in NAMES:
            teacher["[role=dialog]"].get_by_label(name).check()
        teacher.press('[data-action="save"]')
        wait_for(GameTables(classroom).all, "the table")
        laid = sum(play_a_turn(screens, classroom) for _ in range(4))

        if full:
            restart(server, screens)
        laid += sum(play_a_turn(screens, classroom) for _ in range(3))

        teacher = Board(projector, "teacher")
        teacher.press('[data-page="results"]')
        marks = teacher[".jc-sheet"].last.locator("tr")
        for name, mark in (("Léa", "4 sur 5"), ("Zoé", "0 sur 5")):
            expect(marks.filter(has_text=name)).to_contain_text(mark)
        answers = {each.pupil.name: each.answers for each in class_report(classroom).pupils}
        assert (answers["Ali"], sum(answers.values())) == (0, 8 + laid)


def test_the_button_in_the_teachers_notebook_opens_and_closes_the_class(open_notebook):
    notebook = open_notebook([f"{IMPORT}; desk = TeacherDesk(page='tablets'); desk"])
    notebook.run("import os; os.environ['JEUX_CALCUL_PORT'] = '0'")
    teacher = Board(notebook, "teacher")
    teacher.press('[data-action="serve-here"]')
    expect(teacher[".jc-address"]).to_contain_text("127.0.0.1:", timeout=90_000)
    assert notebook.kernel_process().children()
    teacher.press('[data-action="stop-serving"]')
    expect(teacher['[data-action="serve-lan"]']).to_be_visible()
    assert notebook.kernel_process().children() == []
