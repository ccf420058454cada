"""An Awalé move, counted out: sentences, marks on the pits, and moves to act out."""

from collections.abc import Sequence
from typing import TypedDict

from ..games.awale.events import Captured
from ..games.awale.position import PITS
from ..i18n import Label, Phrase
from ..players.awale.counting import Move
from .awale import Seeds, Sowing, scene, seeds, sentences


class PitMark(TypedDict):
    pit: str
    ring: str
    badge: str


class Act(TypedDict):
    """A move to act out, and the board after it. The start of a game has no scene."""

    scene: Sowing | None
    said: list[Phrase]
    after: Seeds


Threat = TypedDict("Threat", {"from": str, "pits": Sequence[str], "said": Phrase})


def threats_view(threats: dict[str, Captured]) -> list[Threat]:
    return [
        {
            "from": pit,
            "pits": taken.pits,
            "said": Phrase("coach.threat", pit=pit, pits=list(taken.pits), seeds=sum(taken.seeds)),
        }
        for pit, taken in threats.items()
    ]


def counting_lines(move: Move) -> list[Phrase]:
    path = move.sown.path
    skips = len(path) >= len(PITS) and move.pit not in path
    return [
        Phrase("coach.count", pit=move.pit, count=len(path), last=path[-1]),
        *([Phrase("coach.skips", pit=move.pit)] if skips else []),
    ]


def lap_lines(move: Move) -> list[Phrase]:
    """``14 = 12 + 2``, where the rules skip no pit."""
    seeds = len(move.sown.path)
    laps, rest = divmod(seeds, len(PITS))
    if not laps or move.before.rules.skip_emptied_pit:
        return []
    total = " + ".join(map(str, [len(PITS)] * laps + [rest] * bool(rest)))
    code, steps = "hands.laps" if rest else "hands.whole-laps", Phrase("hands.pits", count=rest)
    return [Phrase(code, seeds=seeds, total=total, count=laps, steps=steps)]


def counting_marks(move: Move) -> list[PitMark]:
    """Each pit wears the numbers of the seeds that fall into it."""
    path, taken = move.sown.path, move.captured.pits if move.captured else ()

    def mark(pit: str) -> PitMark:
        ring = "taken" if pit in taken else "last" if pit == path[-1] else "sown"
        numbers = [str(number) for number, reached in enumerate(path, start=1) if reached == pit]
        return pit_mark(pit, ring, "·".join(numbers))

    return [pit_mark(move.pit, "from"), *map(mark, dict.fromkeys(path))]


def capture_lines(move: Move) -> list[Phrase]:
    """``1 + 1 = 2`` for each pit that is taken."""
    taken = zip(move.captured.pits, move.captured.seeds, strict=True) if move.captured else ()
    return [
        Phrase("coach.makes", pit=pit, held=seeds - sown, sown=sown, seeds=seeds)
        for pit, seeds in taken
        if (sown := move.sown.path.count(pit))
    ]


def acted(line: Sequence[Move], names: Sequence[Label]) -> list[Act]:
    return [
        {
            "scene": scene(move.before.position, move.events),
            "said": sentences(move.events, names),
            "after": seeds(move.after.position),
        }
        for move in line
    ]


def refutation_lines(
    line: Sequence[Move], lost: int, names: Sequence[Label], reviewing: bool = False
) -> list[Phrase]:
    """A review speaks of the pupil by name, since both players read it."""
    move, reply, *rest = line
    values = {"pit": move.pit, "reply": reply.pit, "name": names[reply.before.turn]}
    lines = [Phrase(f"coach.reply{'-takes' if reply.taken else ''}", seeds=reply.taken, **values)]
    if rest or move.taken:
        code = "coach.told-behind" if reviewing else "coach.behind"
        lines.append(Phrase(code, count=lost, pupil=names[move.before.turn], **values))
    return lines


def pit_mark(pit: str, ring: str, badge: str = "") -> PitMark:
    return {"pit": pit, "ring": ring, "badge": badge}
