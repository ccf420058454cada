"""The check of looks sees each kind of flaw, and a test on a plain page sees each error."""

from tests.browser.boards import Board

BREAKAGES = {
    "contrast 1.0": ".jc-button { color: #fff !important; background: #fff !important }",
    "cut by jc-name": ".jc-name { width: 2em; overflow: hidden; white-space: nowrap }",
    "cut by jc-frame": ".jc-said { margin-left: -30em !important }",
    "squeezed": ".jc-name { width: 1px }",
    "overlap": ".jc-count { margin-left: -1em }",
    "wider than its box": ".jc-button { width: 3em; white-space: nowrap }",
}
IN_A_DIALOG = {
    "too narrow": ".jc-seat-row input { width: 3em !important }",
    "out of sight": ".jc-stand { top: -20em !important }",
}


def test_each_kind_of_flaw_is_seen(open_page):
    shown = open_page(["AwaleBoard()"], reduced_motion=True)
    board = Board(shown, "awale")

    def check(breakages):
        assert board.flaws() == []
        for flaw, style in breakages.items():
            sheet = shown.page.add_style_tag(content=style)
            assert flaw in " ".join(board.flaws())
            sheet.evaluate("(sheet) => sheet.remove()")

    check(BREAKAGES)
    board.open("settings")
    check(IN_A_DIALOG)
    board["select"].first.evaluate("(menu) => menu.removeAttribute('aria-label')")
    assert "axe select-name" in " ".join(board.flaws())


def test_an_error_in_a_bundle_is_noticed(open_page):
    shown = open_page(["board = AwaleBoard()", "board"])
    with shown.page.expect_event("pageerror"):
        shown.run("board.set_trait('view', board.view | {'seats': []})")
    assert "no item" in shown.problems[0]
    shown.problems.clear()
