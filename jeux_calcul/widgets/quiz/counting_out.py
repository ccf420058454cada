"""The answer to a counting puzzle, counted out on the board."""

from dataclasses import replace

from ...exercises.puzzles import Puzzle, state_of
from ...exercises.solver import escape_from
from ...games.awale.position import PITS
from ...games.awale.state import State, legal_moves
from ...i18n import Phrase
from ...learning.attempts import Attempt
from ...narration import counting
from ...players.awale.counting import Move, moves_from, played, threats
from ..base import View


def counted_out(puzzle: Puzzle, attempt: Attempt) -> View:
    state = state_of(puzzle)
    blank: View = {"marks": [], "scenes": [], "threats": []}
    if puzzle.kind == "danger":
        return blank | _danger(state)
    chosen = played(state, attempt.typed) if attempt.typed in legal_moves(state) else None
    move = played(state, puzzle.move or str(puzzle.answers[0]))
    if attempt.right and chosen and not puzzle.move:
        move = chosen
    if puzzle.kind in ("defend", "two-ahead"):
        return blank | _looking_ahead(puzzle, move, None if attempt.right else chosen)

    lines = [*counting.counting_lines(move), *counting.lap_lines(move)]
    if puzzle.kind != "last-pit":
        lines += [*counting.capture_lines(move), _takes(move)]
    if puzzle.kind == "best-capture" and chosen and not attempt.right:
        code = "quiz.yours-takes" if chosen.taken else "quiz.yours-takes-none"
        lines.insert(0, Phrase(code, pit=chosen.pit, seeds=chosen.taken))
    shown = (
        {"scenes": _acted([move])} if attempt.right else {"marks": counting.counting_marks(move)}
    )
    return blank | shown | {"lines": lines}


def _takes(move: Move) -> Phrase:
    if move.taken:
        return Phrase("coach.so-capture", count=move.taken)
    if len(move.events) > 1 and not move.after.ending:
        return Phrase("quiz.spared")
    last = move.sown.path[-1]
    held = move.after.position.pits[PITS.index(last)]
    return Phrase("quiz.takes-none", pit=last, count=held)


def _danger(state: State) -> View:
    found = counting.threats_view(threats(state))
    theirs = State(state.rules, replace(state.position, turn=1 - state.turn))
    marks = counting.counting_marks(moves_from(theirs)[0])
    return {"lines": [threat["said"] for threat in found], "threats": found, "marks": marks}


def _looking_ahead(puzzle: Puzzle, good: Move, wrong: Move | None) -> View:
    pits = puzzle.answers
    lines = [Phrase(f"quiz.found-{puzzle.kind}", pits=pits, count=len(pits))]
    if wrong:
        reply = moves_from(wrong.after)[0] if puzzle.kind == "defend" else escape_from(wrong)
        assert reply
        if puzzle.kind == "defend":
            code = "quiz.reply-takes"
        else:
            code = "quiz.reply-trades" if reply.taken else "quiz.reply-escapes"
        lines.insert(0, Phrase(code, pit=wrong.pit, reply=reply.pit, seeds=reply.taken))
        return {"lines": lines, "scenes": _acted([wrong, reply])}
    line = [good]
    if puzzle.kind == "two-ahead":
        reply = min(moves_from(good.after), key=lambda r: moves_from(r.after)[0].taken - r.taken)
        line += [reply, moves_from(reply.after)[0]]
    return {"lines": lines, "scenes": _acted(line)}


def _acted(line: list[Move]) -> list[View]:
    """The puzzle's own lines stay in sight, so the moves need no narration."""
    return [act | {"said": []} for act in counting.acted(line, ["", ""])]
