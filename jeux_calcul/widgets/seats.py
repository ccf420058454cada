"""Who sits where: a child or the computer, and under what name."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from ..errors import InvalidInput, quoted
from ..i18n import Label, Phrase
from ..names import checked_name, default_name, folded, is_default
from ..play.strategy import name_of
from .form import Field, choices

_MOST_SEATS = 6
PUPIL = "pupil:"
"""In the panel, it comes before the name of a pupil of the class."""

Computer = str | Callable[[Any], object]
"""A level, or a function from a game to a move."""
Opponent = Computer | None
"""``None`` is a child."""
Opponents = Opponent | list[Opponent]
"""One for every seat but the first, or one for each seat."""


def checked_opponents(
    opponents: object, levels: Sequence[str], functions: bool = False
) -> Opponents:
    def checked(opponent: object) -> Opponent:
        if functions and callable(opponent):
            return opponent
        if opponent is None or (isinstance(opponent, str) and opponent in levels):
            return opponent
        known = [repr(level) for level in levels]
        raise InvalidInput("board.bad-opponent", value=quoted(opponent), levels=known)

    if isinstance(opponents, list | tuple):
        return [checked(opponent) for opponent in opponents]
    return checked(opponents)


def checked_pupils(pupils: object) -> list[str | None]:
    if not isinstance(pupils, list | tuple) or len(pupils) > _MOST_SEATS:
        raise InvalidInput("common.bad-names", value=quoted(pupils))
    names = [None if name is None else checked_name(name) for name in pupils]
    seated = [folded(name) for name in names if name]
    for name in filter(None, names):
        if seated.count(folded(name)) > 1:
            raise InvalidInput("common.same-name", name=name)
    return names if seated else []


def by_seat(opponents: Opponents, seats: int) -> list[Opponent]:
    if isinstance(opponents, list):
        return [*opponents, *[None] * seats][:seats]
    return [None, *[opponents] * (seats - 1)]


def opponents_in(
    saved: list[str | None] | None,
    names: Sequence[str],
    present: list[Opponent],
    levels: Sequence[str],
) -> list[Opponent]:
    """Who plays a game from a file. Where the file does not say, a name is a child's."""
    if saved and len(saved) == len(names) and all(one is None or one in levels for one in saved):
        return list(saved)
    return [present[seat] if is_default(name, seat) else None for seat, name in enumerate(names)]


def still_seated(pupils: list[str | None], names: Sequence[str]) -> list[str | None]:
    """A pupil gives their seat up to whoever a file names for it."""
    return [
        pupil if pupil and (is_default(name, seat) or folded(name) == folded(pupil)) else None
        for seat, (pupil, name) in enumerate(zip(pupils, names, strict=False))
    ]


def labels(names: Sequence[str], opponents: list[Opponent]) -> list[Label]:
    """A name that nobody chose is translated, and a computer's says that it is one."""
    robots = [seat for seat, opponent in enumerate(opponents) if opponent]

    def label(seat: int, name: str) -> Label:
        if not is_default(name, seat):
            return name
        if seat not in robots:
            return Phrase("common.player", number=seat + 1)
        if len(robots) == 1:
            return Phrase("common.robot")
        return Phrase("common.numbered-robot", number=robots.index(seat) + 1)

    return [label(seat, name) for seat, name in enumerate(names)]


def seats_field(
    names: Sequence[str], opponents: list[Opponent], levels: Sequence[str], span: range
) -> Field:
    # A function cannot go to the page: the number of its seat stands for it.
    functions = {seat: opponent for seat, opponent in enumerate(opponents) if callable(opponent)}
    seats = [
        {
            "name": "" if is_default(name, seat) else name,
            "opponent": seat if seat in functions else opponents[seat],
        }
        for seat, name in enumerate(names)
    ]
    kinds: list[tuple[object, Label]] = [
        (None, Phrase("board.child")),
        *((level, Phrase(f"board.level-{level}")) for level in levels),
        *((seat, name_of(function)) for seat, function in functions.items()),
    ]
    details = {"choices": choices(kinds), "least": span[0], "most": span[-1]}

    def read(answer: Any) -> dict[str, object]:
        try:
            chosen = [row["name"].strip() or default_name(seat) for seat, row in enumerate(answer)]
            seated = [functions.get(row["opponent"], row["opponent"]) for row in answer]
        except (AttributeError, KeyError, TypeError):
            raise InvalidInput("widget.bad-intent") from None
        # Only what changed, since either may be locked alone.
        return ({} if chosen == list(names) else {"players": chosen}) | (
            {} if seated == by_seat(list(opponents), len(seated)) else {"opponent": seated}
        )

    return Field("players", "seats", Phrase("board.setting-players"), seats, details, read)


def with_pupils(
    field: Field, seated: list[str | None], pupils: list[str], sitters: dict[int, str]
) -> Field:
    """The same field, in which a seat may also go to a pupil of the class.

    ``sitters`` names those whose answers are recorded, for the seats that bear no name.
    """
    rows, kinds = cast(list[Any], field.value), cast(list[Any], field.details["choices"])
    for seat, sitter in sitters.items():
        rows[seat]["sitter"] = sitter
    for row, name in zip(rows, seated, strict=False):
        known = [pupil for pupil in pupils if name and folded(pupil) == folded(name)]
        if known and row["opponent"] is None:
            row["opponent"] = PUPIL + known[0]

    def read(answer: Any) -> dict[str, object]:
        try:
            kinds = [str(row["opponent"]) for row in answer]
            names = [k.removeprefix(PUPIL) if k.startswith(PUPIL) else None for k in kinds]
            rest = [
                row | {"opponent": None} if n else row for row, n in zip(answer, names, strict=True)
            ]
        except (KeyError, TypeError):
            raise InvalidInput("widget.bad-intent") from None
        chosen = checked_pupils(names)
        return field.settings(rest) | ({} if chosen == seated else {"pupils": chosen})

    everyone = [*kinds, *choices((PUPIL + name, name) for name in pupils)]
    return field._replace(details={**field.details, "choices": everyone}, read=read)
