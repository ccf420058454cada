"""What pupils find in a copy of the sample class. Any release can run this, from that folder."""

import datetime
import json
import os
import sys
from pathlib import Path

import jeux_calcul
from tests.widgets.page import Page

SUMO_KINDS = ["which-cards", "where-to", "all-pairs", "even-cards"]
AWALE_KINDS = ["last-pit", "how-many", "best-capture", "danger", "defend", "two-ahead"]
QUIZZES = [
    ("Léa", "TablesQuiz", {"tables": [6, 7]}),
    ("Tom", "TablesQuiz", {"tables": [6, 7]}),
    ("Inès", "TablesQuiz", {"mode": "test", "count": 6, "title": "Bilan"}),
    ("Léa", "SumoQuiz", {"kinds": SUMO_KINDS, "count": 12}),
    ("Tom", "AwaleQuiz", {"kinds": AWALE_KINDS, "count": 18}),
    ("Noah", "LessonQuiz", {"lesson": 2}),
    ("Inès", "ExitCheck", {"lesson": 5}),
    ("Léa", "ExitCheck", {"lesson": 1}),
]


class _TheMondayAfter(datetime.date):
    """Which fact is due depends on the day."""

    @classmethod
    def today(cls):
        return cls(2025, 11, 10)


def _next_questions(quiz, pupil):
    """They are read from the record, whose format is promised where a view's is not."""
    page = Page(quiz)
    page.do("sign-in", name=pupil)
    found = {"done": page.view["progress"]["done"], "large_text": quiz.large_text, "asked": []}
    page.ask("begin")
    while page.view["stage"]["kind"] == "question" and len(found["asked"]) < 6:
        limit = page.view["stage"]["limit"]
        page.do("answer", typed=None, ms=1000)
        entry = json.loads(page.do("hand-in")["text"].splitlines()[-1])
        found["asked"].append([entry["sitting"], entry["place"], limit, entry["question"]])
        if page.view["stage"]["kind"] == "feedback":
            page.do("go-on")
    page.do("sign-out")
    quiz.close()
    return found


def questions():
    return {
        f"{pupil}, {name}({settings})": _next_questions(
            getattr(jeux_calcul, name)(**settings), pupil
        )
        for pupil, name, settings in QUIZZES
    }


def assignment():
    os.chdir("devoirs")
    cells = json.loads(Path("Devoir 1.ipynb").read_text(encoding="utf-8"))["cells"]
    setup, _, call = "".join(cells[1]["source"]).partition("\n\n")
    exec(setup, names := {})
    pupils = ("Léa", "Tom", "Inès", "Noah", "Zoé")
    return {pupil: _next_questions(eval(call, names), pupil) for pupil in pupils}


def _seen(game):
    own = ("hands", "pile", "laid", "sumos") if hasattr(game, "hands") else ("position", "moves")
    return {name: getattr(game, name) for name in ("players", "turn", *own)}


def games():
    found = {}
    for kind, pupil, settings in (("Awale", "Léa", {"rules": "abapa"}), ("Sumo", "Tom", {})):
        make = getattr(jeux_calcul, f"{kind}Board")
        page = Page(board := make(opponent="easy", **settings))
        page.do("sign-in", name=pupil)
        found[f"{kind}, unfinished"] = _seen(board.game)
        page.do("sign-out")
        page = Page(board := make())
        (saved,) = page.do("open-games")["games"]
        page.do("load-game", file=saved["file"])
        found[f"{kind}, saved"] = _seen(board.game) | {"opponent": board.opponent}
        loaded = getattr(jeux_calcul, kind).load(Path("parties", saved["file"]))
        found[f"{kind}, loaded"] = _seen(loaded)
    return found


def homes():
    page, found = Page(jeux_calcul.Home()), {}
    for pupil in page.do("open-door")["pupils"]:
        page.do("sign-in", pupil=pupil["id"])
        board = page.view["board"]
        found[pupil["name"]] = {
            "facts": " ".join(level for row in board["facts"] for level in row),
            "best": board["best"],
            "solved": board["solved"],
            "games": [[game["rival"], game["unfinished"]] for game in board["games"]],
        }
    return found


if __name__ == "__main__":
    datetime.date = _TheMondayAfter
    print(json.dumps(globals()[sys.argv[1]]()))
