"""A question as the page may see it: from an allow-list, with no answer in it."""

from ...exercises.diagnosis import Rebuilding, rebuilding
from ...exercises.puzzles import Puzzle
from ...exercises.stored import AnyQuestion
from ...exercises.sumo import SumoQuestion
from ...exercises.tables import TableQuestion
from ...games.awale.position import PITS, ROW, read_position
from ...games.sumo.cards import ZERO_EVEN
from ...i18n import Phrase
from ...narration.awale import seeds
from ..base import View

_INPUTS = {
    "which-cards": "cards",
    "even-cards": "cards",
    "where-to": "sumos",
    "all-pairs": "pairs",
    "how-many": "number",
    "danger": "pits",
}


def posed(question: AnyQuestion) -> View:
    if isinstance(question, TableQuestion):
        a, b, form = question.a, question.b, question.form
        spoken = Phrase(f"quiz.spoken-{form}", a=a, n=b if form == "product" else a * b)
        return {"board": "table", "input": "number", "text": question.text, "spoken": spoken}
    shared = {"input": _INPUTS.get(question.kind, "pit")}
    if isinstance(question, SumoQuestion):
        prompt = Phrase(f"quiz.ask-{question.kind}", card=question.cards[0])
        a, b = question.sumos
        top = ZERO_EVEN if question.kind == "even-cards" else a * b
        position = {"sumos": question.sumos, "top": top, "cards": question.cards}
        return shared | {"board": "sumo", "prompt": prompt, "spoken": prompt} | position
    start = read_position(question.position)
    prompt = Phrase(f"quiz.ask-{question.kind}", pit=question.move)
    return shared | {
        "board": "awale",
        "prompt": prompt,
        "spoken": prompt,
        "seeds": seeds(start),
        "move": question.move,
        "offered": _offered(question, start.pits),
        "skips": question.rules.skip_emptied_pit and max(start.pits) >= len(PITS),
    }


def _offered(puzzle: Puzzle, pits: tuple[int, ...]) -> list[str]:
    if puzzle.move:
        return list(PITS) if puzzle.kind == "last-pit" else []
    return [
        pit for pit, held in zip(PITS[:ROW], pits, strict=False) if held or puzzle.kind == "danger"
    ]


def hint(question: AnyQuestion) -> View:
    """A way to the answer, and not the answer."""
    if not isinstance(question, TableQuestion):
        return {"lines": [Phrase(f"quiz.hint-{question.kind}")], "dots": None}
    a, b = question.a, question.b
    if question.form != "product":
        return {"lines": [Phrase("quiz.hint-factor", a=a, product=a * b)], "dots": None}
    way = rebuilding(a, b)
    return {"lines": [Phrase(f"quiz.way-{way.way}", **way_values(way))], "dots": dots(way, False)}


def way_values(way: Rebuilding) -> dict[str, int]:
    size, rows, known = way.size, way.rows, way.known
    sums = {"product": size * rows, "part": size * known, "other": size * abs(rows - known)}
    return {"size": size, "rows": rows, "known": known, "rest": rows - known} | sums


def dots(way: Rebuilding, totals: bool) -> View | None:
    shape = {"rows": way.rows, "size": way.size, "known": way.known, "totals": totals}
    return shape if way.rows and way.size else None
